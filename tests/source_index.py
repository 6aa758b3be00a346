"""Writes docs/sources.md from docs/sources.toml and the rule numbers that code and tests cite."""

import re
import tomllib
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs/sources.md"
GAMES = ROOT / "src/sandtable/games"
NUMBER = r"(?<![\w.])((?:SR|V)\d|M?\d+\.\d+)(?![\d″])"
# These show or use the rules, and do not carry them out.
ONLOOKERS = {"calculator", "companion", "judge", "report", "screen", "scripted", "sheets", "umpire"}
OPENING = """# The sources, rule by rule

Each rule of the three sources is listed with its number in our rulebook, the code that carries it
out and its tests. Then come our rulings where a source is unclear. The rulebooks' other rules are
cited in the same way, so searching a game's folder for a number finds its code. `python -m
tests.source_index` writes this page.
"""


def link(path, text=""):
    return f"[{text or path.name}](../{path.relative_to(ROOT).as_posix()})"


def code_of(game):
    """Return, for each rule, how strongly each file claims it."""
    claims = {}
    folder = GAMES / game
    for path in sorted([*folder.rglob("*.py"), *folder.rglob("*.toml")], key=Path.as_posix):
        if ONLOOKERS.isdisjoint([*path.relative_to(folder).parts, path.stem]):
            text = path.read_text("utf-8")
            headings = re.findall(r'\A""".*|"""[\dSVM].*', text)
            remarks = re.findall(r'#.*|""".*|"[\dSVM][^"\n]*"', text)
            for rule in re.findall(NUMBER, " ".join(headings * 3 + remarks)):
                claims.setdefault(rule, Counter())[path] += 1
    return claims


def tests_of(game):
    claims = {}
    for path in sorted((ROOT / "tests/games" / game).glob("test_*.py")):
        markers = re.findall(r"pytest\.mark\.rule\(([^)]*)\)", path.read_text("utf-8"))
        for rule in re.findall(r'"([^"]+)"', " ".join(markers)):
            claims.setdefault(rule, Counter())[path] += 1
    return claims


def chief(claims, rules):
    paths = [claims[rule].most_common(1)[0][0] for rule in rules]
    return ", ".join(link(path) for path in dict.fromkeys(paths))


def game_section(game, listed):
    rulebook = GAMES / game / "rules.md"
    text, code, tests = rulebook.read_text("utf-8"), code_of(game), tests_of(game)
    rows = [
        f"| {said} | {', '.join(rules)} | {chief(code, rules)} | {chief(tests, rules)} |"
        for said, rules in ((said, numbers.split()) for said, numbers in listed.items())
    ]
    rulings = re.search(r"^\|.*\| Our (?:ruling|reading) \|\n(?:\|.*\n)+", text, re.MULTILINE)[0]
    return [
        f"## {text.splitlines()[0].removeprefix('# ')}\n",
        f"| The source | {link(rulebook, 'Rule')} | Code | Tests |\n|---|---|---|---|",
        *rows,
        "\n### Rulings\n",
        re.sub(r"\[([^]]+)\]\(#[^)]+\)", r"\1", rulings),
    ]


def campaign_section(listed):
    rows = [
        f"| {said} | {link(ROOT / f'src/sandtable/campaign/{code}.py')}"
        f" | {link(ROOT / f'tests/campaign/{tests}.py')} |"
        for said, (code, tests) in ((said, names.split()) for said, names in listed.items())
    ]
    return [
        "## The One Day Campaign\n",
        "| The source | Code | Tests |\n|---|---|---|",
        *rows,
        "\nIts rulings are under [Pairing](campaign.md#pairing).\n",
    ]


def page():
    listed = tomllib.loads((ROOT / "docs/sources.toml").read_text("utf-8"))
    campaign = campaign_section(listed.pop("campaign"))
    games = [line for game, rules in listed.items() for line in game_section(game, rules)]
    return "\n".join([OPENING, *games, *campaign])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
