"""Which combat group a cell means, however loosely it is spelt."""

from collections.abc import Sequence

from sandtable.campaign import names
from sandtable.campaign.formats import Format, Group
from sandtable.engine.sides import ADJECTIVES, opponent

_NO_GROUP = {"", "-", "–", "—", "none", "n/a"}
_ORDINALS = {"st", "nd", "rd", "th"}


def is_none(cell: str) -> bool:
    return cell.casefold() in _NO_GROUP


def sides_suggested(cell: str, format: Format) -> set[str]:
    return {group.side for group in _named(cell, format.groups) or _resembled(cell, format.groups)}


def meant(cell: str, side: str, format: Format) -> tuple[str | None, str]:
    """Return the id of the side's group that a cell names, or else what is wrong with the cell."""
    if is_none(cell):
        return None, ""
    own = [group for group in format.groups if group.side == side]
    # A full name outranks any keyword in it, even one of this side's.
    named = _spelt_out(cell, own) or _spelt_out(cell, format.groups)
    named = named or _named(cell, own) or _named(cell, format.groups)
    if named and named[0].side != side:
        wrong, right = ADJECTIVES[opponent(side)], ADJECTIVES[side]
        return None, f"{names.quoted(cell)} is an {wrong} group, not an {right} one."
    if len(named) == 1:
        return named[0].id, ""
    if candidates := named or _resembled(cell, own):
        return None, f"{names.quoted(cell)} could be {_either(candidates)}."
    return None, f"{names.quoted(cell)} is not a known {ADJECTIVES[side]} group."


def _spelt_out(cell: str, groups: Sequence[Group]) -> list[Group]:
    """Return the groups whose name or id is the whole cell."""
    if exact := [group for group in groups if cell in (group.name, group.id)]:
        return exact
    words = names.words(cell)
    return [
        group
        for group in groups
        if words and words in (names.words(group.name), names.words(group.id))
    ]


def _named(cell: str, groups: Sequence[Group]) -> list[Group]:
    """Return the groups that the cell spells out, or else those with a keyword in it."""
    phrase = f" {' '.join(names.words(cell))} "
    return _spelt_out(cell, groups) or [
        group
        for group in groups
        if any(
            f" {' '.join(words)} " in phrase for words in map(names.words, group.keywords) if words
        )
    ]


def _resembled(cell: str, groups: Sequence[Group]) -> list[Group]:
    """Return the groups whose names share a word with the cell."""
    words = set(names.words(cell)) - _ORDINALS
    return [group for group in groups if words.intersection(names.words(group.name))]


def _either(groups: Sequence[Group]) -> str:
    *others, last = (group.name for group in groups)
    return f"{', '.join(others)} or {last}" if others else last
