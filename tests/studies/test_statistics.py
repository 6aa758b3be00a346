from collections import Counter
from random import Random

import pytest

from sandtable.studies import verdicts
from sandtable.studies.statistics import holm, mean_interval, share, sign_flip_test


def test_wilson_intervals_match_newcombes_worked_examples():
    for count, of, low, high in [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)]:
        won = share(count, of)
        assert (won["low"], won["high"]) == pytest.approx((low, high), abs=5e-5)
    assert share(0, 0) == {"count": 0, "of": 0, "share": None, "low": 0, "high": 1}


def test_the_paired_test_is_exact_for_few_pairs():
    # Nine of ten changed pairs go one way: 2 * (1 + 10) / 1024. Unchanged pairs say nothing.
    assert sign_flip_test({2: 9, -2: 1, 0: 500}) == 22 / 1024
    # Of the sums of ±1 ±2 ±2, only 5 and -5 are as far out.
    assert sign_flip_test({1: 1, 2: 2}) == 2 / 8
    assert sign_flip_test({0: 40}) == 1


def test_the_paired_test_is_mcnemars_for_many_pairs():
    # z = 196 / sqrt(10,000).
    assert sign_flip_test({2: 5098, -2: 4902}) == pytest.approx(0.05, abs=1e-4)


def test_paired_intervals_hold_the_truth_19_times_in_20():
    random, held = Random(1), 0
    for _ in range(2000):
        low, high = mean_interval(Counter(random.choices([2, 0, -2], [3, 6, 1], k=60)), 2)
        held += low <= 0.4 <= high
    assert 0.935 < held / 2000 < 0.97


def test_a_few_pairs_that_agree_do_not_claim_certainty():
    low, high = mean_interval({0: 5}, 2)
    assert low == -high < -0.5


def test_holms_adjustment():
    assert holm([0.04, 0.01, 0.03, 0.5]) == pytest.approx([0.09, 0.04, 0.09, 0.5])


@pytest.mark.parametrize(
    ("axis", "allies", "headline"),
    [
        (530, 470, "Balanced"),
        (300, 700, "Lopsided in favour of the Allies"),
        (590, 410, "Leans towards the Axis"),
        (7, 3, "Too few games to tell"),
        (4, 0, "Too few games to tell"),
        (0, 0, "No game was decided"),
    ],
)
def test_a_verdict_claims_only_what_the_interval_supports(axis, allies, headline):
    decided = {"axis": share(axis, axis + allies), "allies": share(allies, axis + allies)}
    assert verdicts.of_contest(decided)["headline"] == headline


def test_a_meaning_that_two_contests_share_is_said_once():
    def text(north):
        sides = {"axis": share(7, 12), "allies": share(5, 12)}
        ends = {"North": share(north, 12), "South": share(12 - north, 12)}
        contests = [{"verdict": verdicts.of_contest(each)} for each in (sides, ends)]
        return verdicts.of_arm(contests)["text"]

    assert text(8).endswith("). Each could be an even fight or an unfair one, so play more games.")
    assert (text(8).count("which"), text(12).count("which")) == (0, 2)
