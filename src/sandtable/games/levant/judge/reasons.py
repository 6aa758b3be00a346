"""What an action is good for, in a sentence."""

from typing import Final

from sandtable.engine.actions import Action
from sandtable.engine.hexes import hexes_in
from sandtable.engine.sides import opponent
from sandtable.games.levant import combat, flow, notation, sequence, supply, tables
from sandtable.games.levant.battle import battle
from sandtable.games.levant.pieces import LINE, Piece
from sandtable.games.levant.scripted import appraisal, roads, worth
from sandtable.games.levant.scripted.outlook import outlook
from sandtable.games.levant.state import State

# In these, {piece} and {place} are the action's, and {target} is the hex of the present combat.
PLAIN: Final = {
    notation.HOLD: "Holding {target} is worth the extra step that it costs.",
    notation.WITHDRAW: "Giving up {target} saves a step for a better line.",
    notation.STOP: "Stopping gives you the chance to destroy SPs before they are captured.",
    notation.DEMOLISH: "{place} may soon fall, and wrecking it keeps its supplies from the enemy.",
    notation.DELAY: "{piece} can wait for a later turn.",
    notation.PLAY: "The {piece} group has time to do more good than the point that it costs.",
    notation.RELEASE: "{piece} is the garrison that can do most at the front.",
    notation.SHORT: "{piece} is the unit that can best do without supply this turn.",
    notation.CONVERT: "Converting {piece} lets it be used where it is wanted.",
    notation.INTERDICT: "{piece} makes it likelier that the convoy is delayed or sunk.",
    notation.POOL: "With the motor pool, {piece} can reach a post that is too far on foot.",
    notation.JOIN: "{piece} adds its strength to the attack on {target}.",
    notation.LOSE: "{piece} is the unit that can best spare a step.",
    notation.ADVANCE: "{piece} takes {target} before the enemy can come back to it.",
    notation.DESTROY: "Destroying {piece} keeps it out of enemy hands.",
    notation.PLACE: "{piece} will be of most use at {place}.",
    notation.BOMB: "A hit on {place} cuts the number of enemy units that it can feed.",
    notation.AIRLIFT: "By air, {piece} reaches {place} without running the blockade.",
    notation.SHIP: "{piece} is of more use at {place}, even with the risk of the crossing.",
    notation.EMBARK: "From {place}, {piece} can raid again.",
    notation.FLY: "{place} is a good base for {piece}, for its range, its fuel and its safety.",
    notation.REFIT: "{piece} gets a step back.",
}
PASSING: Final = {
    sequence.ARRIVALS: "There is no reason to hold the reinforcements back.",
    sequence.GROUPS: "No group would do enough in the time left to be worth a point.",
    sequence.BOMBARD: "No more bombing is worth a mission that could support a combat.",
    sequence.SUPPLY_SPS: "Feeding those who are short is not worth an SP yet.",
    sequence.MOVEMENT_SUPPLY: "Too few units need fuel to spend another SP on it.",
    sequence.MARKERS: "No more units gain enough to spend an SP and sit out a segment.",
    sequence.CONVERSION: "Your dumps and MSUs are best left as they are.",
    sequence.AIRLIFT: "Nothing more gains by going by air.",
    sequence.CONVOY: "Nothing more is worth the risk of the crossing.",
    sequence.INTERDICTION: "This cargo is not worth another mission.",
    sequence.RAID: "No landing would gain enough now.",
    sequence.MOVEMENT: "The units that have not moved are best left where they are.",
    sequence.TRANSFER: "No attack has odds good enough to pay for its losses.",
    sequence.DECLARE: "No further attack has odds good enough to pay for its losses.",
    sequence.ATTACKERS: "The other units are better kept out of the attack on {target}.",
    sequence.ATTACK_SUPPORT: "More support would not move the odds at {target} enough to pay.",
    sequence.DEFENCE_SUPPORT: "More support would not move the odds at {target} enough to pay.",
    sequence.ADVANCE: "The attackers that are left are better placed where they are.",
    sequence.EXPLOITATION: "No more units gain by exploiting.",
    sequence.DESTRUCTION: "Your SPs are not in enough danger to destroy them.",
    sequence.DEMOLITION: "Your ports are still worth more whole than wrecked.",
}
MARCHES: Final = (notation.MOVE, notation.STRATEGIC, notation.RAIL, notation.RETREAT, notation.RAID)


