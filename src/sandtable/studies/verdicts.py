"""What the figures mean, in plain words."""

from collections.abc import Sequence
from typing import Final

from sandtable.engine.jsonish import Json
from sandtable.engine.sides import NAMES
from sandtable.studies.counting import WINS

FAIR: Final = 0.6  # The most of the decided games that one side should win.
FEWEST: Final = 10  # Decided games. With fewer, Wilson's interval claims too much.
LEVELS: Final = {  # Worst first.
    "lopsided": "lopsided",
    "leaning": "leaning to one side",
    "unsure": "too early to tell",
    "balanced": "balanced",
}
MEANINGS: Final = {
    "lopsided": f"is clearly past the {FAIR:.0%} of a fair fight",
    "leaning": f"is a real edge, and may be past the {FAIR:.0%} of a fair fight",
    "unsure": "could be an even fight or an unfair one, so play more games",
    "balanced": f"is clearly within the {FAIR:.0%} of a fair fight",
}


def percent(share: float) -> str:
    """Never round a near certainty to a certainty."""
    return f"{min(max(share, 0.001), 0.999):.1%}" if 0 < share < 1 else f"{share:.0%}"


def called(name: str) -> str:
    """Return a side or a role as a sentence names it."""
    return f"the {NAMES[name]}" if name in NAMES else name


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def of_contest(decided: dict[str, Json]) -> Json:
    """Judge two rivals by their shares of the decided games."""
    leader, lead = max(decided.items(), key=lambda item: item[1]["count"])
    if not lead["of"]:
        text = "Every game was drawn."
        return {"level": "unsure", "headline": "No game was decided", "text": text}
    enough = lead["of"] >= FEWEST
    if lead["high"] <= FAIR:
        level, headline = "balanced", "Balanced"
    elif enough and lead["low"] > FAIR:
        level, headline = "lopsided", f"Lopsided in favour of {called(leader)}"
    elif enough and lead["low"] > 0.5:
        level, headline = "leaning", f"Leans towards {called(leader)}"
    else:
        level, headline = "unsure", "Too few games to tell"
    text = (
        f"{_sentence(called(leader))} won {percent(lead['share'])} of the {lead['of']:,} decided"
        f" game{'s' * (lead['of'] > 1)} (95% interval {percent(lead['low'])} to"
        f" {percent(lead['high'])}), which {MEANINGS[level]}."
    )
    return {"level": level, "headline": headline, "text": text}


def of_arm(contests: Sequence[Json]) -> Json:
    verdicts = sorted(
        [each["verdict"] for each in contests], key=lambda v: list(LEVELS).index(v["level"])
    )
    texts = list(dict.fromkeys(each["text"] for each in verdicts))
    meaning = MEANINGS[verdicts[0]["level"]]
    ending = f", which {meaning}."
    if len(texts) > 1 and all(text.endswith(ending) for text in texts):
        texts = [*[f"{text.removesuffix(ending)}." for text in texts], f"Each {meaning}."]
    return {**verdicts[0], "text": " ".join(texts)}


def amount(measure: Json, key: str) -> str:
    """Return a measure's change, or an end of its interval, with its sign."""
    value = measure[key] * (100 if measure["kind"] == WINS else 1)
    return f"{value:+.{1 if measure['kind'] == WINS else 2}f}".replace("-", "−")


def _change(measure: Json) -> str:
    low, change, high = (amount(measure, key) for key in ("low", "change", "high"))
    return (
        f"{_sentence(measure['name'])} changed by {change} {measure['unit']}"
        f" (95% interval {low} to {high})."
    )


def of_comparison(measures: Sequence[Json]) -> Json:
    real = [each for each in measures if each["real"]]
    wins = [each for each in measures if each["kind"] == WINS]
    if any(each["real"] for each in wins):
        headline = "The difference is real: the variant changes who wins"
        text = " ".join(_change(each) for each in real) + " That is more than chance explains."
    elif real:
        headline = "The variant changes the game, but not clearly who wins"
        text = " ".join(map(_change, real)) + " That is more than chance explains."
        text += " Any change in the shares of the wins could be chance."
    else:
        headline = "No real difference was found"
        text = " ".join(map(_change, wins)) + " That could be chance."
        if not any(each["pairs_changed"] for each in measures):
            text = "Every pair of games had the same winner, margin and length."
    return {"level": "real" if real else "chance", "headline": headline, "text": text}


def of_study(scenarios: Sequence[Json]) -> Json:
    compared = "comparison" in scenarios[0]
    verdicts = [(each["comparison"] if compared else each)["verdict"] for each in scenarios]
    if len(verdicts) == 1:
        return dict(verdicts[0])
    levels = [each["level"] for each in verdicts]
    if compared:
        level = "real" if "real" in levels else "chance"
        found = levels.count("real") or "none"
        headline = f"A real difference was found in {found} of the {len(levels)} scenarios"
    else:
        level = min(levels, key=list(LEVELS).index)
        counts = [f"{levels.count(each)} {LEVELS[each]}" for each in LEVELS if each in levels]
        headline = f"Of {len(levels)} scenarios: {', '.join(counts)}"
    text = " ".join(
        f"{scenario['title']}: {verdict['headline'][0].lower()}{verdict['headline'][1:]}."
        for scenario, verdict in zip(scenarios, verdicts, strict=True)
    )
    return {"level": level, "headline": headline, "text": text}
