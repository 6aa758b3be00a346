"""Events for the tests of the board, the papers and the network check."""

import time

from sandtable.campaign import changes, entries, formats
from sandtable.campaign.entries import Army, Pairing, Result, Settings
from sandtable.store.campaigns import CampaignStore
from sandtable.store.database import connect, url_in

NAMES = ["Hélène Carré", "=Priya+Nair", "<b>Bold</b>", "=1+1"] + [
    f"Player {n}" for n in range(5, 101)
]
LONG_NAMES = [f"Maximiliana Featherstonehaugh-Wo {n}" for n in range(10)]


class Event:
    """Builds a log. Pairing is paused, so that the server leaves the hall as a test set it."""

    def __init__(self, names=NAMES[:10], tables=5, format=None, **settings):
        self.now = int(time.time())
        format = format or formats.shipped()["gazala"].model_copy(update={"max_players": 100})
        times = {"start": self.now - 7200, "last_start": self.now + 8070, "end": self.now + 11670}
        chosen = Settings(**{"title": "Gazala in a day", **times, **settings})
        self.log, self.games = [], 0
        self.add(entries.Opened, format=format, settings=chosen, seed=1)
        self.add(entries.Paused, paused=True)
        for number in range(len(format.grids) + 1, tables + 1):
            self.add(entries.TableAdded, table=number, grid=number % len(format.grids) + 1)
        for number, name in enumerate(names, 1):
            armies = {}
            for side in ("axis", "allies"):
                groups = [group.id for group in format.groups if group.side == side]
                armies[side] = Army(group=groups[number % len(groups)])
            self.add(entries.Enrolled, player=f"p{number}", name=name, armies=armies)
            self.add(entries.StatusSet, player=f"p{number}", status="waiting")

    def add(self, kind, by="desk", **fields):
        self.log.append(kind(at=self.now - 1500, by=by, **fields))

    def seat(self, table, north, south, score=None, confirmed=True):
        self.games += 1
        players = {"north": f"p{north}", "south": f"p{south}", "axis": f"p{north}"}
        pairing = Pairing(table=table, reason="Arranged.", **players)
        self.add(entries.Seated, game=self.games, pairing=pairing, by_hand=True)
        if score:
            kind, by = (entries.Decided, "desk") if confirmed else (entries.Reported, f"p{north}")
            self.add(kind, by, game=self.games, result=Result(north=score[0], south=score[1]))
        return self

    def save(self, data, pictures=None):
        self.data = data
        database = connect(url_in(data))
        self.campaign = CampaignStore(database).create(
            changes.replay(self.log), pictures or {}, True
        )
        database.dispose()
        self.public = f"/c/{self.campaign.id}"
        self.desk = f"{self.public}/desk/{self.campaign.desk_key}"
        players = self.campaign.day.players
        self.keys = [self.campaign.desk_key, *map(self.campaign.player_key, players)]
        return self

    def append(self, kind, **fields):
        """Add an entry to the saved event, as another page would."""
        database = connect(url_in(self.data))
        store = CampaignStore(database)
        before = store.load(self.campaign.id)
        day = changes.after(before.day, [kind(at=int(time.time()), **{"by": "desk", **fields})])
        store.append(type(before)(before.id, before.secret, day), len(before.day.log))
        database.dispose()
