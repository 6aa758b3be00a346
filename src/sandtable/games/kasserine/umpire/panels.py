"""What the aid shows at each step."""

from sandtable.engine.aid_blocks import Blocks, button, group, later, row, text, toggle
from sandtable.engine.checklist import Step
from sandtable.engine.jsonish import Json
from sandtable.engine.sides import ADJECTIVES, ALLIES, AXIS, SIDES, opponent
from sandtable.engine.words import counted
from sandtable.games.kasserine.ledger import air, captures, clock, exhaustion
from sandtable.games.kasserine.ledger.entries import Company
from sandtable.games.kasserine.umpire import (
    commanders,
    flying,
    losses,
    nights,
    pages,
    steps,
    trials,
    words,
)
from sandtable.games.kasserine.umpire.battle import Battle


def at_step(battle: Battle, make: Blocks, step: Step) -> list[Json]:
    topic, side = step.topic, step.segment.side
    if topic == "players":
        return [block for each in SIDES for block in pages.players(battle, each)]
    if topic in ("deploy", "arrive"):
        return _arrivals(battle, make, side)
    if topic in ("dusk", "dawn"):
        return [*_quiet(battle), *_period(battle)]
    if topic in ("pair", "spare", "dogfight"):
        return [text(f"*{flying.fight_title(battle, n + 1)}*") for n in range(air.fights(battle))]
    if topic == "crew":
        taken = [(captures.name(battle, id), by) for id, by in battle.prizes.items() if by]
        return [row(name, note=f"Captured by {captor}") for name, captor in taken]
    if topic == "start":
        leaderless = [company for company in losses.wavering(battle, side) if not company.hq]
        return _said(words.titles(leaderless), "With no HQ left, these break: {}.")
    if topic == "night":
        tiring = [c for c in nights.testable(battle, side) if exhaustion.would_exhaust(battle, c)]
        return [*_said(words.titles(tiring), "Exhausted if they move: {}."), *_quiet(battle)]
    if topic == "used":
        return [*[_used(battle, each) for each in SIDES], text(words.exhaustion_rule(battle))]
    if topic == "objectives":
        return pages.objectives(battle, make)
    if topic == "play":
        news = [*_movers(battle, side), *_overhead(battle, side)]
        forms = [*_moving(battle, side), *_shooting(battle, side)]
        return [
            *news,
            *pages.objectives(battle, make),
            *forms,
            _used(battle, side),
            *_quiet(battle),
        ]
    if topic == "move":
        forms = [*_moving(battle, side), pages.form("test", side), _losses(side)]
        return [*_movers(battle, side), *forms, _used(battle, side), *_quiet(battle)]
    if topic == "shoot":
        verbs = ["raid"] * bool(air.aloft(battle, side)) + ["shoot", "bombard"]
        forms = [*_shooting(battle, side), *[pages.form(verb, side) for verb in verbs]]
        return [*_overhead(battle, side), _losses(opponent(side)), *forms, _used(battle, side)]
    if topic == "assault":
        forms = [pages.form("strike", side), pages.form("test", side)]
        return [_losses(opponent(side)), _losses(side), *forms, _used(battle, side)]
    return []


def _said(names: str, sentence: str) -> list[Json]:
    return [text(sentence.format(names))] if names else []


def _losses(side: str) -> Json:
    return later(f"losses side={side}", f"Record {ADJECTIVES[side]} losses and pins")


def _quiet(battle: Battle) -> list[Json]:
    return [button("A quiet night: skip to dawn", "quiet")] if battle.night else []


def _period(battle: Battle) -> list[Json]:
    present, book = battle.in_play(), battle.book
    tiring = [company for company in present if exhaustion.would_exhaust(battle, company)]
    turns = [n for n in book.played if book.turns[n].period == battle.now().period]
    wet = [str(n) for n in turns if book.turns[n].wet]
    due = [c for c in battle.companies if not c.arrived and c.type.force.turn in turns]
    return [
        *_said(", ".join(wet), "*Wet weather:* nothing flies in turns {}."),
        *_said(words.titles([c for c in present if c.exhausted]), "Exhausted until rested: {}."),
        *_said(words.titles(tiring), "Exhausted if they move or shoot: {}."),
        *_said(words.titles(due if battle.night else []), "Arriving tonight: {}."),
    ]


def _arrival(battle: Battle, make: Blocks, company: Company) -> list[Json]:
    book, kind = battle.book, company.type
    place = words.entrance(book, kind)
    facts = [
        place[0].upper() + place[1:],
        words.limits(book, kind),
        commanders.name_of(battle, company),
    ]
    batteries = [platoon for platoon in battle.of(company) if platoon.type.artillery]
    return [
        row(f"*{kind.title}*", note=words.joined(facts), side=kind.side),
        *[row(f"{p.title} off the table", make.figure(f"platoon.{p.id}.off")) for p in batteries],
    ]


def _arrivals(battle: Battle, make: Blocks, side: str) -> list[Json]:
    data = battle.book.data
    blocks = [b for company in clock.due(battle, side) for b in _arrival(battle, make, company)]
    if battle.turn:
        return [
            *blocks,
            *_said(words.titles(steps.released(battle, side)), "Now free to move: {}."),
        ]
    if side == ALLIES and data.minefield:
        where = f"Laid {words.zone(battle.book, data.minefield.zone)}"
        blocks.append(row("Sections of mines", make.figure("table.mines"), note=where))
    if side == ALLIES and data.demolition:
        where = f"Within {battle.figures.demolition_distance}″ of the bridge"
        blocks.append(row("Demolition team", make.figure("table.demolition"), note=where))
    return blocks


def _movers(battle: Battle, side: str) -> list[Json]:
    held = [company for company in battle.in_play(side) if clock.is_confined(battle, company)]
    able = words.titles(nights.movers(battle, side))
    tonight = [text(f"May move: {able}." if able else "*No company may move*, except to arrive.")]
    return [*tonight * battle.night, *_said(words.titles(held), "Not yet released: {}.")]


def _overhead(battle: Battle, side: str) -> list[Json]:
    return [
        row(
            f"*{words.flight_name(flight)}*",
            button("One shot down", f"downed flight={flight.type.id.lower()}"),
            note=f"Attacks with {counted(flight.planes, 'plane')}",
        )
        for flight in air.aloft(battle, side)
    ]


def _moving(battle: Battle, side: str) -> list[Json]:
    straying = battle.night and bool(nights.may_stray(battle, side))
    capturing = side == AXIS and "" in battle.prizes.values()
    return [pages.form("lost", side)] * straying + [pages.form("capture")] * capturing


def _shooting(battle: Battle, side: str) -> list[Json]:
    blowing = trials.sappers(battle) is not None
    return [pages.form("blow")] * blowing + [pages.form("look", side)] * battle.night


def _used(battle: Battle, side: str) -> Json:
    companies = battle.in_play(side)
    marks = []
    for company in companies:
        id = company.type.id.lower()
        action = f"unuse company={id}" if company.used else f"use companies={id}"
        marks.append(
            toggle(company.type.title, action, company.used, words.fatigue(battle, company))
        )
    unused = [company.type.id.lower() for company in companies if not company.used]
    if len(unused) > 1:
        marks.append(button("All of them", f"use companies={','.join(unused)}"))
    period = "tonight" if battle.night else "today"
    return group(f"{ADJECTIVES[side]} companies that moved or shot {period}", marks)
