"""Each legal action, with what a screen needs to offer it."""

from typing import Final

from sandtable.engine.actions import NONE, Action
from sandtable.engine.jsonish import Json
from sandtable.games.levant import combat, movement, ports, results, sequence, supply, tables
from sandtable.games.levant import notation as verbs
from sandtable.games.levant.pieces import FUELLED, GROUP, Piece
from sandtable.games.levant.screen import logistics, odds, prompts, scenery
from sandtable.games.levant.state import State
from sandtable.games.levant.stores import counted

MOVES: Final = {verbs.MOVE: "Move", verbs.STRATEGIC: "Strategic move", verbs.RAIL: "Rail"}
TRIPS: Final = {
    verbs.PLACE: "Place at",
    verbs.BOMB: "Bomb",
    verbs.AIRLIFT: "Fly to",
    verbs.SHIP: "Ship to",
    verbs.RAID: "Raid",
    verbs.EMBARK: "Re-embark for",
    verbs.FLY: "Fly to",
    verbs.RETREAT: "Retreat to",
    verbs.REFIT: "Refit from",
}
DEEDS: Final = {
    verbs.DELAY: "Delay {}",
    verbs.PLAY: "Play {}",
    verbs.RELEASE: "Release {}",
    verbs.SHORT: "{} goes short",
    verbs.INTERDICT: "Send {}",
    verbs.JOIN: "{} attacks",
    verbs.SUPPORT: "Add {}",
    verbs.LOSE: "{} loses a step",
    verbs.ADVANCE: "{} advances",
    verbs.SUPPLY: "Feed from {}",
    verbs.FUEL: "Fuel from {}",
    verbs.DESTROY: "Destroy an SP at {}",
}


def offers(state: State, stage: str) -> list[Json]:
    shown, fed = list[Json](), logistics.fed_area(state, state.side)
    runs: dict[tuple[int, str], list[Action]] = {}
    for action in state.legal:
        runs.setdefault((action.piece, action.verb), []).append(action)
    for (_, verb), actions in runs.items():
        if verb in MOVES:
            shown += _moves(state, actions, fed)
        else:
            shown += [offer(state, stage, action) for action in actions]
    return shown


def _moves(state: State, actions: list[Action], fed: int) -> list[Json]:
    """There are thousands, so each gives only its last steps: `via` starts at another's hex."""
    piece, verb = state.pieces([actions[0].piece])[0], actions[0].verb
    theatre, reach = state.theatre, movement.reach(state, piece, verb)
    names, ends = theatre.names, {action.place for action in actions} | {piece.at}
    common: Json = {"piece": piece.type.id}
    if verb != verbs.MOVE:
        common |= {"far": True} if verb == verbs.STRATEGIC else {"aside": True, "mode": "Rail"}
    hungry, shown = piece.type.ground and not piece.type.light, []
    for action in actions:
        hex = action.place
        via = [reach.before[hex]]
        while via[0] not in ends:
            via.insert(0, reach.before[via[0]])
        move = {
            **common,
            "text": action.text,
            "label": f"{MOVES[verb]} to {theatre.title(hex)}",
            "hex": names[hex],
            "via": [names[at] for at in via if at not in theatre.boxes],
        }
        if verb != verbs.RAIL:
            move["cost"] = reach.costs[hex] / 2
        if hungry and not fed >> hex & 1:
            move.update(risky=True, note="It would have no Supply Route there")
        shown.append(move)
    return shown


def offer(state: State, stage: str, action: Action) -> Json:
    if action.piece == NONE:
        details = _plain(state, stage, action) if action.place == NONE else _on_hex(state, action)
    else:
        piece = state.pieces([action.piece])[0]
        if action.place == NONE:
            details = _deed(state, stage, piece, action.verb)
        else:
            details = _trip(state, stage, piece, action)
    return {"text": action.text, **details}


def _plain(state: State, stage: str, action: Action) -> Json:
    if action.verb == verbs.HOLD:
        return {"label": "Hold, and lose a step", "key": "H"}
    if action.verb == verbs.WITHDRAW:
        return {"label": "Retreat", "key": "R"}
    if action.verb == verbs.STOP:
        note = "Stop in this Administrative Phase, even with no enemy near"
        return {"label": "Ask about destroying SPs", "note": note, "minor": True, "listed": True}
    details: Json = {"label": prompts.done_label(state, stage), "key": "E", "declines": True}
    if stage == sequence.TRANSFER and not any(a.verb == verbs.ATTACK for a in state.legal):
        details["label"] = "Done"
    return details


