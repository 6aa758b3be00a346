"""Movement orders for platoons and companies, and adjustments for single teams (16.1, 16.5)."""

from collections.abc import Sequence
from functools import partial

from sandtable.engine.errors import IllegalAction
from sandtable.engine.lattice import NOWHERE
from sandtable.games.kasserine import (
    arrivals,
    artillery,
    formation,
    movement,
    orders,
    refusals,
    route,
    stages,
)
from sandtable.games.kasserine.commands.words import Deed, Subject, Words
from sandtable.games.kasserine.ledger import night
from sandtable.games.kasserine.ledger.book import PLATOON
from sandtable.games.kasserine.ledger.entries import STOPPED, Company
from sandtable.games.kasserine.orders import Adjustment, Order
from sandtable.games.kasserine.state import State
from sandtable.games.kasserine.units import Platoon


def whereabouts(state: State, platoon: Platoon) -> int:
    if platoon.is_due():
        return arrivals.arrow(state, platoon) if platoon.entry == NOWHERE else platoon.entry
    return platoon.point()


def manner(kind: str, words: Words) -> Order:
    """Read an order's formation, facing and switches."""
    shape, facing = words.option(orders.FORMATIONS, orders.BLOCK), words.facing()
    switches = tuple([each for each in orders.SWITCHES if words.flag(each)])
    if orders.MOUNT in switches and orders.DISMOUNT in switches:
        raise IllegalAction("A platoon may mount or dismount, but not both.", "5.6")
    return Order(kind, NOWHERE, "", shape, facing, switches)


def order_bar(state: State, platoon: Platoon, order: Order) -> IllegalAction | None:
    id, kinds = platoon.id, [team.kind for team in platoon.teams]
    if platoon.is_off_table():
        return IllegalAction(f"{id} is off the table, and can only bombard.", "7.7")
    if whereabouts(state, platoon) == NOWHERE:
        return IllegalAction(f"{id} has no team left on the table.", "2.1")
    if orders.REAR in order.switches and platoon.company.type.nation.keeps_transport:
        return IllegalAction("US transports never go to the rear.", "13.9")
    if order.kind == orders.DIG and all(t.kind.vehicle or t.dug_in for t in platoon.teams):
        return IllegalAction(f"{id} has no infantry or guns left to dig in.", "5.5")
    if order.kind == orders.GAP and not (state.mines and any(kind.infantry for kind in kinds)):
        return IllegalAction("Gapping needs infantry, and mines on the table.", "5.9")
    if order.kind == orders.ASSAULT and not any(kind.strikes and not kind.gun for kind in kinds):
        return IllegalAction(f"{id} has no infantry or armoured fighting vehicles.", "8.1")
    return None


def give(kind: str, state: State, subject: Subject, words: Words) -> Deed:
    now, gather, order = words.flag("now"), words.flag("gather"), manner(kind, words)
    bars = [order_bar(state, platoon, order) for platoon in subject.platoons]
    platoons = [each for each, bar in zip(subject.platoons, bars, strict=True) if bar is None]
    if not platoons:
        raise [bar for bar in bars if bar is not None][-1]
    if kind == orders.ASSAULT:
        order = order._replace(target=words.enemy().id)
    given = [order] * len(platoons)
    if kind == orders.MOVE:
        if subject.is_single() and words.is_point():
            point = Words(state, words.left).point()
            refusals.check_ground(state, platoons[0].teams[0], point)
        to = words.destination(whereabouts(state, platoons[0]))
        given = [order._replace(to=point) for point in spread(state, platoons, to, gather)]
    if kind in (orders.MOVE, orders.ASSAULT) and subject.companies:
        platoons, given = _spare_guns(state, subject, platoons, given)
    if now:
        _check_go(state, platoons, given)

    def deed() -> None:
        for platoon, each in zip(platoons, given, strict=True):
            platoon.order, platoon.adjustments = each, ()
        if now:
            _go(state, platoons)

    return deed


def _spare_guns(
    state: State, subject: Subject, platoons: list[Platoon], given: list[Order]
) -> tuple[list[Platoon], list[Order]]:
    """Leave a company's batteries in action, and tow its other guns, unless they are named."""
    unnamed = [each for each in platoons if each.id not in subject.name.split("+")]
    staying = [each for each in unnamed if artillery.is_in_action(state, each)]
    towing = [each for each in unnamed if _tows(each)]
    if all(each in staying or each in towing for each in platoons):
        return platoons, given  # The order can be meant for nobody else.
    own = dict(zip(platoons, given, strict=True))
    going = [each for each in platoons if each not in staying]
    return going, [_towed(own[each]) if each in towing else own[each] for each in going]


def _tows(platoon: Platoon) -> bool:
    kinds = [team.kind for team in platoon.teams]
    return any(kind.gun for kind in kinds) and any(kind.transport for kind in kinds)


def _towed(order: Order) -> Order:
    if orders.DISMOUNT in order.switches:
        return order
    wanted = [*order.switches, orders.MOUNT, orders.UNLOAD]
    wanted += [] if orders.REAR in wanted else [orders.KEEP]
    return order._replace(switches=orders.switches_of(wanted))


