"""The quick reference sheet."""

from sandtable.engine.sheets import Chart, from_rulebook, pairs
from sandtable.games.gazala import firepower, morale
from sandtable.games.gazala.schema import Figures, TableData
from sandtable.games.gazala.screen import reference
from sandtable.games.gazala.volley import needing


def charts(data: TableData) -> list[Chart]:
    figures = data.figures
    qualities = figures.drv.model_dump()
    return [
        pairs(
            "The turn",
            "2.1",
            ("Recovery", "Pinned units try to rally. The rest become Ready."),
            ("Reinforcements", "The lead side first: North on odd turns."),
            ("Initiative", "One die for each HQ. The higher acts earlier."),
            ("Impulses", f"An HQ may transfer {figures.transfer_range} hexes, then gives orders."),
            ("End", "Remove smoke and Exposed. Check the score."),
        ),
        _orders(figures),
        from_rulebook("Terrain", "4.2", reference.tables(data)["terrain"], _ground(figures)),
        Chart(
            "The DR: this or less",
            "1.5",
            [name.title() for name in qualities],
            [[str(morale.dr_number(drv)) for drv in qualities.values()]],
            [
                "A unit that loses stands to fire or mines takes a DR, or is Pinned (11.1)."
                " An HQ in the hex adds 1 to that and to rallying. A 6 always fails."
            ],
        ),
        *_fire(data),
        pairs(
            "Assault: one die a stand",
            "10.2",
            ("A Coy or tanks, not Pinned", needing(figures.assault_hit)),
            ("Any other", needing(figures.assault_hit_weak)),
            ("The defender has cover, and there is no flame", "+1"),
            notes=[
                "Both sides roll, with no saves. Against side armour, use the best penetration,"
                f" at least {figures.assault_penetration}. A 6 always kills.",
                "The attacker wins if it survives and the defender is destroyed or lost more."
                " If the attacker lost more, it is Pinned (10.4).",
            ],
        ),
        pairs(
            "Wire and mines",
            "15.3",
            ("To cut wire", "a DR"),
            ("A hex next to a mined box is mined on", needing(figures.mines_found)),
            ("In mines, each stand is lost on", needing(figures.mines_hit)),
        ),
        _special(data),
    ]


def _special(data: TableData) -> Chart:
    soft = " or ".join([name for name, terrain in data.terrain.items() if terrain.dig_in])
    rules = [
        ("SR2", f"Infantry digs in on {soft or 'no'} ground, with no move."),
        ("SR5", "DM: March DR at −1. Above it, stay. On it, stay or lose a stand."),
        ("SR8", "Cross an abrupt side only on foot. It gives cover, or hull down."),
        ("V5", "In a tie, the senior HQ chooses. Then sides alternate."),
        ("V6", f"In place of fire, Reece spots a hex within {data.figures.reveal_range} on a DR."),
        ("15.1", "Smoke blocks sight and gives cover."),
    ]
    return pairs("Special rules", "", *rules)


def _orders(figures: Figures) -> Chart:
    march = (
        f"Take a DR. Move speed × {figures.march_multiple} on a pass, or else speed."
        f" +{figures.road_bonus} from road to road. No fire."
    )
    return pairs(
        "Orders",
        "3.1",
        ("Fire", "Stay and fire, directly or indirectly."),
        ("Advance", f"Move, then fire directly. Infantry moves {figures.foot_speed}. Not guns."),
        ("March", march),
        ("Assault", "A Coy or tanks: Advance, then assault an adjacent hex."),
        ("Special", "Dig In (SR2), Smoke (15.2) or Reveal (V6)."),
        notes=[
            f"An order costs 1 point within {figures.command_range} hexes of the HQ or for Reece,"
            " and otherwise 2 (2.4). One Ready enemy may react to a move or an assault (9.1).",
            "A March leaves guns, and infantry other than AIF, Exposed: no cover and no save (5.2)."
            " Vehicles and transport leave smoke in the last hex left, and tanks in two (SR1).",
        ],
    )


def _ground(figures: Figures) -> list[str]:
    return [
        f"A step along a road costs 1. A hex holds {figures.stacking} units (1.7).",
        f"Concealed infantry and guns can be shot only from within {figures.spotting_range} hexes,"
        " unless Spotted (6.2).",
    ]


def _kills(data: TableData) -> Chart:
    figures, items = data.figures, data.equipment.values()
    armours = sorted({face for item in items for face in item.armour or ()})
    guns = [gun for item in items for gun in (item.gun, item.second_gun) if gun]
    rows = []
    for penetration in sorted({gun.penetration for gun in guns if gun.penetration is not None}):
        numbers = [firepower.kill_number(figures, penetration, armour) for armour in armours]
        rows.append([f"Pen. {penetration}", *[needing(n) if n <= 6 else "–" for n in numbers]])
    notes = [
        "One kill die for each hit, against the last stand. Use front armour if the firer is ahead"
        f" of the target. Flame kills on {needing(figures.flame_kill)}."
    ]
    return Chart("Kill die", "8.7", ["Armour", *map(str, armours)], rows, notes)


def _fire(data: TableData) -> list[Chart]:
    figures = data.figures
    return [
        pairs(
            "Direct fire: a die for each FP, rounded up",
            "8.4",
            ("At a vehicle or an Exposed unit", needing(figures.hit_vehicle)),
            ("At any other", needing(figures.hit_other)),
            ("The firer moved or arrived", "+1"),
            (f"{figures.long_range} or more hexes away", "+1"),
            ("Cover or hull down", "+1"),
            ("Limited traverse, and the target is not ahead", "+1"),
            ("Flame, which ignores cover and saves", "−1"),
            notes=[
                "Past 6, halve the dice, rounding up, and hit on 6. In ready fire, Crack troops"
                " reroll every miss and German Coys one (SR3, SR4)."
            ],
        ),
        _kills(data),
        pairs(
            "Saves: otherwise a hit on soft troops takes a stand",
            "8.13",
            ("The garrison of a box", needing(figures.garrison_save)),
            ("Another Coy or gun in a box", needing(figures.box_save)),
            ("Dug in", needing(figures.dug_in_save)),
        ),
        pairs(
            "Indirect fire",
            "8.10",
            ("Exposed", needing(figures.indirect_exposed)),
            ("Armoured, or protected by a box", needing(figures.indirect_close_topped)),
            ("Any other", needing(figures.indirect_other)),
            ("Kill die", needing(figures.indirect_kill)),
            (f"Side armour of {figures.indirect_thick_armour} or more", "+1 to kill"),
            notes=[
                f"Ready fire only, at {figures.indirect_minimum} hexes or more. The firer, Reece"
                " or a unit with an HQ must see the target (8.9)."
            ],
        ),
    ]
