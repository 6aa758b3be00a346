"""A table's set-up in words, for a campaign's briefing."""

from sandtable.engine.briefing import Briefing
from sandtable.engine.words import counted
from sandtable.games.gazala.scenario import GazalaScenario
from sandtable.games.gazala.schema import SELECTED, Arrivals, Plan
from sandtable.games.gazala.state import State


def _counted(count: int, units: str) -> str:
    words = SELECTED[units]
    return counted(count, words, words.replace("unit", "units") if "unit" in words else "")


def _deployment(plan: Plan) -> str:
    said = []
    for each in plan.commit:
        some = f"Up to {_counted(each.up_to, each.units)}" if each.up_to else ""
        units = some or f"Every {SELECTED[each.units]}"
        ambush = f", in ambush as far as row {plan.ambush_rows}" if each.ambush else ""
        said.append(f"{units} may take part{ambush}.")
    for place in plan.deploy:
        rows = " or ".join([str(row) for row in sorted(set(place.rows))])
        verb = "You may put" if place.optional else "Put"
        said.append(f"{verb} {_counted(place.count, place.units)} on row {rows}.")
    if plan.deploy:
        said.append("Your baseline is row 1.")
    if plan.holds_boxes:
        said.append("Give each box mines or wire. A Coy and a gun unit may garrison each.")
    if plan.attach_all:
        said.append("Every support weapon is attached to a Coy.")
    return " ".join(said)


def _arrivals(end: str, arrivals: Arrivals) -> str:
    if not arrivals.attempts:
        return f"{end} has none."
    units = counted(arrivals.attempts, "unit")
    where = "at its baseline" + (" or a flank" if arrivals.flanks and arrivals.roll else "")
    how = ", each on a DR" if arrivals.roll else ""
    return f"From turn {arrivals.from_turn}, {end} brings on {units} a turn {where}{how}."


class GazalaBriefing(Briefing[State]):
    scenario: GazalaScenario

    def sections(self) -> list[tuple[str, str]]:
        data = self.scenario.table.data
        ends = [("North", data.north), ("South", data.south)]
        sides = "The army with a third more Coys is North, unless its player has been North here."
        scoring = [
            f"{each.name} is {', '.join(each.hexes)}."
            + " Taking it ends the game." * each.ends_game
            for each in data.victory.objectives
        ]
        return [
            ("Sides", sides if data.more_coys_take_north else "The pairing draws North and South."),
            *[(f"{end} deploys", _deployment(plan)) for end, plan in ends],
            ("Reinforcements", " ".join([_arrivals(end, plan.arrivals) for end, plan in ends])),
            ("Objectives", " ".join(scoring)),
        ]

    def turns(self) -> int | None:
        return self.scenario.table.data.turns

    def stronger_takes_north(self) -> bool:
        return self.scenario.table.data.more_coys_take_north


PART = GazalaBriefing