def spread(state: State, platoons: Sequence[Platoon], to: int, gather: bool) -> list[int]:
    """Return each platoon's destination: at its offset from the first, or gathered in ranks."""
    grid, first = state.grid, whereabouts(state, platoons[0])
    x, y = grid.xy(to)
    if not gather and not any(platoon.is_due() for platoon in platoons):
        points = [platoon.point() for platoon in platoons]
        dx, dy = x - grid.xs[first], y - grid.ys[first]
        return [grid.point(grid.xs[point] + dx, grid.ys[point] + dy) for point in points]
    ranks = sorted(platoons, key=lambda each: (each.type.role != PLATOON, each.type.artillery))
    fx, fy = route.unit(grid.bearing(first, to))
    bank, found = state.ground.bank(to), []
    for platoon in platoons:
        row, file = divmod(ranks.index(platoon), 3)
        left = formation.alternate(file) * state.figures.gather_spacing
        back = row * state.figures.gather_spacing
        tx, ty = x * 10 - left * fy - back * fx, y * 10 + left * fx - back * fy
        found.append(grid.nearest_tenths(bank, tx, ty))
    return found


def _night_bar(state: State, company: Company) -> IllegalAction | None:
    if night.may_move(state, company) or night.may_test(state, company):
        return None
    cause = "has stopped for the night" if company.night == STOPPED else "has failed its test"
    cause = cause if company.hq else "has no HQ team to lead it at night"
    return IllegalAction(f"{company.type.title} {cause}.", "11.3")


def _go_bar(state: State, platoon: Platoon, order: Order) -> IllegalAction | None:
    if platoon.went:
        return IllegalAction(f"{platoon.id} has had its move in this turn.", "4.2")
    if platoon.is_due():
        return None
    if not platoon.can_move():
        return IllegalAction(f"{platoon.id} has no team on the table that can move.", "2.1")
    if not movement.would_move(state, platoon, order):
        return None
    if platoon.company.resting:
        return IllegalAction(f"{platoon.company.type.title} is resting.", "16.1")
    return _night_bar(state, platoon.company)


def _check_go(state: State, platoons: Sequence[Platoon], given: Sequence[Order]) -> None:
    if state.stage != stages.MOVE:
        raise IllegalAction("Platoons move in the Movement step.", "4.2")
    bars = [_go_bar(state, each, order) for each, order in zip(platoons, given, strict=True)]
    if None not in bars and bars[0] is not None:
        raise bars[0]


def _go(state: State, platoons: Sequence[Platoon]) -> None:
    for platoon in platoons:
        order = platoon.order
        if state.night and movement.would_move(state, platoon, order):
            switches = orders.switches_of([*order.switches, orders.NIGHT])
            platoon.order = order._replace(switches=switches)
        if not platoon.went:
            movement.go(state, platoon)


def go(state: State, subject: Subject) -> Deed:
    _check_go(state, subject.platoons, [platoon.order for platoon in subject.platoons])
    return partial(_go, state, subject.platoons)


def adjust(state: State, subject: Subject, words: Words) -> Deed:
    team, facing = subject.team, words.facing()
    if team is None:
        raise IllegalAction("'to' adjusts one team, as in X1a.2 to 20,44.", "16.5")
    platoon = team.platoon
    fixed = tuple([each for each in platoon.adjustments if each.team != team.id])
    if not words.flag("formation"):
        fixed = (*fixed, Adjustment(team.id, words.point(), facing))
        if platoon.order.kind in (orders.DIG, orders.GAP):
            raise IllegalAction(
                f"{platoon.id} is to {platoon.order.kind} instead of moving.", "5.5"
            )
    _check_go(state, [platoon], [Order(orders.MOVE)])
    movement.preview(state, platoon, platoon.order, fixed)

    def deed() -> None:
        platoon.adjustments = fixed

    return deed


def _companies(subject: Subject) -> list[Company]:
    if not subject.companies:
        raise IllegalAction(f"That order is for a whole company, not for {subject.name}.", "16.1")
    return subject.companies


def rest(resting: bool, state: State, subject: Subject, words: Words) -> Deed:
    # The Axis opens each period, so the Allies must be able to order a rest beforehand.
    later = words.flag("next")
    companies = [
        each
        for each in _companies(subject)
        if (each.rests_next if later else each.resting) != resting
    ]
    if not companies:
        when = "to rest in the next period" if later else "resting"
        raise IllegalAction(f"{subject.name} is {'already' if resting else 'not'} {when}.", "16.1")

    def deed() -> None:
        for company in companies:
            if later:
                company.rests_next = resting
            else:
                company.resting = resting

    return deed


def organise(state: State, subject: Subject, words: Words) -> Deed:
    companies = [each for each in _companies(subject) if night.may_test(state, each)]
    if not companies:
        bar = _night_bar(state, subject.companies[0])
        raise bar or IllegalAction(f"{subject.name} needs no test to move.", "11.3")

    def deed() -> None:
        for company in companies:
            night.organise(state, company)

    return deed


def extra(state: State, subject: Subject, words: Words) -> Deed:
    platoon = subject.platoon()
    if (bar := movement.extra_move_bar(state, platoon)) is not None:
        raise IllegalAction(bar[0], bar[1])
    order = platoon.order
    if words.left or order.kind != orders.MOVE:
        order = manner(orders.MOVE, words)._replace(to=words.destination(platoon.point()))
    return partial(movement.extra_move, state, platoon, order)
