"""The next movement order, given to as many platoons at once as it suits."""

from sandtable.games.kasserine import orders
from sandtable.games.kasserine.commands import moving
from sandtable.games.kasserine.ledger.entries import STOPPED
from sandtable.games.kasserine.orders import Order
from sandtable.games.kasserine.scripted.forces import Unit
from sandtable.games.kasserine.scripted.survey import Survey
from sandtable.games.kasserine.state import State


def heeds(state: State, unit: Unit) -> bool:
    """Say whether an order given now could move a platoon in this turn."""
    platoon = state.platoons[unit.id]
    if platoon.went or (state.demolition and unit.id == state.book.demolition):
        return False
    return platoon.is_due() or bool(unit.active)


def wish(state: State, survey: Survey, unit: Unit) -> Order | None:
    tactics, platoon = survey.tactics(unit), state.platoons[unit.id]
    best, company = tactics.best(), platoon.company
    still = company.resting or (state.night and (company.night == STOPPED or not company.hq))
    if still and not platoon.is_due() and (best.kind != orders.DIG or unit.mounted):
        return None
    return best if tactics.improves(best, platoon.order) else None


def next_order(state: State, survey: Survey) -> str:
    """Return an order that betters the standing order of each platoon that it goes to.

    So no platoon is given the same order twice, and the orders of a turn come to an end.
    """
    units = [unit for unit in survey.units if heeds(state, unit)]
    for n, unit in enumerate(units):
        if (order := wish(state, survey, unit)) is None:
            continue
        if order.kind != orders.MOVE:
            party = [each for each in units[n:] if wish(state, survey, each) == order]
            return f"{_name(state, party)} {order.text(state.grid)}"
        party = [each for each in units[n:] if each.company is unit.company]
        party = [each for each in party if wish(state, survey, each) is not None]
        while len(party) > 1 and party[0] is unit:
            content = _content(state, survey, party, order)
            if content == party:
                return f"{_name(state, party)} {order.text(state.grid)}"
            party = content
        return f"{unit.id} {order.text(state.grid)}"
    return ""


def _content(state: State, survey: Survey, party: list[Unit], order: Order) -> list[Unit]:
    """Return the platoons that a move together serves about as well as their own would."""
    platoons = [state.platoons[unit.id] for unit in party]
    found = []
    for unit, platoon, to in zip(
        party, platoons, moving.spread(state, platoons, order.to, False), strict=True
    ):
        tactics, own = survey.tactics(unit), order._replace(to=to)
        if tactics.improves(own, platoon.order) and not tactics.improves(tactics.best(), own):
            found.append(unit)
    return found


def _name(state: State, party: list[Unit]) -> str:
    ids = [unit.id for unit in party]
    whole = [platoon.id for platoon in state.of(state.platoons[ids[0]].company)]
    plain = state.book.demolition not in ids
    return party[0].company.id if ids == whole and len(ids) > 1 and plain else "+".join(ids)
