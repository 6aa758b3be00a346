"""What the log's entries do to games: seating them, and their results and corrections.

Each function checks its entry, changes the day, and returns what happened in words.
"""

from sandtable.campaign import entries, hall
from sandtable.campaign.day import PLAYING, WAITING, Day, Game
from sandtable.campaign.entries import ENDS, Pairing, Result
from sandtable.campaign.errors import Refused


def propose(day: Day, entry: entries.Proposed) -> str:
    day.proposals = entry.pairings
    pairs = "; ".join(_pairing_text(day, each) for each in entry.pairings)
    return f"Proposed: {pairs}." if pairs else "No pairing is proposed."


def _pairing_text(day: Day, pairing: Pairing) -> str:
    north, south = day.player(pairing.north), day.player(pairing.south)
    return f"{north.name} (North) against {south.name} on table {day.table(pairing.table).number}"


def breaches_of(day: Day, pairing: Pairing, now: int) -> list[str]:
    """Return the rules that a seating breaks, or refuse one that can never be allowed."""
    room, seat = hall.hall_around(day, now, pairing), hall.seat_of(pairing)
    if obstacle := room.obstacle(seat):
        raise Refused(hall.OBSTACLES[obstacle])
    return room.breaches(seat)


def seat(day: Day, entry: entries.Seated) -> str:
    pairing, text = entry.pairing, _pairing_text(day, entry.pairing)
    breaches = breaches_of(day, pairing, entry.at)
    broken = " and ".join(hall.BREACHES[rule] for rule in breaches)
    if entry.by_hand and breaches and not pairing.reason.strip():
        raise Refused(f"This breaks {broken}. Give a reason to seat them anyway.", "reason")
    if entry.game in day.games:
        raise Refused(f"There is already a game {entry.game}.")
    table = day.tables[pairing.table]
    players = [day.players[pairing.north], day.players[pairing.south]]
    on_screen = day.settings.on_screen or any(player.computer for player in players)
    game = Game(entry.game, pairing, table.grid, {}, breaches, entry.at, on_screen)
    game.armies = {end: day.players[game.player(end)].armies[game.side(end)] for end in ENDS}
    day.games[game.number] = game
    day.proposals = tuple(each for each in day.proposals if each != pairing)
    _occupy(day, game, entry.at)
    how = ", seated by hand" if entry.by_hand else ""
    breaks = f" It breaks {broken}." if broken else ""
    return f"Game {game.number}: {text}{how}.{breaks} {pairing.reason}".strip()


def _occupy(day: Day, game: Game, now: int) -> None:
    """Give a game those of its table and players that are free."""
    table = day.tables[game.pairing.table]
    table.game = table.game or game.number
    for player in [day.players[game.player(end)] for end in ENDS]:
        if player.status == WAITING:
            player.status, player.game, player.since = PLAYING, game.number, now
            player.afterwards = WAITING


def _release(day: Day, game: Game, now: int) -> None:
    game.end = game.end or now
    table = day.tables[game.pairing.table]
    if table.game == game.number:
        table.game = None
    for player in [day.players[game.player(end)] for end in ENDS]:
        if player.game == game.number:
            player.status, player.game, player.since = player.afterwards, None, now
    reclaim(day, now)


def reclaim(day: Day, now: int) -> None:
    """A game whose result was withdrawn takes back its table and players as they come free."""
    for game in day.games.values():
        if game.end is None:
            _occupy(day, game, now)


def _open_game(day: Day, number: int) -> Game:
    game = day.game(number)
    if game.void:
        raise Refused(f"Game {number} is void.")
    return game


def set_venue(day: Day, entry: entries.VenueSet) -> str:
    game = _open_game(day, entry.game)
    if game.state != "playing":
        raise Refused(f"Game {game.number} has finished.")
    if entry.on_screen and not day.grid_of(game).scenario:
        raise Refused("This grid cannot be played on screen.")
    if not entry.on_screen and any(day.players[game.player(end)].computer for end in ENDS):
        raise Refused("A computer player can play only on screen.")
    game.on_screen = entry.on_screen
    return f"Game {game.number} moves to {'the screen' if entry.on_screen else 'its table'}."


def link(day: Day, entry: entries.Linked) -> str:
    day.game(entry.game).match = entry.match
    return f"Game {entry.game} is set up on screen."


def _check_result(day: Day, result: Result) -> None:
    if result.conceded and not day.settings.concessions:
        raise Refused("The house rule for conceding is off, so the scores stand.", "conceded")


def report(day: Day, entry: entries.Reported) -> str:
    game = _open_game(day, entry.game)
    if not game.end_of(entry.by):
        raise Refused("You can report only your own games.")
    if not day.settings.phone_entry:
        raise Refused("Results are being taken at the desk, not from phones.")
    if game.result:
        score = day.score_text(game, game.result)
        raise Refused(f"This game already counts as {score}. Ask at the desk to change it.")
    _check_result(day, entry.result)
    game.reports = {**game.reports, entry.by: entry.result}
    if list(game.reports.values()) == [entry.result] * 2:
        game.result = entry.result
    _release(day, game, entry.at)
    verb = {"confirmed": "confirms", "disputed": "disagrees, and reports"}.get(
        game.state, "reports"
    )
    return f"{day.name(entry.by)} {verb} game {game.number}: {day.score_text(game, entry.result)}."


def decide(day: Day, entry: entries.Decided) -> str:
    game = _open_game(day, entry.game)
    before = game.result
    if before:
        _need_reason(entry.reason, "correct a result")
    _check_result(day, entry.result)
    game.result = entry.result
    _release(day, game, entry.at)
    was = f" is corrected from {day.score_text(game, before)} to" if before else ":"
    return f"Game {game.number}{was} {day.score_text(game, entry.result)}. {entry.reason}".strip()


def withdraw(day: Day, entry: entries.Withdrawn) -> str:
    game = _open_game(day, entry.game)
    if game.state == "playing":
        raise Refused(f"Game {game.number} has no result to withdraw.")
    _need_reason(entry.reason, "withdraw a result")
    game.result, game.reports, game.end = None, {}, None
    _occupy(day, game, entry.at)
    return f"The result of game {game.number} is withdrawn. {entry.reason}"


def void(day: Day, entry: entries.Voided) -> str:
    game = _open_game(day, entry.game)
    _need_reason(entry.reason, "void a game")
    game.void = True
    _release(day, game, entry.at)
    return f"Game {game.number} is void. {entry.reason}"


def _need_reason(reason: str, what: str) -> None:
    if not reason.strip():
        raise Refused(f"Give a reason to {what}. It goes in the log.", "reason")
