"""A position as text, or as pixels. These are for watching an agent, not for playing."""

from collections import defaultdict
from functools import lru_cache
from math import hypot
from textwrap import fill
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from sandtable.engine.encoding import Cell, Counter, Encoding
from sandtable.engine.rules import Position
from sandtable.engine.sides import ALLIES, AXIS, NAMES, SIDES

if TYPE_CHECKING:
    from PIL.Image import Image

LETTERS = {AXIS: "X", ALLIES: "A"}
INKS = {AXIS: "#3d4652", ALLIES: "#a8321e"}
PAPER = "#f6f1e3"
DIAGONAL = 1000  # Of the map, in pixels.
HEADING = 40


def heading(encoding: Encoding[Any], position: Position) -> str:
    scores = encoding.scenario.scores(position)
    score = ", ".join(f"{NAMES[side]} {scores[side]}" for side in SIDES)
    turn = f"{NAMES[position.to_act]} to act" if position.to_act else "Game over"
    return f"{encoding.scenario.title}: {score}. {turn}.\n{encoding.caption(position)}"


def text(encoding: Encoding[Any], position: Position) -> str:
    cells, counters = _cells(encoding), encoding.counters(position)
    rows = [list(row) for row in _text_map(encoding)]
    for counter in counters:
        cell = cells[counter.cell]
        rows[int(cell.y)][int(2 * cell.x)] = LETTERS[counter.side]
    lines = [heading(encoding, position), *["".join(row).rstrip() for row in rows]]
    for side in SIDES if counters else ():
        listed = [f"{each.name} {each.state}" for each in counters if each.side == side]
        lines.append(fill(f"{NAMES[side]} ({LETTERS[side]}): {', '.join(listed) or 'none'}", 100))
    return "\n".join(lines)


def pixels(encoding: Encoding[Any], position: Position) -> NDArray[np.uint8]:
    from PIL import ImageDraw

    cells, (background, scale) = _cells(encoding), _background(encoding)
    image = background.copy()
    draw = ImageDraw.Draw(image)
    draw.text((6, 4), heading(encoding, position), "black", font_size=13)
    stacks: dict[int, list[Counter]] = defaultdict(list)
    for counter in encoding.counters(position):
        stacks[counter.cell].append(counter)
    for cell, stack in stacks.items():
        x, y = (cells[cell].x + 0.5) * scale, (cells[cell].y + 0.5) * scale + HEADING
        side, half = stack[0].side, scale * 0.42
        draw.rectangle((x - half, y - half, x + half, y + half), INKS[side])
        label = "\n".join(each.name for each in stack[:3]) if scale > 40 else LETTERS[side]
        draw.text((x, y), label, "white", anchor="mm", align="center", font_size=10)
    return np.array(image)


@lru_cache(32)
def _cells(encoding: Encoding[Any]) -> list[Cell]:
    return encoding.cells()


@lru_cache(32)
def _text_map(encoding: Encoding[Any]) -> list[str]:
    symbols = {(int(cell.y), int(2 * cell.x)): cell.symbol for cell in _cells(encoding)}
    rows, columns = (max((spot[n] + 1 for spot in symbols), default=0) for n in range(2))
    return ["".join(symbols.get((y, x), " ") for x in range(columns)) for y in range(rows)]


@lru_cache(8)
def _background(encoding: Encoding[Any]) -> tuple["Image", float]:
    """Return the empty map, and the pixels to a cell. A pixel is its nearest cell's colour."""
    from PIL import Image, ImageColor
    from scipy.spatial import KDTree  # type: ignore[import-untyped, unused-ignore]

    cells = _cells(encoding)
    if not cells:
        return Image.new("RGB", (800, 600), PAPER), 1
    centres = np.array([(cell.y + 0.5, cell.x + 0.5) for cell in cells])
    extent = centres.max(0) + 0.5
    scale = DIAGONAL / hypot(*extent)
    height, width = (int(side * scale) // 2 * 2 for side in extent)  # Video needs even sides.
    _, nearest = KDTree(centres * scale).query(np.indices((height, width)).transpose(1, 2, 0))
    colours = np.array([ImageColor.getrgb(cell.colour) for cell in cells], np.uint8)[nearest]
    colours[(nearest != np.roll(nearest, 1, 0)) | (nearest != np.roll(nearest, 1, 1))] -= 20
    image = Image.new("RGB", (width, height + HEADING), PAPER)
    image.paste(Image.fromarray(colours), (0, HEADING))
    return image, scale
