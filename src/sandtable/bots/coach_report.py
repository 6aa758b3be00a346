"""What a review finds. Chances run from 0 to 1, and the words give them as points out of 100."""

from dataclasses import asdict, dataclass, field
from typing import Final

from sandtable.engine.jsonish import Json
from sandtable.engine.sides import ALLIES, AXIS, NAMES, SIDES
from sandtable.engine.words import counted

MISTAKE: Final = "mistake"
BAD_LUCK: Final = "bad luck"
GOOD_LUCK: Final = "good luck"
RESIGNATION: Final = "resignation"
MOST_OF_A_KIND: Final = 6  # Turning points: so many mistakes, and so many rolls.
BAR: Final = 40  # Letters.


@dataclass(frozen=True)
class TurningPoint:
    step: int
    turn: int
    kind: str
    side: str  # Whose mistake, luck or resignation it was.
    swing: float  # What it added to that side's chance.
    title: str
    text: str
    better: tuple[str, ...] = ()  # For a mistake, the actions to play instead.


@dataclass
class Review:
    """`chances` and `luck` are the Axis's, by step. The Allies' are the rest and the opposite."""

    steps: int
    chances: list[float] = field(default_factory=list)
    turns: dict[int, int] = field(default_factory=dict)  # The step at whose end each began.
    luck: dict[int, float] = field(default_factory=dict)
    luck_error: float = 0.0  # The standard error of its sum.
    decisions: int = 0
    examined: list[int] = field(default_factory=list)
    mistakes: list[TurningPoint] = field(default_factory=list)
    rolls: list[TurningPoint] = field(default_factory=list)
    resignation: TurningPoint | None = None
    progress: float = 0.0
    done: bool = False
    hurried: bool = False  # It ran out of time, so a faster computer would have examined more.

    def add_mistake(self, point: TurningPoint) -> None:
        """Passing up the same order again in one turn is one mistake, at its worst."""
        same = [
            each
            for each in self.mistakes
            if (each.side, each.turn, each.better[0]) == (point.side, point.turn, point.better[0])
        ]
        others = [each for each in self.mistakes if each not in same]
        self.mistakes = [*others, min([*same, point], key=lambda each: each.swing)]

    @property
    def turning_points(self) -> list[TurningPoint]:
        """The largest mistakes and rolls, in the order of play."""
        points = [self.resignation] if self.resignation else []
        for kind in (self.mistakes, self.rolls):
            points += sorted(kind, key=lambda point: -abs(point.swing))[:MOST_OF_A_KIND]
        return sorted(points, key=lambda point: (point.step, point.kind != MISTAKE))

    @property
    def totals(self) -> dict[str, dict[str, float]]:
        """Each side's `luck` and `play`, which add up to the change in its chance.

        Of its `mistakes`, only the cost of the `worst` is given. Several may pass up the same
        chance, so their costs cannot be added.
        """
        costs = {s: [-each.swing for each in self.mistakes if each.side == s] for s in SIDES}
        luck = sum(self.luck.values())
        play = self.chances[-1] - self.chances[0] - luck
        return {
            side: {
                "luck": way * luck,
                "play": way * play,
                "mistakes": len(costs[side]),
                "worst": max(costs[side], default=0.0),
            }
            for side, way in ((AXIS, 1), (ALLIES, -1))
        }

    @property
    def summary(self) -> str:
        totals = self.totals
        luck = totals[AXIS]["luck"]
        dice = (
            f"The dice favoured the {NAMES[AXIS if luck > 0 else ALLIES]}"
            f" by {points(luck)} of winning chance."
            if abs(luck) > max(2 * self.luck_error, 0.03)
            else "The dice favoured neither side clearly."
        )
        errors = [
            f"The {NAMES[side]} made {counted(int(total['mistakes']), 'mistake')},"
            f" {'which' if total['mistakes'] == 1 else 'and the worst'}"
            f" cost {points(total['worst'])}."
            for side, total in totals.items()
            if total["mistakes"]
        ]
        return " ".join([dice, *(errors or ["The coach found no clear mistake."])])

    @property
    def coverage(self) -> str:
        if len(self.examined) == self.decisions:
            return f"The coach examined all {counted(self.decisions, 'decision')}."
        return (
            f"The coach examined the {len(self.examined)} most suspect of {self.decisions}"
            f" decisions{', and then ran out of time' if self.hurried else ''}."
        )

    def json(self) -> Json:
        return {
            "steps": self.steps,
            "chances": [round(chance, 3) for chance in self.chances],
            "luck": {str(n): round(luck, 3) for n, luck in self.luck.items()},
            "luck_error": self.luck_error,
            "examined": self.examined,
            "mistakes": [asdict(point) for point in self.mistakes],
            "turning_points": [asdict(point) for point in self.turning_points],
            "totals": self.totals,
            "summary": self.summary,
            "coverage": self.coverage,
            "progress": self.progress,
            "done": self.done,
        }

    def __str__(self) -> str:
        moments = [(f"Turn {turn}", n) for turn, n in self.turns.items()]
        lines = ["Winning chances (# Allies, . Axis)"]
        for name, n in [*moments, ("At the end", -1)]:
            axis = self.chances[n]
            bar = "#" * round((1 - axis) * BAR)
            lines.append(f"{name:>12} {1 - axis:4.0%} {bar:.<{BAR}} {axis:4.0%}")
        for point in self.turning_points:
            lines += ["", f"{point.title} (step {point.step})", f"  {point.text}"]
        return "\n".join([*lines, "", self.summary, self.coverage])


def points(chance: float) -> str:
    return counted(round(abs(chance) * 100), "point")