def _attack(state: State, hex: int) -> str:
    party, defenders = combat.able(state, state.side, hex), state.stack(hex, state.enemy)
    own = combat.fullest_support(state, state.side, hex, [])
    backing = combat.fullest_support(state, state.enemy, hex, own)
    column = battle(state, hex, party, defenders, backing).column
    steps, stands = sum([unit.steps for unit in defenders]), appraisal.stands(state, hex)
    odds = appraisal.prospect(state.setting, column, steps, stands, False)
    gain = (
        f"clears the hex {odds.cleared:.0%} of the time"
        if odds.cleared
        else f"costs the defenders {odds.defender:.1f} steps on average"
    )
    if not odds.defender and not odds.cleared:
        gain = "can only draw off their support"
    title, rung = state.theatre.title(hex), tables.rung_name(column)
    return f"With all support on both sides, the attack on {title} is at {rung} and {gain}."


def _support(state: State, unit: Piece) -> str:
    party, defenders = state.pieces(state.party), state.pieces(state.defenders)
    backing, title = state.pieces(state.backing), state.theatre.title(state.target)
    before, after = [
        tables.rung_name(battle(state, state.target, party, defenders, units).column)
        for units in (backing, [*backing, unit])
    ]
    if before == after:
        return f"{unit.type.name} adds {unit.type.support} towards a better column at {title}."
    return f"{unit.type.name} moves the odds at {title} from {before} to {after}."


def _march(state: State, piece: Piece, hex: int, verb: str) -> str:
    retreating = verb == notation.RETREAT
    theatre, prizes, enemy = state.theatre, worth.prizes(state), opponent(piece.side)
    name, title = piece.type.name, theatre.title(hex)
    if not piece.type.ground:
        return f"At {title}, {name} is nearer to the units that will need it."
    if hex in theatre.places and state.places(enemy) >> hex & 1:
        return f"{name} takes {title}, which is undefended."
    if hex in prizes:
        return f"{name} {'strengthens' if state.stack(hex, piece.side) else 'garrisons'} {title}."
    foes = hexes_in(theatre.next_to(hex) & state.presence(enemy).occupied)
    view = outlook(state, piece.side)
    if hex in view.through and not (foes and any(at in prizes for at in foes)):
        aim = view.aims[max(view.through[hex], key=lambda lane: view.threats[lane])]
        if not foes or retreating or view.stakes[aim] >= max(prizes.values()) / 2:
            return f"At {title}, {name} blocks the enemy's way to {theatre.title(aim)}."
    if retreating:
        return f"{title} is the best place for {name} to fall back to."
    if foes:
        target = theatre.title(max(foes, key=lambda at: prizes.get(at, 0.0)))
        deed = "attack" if piece.type.kind == LINE else "support a fight for"
        now = verb != notation.RAIL and state.stage != sequence.EXPLOITATION  # 8.4, 8.6
        return f"From {title}, {name} can {deed} {target}{'' if now else ' in its next segment'}."
    fields = {at: roads.distances(theatre, at) for at in prizes}
    nearer = [at for at, field in fields.items() if field[hex] < field[piece.at]]
    if nearer:
        aim = max(nearer, key=lambda at: prizes[at] / (fields[at][hex] + 4))
        return f"At {title}, {name} is nearer to the fight for {theatre.title(aim)}."
    return f"{name} is better placed at {title} to meet the enemy's next move."


def reason(state: State, action: Action) -> str:
    theatre, verb = state.theatre, action.verb
    pieces = state.pieces([action.piece]) if action.piece >= 0 else []
    if verb in (notation.ATTACK, notation.RESOLVE):
        return _attack(state, action.place)
    if verb in MARCHES:
        return _march(state, pieces[0], action.place, verb)
    if verb == notation.SUPPORT:
        return _support(state, pieces[0])
    if verb in (notation.SUPPLY, notation.FUEL):
        feeding = verb == notation.SUPPLY
        count = len((supply.hungry if feeding else supply.thirsty)(state, pieces[0]))
        return f"This SP {'feeds' if feeding else 'fuels'} {count} of your units."
    passing = PASSING.get(flow.waiting_on(state)[0], "Nothing more is worth doing in this phase.")
    return PLAIN.get(verb, passing).format(
        piece=pieces[0].type.name if pieces else "",
        place=theatre.title(action.place) if action.place >= 0 else "",
        target=theatre.title(state.target) if state.target >= 0 else "",
    )
