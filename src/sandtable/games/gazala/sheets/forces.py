"""A table's set-up and victory, and each combat group's roster."""

from sandtable.engine.sheets import Chart
from sandtable.engine.sides import NAMES
from sandtable.games.gazala.groups import Force, listing
from sandtable.games.gazala.schema import SELECTED, Plan
from sandtable.games.gazala.screen import reference, scenery
from sandtable.games.gazala.table import End, Table


def _commitments(plan: Plan) -> str:
    parts = [
        (
            f"every {SELECTED[each.units]}"
            if each.up_to is None
            else f"up to {each.up_to} × {SELECTED[each.units]}"
        )
        + ", in ambush" * each.ambush
        for each in plan.commit
    ]
    return "; ".join(parts) + "." + " Every pool is attached to the Coys." * plan.attach_all


def _arrivals(plan: Plan) -> str:
    arrivals = plan.arrivals
    if not arrivals.attempts:
        return "None."
    tries = f"{arrivals.attempts} attempt{'s' * (arrivals.attempts > 1)} a turn"
    roll = "each with a DR" if arrivals.roll else "with no roll"
    flanks = " Flank entry is allowed (14.5)." * arrivals.flanks
    return f"{tries} from turn {arrivals.from_turn}, {roll}, on the baseline.{flanks}"


def _end(table: Table, end: End) -> Chart:
    plan, last = end.plan, table.grid.rows

    def rows(counted: list[int]) -> str:
        return " or ".join([str(row if end.north else last + 1 - row) for row in counted])

    places = [
        f"{'up to ' * each.optional}{each.count} × {SELECTED[each.units]} in row {rows(each.rows)}"
        for each in plan.deploy
    ]
    lines = [["Commits", _commitments(plan)]]
    if plan.holds_boxes:
        places.append("up to one Coy and one gun unit in each box, as its garrison")
        sides = table.figures.wire_sides
        lines.append(["Defences", f"For each box, mines or else wire on {sides} sides (M5.1)."])
    lines.append(["Deploys", ("; ".join(places) or "nothing") + "."])
    if any(each.ambush for each in plan.commit):
        depth = min(plan.ambush_rows, last)
        lines.append(["Ambush", f"From row {rows([1])} to row {rows([depth])} (7.2)."])
    lines.append(["Arrivals", _arrivals(plan)])
    lines = [[label, text[0].upper() + text[1:]] for label, text in lines]
    return Chart(f"{end.name.title()}, whose baseline is row {rows([1])}", "14.3", rows=lines)


def briefing(table: Table, north: str) -> list[Chart]:
    data = table.data
    if north in NAMES:
        sides = f"North is played by the {NAMES[north]}."
    else:
        stronger = "A group with a third more Coys than the other is North. Otherwise roll"
        roll = stronger if data.more_coys_take_north else "Roll"
        sides = f"{roll} a die: on 1 to 3 the Axis is North."
        if data.north.attach_all or data.south.attach_all:
            sides += " Name North in the options to print the Coys with their pools attached."
    order = "Place one unit each in turn, North first, and then the HQs. The rest are in reserve."
    ending = (
        f"The game ends after turn {data.turns}, or after a turn in which the scores add up to"
        f" {data.figures.total_points} or more. The higher score wins."
    )
    points = [[str(line["points"]), line["text"]] for line in scenery.victory(table)]
    return [
        Chart("Setting up", "14.1", notes=[data.summary, sides, order]),
        *[_end(table, end) for end in table.ends],
        Chart("Victory", data.victory.rule, ["Points", "For"], points, [ending]),
    ]


def roster(force: Force) -> list[Chart]:
    cards, rows = scenery.force(force), []
    for unit, card in zip(force.units, cards["units"], strict=True):
        stands = listing([stand.item.name for stand in reversed(unit.stands)])
        kind = f"{unit.transport} Coy: " if unit.coy else ""
        names = ", ".join([trait["name"] for trait in card["traits"]])
        move = card["figures"][-1][-1]["value"]
        quality = f"{card['quality']} {unit.drv}"
        rows.append([unit.title, kind + stands, quality, move, names, "○" * len(unit.stands)])
    header = ["Unit", "Stands, in the order lost", "DRv", "Move / March", "Traits", "Losses"]
    leaders = ", ".join([f"{name} {rating}" for name, rating in cards["hqs"].items()])
    items = {stand.item.name: stand.item for unit in force.units for stand in unit.stands}
    guns = [
        reference.gun_row(i, g)[:-1] for i in items.values() for g in (i.gun, i.second_gun) if g
    ]
    traits = {each["name"]: each for card in cards["units"] for each in card["traits"]}
    return [
        Chart(
            f"{force.name} ({NAMES[force.side]})", "", header, rows, [f"Order points: {leaders}."]
        ),
        Chart("Equipment", "20.1", reference.EQUIPMENT[:-1], guns),
        Chart("Traits", rows=[[name, f"{t['text']} ({t['rule']})"] for name, t in traits.items()]),
    ]
