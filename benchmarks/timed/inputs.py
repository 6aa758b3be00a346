"""A club's data folder and files, at a small size or ten times that."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import sandtable
from sandtable.authoring.copies import make_copy
from sandtable.campaign import formats
from sandtable.engine import replays
from sandtable.engine.ledger import KEEPER
from sandtable.store.database import connect, url_in
from sandtable.store.games import Change, GameStore
from sandtable.store.match import Message, new_match
from tests.campaign.club import Saved, paused_day
from tests.serving import Seats, Server

LONGEST = {
    "gazala": "gazala/clearing-the-boxes",
    "levant": "levant/campaign",
    "kasserine": "kasserine/battle",
}
AIDS = ("levant/companion", "kasserine/umpire")
PEOPLE = {"axis": "human", "allies": "human"}
# At the small size.
SAVED_GAMES, MESSAGES, OWN_SCENARIOS, PLAYERS, ROUNDS, AID_ENTRIES = 100, 200, 3, 18, 4, 15


@cache
def _whole_game(scenario: str, seed: int) -> sandtable.Game:
    game, player = sandtable.new_game(scenario, seed=seed), sandtable.new_player("scripted", seed)
    while not game.over:
        game.apply(player.choose(game))
    return game


class Inputs:
    """Games are nine tenths of a whole one when large, and a tenth of that when small."""

    def __init__(self, folder: Path, scale: int, seed: int) -> None:
        self.folder, self.data, self.scale, self.seed = folder, folder / "data", scale, seed
        self.records: dict[str, Path] = {}
        self._steps: dict[str, int] = {}
        self._created: dict[str, dict] = {}
        self._store = GameStore(connect(url_in(self.data)))
        for _ in range(SAVED_GAMES * scale):
            self._keep("saved", sandtable.new_game("gazala/rush"))
        for name, scenario in LONGEST.items():
            self._games(name, _whole_game(scenario, seed))
        for name in AIDS:
            self._aid(name)
        self._store.engine.dispose()
        for number in range(OWN_SCENARIOS * scale):
            scenario = list(LONGEST.values())[number % len(LONGEST)]
            make_copy(scenario, self.data / "scenarios" / f"own-{number}", "", False)
        self.names = [f"Player {number}" for number in range(1, PLAYERS * scale + 1)]
        self.roster = folder / "roster.csv"
        rows = ["Name,Axis,Allies", *[f"New {name},Ariete,Free French" for name in self.names]]
        self.roster.write_text("\n".join(rows), "utf-8")
        self.event = self._event()
        self.under_way = len(self.event.campaign.day.games)  # The last game's number.
        self.phone = self.event.phone(len(self.names) // 4)  # Of one of its players.

    def __str__(self) -> str:
        steps = ", ".join(f"{name} {count:,}" for name, count in self._steps.items())
        return (
            f"{SAVED_GAMES * self.scale:,} saved games, {MESSAGES * self.scale:,} lines of chat,"
            f" {OWN_SCENARIOS * self.scale} own scenarios, {len(self.names)} club players with"
            f" {self.under_way} games, and games of these steps: {steps}"
        )

    @contextmanager
    def serving(self) -> Iterator[Server]:
        server = Server(self.data)
        try:
            server.http.get("/").raise_for_status()
            yield server
        finally:
            server.stop()

    def seats(self, server: Server, name: str) -> Seats:
        """`name` is an aid's id, a game's name, or that and `over` or `solo`."""
        return Seats(server, self._created[name])

    def _keep(self, name: str, game: sandtable.Game, seats=PEOPLE, chat=()) -> None:
        match, codes = new_match(game, seats, True)
        self._store.create(match)
        if chat:
            self._store.save([Change.between(match, replace(match, chat=chat, edition=1))])
        self._created[name] = {"id": match.id, **codes}

    def _games(self, name: str, whole: sandtable.Game) -> None:
        game = replays.branch(whole, len(whole.history().steps) * 9 * self.scale // 100)
        self._steps[name], sides = len(game.history().steps), list(PEOPLE)
        chat = [Message(sides[n % 2], f"Line {n}. " * 8, n) for n in range(MESSAGES * self.scale)]
        self._keep(name, game, chat=tuple(chat))
        self._keep(f"{name} solo", game, dict.fromkeys(sides, "scripted") | {game.to_act: "human"})
        over = game.clone()
        over.resign("allies")
        self._keep(f"{name} over", over)
        self.records[name] = self.folder / f"{name}.json"
        self.records[name].write_text(json.dumps(over.record()), "utf-8")

    def _aid(self, name: str) -> None:
        aid = sandtable.new_aid(name, seed=self.seed)
        for _ in range(AID_ENTRIES * self.scale):
            aid.apply("next")
        self._keep(name, aid, {KEEPER: "human"})

    def _event(self) -> Saved:
        """Return a day of some whole rounds, and one more with half of its games under way."""
        format = formats.shipped()["gazala"].model_copy(update={"max_players": 200})
        tables, random = len(self.names) // 2, Random(self.seed)
        club = paused_day(self.names, tables, format)
        for turn in range(ROUNDS + 1):
            for n in range(tables if turn < ROUNDS else tables // 2):
                game = club.seat(self.names[n], self.names[tables + (n + turn) % tables], n + 1)
                if turn < ROUNDS:
                    club.decide(game, random.randrange(12), random.randrange(12))
        return club.save(self.data)
