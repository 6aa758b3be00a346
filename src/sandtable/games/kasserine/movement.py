"""The Movement step: each platoon carrying out its order (section 5, 11.3, 11.4, 13.8)."""

from sandtable.engine.dice import Dice
from sandtable.engine.errors import IllegalAction
from sandtable.engine.lattice import NOWHERE, set_of
from sandtable.games.kasserine import (
    arrivals,
    charge,
    command,
    formation,
    march,
    orders,
    route,
    transport,
    works,
)
from sandtable.games.kasserine.formation import Plan
from sandtable.games.kasserine.ledger import clock, exhaustion, going, night
from sandtable.games.kasserine.orders import ANY_FACING, HOLDING, Adjustment, Order
from sandtable.games.kasserine.reach import Going
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import CARRIED, Platoon, Team


def would_move(state: State, platoon: Platoon, order: Order) -> bool:
    """Say whether an order needs a platoon to move, mount, dismount or charge."""
    if order.kind in (orders.MOVE, orders.ASSAULT) or platoon.adjustments:
        return True
    if order.kind == orders.GAP:
        return not works.gappers(state, platoon)
    if order.kind == orders.DIG:
        return bool(platoon.placed(CARRIED))
    changes = (orders.MOUNT, orders.DISMOUNT, orders.RECALL)
    return order.facing != ANY_FACING or any(each in changes for each in order.switches)


def wishes_to_move(state: State, platoon: Platoon) -> bool:
    if platoon.went or platoon.company.resting or not platoon.can_move():
        return False
    willing = orders.NIGHT in platoon.order.switches or bool(platoon.adjustments)
    return (willing or not state.night) and would_move(state, platoon, platoon.order)


def move_all(state: State) -> None:
    platoons = state.army().platoons
    for platoon in platoons:
        if state.night and wishes_to_move(state, platoon):
            night.organise(state, platoon.company)
    for platoon in platoons:
        if not platoon.went:
            go(state, platoon)


def go(state: State, platoon: Platoon) -> None:
    """Carry out a platoon's movement order."""
    arriving, order = platoon.is_due(), platoon.order
    moves = arriving or (wishes_to_move(state, platoon) and night.organise(state, platoon.company))
    platoon.went = True
    pointless = order.kind == orders.ASSAULT and not _prey(state, order)
    if pointless or (order.kind == orders.GAP and not state.mines):
        _complete(state, platoon)
        order, moves = platoon.order, arriving
    if moves:
        _move(state, platoon)
    elif order.kind == orders.DIG and not would_move(state, platoon, order):
        if not works.diggers(platoon) or works.dig(state, platoon):
            _complete(state, platoon)
    elif order.kind == orders.GAP and not would_move(state, platoon, order):
        works.gap(state, platoon)
        if not works.gappers(state, platoon):
            _complete(state, platoon)
    platoon.adjustments = ()
    transport.send_to_rear(state, platoon, order.switches)


def _prey(state: State, order: Order) -> list[Team]:
    target = state.platoons.get(order.target)
    return target.on_table() if target else []


def _heading(state: State, platoon: Platoon) -> Order:
    """Return the Move that a platoon's order amounts to in this turn."""
    order, grid = platoon.order, state.grid
    here = arrivals.arrow(state, platoon) if platoon.is_due() else platoon.point()
    unload = order.kind == orders.DIG
    if order.kind in (orders.ASSAULT, orders.GAP):
        prey = set_of([team.at for team in _prey(state, order)])
        to = grid.nearest(state.mines if order.kind == orders.GAP else prey, here)
        unload = to != NOWHERE and grid.within(here, to, state.figures.long_range)
        order = order._replace(to=to)
    return order._replace(switches=(orders.DISMOUNT, *order.switches)) if unload else order


def _get_ready(state: State, platoon: Platoon, order: Order) -> tuple[list[Team], bool]:
    """Begin a move. Return the teams that go on, and whether any has mounted or dismounted."""
    if platoon.is_due():
        return arrivals.line_up(state, platoon, order.to), False
    switches, stirred = order.switches, False
    mounts = orders.MOUNT in switches and orders.DISMOUNT not in switches
    if mounts or orders.RECALL in switches:
        transport.recall(state, platoon)
    if mounts:
        stirred = transport.mount(state, platoon)
    elif orders.DISMOUNT in switches:
        stirred = transport.dismount(state, platoon)
    transport.send_to_rear(state, platoon, switches)
    return platoon.active(), stirred


def preview(
    state: State, platoon: Platoon, order: Order, fixed: tuple[Adjustment, ...] = ()
) -> Plan | None:
    """Return the move that an order would make now, planned on a copy of the game.

    This raises `IllegalAction` if one of the fixed end points is not legal.
    """
    twin = state.copy(Dice(b""))
    platoon = twin.platoons[platoon.id]
    platoon.order = order
    order = _heading(twin, platoon)
    teams, _ = _get_ready(twin, platoon, order)
    for each in fixed:
        if each.team not in [team.id for team in teams]:
            raise IllegalAction(f"{each.team} is carried, bailed out or bogged.", "2.1")
    return formation.plan(twin, teams, order, fixed) if teams else None


