"""How players' names are tidied and compared."""

import unicodedata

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
