"""Every numbered rule has a test, and every test cites real rules."""

import re
from importlib.resources import files
from pathlib import Path

RULEBOOK = files("sandtable.games.gazala").joinpath("rules.md").read_text(encoding="utf-8")
RULES = set(re.findall(r"^### (\S+)", RULEBOOK, re.MULTILINE))


def cited() -> set[str]:
    """Read the markers from the files, so that running only some tests changes nothing."""
    sources = [path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py")]
    markers = re.findall(r"pytest\.mark\.rule\(([^)]*)\)", "\n".join(sources))
    return set(re.findall(r'"([^"]+)"', " ".join(markers)))


def test_every_rule_is_cited_by_a_test() -> None:
    assert {"1.1", "20.1", "SR1", "V9", "M5.5"} <= RULES
    assert sorted(RULES - cited()) == []


def test_no_test_cites_an_unknown_rule() -> None:
    assert sorted(cited() - RULES) == []