def _on_hex(state: State, action: Action) -> Json:
    hex, theatre = action.place, state.theatre
    details: Json = {"hex": theatre.names[hex], "listed": True}
    if action.verb == verbs.DEMOLISH:
        after = theatre.sources[hex].capacity[state.levels[hex] - 1]
        note = f"Capacity falls from {ports.capacity(state, hex)} to {after}"
        return {**details, "label": f"Demolish {theatre.title(hex)}", "note": note}
    card, rivalry = odds.prospect(state, hex), odds.rivalry(state, hex)
    brief = f"{card['badge']} at best"
    if rivalry:
        brief, details["note"] = f"{brief}, with units needed at {rivalry[0]}", rivalry[1]
    return {
        **details,
        "label": f"{'Attack' if action.verb == verbs.ATTACK else 'Fight for'} {theatre.title(hex)}",
        "target": max(state.stack(hex, state.enemy), key=lambda unit: unit.strength).type.id,
        "brief": brief,
        "odds": card,
    }


def _where(state: State, piece: Piece) -> str:
    at = piece.at if piece.at >= 0 else piece.aim
    return state.theatre.title(at) if at >= 0 else ""


def _deed(state: State, stage: str, piece: Piece, verb: str) -> Json:
    id, where = piece.type.id, _where(state, piece)
    if verb == verbs.POOL:
        note = f"{counted(state.setting.motor_pool[piece.side] - state.pooled, 'marker')} left"
        return {"piece": id, "label": "Motor pool", "note": note, "key": "P", "minor": True}
    details: Json = {"listed": True, "about": id}
    if verb == verbs.CONVERT:
        label = f"{'Load' if piece.dump else 'Unload'} an SP at {where}"
        details["brief"] = "Onto lorries, as an MSU" if piece.dump else "Into a dump"
    elif piece.type.store and verb == verbs.DELAY:
        label, details["brief"] = f"Delay one {piece.type.name}", where
    elif piece.type.store:
        label = DEEDS[verb].format(where)
    else:
        label = DEEDS[verb].format(piece.type.name)
        if where and stage not in odds.CHOOSING_FORCES and state.target == NONE:
            details["brief"] = where
    if verb in (verbs.SUPPLY, verbs.FUEL):
        units = (
            supply.hungry(state, piece) if verb == verbs.SUPPLY else supply.thirsty(state, piece)
        )
        details["brief"] = _beneficiaries(units, verb == verbs.FUEL)
        details["serves"] = [unit.type.id for unit in units]
    elif verb in (verbs.JOIN, verbs.SUPPORT):
        details["brief"] = _gain(state, piece)
    elif verb == verbs.LOSE:
        details["brief"] = "It is eliminated" if piece.steps == 1 else "It is reduced"
    elif piece.type.kind == GROUP:
        details["brief"] = scenery.brings(state.setting, piece.type)
    # A click on an SP must not spend it, and one on a unit in other stages only looks at it.
    if not piece.type.store and verb != verbs.DELAY:
        details["target"] = id
    return {"label": label, **details}


def _gain(state: State, piece: Piece) -> str:
    """Return what one more piece would do to the odds of the present combat."""
    column = odds.column_with(state, piece)
    if not state.party:
        return f"{column} by itself"
    same = column == tables.rung_name(combat.present_battle(state).column)
    return f"Still {column}" if same else f"Makes it {column}"


def _beneficiaries(units: list[Piece], fuel: bool) -> str:
    ground = [unit for unit in units if unit.type.ground]
    motors = len([unit for unit in ground if unit.motor and not unit.marks & FUELLED])
    parts = [counted(len(ground), "unit")] + (
        [f"{motors} of them motor"] if fuel and motors else []
    )
    return ", ".join(parts + ([f"{len(units) - len(ground)} aircraft"] if units != ground else []))


def _trip(state: State, stage: str, piece: Piece, action: Action) -> Json:
    at, verb, theatre = action.place, action.verb, state.theatre
    label, where = TRIPS[verb], theatre.title(at)
    details: Json = {"piece": piece.type.id}
    if theatre.is_hex(at):
        details["hex"] = theatre.names[at]
    if stage == sequence.LAND:
        label = "Return to" if at == piece.at else "Land at"
    elif verb == verbs.FLY:
        details["minor"] = True
    elif verb == verbs.BOMB:
        details["odds"] = odds.bombing_card(state, at, piece)
    elif verb == verbs.RAID:
        details["odds"] = odds.passage_card(state, f"Raid on {where}", 0, "10.62")
    elif verb == verbs.RETREAT:
        exposed, path = results.retreats(state, piece)[at]
        details["path"] = [theatre.names[hex] for hex in (piece.at, *path)]
        if exposed:
            details.update(risky=True, note="It passes through an enemy ZOC, which costs a step")
    if verb != verbs.RAID:
        details["listed"] = True  # Its places may lie off the screen, or under counters.
    return {"label": f"{label} {where}", **details}
