"""T2: bringing on the reserve (14.4, 14.5, M2.1)."""

from sandtable.engine.actions import Action
from sandtable.games.gazala import morale, report, stages
from sandtable.games.gazala.notation import DONE, ENTER, FLANK
from sandtable.games.gazala.state import RESERVE, Army, State, Unit


def begin(state: State, army: Army) -> None:
    """14.4"""
    arrivals = army.end.plan.arrivals
    state.attempts = arrivals.attempts if state.turn >= arrivals.from_turn else 0
    state.ask(stages.REINFORCE, army)


def number(unit: Unit, flank: bool) -> int:
    """14.5: a flank entry lowers the DRv."""
    return morale.dr_number(unit.type.drv - int(flank))


def baseline_area(army: Army) -> int:
    return army.end.baseline & ~(army.full | army.enemy.held)


def _away_from_the_enemy(army: Army, area: int) -> int:
    return area & ~(army.full | army.enemy.zone)


def flank_area(army: Army) -> int:
    return _away_from_the_enemy(army, army.table.ground.flanks)


def choices(state: State) -> list[Action]:
    """14.4 and 14.5. A table may let units arrive with no roll (M2.1)."""
    if not state.attempts:
        return [DONE]
    army = state.army
    arrivals = army.end.plan.arrivals
    units = [unit for unit in army.units if unit.place == RESERVE and not unit.tried]
    baseline = baseline_area(army)
    actions: list[Action] = []
    if not arrivals.roll:
        for unit in units:
            actions += unit.type.orders.over(ENTER, baseline)
        return actions or [DONE]
    if baseline:
        actions += [unit.type.orders.call for unit in units]
    if arrivals.flanks:
        if flank_area(army):
            actions += [unit.type.orders.flank for unit in units]
        for unit in units:
            if unit.type.reece:
                edges = _away_from_the_enemy(army, state.table.ground.edges)
                actions += unit.type.orders.over(ENTER, edges)
    actions.append(DONE)
    return actions


def attempt(state: State, action: Action) -> None:
    army = state.army
    if action is DONE:
        if army is state.lead():
            begin(state, army.enemy)
        else:
            state.ask(stages.INITIATIVE, army)
        return
    state.attempts -= 1
    if action.verb == ENTER:
        enter(state, action)
        return
    unit, flank = army.units[action.piece], action.verb == FLANK
    unit.tried = True
    needed = number(unit, flank)
    face = state.dice.roll("14.5" if flank else "14.4")
    if state.watched:
        report.arrival_roll(state, unit, flank, face, needed)
    if face <= needed:
        state.mover = unit
        state.ask(stages.ENTER_FLANK if flank else stages.ENTER_BASELINE, army)


def entry_choices(state: State) -> list[Action]:
    army = state.army
    area = flank_area(army) if state.stage == stages.ENTER_FLANK else baseline_area(army)
    return [*state.active().type.orders.over(ENTER, area)]


def enter(state: State, action: Action) -> None:
    army = state.army
    unit = army.units[action.piece]
    army.put(unit, action.place)
    unit.moved = True  # 1.6
    if state.watched:
        report.placed(state, unit, report.ARRIVING)
    state.mover = None
    state.ask(stages.REINFORCE, army)
