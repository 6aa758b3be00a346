"""Where things go in a report's plots. The templates turn these into SVG."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import cycle
from math import ceil, sqrt
from typing import Any, Final

from sandtable.engine.census import Census
from sandtable.engine.jsonish import Json
from sandtable.engine.sketch import Point, Sketch, bounds

MOST_BARS: Final = 32
MOST_TICKS: Final = 8
MAP_WIDTH: Final = 500  # In the units of the map's lettering.
LARGEST_DISC: Final = 11  # At least, though on a large map discs then overlap.
WHOLE_MAP: Final = 40  # Cells across. A larger map is cut down to the fighting,
MARGIN: Final = 4  # and this many cells around it.
LETTER: Final = (5, 11)
WORST_PLACES: Final = 3
PLAIN: Final = ("open", "clear")
COLOURS: Final = {
    "open": "#eedfb8", "clear": "#e2e0b4", "sand": "#e4c88c", "desert": "#eedfb8",
    "rough": "#cbb78d", "rocks": "#c4b8a2", "ridge": "#d2a869", "hill": "#d9b77e",
    "mountain": "#b58a55", "oasis": "#a9bd78", "orchard": "#b4c486", "box": "#b3a79a",
    "town": "#a8958a", "sea": "#a5cdd0", "out of play": "#e9e4d8",
}  # fmt: skip
SPARE_COLOURS: Final = ("#c9b6c4", "#b2c4b8", "#d9b9a3", "#b9bdd0")  # For a user's own terrain.
# So that terrain is not told by colour alone. Each is drawn in a square of 9.
MARKS: Final = (
    "M4 4h1", "M2 6l2.5 -3l2.5 3", "M2 4.5h5", "M2 7l5 -5", "M2 4.5h5M4.5 2v5", "M4.5 2v5",
    "M2 2l5 5", "M2.5 2.5h4v4h-4z",
)  # fmt: skip


def histogram(counts: Mapping[str, int], alike: Sequence[Mapping[str, int]]) -> Json:
    """Return bars in percent of the plot, on axes that also fit the `alike` distributions."""
    values = [int(value) for each in (counts, *alike) for value in each]
    low, high = min(values), max(values)
    span = ceil((high - low + 1) / MOST_BARS)
    starts = range(low, high + 1, span)

    def shares(of: Mapping[str, int]) -> list[float]:
        binned: Counter[int] = Counter()
        for value, times in of.items():
            binned[(int(value) - low) // span] += times
        return [binned[n] / binned.total() for n in range(len(starts))]

    top = ceil(10 * max(max(shares(each)) for each in (counts, *alike))) / 10
    width, every = min(100 / len(starts), 25), ceil(len(starts) / MOST_TICKS)
    bars = [
        {
            "start": start,
            "label": str(start) if span == 1 else f"{start} to {start + span - 1}",
            "share": share,
            "x": round(50 + (n - len(starts) / 2) * width, 2),
            "height": round(100 * share / top, 2),
            "tick": (start // span) % every == 0,
        }
        for n, (start, share) in enumerate(zip(starts, shares(counts), strict=True))
    ]
    return {"bars": bars, "width": width, "top": top}


def _crop(sketch: Sketch, dead: Sequence[Point]) -> tuple[Point, Point]:
    if max(sketch.size) <= WHOLE_MAP * sketch.cell:
        return sketch.corner, sketch.size
    corner, size = bounds(dead)
    # Never a narrow upright strip, which would fill a page.
    spare = (MARGIN * sketch.cell + max(size[1] - size[0], 0) / 2, MARGIN * sketch.cell)
    first = [max(corner[n] - spare[n], sketch.corner[n]) for n in (0, 1)]
    last = [min(corner[n] + size[n] + spare[n], sketch.corner[n] + sketch.size[n]) for n in (0, 1)]
    return bounds([(first[0], first[1]), (last[0], last[1])])


def _apart(labels: Sequence[tuple[str, Point]], height: float) -> list[tuple[str, Point]]:
    """Leave out each label that is off the map, or would run into an earlier one."""
    kept: list[tuple[str, Point]] = []
    for text, (x, y) in labels:
        clear = all(
            abs(y - at[1]) > LETTER[1] or abs(x - at[0]) > LETTER[0] * len(text + other) / 2
            for other, at in kept
        )
        if clear and 0 <= x <= MAP_WIDTH and 0 <= y <= height:
            kept.append((text, (x, y)))
    return kept


def death_map(census: Census[Any], arm: Json, alike: Sequence[Json]) -> Json | None:
    """Return the terrain, and for each camp a disc at each place whose area is its deaths."""
    sketch = census.sketch()
    if sketch is None or not arm["deaths"]:
        return None
    dead = [census.locate(p)[0] for each in alike for own in each["deaths"].values() for p in own]
    (left, top), (width, height) = _crop(sketch, dead)
    scale = MAP_WIDTH / width

    def at(point: Point) -> Point:
        return round((point[0] - left) * scale, 1), round((point[1] - top) * scale, 1)

    def paths(shapes: list[tuple[str, list[Point]]], end: str) -> dict[str, str]:
        joined: dict[str, list[str]] = {}
        for kind, points in shapes:
            path = "L".join(f"{x:g} {y:g}" for x, y in map(at, points))
            joined.setdefault(kind, []).append(f"M{path}{end}")
        return {kind: "".join(each) for kind, each in joined.items()}

    most = max(n for each in alike for places in each["deaths"].values() for n in places.values())
    largest = max(0.48 * sketch.cell * scale, LARGEST_DISC)
    camps = {}
    for camp, places in arm["deaths"].items():
        discs = [
            {
                "at": at(census.locate(place)[0]),
                "name": census.locate(place)[1],
                "radius": round(largest * sqrt(count / most), 2),
                "each": count / arm["games"],
            }
            for place, count in sorted(places.items(), key=lambda item: -item[1])
        ]
        each = sum(places.values()) / arm["games"]
        camps[camp] = {"discs": discs, "worst": discs[:WORST_PLACES], "each": each}
    areas = paths(sketch.areas, "Z")
    unknown = [kind for kind in areas if kind not in COLOURS]
    colours = COLOURS | {k: SPARE_COLOURS[n % len(SPARE_COLOURS)] for n, k in enumerate(unknown)}
    marks = dict(zip([kind for kind in areas if kind not in PLAIN], cycle(MARKS), strict=False))
    return {
        "size": (MAP_WIDTH, round(height * scale, 1)),
        "areas": [(colours[kind], marks.get(kind), path) for kind, path in areas.items()],
        "key": [(kind, n) for n, kind in enumerate(areas) if kind in marks],
        "lines": paths(sketch.lines, ""),
        "objectives": [at(point) for point in sketch.objectives],
        "labels": _apart([(text, at(point)) for text, point in sketch.labels], height * scale),
        "reach": round(min(0.48 * sketch.cell * scale, 18), 1),
        "most": most / arm["games"],
        "camps": camps,
    }


def roll_call(units: Sequence[Json], side: str) -> list[Json]:
    """Return a side's units with those of one name in all its forces together, best first."""
    by_name: dict[str, list[Json]] = {}
    for unit in units:
        if unit["side"] == side:
            by_name.setdefault(unit["name"], []).append(unit)
    merged = []
    for name, same in by_name.items():
        fielded = sum(unit["fielded"] for unit in same)
        means = {
            key: sum(unit[key] * unit["fielded"] for unit in same) / fielded
            for key in ("survival", "lost", "caused", "points")
        }
        merged.append({"name": name, "fielded": fielded, **means})
    return sorted(merged, key=lambda unit: (-unit["caused"], -unit["points"], unit["name"]))
