"""A day of the campaign, driven entry by entry on a clock that the test moves."""

from sandtable.campaign import changes, entries, formats, hall
from sandtable.campaign.entries import Army, Pairing, Result, Settings
from sandtable.campaign.standings import standings

START = 1_800_000_000 - 1_800_000_000 % 86_400 + 34_200  # 09:30 UTC.
LAST_START, END = START + 420 * 60, START + 480 * 60
BOTH = {"axis": "15-panzer", "allies": "2-armoured"}


class Club:
    """Players are named by a letter. Nothing is paired until the test asks."""

    def __init__(self, players="", seed=1, format=None, **settings):
        self.now, self.ids = START, {}
        times = {"start": START, "last_start": LAST_START, "end": END}
        chosen = Settings(**{"title": "Club day", **times, "method": "at-once", **settings})
        format = format or formats.shipped()["gazala"]
        self.day = changes.replay(
            [entries.Opened(at=START, by="desk", format=format, settings=chosen, seed=seed)]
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
        self.ids[name] = player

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
