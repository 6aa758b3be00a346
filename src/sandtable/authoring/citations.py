"""The rule that uses each of a game's figures, as the comments in its data give it."""

import re
from functools import cache
from pathlib import Path

TABLE = re.compile(r"^\[figures\]\n(.*?)(?=^\[|\Z)", re.MULTILINE | re.DOTALL)
FIGURE = re.compile(r"^(\w+) = [^#\n]*(?:# ([A-Z]*\d[\d.]*)\b)?", re.MULTILINE)


@cache
def rules_of_figures(folder: Path) -> dict[str, str]:
    """A figure with no comment belongs to the rule of the one above it."""
    rules: dict[str, str] = {}
    for path in sorted((folder / "data").glob("*.toml")):
        for table in TABLE.findall(path.read_text(encoding="utf-8")):
            last = ""
            for key, rule in FIGURE.findall(table):
                rules[key] = last = rule or last
    return rules
