"""What every game's calculator promises, and how it reads a question."""

import re
from fractions import Fraction
from random import Random

import pytest

from sandtable import IllegalAction, OptionError
from sandtable.engine import calculator
from sandtable.engine.calculator import Asked, odds, percent
from sandtable.engine.queries import Query

KINDS = [
    (id, kind)
    for id in ("gazala/rush", "levant/campaign", "kasserine/battle")
    for kind in calculator.questions(calculator.any_scenario(id))
]


@pytest.mark.parametrize(("id", "kind"), KINDS)
def test_drawn_questions_add_up_cite_real_rules_and_can_be_asked_again(id, kind):
    scenario, random = calculator.any_scenario(id), Random(1)
    rulebook = (scenario.ruleset.folder / "rules.md").read_text("utf-8")
    rules = set(re.findall(r"^### (\S+)", rulebook, re.MULTILINE))
    assert odds(id, kind).modifiers
    for _ in range(12):
        asked = Asked(scenario, kind, Query({}, random))
        again = Asked(scenario, kind, Query(asked.query.changes()))
        assert (again.odds, again.query.values()) == (asked.odds, asked.query.values())
        if asked.odds:
            for spread in asked.odds.distributions:
                assert sum(spread.chances.values()) == 1
                assert min(spread.chances.values()) >= 0
            assert {each.rule for each in (*asked.odds.modifiers, *asked.odds.also)} <= rules
        else:
            assert asked.refusal.rule in {*rules, ""}


def test_names_forgive_case_spaces_and_labels():
    exact = odds("gazala/rush", "fire", attacker="pz3j", target="coy", dug_in=True)
    loose = {"Attacker": " panzer iii J", "TARGET": "Infantry Coy", "Dug In": "YES"}
    assert odds("GAZALA", "Direct Fire", **loose) == exact


@pytest.mark.parametrize(
    ("question", "options", "words"),
    [
        (["gazalla"], {}, "Did you mean 'gazala'"),
        (["gazala", "asault"], {}, "Did you mean 'assault'"),
        (["gazala"], {"attacker": "grnt"}, "Did you mean 'grant'"),
        (["gazala"], {"attacker": "Panzer IV"}, r"Did you mean 'pz4.' \(Panzer IV"),
        (["gazala"], {"rnage": 2}, "Did you mean 'range'"),
        (["gazala"], {"range": 40}, "range is from 1 to"),
        (["gazala"], {"range": "1.5"}, "range is from 1 to"),
        (["gazala"], {"moved": "perhaps"}, "yes or no"),
        (["gazala"], {"dug_in": True}, "does not apply"),
        (["gazala"], {"attacker": "x" * 5000}, "at most 2000"),
        (["levant"], {"attackers": ["a01", "A01"]}, "only once"),
        (["levant"], {"attackers": ""}, "takes 1 to 18"),
    ],
)
def test_a_mistake_is_named(question, options, words):
    with pytest.raises(OptionError, match=words):
        odds(*question, **options)


def test_what_the_rules_forbid_is_refused_with_its_rule():
    with pytest.raises(IllegalAction, match=r"can pierce .*\(rule 8.2\)"):
        odds("gazala", attacker="mmg", target="matilda")


def test_a_form_drops_what_no_longer_fits():
    query = Query({"target": "grant", "dug-in": "yes", "range": "99", "x": "1"}, lenient=True)
    assert Asked(calculator.any_scenario("gazala"), "fire", query).odds
    assert (set(query.changes()), len(query.faults)) == ({"target", "range"}, 3)


def test_house_rules_count(tmp_path):
    shipped = calculator.any_scenario("gazala").ruleset.folder / "data/scenarios/rush.toml"
    path = tmp_path / "deadly.toml"
    path.write_text(shipped.read_text("utf-8") + "\n[figures]\nmines_hit = 4\n", "utf-8")
    assert odds(path, "mines", stands=2).headline.chance == Fraction(3, 4)


def test_a_percentage_is_never_rounded_to_impossible_or_certain():
    shown = [percent(chance) for chance in (0, 1e-9, 0.5, 1 - 1e-9, 1)]
    assert shown == ["0.0%", "<0.1%", "50.0%", ">99.9%", "100.0%"]
