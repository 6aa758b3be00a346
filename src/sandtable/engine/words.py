"""Wording that every game's log and prompts share."""


def counted(count: int, one: str, many: str = "") -> str:
    """Return "1 hit" or "2 hits". `many` is a plural that does not just add an s."""
    return f"{count} {one if count == 1 else many or one + 's'}"
