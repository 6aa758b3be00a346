"""The quick reference sheet."""

from sandtable.engine.sheets import Chart, from_rulebook, pairs
from sandtable.engine.sides import ADJECTIVES, SIDES
from sandtable.games.levant.screen import reference, scenery
from sandtable.games.levant.state import State


def _sequence(state: State) -> Chart:
    rows: list[list[str]] = []
    letters: dict[str, str] = {}  # The first segment with each list of phases.
    for segment in scenery.scenery(state)["sequence"]:
        phases = ", ".join(segment["phases"])
        first = letters.setdefault(phases, segment["letter"])
        text = phases if first == segment["letter"] else f"As {first}"
        rows.append([f"{segment['letter']} {segment['name'].removesuffix(' Segment')}", text])
    notes = ["In a shared phase the Allies go first. Turn 1 has no segment B."]
    return Chart("The turn", "4.1", rows=rows, notes=notes)


def _by_side(counts: dict[str, int]) -> str:
    return ", ".join([f"{counts[side]} {ADJECTIVES[side]}" for side in SIDES])


def charts(state: State) -> list[Chart]:
    setting = state.setting
    figures, tables = setting.figures, reference.tables(setting)
    allowances = ", ".join([f"{name} {ma}" for name, ma in setting.allowance.items()])
    moving = [
        f"MA: {allowances}. A hex holds {figures.line_stack} line and {figures.support_stack}"
        " support units (3.1). Line units that are not Light have a ZOC (3.2).",
        f"{figures.rail_pieces} pieces may go by rail (8.6). Motor pool markers:"
        f" {_by_side(setting.motor_pool)} (8.7).",
    ]
    results = [
        "Steps lost by attacker / defender. R is a retreat of up to"
        f" {figures.retreat} hexes, to the first safe hex with room (11.4). In a city or a fort,"
        " defenders with two steps left may lose one to cancel it (11.3)."
    ]
    found = [
        _sequence(state),
        from_rulebook("Terrain", "8.1", tables["terrain"], moving),
        pairs(
            "Supply",
            "6.3",
            (
                "Supply Line",
                f"At most {figures.supply_line} hexes, clear of enemies and unsafe hexes.",
            ),
            ("General", "Each point of capacity feeds one unit. One SP feeds all within a Line."),
            ("Movement", "One SP fuels all within a Line, for the turn (6.5)."),
            ("OoS", "Half MA and half attack. It does not exploit, and leaves no cadre (6.4)."),
            ("MSUs", f"At most {_by_side(setting.msus)} (6.13)."),
        ),
        from_rulebook(
            "Sources",
            "7.31",
            tables["sources"],
            [
                "A port loses a level when it changes hands, and regains one in each"
                " Engineering Phase."
            ],
        ),
        from_rulebook("Combat Results Table", "9.5", tables["combat"], results),
        pairs(
            "Odds and shifts",
            "9.4",
            ("Terrain, river, city or fort", f"up to {figures.most_left_shifts} left"),
            ("Every defender is OoS", "1 right"),
            ("A commando has just landed", "1 right"),
            ("Tanks against none, in clear or desert with no city or fort", "1 right"),
            notes=[
                "Round the odds down. Support counts up to the ground strength (9.2). Each side may"
                f" add artillery in or next to the hex, {figures.air_support} air units and, on the"
                f" coast, {figures.naval_support} naval (10.40, 10.41)."
            ],
        ),
    ]
    convoy = (
        f"A convoy takes {figures.convoy_units} units and {figures.convoy_sps} SPs. Roll for each,"
        f" +1 for each of up to {figures.interdictors} interdictors. SD sinks an SP or a REPL, and"
        f" takes a step from a unit. A raid reaches {figures.raid_range} hexes, and rolls here too."
    )
    found.append(from_rulebook("Naval transport", "7.22", tables["naval_transport"], [convoy]))
    if setting.allows("bombardment"):
        defences = [
            "Roll effectiveness for each bomber, −1 if an enemy fighter is in range, and add up."
            " Then roll once for levels, −1 for AA in the port."
        ]
        found.append(from_rulebook("Bombardment", "13.21", tables["bombardment"], defences))
    if state.theatre.boxes:
        found.append(from_rulebook("Boxes", "2.3", tables["boxes"]))
    if setting.data.victory.surrender and not state.to_the_finish:
        found.append(from_rulebook("Surrender", "18.3", tables["surrender"]))
    return found