def _move(state: State, platoon: Platoon) -> None:
    arriving, order = platoon.is_due(), _heading(state, platoon)
    teams, stirred = _get_ready(state, platoon, order)
    if not teams:
        return
    try:
        plan = formation.plan(state, teams, order, platoon.adjustments)
    except IllegalAction:
        text = f"{platoon.named()} can no longer go as adjusted, and keeps its formation."
        state.tell("order", platoon.side, text, "16.5")
        plan = formation.plan(state, teams, order)
    deed = "arrives" if arriving else "moves"
    if plan.going.double:
        platoon.doubled, deed = True, f"{deed} at the double"
    if _travel(state, plan, order, deed, "12.2" if arriving else "5.1") or stirred:
        exhaustion.use(state, platoon.company)
    if order.kind == orders.ASSAULT and not platoon.doubled:
        charge.declare(state, platoon, state.platoons[order.target])
    elif order.kind == orders.HOLD and not (arriving and order.switches):
        platoon.order = _hold_after(order)


def _hold_after(order: Order) -> Order:
    keeps = orders.KEEP in order.switches or orders.RECALL in order.switches
    return Order(switches=(orders.KEEP,)) if keeps else HOLDING


def _travel(state: State, plan: Plan, order: Order, deed: str, rule: str) -> bool:
    platoon, path = plan.going.platoon, plan.legs[0].path()
    teams = [leg.team for leg in plan.legs]
    may_stray = state.night and len(path) > 1 and not route.is_by_road(state, path)
    # 11.4
    if may_stray and (left := night.stray(state, platoon.company, platoon.named())):
        blind = Going(state, platoon, True, most=plan.going.most)
        path = route.follow(blind, teams, route.astray(state, path, left), state.taken())
        plan = formation.form(plan.going, teams, order._replace(to=path[-1]), path, plan.goal)
    moved = march.carry_out(state, platoon, plan.legs, deed, rule)
    if order.kind == orders.MOVE and platoon.order == order and platoon.active():
        held_back = clock.is_confined(state, platoon.company) and plan.goal != order.to
        if not held_back and state.grid.within(
            platoon.point(), plan.goal, state.figures.arrived_distance
        ):
            _complete(state, platoon)
    return moved


def _complete(state: State, platoon: Platoon) -> None:
    switches = platoon.order.switches
    kept = tuple([each for each in switches if each in (orders.NIGHT, orders.KEEP, orders.REAR)])
    if orders.ENTRENCH in switches and any(not team.kind.vehicle for team in platoon.teams):
        platoon.order = Order(orders.DIG, switches=kept)
    elif orders.UNLOAD in switches and platoon.placed(CARRIED):
        platoon.order = Order(switches=(orders.DISMOUNT, *kept))
    else:
        platoon.order = _hold_after(platoon.order)
        state.armies[platoon.side].alert(f"{platoon.id} has carried out its order")


def extra_move_bar(state: State, platoon: Platoon) -> tuple[str, str] | None:
    """Return why a platoon can make no extra move, and the rule."""
    nation, id = platoon.company.type.nation, platoon.id
    if not nation.extra_move:
        return f"{nation.name} platoons make no extra moves.", "13.8"
    if platoon.hurried or not platoon.active():
        return f"{id} has had its chance of an extra move, or has no team that can move.", "13.8"
    if platoon.doubled or platoon.laboured or platoon.charged:
        return f"{id} doubled, dug in, gapped, bombarded or assaulted in this turn.", "13.8"
    if nation.extra_move == "motivation" and any(team.shot for team in platoon.teams):
        return f"{id} shot in this turn.", "13.8"
    if platoon.company.resting:
        return f"{platoon.company.type.title} is resting.", "16.1"
    if not night.may_move(state, platoon.company):
        return f"{platoon.company.type.title} has not passed its test to move tonight.", "11.3"
    return None


def extra_move(state: State, platoon: Platoon, order: Order) -> None:
    platoon.hurried = True
    test = going.extra_move(platoon.company, command.is_near_hq(state, platoon))
    if state.test(test, "13.8", platoon.side, platoon.named(), "*presses on*", "goes no farther"):
        plan = formation.plan(state, platoon.active(), order, most=state.figures.extra_move)
        if _travel(state, plan, order, "makes an extra move", "13.8"):
            exhaustion.use(state, platoon.company)


def extra_moves(state: State) -> None:
    for platoon in state.army().platoons:
        order = platoon.order
        willing = orders.NIGHT in order.switches or not state.night
        wanted = order.kind == orders.MOVE and orders.EXTRA in order.switches and willing
        if wanted and extra_move_bar(state, platoon) is None:
            extra_move(state, platoon, order)
