"""How the names of players and groups are tidied, compared and quoted."""

import re
import unicodedata

from sandtable.engine import limits

_JOINERS = "\u200c\u200d"  # Invisible, but part of the spelling in Persian and Indic scripts.
_KEYBOARD = str.maketrans("‘’ʼ“”‐‑–", "'''\"\"---")  # Phones and word processors swap these in.


def clean(name: str) -> str:
    """Return the name as spelt, in NFC, without stray white space or control characters."""
    kept = "".join(
        letter
        for letter in name
        if letter.isspace()
        or letter in _JOINERS
        or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    words = (word for word in kept.split() if word.strip(_JOINERS))
    return unicodedata.normalize("NFC", " ".join(words))


def key(name: str) -> str:
    """Return what two names share if they are one player. Accents count, and case does not."""
    folded = unicodedata.normalize("NFD", clean(name)).casefold()
    return unicodedata.normalize("NFC", folded).translate(_KEYBOARD)


def words(text: str) -> tuple[str, ...]:
    """Return the runs of letters and of digits, without case or accents."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return tuple(re.findall(r"\d+|[^\W\d_]+", bare))


def quoted(cell: str) -> str:
    text = clean(cell)
    return f"“{text[: limits.NAME_LENGTH]}{'…' if len(text) > limits.NAME_LENGTH else ''}”"
