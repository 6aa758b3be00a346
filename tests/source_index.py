"""Writes docs/sources.md from docs/sources.toml and the rule numbers that code and tests cite."""

import re
import tomllib
from collections import Counter
from fractions import Fraction
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs/sources.md"
GAMES = ROOT / "src/sandtable/games"
NUMBER = r"(?<![\w.])((?:SR|V)\d|M?\d+\.\d+)(?![\d″])"
REMARK = 10  # What a comment that cites a rule counts for.
# These show, check or use the rules, and do not carry them out.
ONLOOKERS = {
    "briefing", "calculator", "census", "checks", "companion", "encoding", "inspector",
    "invariants", "judge", "keys", "refusals", "report", "screen", "scripted", "sheets", "tutor",
}  # fmt: skip
OPENING = """# The sources, rule by rule

Each rule of the three sources is listed with its number in our rulebook, the code that carries it
out, the data that holds its figures and its chief tests. Then come our rulings where a source is
unclear. Every other rule is cited in the same way, so a search such as
`git grep -nwF 13.4 "*/kasserine/*"` finds its code and all its tests.
`python -m tests.source_index` writes this page.
"""


def link(path, text=""):
    return f"[{text or path.name}](../{path.relative_to(ROOT).as_posix()})"


def citations(path):
    """Yield a weight and a text: a docstring claims a rule most, and a rule in a message least."""
    text = path.read_text("utf-8")
    docstrings = re.findall(r'"""(.*?)"""', text, re.DOTALL) if path.suffix == ".py" else []
    yield from ((2 * REMARK, each) for each in docstrings)
    yield from ((REMARK, each) for each in re.findall(r"#.*", text))
    yield from ((1, each) for each in re.findall(r'"((?:SR|V|M)?[\d.]+)"', text))


def code_of(game):
    """Return, for each rule, how strongly each file claims it."""
    claims = {}
    folder = GAMES / game
    for path in sorted([*folder.rglob("*.py"), *folder.rglob("*.toml")], key=Path.as_posix):
        parts = {*path.relative_to(folder).parts, path.stem}
        for weight, text in citations(path) if ONLOOKERS.isdisjoint(parts) else ():
            for rule in re.findall(NUMBER, text):
                # The umpire's aid carries out its own section, and only uses the others.
                if "umpire" not in parts or rule.startswith("17."):
                    claims.setdefault(rule, Counter())[path] += weight
    return claims


def marks_of(game):
    """Return, for each rule, how strongly each file tests it. A test of few rules counts most."""
    claims = {}
    for path in sorted((ROOT / "tests/games" / game).glob("test_*.py")):
        for marker in re.findall(r"pytest\.mark\.rule\(([^)]*)\)", path.read_text("utf-8")):
            rules = re.findall(r'"([^"]+)"', marker)
            for rule in rules:
                claims.setdefault(rule, Counter())[path] += Fraction(1, len(rules))
    return claims


def chief(claims, rules, suffix=".py"):
    """Return links to the file of one kind that claims each rule most."""
    ranked = [[path for path, _ in claims[rule].most_common()] for rule in rules]
    paths = [next((path for path in each if path.suffix == suffix), None) for each in ranked]
    return ", ".join(link(path) for path in dict.fromkeys(paths) if path)


def game_section(game, listed):
    rulebook = GAMES / game / "rules.md"
    text, code, tests = rulebook.read_text("utf-8"), code_of(game), marks_of(game)
    rows = [
        f"| {said} | {', '.join(rules)} | {chief(code, rules)} | {chief(code, rules, '.toml')}"
        f" | {chief(tests, rules)} |"
        for said, rules in ((said, numbers.split()) for said, numbers in listed.items())
    ]
    rulings = re.search(r"^\|.*\| Our (?:ruling|reading) \|\n(?:\|.*\n)+", text, re.MULTILINE)[0]
    return [
        f"## {text.splitlines()[0].removeprefix('# ')}\n",
        f"| The source | {link(rulebook, 'Rule')} | Code | Data | Tests |\n|---|---|---|---|---|",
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
        "\nIts rulings are under [Pairing](campaign-reference.md#pairing).\n",
    ]


def page():
    listed = tomllib.loads((ROOT / "docs/sources.toml").read_text("utf-8"))
    campaign = campaign_section(listed.pop("campaign"))
    games = [line for game, rules in listed.items() for line in game_section(game, rules)]
    return "\n".join([OPENING, *games, *campaign])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
