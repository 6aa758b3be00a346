"""A campaign's games that are played on screen."""

from sandtable.campaign import entries, people
from sandtable.campaign.day import Day, Game
from sandtable.campaign.entries import ENDS, SCREEN, Entry, Result
from sandtable.campaign.formats import HIGHEST_SCORE
from sandtable.engine import game as engine
from sandtable.engine.options import Chooser, given_options
from sandtable.server.deputies import DEPUTY
from sandtable.server.matches import Matches
from sandtable.store.match import INVITE


def _on_screen(day: Day) -> list[Game]:
    return [game for game in day.games.values() if game.on_screen and game.state == "playing"]


async def set_up(matches: Matches, day: Day, now: int) -> list[entries.Linked]:
    """Make the match of each pairing that needs one, and return the entries that link them."""
    links = []
    for game in [game for game in _on_screen(day) if not game.match]:
        options: dict[str, str] = {"north": game.side("north")}
        seats = {}
        for end in ENDS:
            options |= people.game_options(game.side(end), game.armies[end])
            seats[str(game.side(end))] = (
                DEPUTY if day.players[game.player(end)].computer else INVITE
            )
        rules = day.grid_of(game).rules()
        assert rules is not None
        # A club's own scenario may have changed a group, and so lack a choice that a player made.
        chooser = Chooser(given_options(options), lenient=True)
        rules.choose(chooser)
        match = engine.new_game(rules, None, dict(chooser.finish()))
        made = await matches.create(match, seats, False, club=True)
        links.append(entries.Linked(at=now, by=SCREEN, game=game.number, match=made["id"]))
    return links


async def in_play(matches: Matches, day: Day) -> dict[int, engine.Game]:
    """Return the match of each game that is being played on screen, by the game's number."""
    return {
        game.number: (await matches.get(game.match)).game for game in _on_screen(day) if game.match
    }


def as_it_stands(game: Game, match: engine.Game) -> Result:
    raw = match.scenario.raw_scores(match.position)
    north, south = (min(raw[game.side(end)], HIGHEST_SCORE) for end in ENDS)
    return Result(north=north, south=south)


async def finished(matches: Matches, day: Day, now: int) -> list[Entry]:
    """Return the results that have yet to arrive. One that the desk took back stays away."""
    over = {number: match for number, match in (await in_play(matches, day)).items() if match.over}
    for entry in day.log if over else ():
        if isinstance(entry, entries.Decided) and entry.by == SCREEN:
            over.pop(entry.game, None)
    return [
        entries.Decided(
            at=now, by=SCREEN, game=number, result=as_it_stands(day.games[number], match)
        )
        for number, match in over.items()
    ]
