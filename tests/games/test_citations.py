"""Every numbered rule is cited by its code and by a test, and both cite real rules."""

import re
from importlib.resources import files

import pytest

from tests.source_index import REMARK, code_of, marks_of

# Some rules of each game, to show that its headings are being found.
SAMPLES = {
    "gazala": {"1.1", "20.1", "SR1", "V9", "M5.5"},
    "levant": {"1.1", "6.21", "10.40"},
    "kasserine": {"1.1", "13.9", "17.4"},
}


def rules(game: str) -> set[str]:
    rulebook = files(f"sandtable.games.{game}").joinpath("rules.md").read_text(encoding="utf-8")
    return set(re.findall(r"^### (\S+)", rulebook, re.MULTILINE))


@pytest.mark.parametrize("game", SAMPLES)
def test_every_rule_is_cited_by_a_test(game) -> None:
    assert SAMPLES[game] <= rules(game)
    assert sorted(rules(game) - marks_of(game).keys()) == []


@pytest.mark.parametrize("game", SAMPLES)
def test_every_rule_is_named_in_a_comment_beside_its_code_or_data(game) -> None:
    named = {rule for rule, claims in code_of(game).items() if max(claims.values()) >= REMARK}
    assert sorted(rules(game) - named) == []


@pytest.mark.parametrize("game", SAMPLES)
def test_no_code_or_test_cites_an_unknown_rule(game) -> None:
    assert sorted({*code_of(game), *marks_of(game)} - rules(game)) == []
