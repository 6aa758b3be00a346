"""A day of the campaign, driven entry by entry on a clock that the test moves."""

import time
from dataclasses import replace

from sandtable.campaign import changes, entries, formats, hall
from sandtable.campaign.entries import Army, Pairing, Result, Settings
from sandtable.campaign.standings import standings
from sandtable.store.campaigns import CampaignStore
from sandtable.store.database import connect, url_in

START = 1_800_000_000 - 1_800_000_000 % 86_400 + 34_200  # 09:30 UTC.
LAST_START, END = START + 420 * 60, START + 480 * 60
BOTH = {"axis": "15-panzer", "allies": "2-armoured"}
NAMES = ["Hélène Carré", "=Priya+Nair", "<b>Bold</b>", "=1+1"]
NAMES += [f"Player {n}" for n in range(5, 101)]
LONG_NAMES = [f"Maximiliana Featherstonehaugh-Wo {n}" for n in range(10)]


class Club:
    """A player is given by name, or by number from 1. Nothing is paired until the test asks."""

    def __init__(self, players="", seed=1, format=None, now=START, **settings):
        self.now, self.ids = now, {}
        times = {"start": START, "last_start": LAST_START, "end": END}
        chosen = Settings(**{"title": "Club day", **times, "method": "at-once", **settings})
        format = format or formats.shipped()["gazala"]
        self.day = changes.replay(
            [entries.Opened(at=now, by="desk", format=format, settings=chosen, seed=seed)]
        )
        for name in players:
            self.arrive(name)

    def do(self, kind, by="desk", **values):
        self.day = changes.after(self.day, [kind(at=self.now, by=self.ids.get(by, by), **values)])

    def enrol(self, name, borrowed="", computer=False, **groups):
        player = self.ids.get(name) or f"p{changes.fresh_number(self.day, entries.Enrolled)}"
        armies = {
            side: Army(group=group, borrowed=borrowed) for side, group in (groups or BOTH).items()
        }
        facts = {"name": name, "armies": armies, "computer": computer, "change": name in self.ids}
        self.do(entries.Enrolled, player=player, **facts)
        self.ids[name] = self.ids[int(player[1:])] = player

    def arrive(self, name, **more):
        self.enrol(name, **more)
        self.status(name, "waiting")

    def status(self, name, status):
        self.do(entries.StatusSet, player=self.ids[name], status=status)

    def configure(self, **settings):
        self.do(entries.Configured, settings=self.day.settings.model_copy(update=settings))

    def seat(self, north, south, table=1, axis=None, reason="The test wants it."):
        ids = {"north": self.ids[north], "south": self.ids[south], "axis": self.ids[axis or north]}
        number = changes.fresh_number(self.day, entries.Seated)
        self.do(
            entries.Seated,
            game=number,
            pairing=Pairing(table=table, reason=reason, **ids),
            by_hand=True,
        )
        return number

    def pair(self):
        """Run the pairing, and return the games that it started."""
        before = set(self.day.games)
        self.day = changes.after(self.day, changes.pairing_entries(self.day, self.now))
        return [game for game in self.day.games.values() if game.number not in before]

    def report(self, name, game, north, south, **more):
        self.do(
            entries.Reported, by=name, game=game, result=Result(north=north, south=south, **more)
        )

    def decide(self, game, north, south, reason="", **more):
        self.do(
            entries.Decided,
            game=game,
            result=Result(north=north, south=south, **more),
            reason=reason,
        )

    def played(self, north, south, north_score, south_score, table=1):
        number = self.seat(north, south, table)
        self.decide(number, north_score, south_score)
        return number

    def undo(self, number):
        self.day = changes.after(self.day, changes.undo_entries(self.day, number, self.now))

    def restart(self):
        text = entries.Log(entries=self.day.log).model_dump_json()
        self.day = changes.replay(entries.Log.model_validate_json(text).entries)

    def player(self, name):
        return self.day.players[self.ids[name]]

    def names(self, game):
        return {self.day.name(game.pairing.north), self.day.name(game.pairing.south)}

    def table(self):
        return [(row.place, row.player.name, row.points) for row in standings(self.day)]

    def waits(self):
        return {player.name: why for player, why in hall.queue(self.day, self.now)}

    def save(self, data, pictures=None):
        return Saved(self.day, data, pictures or {})


def paused_day(names=NAMES[:10], tables=5, format=None, **settings):
    """Return a day as it was 25 minutes ago. It is paused, so that a server leaves it so."""
    now = int(time.time())
    format = format or formats.shipped()["gazala"].model_copy(update={"max_players": 100})
    times = {"start": now - 7200, "last_start": now + 8070, "end": now + 11670}
    club = Club(format=format, now=now - 1500, **{"title": "Gazala in a day", **times, **settings})
    club.do(entries.Paused, paused=True)
    for number in range(len(format.grids) + 1, tables + 1):
        club.do(entries.TableAdded, table=number, grid=number % len(format.grids) + 1)
    ids = {side: [group.id for group in format.groups if group.side == side] for side in BOTH}
    for number, name in enumerate(names, 1):
        club.arrive(name, **{side: own[number % len(own)] for side, own in ids.items()})
    return club


class Saved:
    """A day in a server's data folder, with the paths of its pages."""

    def __init__(self, day, data, pictures):
        self.database = connect(url_in(data))
        self.campaign = CampaignStore(self.database).create(day, pictures, True)
        self.database.dispose()
        self.public = f"/c/{self.campaign.id}"
        self.desk = f"{self.public}/desk/{self.campaign.desk_key}"
        self.keys = [self.campaign.desk_key, *map(self.campaign.player_key, day.players)]

    def phone(self, number):
        return f"{self.public}/p/p{number}/{self.keys[number]}"

    def catch_up(self, club):
        """Save what a club has done since, as another server would."""
        first, self.campaign = len(self.campaign.day.log), replace(self.campaign, day=club.day)
        CampaignStore(self.database).append(self.campaign, first)
        self.database.dispose()
