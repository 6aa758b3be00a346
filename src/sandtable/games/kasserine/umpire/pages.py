"""The pages that are always at hand."""

from typing import Final

from sandtable.engine.aid_blocks import (
    Blocks,
    button,
    card,
    group,
    later,
    listing,
    page,
    row,
    text,
    timeline,
    totals,
)
from sandtable.engine.jsonish import Json
from sandtable.engine.ledger import FINISHED
from sandtable.engine.sides import ADJECTIVES, NAMES, SIDES
from sandtable.engine.words import counted
from sandtable.games.kasserine.ledger import captures, victory
from sandtable.games.kasserine.umpire import commanders, pace, score, words
from sandtable.games.kasserine.umpire.battle import Battle, entry_of

# The title and the rule of each form that waits to be opened.
FORMS: Final = {
    "test": ("Take a test", ""),
    "lost": ("Lost? A platoon leaves the road", "11.4"),
    "look": ("How far a platoon sees", "11.1"),
    "blow": ("Blow the bridge", "13.4"),
    "abandon": ("Allied vehicles are abandoned", "13.5"),
    "capture": ("Capture a vehicle", "13.5"),
    "losses": ("Record losses and pins", ""),
    "shoot": ("Shoot", "6.3"),
    "bombard": ("Bombard", "7.4"),
    "raid": ("Attack from the air", "10.6"),
    "strike": ("Strike in an assault", "8.4"),
}


def form(verb: str, side: str = "") -> Json:
    title, rule = FORMS[verb]
    return later(f"{verb} side={side}" if side else verb, title, rule=rule)


def _correct(entry: str, title: str, note: str = "") -> Json:
    return later(f"correct entry={entry.lower()}", title, note)


def objectives(battle: Battle, make: Blocks) -> list[Json]:
    ended, reach = score.if_ended(battle), battle.figures.objective_distance
    rows = [
        row(
            f"*{name}*",
            make.figure(f"objective.{name.lower()}.near", "buttons"),
            note=words.objective_state(ended, name),
        )
        for name in battle.holders
    ]
    return [group(f"Who is within {reach}″ of each objective", []), *rows]


def scores(ended: Battle) -> Json:
    points = victory.scores(ended)
    return totals(*[(NAMES[side], points[side], False) for side in SIDES])


def turns(battle: Battle) -> Json:
    book = battle.book
    listed = [(str(n), words.tone(book.turns[n])) for n in book.played]
    now = book.played.index(battle.turn) if battle.turn else -1
    key = {words.tone(book.turns[n]): words.light(book.turns[n]) for n in book.played}
    return timeline(listed, len(listed) if battle.notes.step == FINISHED else now, key)


def players(battle: Battle, side: str) -> list[Json]:
    named = commanders.names(battle.notes, side)
    blocks = [
        row(
            f"*{name}*",
            button("Remove", f"dismiss side={side} commander={id}"),
            note=", ".join([c.type.id for c in commanders.command(battle, side, id)])
            or "No companies",
            side=side,
        )
        for id, name in named.items()
    ]
    if named:
        blocks.append(
            button(f"Share the {ADJECTIVES[side]} companies evenly", f"share side={side}")
        )
    return [*blocks, later(f"appoint side={side}", f"Add an {ADJECTIVES[side]} commander")]


def _score(battle: Battle, make: Blocks) -> list[Json]:
    ended, over = score.if_ended(battle), battle.notes.step == FINISHED
    held, contested = battle.figures.held_points, battle.figures.contested_points
    worth = f"An objective scores {held} for its holder, or {contested} each if contested."
    now = [scores(ended), text(worth), *objectives(battle, make)]
    now += [] if over else [button("Score it now and end the game", "finish")]
    fates = [
        row(captures.name(battle, id), make.figure(f"prize.{id.lower()}")) for id in battle.fates()
    ]
    mines = counted(battle.notes.number("table.mines"), "section")
    table = f"Bridge: {words.bridge_state(battle).lower()} · Mines: {mines}"
    corrections = [_correct("table", "The turn, the bridge and the mines", table)]
    corrections += [
        _correct(f"objective.{name}", name, f"Last held by the {NAMES[holder]}")
        for name, holder in battle.holders.items()
    ]
    return [
        card("The score" if over else "If it ended now", now, rule="12.4"),
        card("Captured vehicles", [*fates, form("abandon"), form("capture")]),
        card("Corrections", corrections),
    ]


def _clock(battle: Battle, make: Blocks) -> list[Json]:
    book = battle.book
    day, night = pace.minutes(battle, False), pace.minutes(battle, True)
    forecast = [
        pace.forecast(battle),
        text(f"At *{day} minutes* a day turn and *{night}* a night turn. Each turn is timed."),
        row("Day turns", make.figure("pace.day"), note="Recent minutes"),
        row("Night turns", make.figure("pace.night"), note="Recent minutes"),
    ]
    coming = [book.turns[n] for n in book.played if n >= battle.turn]
    coming = [turn for turn in coming if turn.opens_period or words.events(battle, turn.number)]
    rows = [
        [
            str(turn.number),
            words.when(book, turn.day, turn.hour),
            words.joined(
                [words.light(turn) * turn.opens_period, *words.events(battle, turn.number)]
            ),
        ]
        for turn in coming
    ]
    last, time = words.scoring(book)
    rows.append([str(last), time, "The game is scored"])
    table = listing(["Turn", "Time", "What comes"], rows, [words.tone(turn) for turn in coming])
    ahead = [] if battle.notes.step == FINISHED else [card("When it will end", forecast)]
    return [*ahead, card("Timetable", [turns(battle), table], rule="12.5")]


def _forces(battle: Battle, side: str) -> list[Json]:
    fielded = {company.type.id: company for company in battle.companies}
    blocks = []
    for kind in [each for each in battle.book.companies if each.side == side]:
        company = fielded.get(kind.id)
        if company is None:
            blocks.append(_correct(entry_of(kind), kind.title, "Left out"))
            continue
        facts = [*words.company_state(battle, company), commanders.name_of(battle, company)]
        blocks.append(_correct(entry_of(kind), company.type.title, words.joined(facts)))
        for platoon in battle.of(company) if company.arrived or not battle.turn else []:
            line = _correct(f"platoon.{platoon.id}", platoon.title, words.platoon_state(platoon))
            blocks.append({**line, "minor": True})
    flights = [
        _correct(
            f"flight.{flight.type.id}",
            words.flight_name(flight),
            words.flight_state(battle, flight),
        )
        for flight in battle.flights
        if flight.type.side == side
    ]
    cards = [("companies", blocks), ("flights", flights)]
    cards += [("commanders", players(battle, side))] if battle.notes.step != "players" else []
    return [card(f"{ADJECTIVES[side]} {what}", held, side) for what, held in cards if held]


def _dice(battle: Battle) -> list[Json]:
    tests = card("Tests", [form(verb) for verb in ("test", "lost", "look")])
    attacks = [form(verb) for verb in ("shoot", "bombard", "raid", "strike", "losses")]
    return [tests, card("Attacks", attacks, rule="17.4")] if battle.losses else [tests]


def pages(battle: Battle, make: Blocks) -> list[Json]:
    forces = [block for side in SIDES for block in _forces(battle, side)]
    return [
        page(
            "Forces",
            [text(f"Tap any line to correct it. {words.exhaustion_rule(battle)}"), *forces],
        ),
        page("Score", _score(battle, make)),
        page("Clock", _clock(battle, make)),
        page("Dice", _dice(battle)),
    ]
