"""Opening a saved game. Going on needs only its last position, so old records stay playable."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sandtable.engine import catalogue, limits
from sandtable.engine.aid import Aid
from sandtable.engine.aid_rules import AidRules
from sandtable.engine.dice import Dice, commitment, seeded
from sandtable.engine.errors import RecordError, SandtableError
from sandtable.engine.game import RECORD_FORMAT, RECORD_VERSION, Game
from sandtable.engine.history import RESIGN, History, board_after, parsed, same_rules
from sandtable.engine.jsonish import Json, dump, patch
from sandtable.engine.options import Options, given_options
from sandtable.engine.provenance import Provenance, Stir, present_key
from sandtable.engine.rules import Position, Scenario

if TYPE_CHECKING:
    from sandtable.engine.record_schema import Standing


def read(path: Path) -> Any:
    """Return the data in a record's file."""
    try:
        if path.stat().st_size > limits.RECORD_BYTES:
            raise RecordError(f"{path}: a record may be at most {limits.RECORD_BYTES // 10**6} MB.")
        return parse(path.read_bytes(), str(path))
    except OSError as error:
        raise RecordError(f"{path} cannot be read: {error.strerror}.") from None


def parse(content: bytes, name: str) -> Any:
    try:
        data = json.loads(content)
        # Infinities and halves of surrogate pairs can be read, but never sent to a page.
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError) as error:
        raise RecordError(f"{name} is damaged or is not a record: bad JSON ({error}).") from None
    return data


def check_version(version: object) -> None:
    """Version 2 only adds to version 1, so both are read alike."""
    if version not in range(1, RECORD_VERSION + 1):
        raise RecordError(
            f"This Sandtable reads records up to version {RECORD_VERSION}, not {version!r:.20}."
            " The record is damaged or comes from a newer release."
        )


def load(record: object) -> Game:
    """Return the game that `Game.record` saved. Without its secret, it gets fresh dice."""
    if not isinstance(record, dict) or record.get("format") != RECORD_FORMAT:
        unread = " Read a file or its text with json first." * isinstance(record, str | Path)
        raise RecordError(f"This is not a Sandtable record.{unread}")
    check_version(record.get("version"))
    try:
        return _open(record)
    except SandtableError as error:
        raise RecordError(f"The record is damaged: {error}") from None
    except RecursionError:
        raise RecordError("The record is damaged: it is nested too deeply.") from None


def _open(data: Json) -> Game:
    from sandtable.engine.record_schema import Record
    from sandtable.engine.validation import checked

    record = checked(Record, data, RecordError)
    steps = tuple([dump(step) for step in data["steps"]])
    game = _game(catalogue.from_data(record.scenario), record.options, steps, record)
    board: Json = {}
    for step in record.steps:
        board = patch(board, step.diff)
    if board != game.history().board:
        raise RecordError("its steps do not lead to its last position.")
    return game


def reopen(
    scenario: Scenario[Any], options: dict[str, str], steps: tuple[str, ...], standing: Json
) -> Game:
    """Return a game from the parts of a record that was checked when it was stored."""
    from sandtable.engine.record_schema import Standing
    from sandtable.engine.validation import checked

    return _game(scenario, options, steps, checked(Standing, standing, RecordError))


def _game(
    scenario: Scenario[Any], given: dict[str, str], steps: tuple[str, ...], standing: "Standing"
) -> Game:
    options, last = scenario.resolve(given_options(given)), json.loads(steps[-1])
    dice, origin = _dice(standing, len(steps))
    position = scenario.restore(options, standing.position, dice)
    resigned = last.get("side") if last.get("action") == RESIGN and len(steps) > 1 else None
    # A resignation changes nothing, so the board is that of the step before it.
    if same_rules(scenario, [json.loads(steps[-2]) if resigned else last]):
        board, earlier = scenario.board(position), _undoable(standing, steps, scenario, options)
    else:
        board, earlier = board_after(steps), ()
    if earlier and (resigned or position.to_act is None):
        # Its secret is out, so whoever could go back in it would know the dice to come.
        raise RecordError("it is over, and yet has steps to undo.")
    history = History(steps, position.copy(Dice(b"")), board, earlier)
    if isinstance(scenario, AidRules):
        return Aid(scenario, options, position, history, origin)
    return Game(scenario, options, position, history, origin, resigned)


def _dice(standing: "Standing", played: int) -> tuple[Dice, Provenance]:
    chance = standing.dice
    if chance.secret is not None:
        stirs = [Stir(stir.step, stir.side, bytes.fromhex(stir.entropy)) for stir in chance.stirs]
        origin = Provenance(bytes.fromhex(chance.secret), chance.since, tuple(stirs))
        if commitment(origin.secret) != chance.commitment:
            raise RecordError("its dice secret does not match its commitment.")
        return Dice(present_key(origin), chance.offset), origin
    if chance.typed is not None:
        return Dice(b"", 0, tuple(chance.typed)), Provenance(b"", chance.since, ())
    dice = seeded(None)
    return dice, Provenance(dice.secret, played, ())


def _undoable(
    standing: "Standing", texts: tuple[str, ...], scenario: Scenario[Any], options: Options
) -> tuple[Position, ...]:
    """Return the position before each step that can be undone, by playing those steps again."""
    if standing.undo is None:
        return ()
    steps = parsed(texts[-standing.undo.steps :])
    if not same_rules(scenario, steps):
        return ()
    game = Game(scenario, options, scenario.restore(options, standing.undo.position, Dice(b"")))
    earlier = []
    for step in steps:
        earlier.append(game.position.copy(Dice(b"")))
        game.apply(step.get("action"))
    if scenario.save(game.position) != standing.position:
        raise RecordError("its last steps do not lead to its last position.")
    return tuple(earlier)
