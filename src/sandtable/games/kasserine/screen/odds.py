"""The odds cards: direct fire, templates, assaults, anti-aircraft fire and single tests."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Final

from sandtable.engine.dice import Dice
from sandtable.engine.jsonish import Json
from sandtable.engine.odds import outcome
from sandtable.engine.words import counted
from sandtable.games.kasserine import aircraft, assault, charge, shooting, sight
from sandtable.games.kasserine.fire import Attack, Direct, Indirect
from sandtable.games.kasserine.ledger import odds
from sandtable.games.kasserine.ledger.attacks import Barrage, Flak, Ranging, Save
from sandtable.games.kasserine.ledger.book import MACHINE_GUN
from sandtable.games.kasserine.ledger.entries import Flight
from sandtable.games.kasserine.ledger.odds import NONE, Losses
from sandtable.games.kasserine.ledger.rolls import FACES, FAILURES, SUCCESSES, Check, chance
from sandtable.games.kasserine.shooting import Aim
from sandtable.games.kasserine.state import Fight, State
from sandtable.games.kasserine.units import DUE, Platoon, Team

BARS: Final = 7


def _factor(label: str, value: str, rule: str) -> Json:
    return {"label": label, "value": value, "rule": rule}


def _also(label: str, share: Fraction, rule: str) -> Json:
    return {**outcome(label, share), "rule": rule}


def score(test: Check) -> str:
    again = {FAILURES: ", failures again", SUCCESSES: ", successes again"}.get(test.reroll, "")
    return f"{test.need}+{again}"


def _card(
    title: str, throw: str, headline: str, outcomes: dict[str, Fraction], factors: list[Json]
) -> Json:
    """The first outcome is the one in which nothing happens."""
    return {
        "title": title,
        "throw": throw,
        "headline": outcome(headline, 1 - next(iter(outcomes.values()))),
        "outcomes": [outcome(label, share) for label, share in outcomes.items()],
        "factors": factors,
        "also": [],
    }


def _bars(counts: list[Fraction]) -> dict[str, Fraction]:
    """Name the chance of each count, with a long tail as one bar."""
    bars = {str(n) if n else "None": share for n, share in enumerate(counts)}
    if len(counts) <= BARS:
        return bars
    return {**dict(list(bars.items())[: BARS - 1]), f"{BARS - 1}+": sum(counts[BARS - 1 :], NONE)}


def _loss_card(title: str, throw: str, losses: Losses, factors: list[Json]) -> Json:
    counts = [NONE] * (max([sum(key) for key in losses]) + 1)
    for key, share in losses.items():
        counts[sum(key)] += share
    bails = any(bailed for _, bailed in losses)
    deed = "destroy or bail out" if bails else "destroy"
    card = _card(title, throw, f"to {deed} at least one team", _bars(counts), factors)
    card["legend"] = "Teams destroyed or bailed out" if bails else "Teams destroyed"
    if bails:
        kills = sum([share for (dead, _), share in losses.items() if dead], NONE)
        card["also"].append(_also("At least one is destroyed", kills, "6.5"))
    return card


def save_factors(saves: Sequence[Save]) -> list[Json]:
    factors = []
    for save in dict.fromkeys([each for each in saves if each.armoured]):
        holds = f"{max(save.need + 1, 1)}+" if save.need < FACES else "Never"
        label = f"Armour holds, or else firepower {score(save.firepower)}"
        factors.append(_factor(label, holds, "6.5"))
    soft = [save for save in saves if not save.armoured and save.need <= FACES]
    powers = [save.firepower for save in soft if save.firepower.need > 1]
    if soft:
        factors.append(_factor("Save", _either([save.need for save in soft]), "6.7"))
    if powers:
        needs = _either([power.need for power in powers])
        factors.append(_factor("Firepower, against cover", needs, "6.7"))
    if again := [power for power in powers if power.reroll == FAILURES]:
        some = "" if len(again) == len(powers) else ", for some"
        factors.append(_factor(f"Slit trenches{some}", "Firepower re-rolled", "13.3"))
    return factors


def _either(needs: list[int]) -> str:
    return " or ".join([f"{need}+" for need in sorted(set(needs))])


def _aim_factors(aims: Sequence[Aim]) -> list[Json]:
    enemy = shooting.target_of(aims).company.type
    factors = [_factor(f"{enemy.data.training.title()} target", f"{enemy.base_score}+", "6.3")]
    given = [aim.conditions for aim in aims]
    for label, value, rule, holds in (
        ("Long range", "+1", "6.3", [each.far for each in given]),
        ("Concealed", "+1", "3.6", [each.concealed for each in given]),
        ("Gone to ground", "+1", "3.7", [e.concealed and e.gone_to_ground for e in given]),
        ("Moved or pinned", "Less fire", "6.2", [each.moved or each.pinned for each in given]),
        ("Target at the double", "Twice the dice", "5.3", [each.doubled for each in given]),
    ):
        if any(holds):
            some = "" if all(holds) else f", for {sum(holds)} of {len(holds)}"
            factors.append(_factor(label + some, value, rule))
    dice: Counter[tuple[str, Check]] = Counter()
    for aim in aims:
        gun = " machine gun" if aim.weapon.name == MACHINE_GUN else ""
        dice[aim.team.kind.name + gun, aim.hit] += aim.dice
    return factors + [
        _factor(f"{name}, {counted(count, 'die', 'dice')}", f"Hit on {score(hit)}", "6.2")
        for (name, hit), count in dice.items()
    ]


def volley_card(state: State, aims: Sequence[Aim], smoke: bool = False) -> Json:
    platoon, target = aims[0].team.platoon, shooting.target_of(aims)
    volley, factors = shooting.volley(state, aims), _aim_factors(aims)
    hits, throw = odds.hits(volley), counted(sum([aim.dice for aim in aims]), "die", "dice")
    if smoke:
        title = f"{platoon.id} fires smoke at {target.type.title}"
        return _card(title, throw, "to lay any smoke", _bars(hits), factors)
    factors += save_factors([shot.saves[0][1] for shot in volley.shots])
    title = f"{platoon.id} fires at {target.type.title}"
    card = _loss_card(title, throw, odds.volley_losses(volley), factors)
    pins = sum(hits[max(state.figures.pinning_hits - target.hits, 1) :], NONE)
    soft = any(not team.kind.armoured for team in target.teams)
    if pins and soft and not target.pinned and not aims[0].defensive:
        card["also"].append(_also("Enough hits to pin it", pins, "6.8"))
    return card


def _ranging_factors(ranging: Ranging, rule: str) -> list[Json]:
    tries = counted(ranging.attempts, "attempt")
    if ranging.need == 1:
        return [_factor("A repeat needs no ranging", "", "7.5")]
    return [_factor(f"Range in, {tries}", f"{ranging.need}+", rule)]


def barrage_factors(barrage: Barrage, rules: tuple[str, str]) -> list[Json]:
    return [
        *_ranging_factors(barrage.ranging, rules[0]),
        _factor("Each team is hit on", score(barrage.ranging.hit), rules[1]),
        *save_factors(barrage.saves),
    ]


def _barrage_card(title: str, barrage: Barrage, rules: tuple[str, str]) -> Json:
    ranging, factors = barrage.ranging, barrage_factors(barrage, rules)
    throw = f"{counted(len(barrage.targets), 'team')} under the template"
    card = _loss_card(title, throw, odds.barrage_losses(barrage), factors)
    card["also"].append(_also("It ranges in", sum(odds.ranged_in(ranging), NONE), rules[0]))
    return card


def attack_card(state: State, attack: Attack) -> Json:
    card = _attack_card(state, attack)
    if sight.must_look(state, attack.looker):
        inches = sight.vision(state, attack.looker)
        card["factors"].insert(0, _factor("If its night die sees", f"{inches}″", "11.1"))
    return card


def _attack_card(state: State, attack: Attack) -> Json:
    if isinstance(attack, Direct):
        return volley_card(state, attack.aims, attack.smoke)
    assert isinstance(attack, Indirect)
    point, ranging = attack.mission.point, attack.mission.ranging
    aim = state.at[point].platoon.type.title if point in state.at else state.grid.name(point)
    if attack.smoke:
        lands = sum(odds.ranged_in(ranging), NONE)
        title, outcomes = f"{attack.platoon.id} lays smoke on {aim}", {"Misses": 1 - lands}
        throw, factors = counted(ranging.attempts, "attempt"), _ranging_factors(ranging, "7.3")
        return _card(title, throw, "to range in", {**outcomes, "Lands": lands}, factors)
    barrage = attack.battery.shell.barrage(point, ranging)
    card = _barrage_card(f"{attack.platoon.id} bombards {aim}", barrage, ("7.3", "7.4"))
    card["factors"].insert(0, _factor("Spotter", attack.mission.spotter.id, "7.1"))
    return card


def raid_card(state: State, flight: Flight, team: Team, weapon: str) -> Json:
    ranging = aircraft.ranging(state, flight, weapon, team)
    barrage = aircraft.shell(state, flight, weapon).barrage(team.at, ranging)
    title = f"{flight.type.aircraft.name} {weapon} on {team.platoon.type.title}"
    card = _barrage_card(title, barrage, ("10.6", "10.6"))
    enemies = state.enemy(flight.type.side).platoons
    gunners = [each for platoon in enemies for each in aircraft.gunners(state, platoon, team)]
    if gunners:
        safe = odds.planes_downed(aircraft.flak(state, gunners), flight.planes)[0]
        card["also"].append(_also("A plane is shot down first", 1 - safe, "10.5"))
        card["legend"] += ", if no plane is lost"
    return card


def flak_factors(guns: Sequence[Flak]) -> list[Json]:
    return [
        _factor(f"Hit on {score(gun.skill)}, then firepower", score(gun.firepower), "10.5")
        for gun in dict.fromkeys(guns)
    ]


def flak_card(state: State, platoon: Platoon) -> Json:
    flight = state.flight(state.raid.flight)
    guns = aircraft.flak(state, aircraft.gunners(state, platoon, aircraft.aim_of(state)))
    downed = odds.planes_downed(guns, flight.planes)
    outcomes = {counted(n, "plane") if n else "None": share for n, share in enumerate(downed)}
    factors = flak_factors(guns)
    throw = counted(sum([gun.dice for gun in guns]), "die", "dice")
    title = f"{platoon.id} fires at {flight.type.title}"
    return _card(title, throw, "to down at least one plane", outcomes, factors)


def check_card(title: str, test: Check, rule: str) -> Json:
    outcomes = {"Fails": 1 - chance(test), "Passes": chance(test)}
    return _card(title, "1 die", "to pass", outcomes, [_factor("It needs", score(test), rule)])


def assault_card(state: State, id: str, target_id: str) -> Json:
    """Return the odds of a platoon's blows if its whole charge gets in, and the fire it faces."""
    twin = state.copy(Dice(b""))
    platoon, target = twin.platoons[id], twin.platoons[target_id]
    legs = charge.plan(twin, charge.chargers(platoon), target)
    twin.fight = Fight(id, target_id, tuple([(leg.team.id, leg.start) for leg in legs]))
    for leg in legs:
        twin.lift(leg.team, DUE)
    for leg in legs:
        twin.put(leg.team, leg.end)
        leg.team.moved = leg.team.assaulted = True
        leg.team.dug_in = False
    volley = assault.strike_volley(twin, platoon, target)
    factors = [_factor("Each team in reach strikes on", f"{platoon.company.type.skill}+", "8.4")]
    factors += save_factors([shot.saves[0][1] for shot in volley.shots])
    throw, title = counted(len(volley.shots), "die", "dice"), f"{id} assaults {target.type.title}"
    card = _loss_card(title, throw, odds.volley_losses(volley), factors)
    card["legend"] += ", if the whole charge gets in"
    on_foot, figures = all(leg.team.kind.infantry for leg in legs), twin.figures
    for enemy in twin.enemy(platoon.side).platoons:
        if aims := assault.defensive_fire(twin, enemy):
            fire = shooting.volley(twin, aims)
            if on_foot:
                stops = sum(odds.hits(fire)[figures.stopping_hits :], NONE)
            else:
                losses = odds.volley_losses(fire).items()
                stops = sum([p for key, p in losses if sum(key) >= figures.stopping_vehicles], NONE)
            dice = counted(sum([aim.dice for aim in aims]), "die", "dice")
            card["also"].append(_also(f"{enemy.id} alone stops it, with {dice}", stops, "8.3"))
    return card
