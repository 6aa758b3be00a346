"""Every numbered rule is cited by its code and by a test, and both cite real rules."""

import re
import tomllib

import pytest

from tests.source_index import GAMES, NUMBER, ROOT

# Some rules of each game, to show that its headings are being found.
SAMPLES = {
    "gazala": {"1.1", "20.1", "SR1", "V9", "M5.5"},
    "levant": {"1.1", "6.21", "10.40"},
    "kasserine": {"1.1", "13.9", "17.4"},
}
# These show, check or use the rules, and do not carry them out.
ONLOOKERS = {
    "briefing", "calculator", "census", "checks", "companion", "encoding", "inspector",
    "invariants", "judge", "keys", "refusals", "report", "screen", "scripted", "sheets", "tutor",
}  # fmt: skip
REMARK = r'(?s:""".*?""")|#.*'
QUOTED_RULE = r'"(?:SR|V|M)?[\d.]+"'


def rules(game: str) -> set[str]:
    rulebook = (GAMES / game / "rules.md").read_text("utf-8")
    return set(re.findall(r"^### (\S+)", rulebook, re.MULTILINE))


def in_code(game: str, pattern: str) -> set[str]:
    """Return the rules that a game's code and data cite in the passages that match a pattern."""
    folder, found = GAMES / game, set()
    for path in [*folder.rglob("*.py"), *folder.rglob("*.toml")]:
        parts = {*path.relative_to(folder).parts, path.stem}
        if ONLOOKERS.isdisjoint(parts):
            named = re.findall(NUMBER, " ".join(re.findall(pattern, path.read_text("utf-8"))))
            # The umpire's aid carries out its own section, and only uses the others.
            found |= {rule for rule in named if "umpire" not in parts or rule.startswith("17.")}
    return found


def in_tests(game: str) -> set[str]:
    text = "".join(path.read_text("utf-8") for path in (ROOT / "tests/games" / game).glob("*.py"))
    marks = re.findall(r"pytest\.mark\.rule\(([^)]*)\)", text)
    return set(re.findall(r'"([^"]+)"', " ".join(marks)))


@pytest.mark.parametrize("game", SAMPLES)
def test_every_rule_is_cited_by_a_test(game) -> None:
    assert SAMPLES[game] <= rules(game)
    assert sorted(rules(game) - in_tests(game)) == []


@pytest.mark.parametrize("game", SAMPLES)
def test_every_rule_is_named_in_a_comment_beside_its_code_or_data(game) -> None:
    assert sorted(rules(game) - in_code(game, REMARK)) == []


@pytest.mark.parametrize("game", SAMPLES)
def test_no_code_or_test_cites_an_unknown_rule(game) -> None:
    cited = in_code(game, f"{REMARK}|{QUOTED_RULE}") | in_tests(game)
    assert sorted(cited - rules(game)) == []


@pytest.mark.parametrize("game", SAMPLES)
def test_every_rule_that_the_source_states_is_in_the_index(game) -> None:
    rulebook = (GAMES / game / "rules.md").read_text("utf-8")
    stated = set(re.findall(r"^### (\S+).*\[stated\]", rulebook, re.MULTILINE))
    listed = tomllib.loads((ROOT / "docs/sources.toml").read_text("utf-8"))[game]
    indexed = {rule for numbers, _, _ in listed.values() for rule in numbers.split()}
    assert sorted(stated - indexed) == []
    assert sorted(indexed - rules(game)) == []
