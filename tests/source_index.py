"""Writes docs/sources.md from docs/sources.toml, and checks each function and test it names."""

import ast
import re
import tomllib
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs/sources.md"
GAMES = ROOT / "src/sandtable/games"
NUMBER = r"(?<![\w.])((?:SR|V)\d|M?\d+\.\d+)(?![\d″])"
OPENING = """# The sources, rule by rule

Each rule of the three sources is listed with its number in our rulebook, the functions and data
that carry it out, and its chief tests. Then come our rulings where a source is unclear.

The rules that we designed are cited in the same way, so a search such as
`git grep -nwF 13.8 "*/kasserine/*"` finds any rule's code and all its tests.
`python -m tests.source_index` writes this page from `sources.toml`.
"""
CAMPAIGN_RULINGS = """
The draw rolls 1 to 6 for five tables, so we give the sixth face to the spare tables. The other
rulings are under [Pairing](campaign-reference.md#pairing).
"""


def link(path, text):
    return f"[{text}](../{path.relative_to(ROOT).as_posix()})"


@cache
def definitions(path):
    """Return the text of each function, class and method of a module, with its decorators."""
    text = path.read_text("utf-8")
    lines, found = text.splitlines(), {}

    def add(body, prefix):
        for node in body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                first = min(each.lineno for each in [node, *node.decorator_list])
                found[prefix + node.name] = "\n".join(lines[first - 1 : node.end_lineno])
                add(node.body, f"{prefix}{node.name}.")

    add(ast.parse(text).body, "")
    return found


def cited(name, texts, rules):
    """Return the one file that holds a name, given the name's text in each that does."""
    assert len(texts) == 1, f"docs/sources.toml names {name}, which is in {len(texts)} files"
    [(path, text)] = texts.items()
    assert not rules or set(rules) & set(re.findall(NUMBER, text)), f"{name} cites none of {rules}"
    return path


def code_link(folder, name, rules):
    if name.endswith(".toml"):
        texts = {path: path.read_text("utf-8") for path in folder.glob(f"data/**/{name}")}
        return link(cited(name, texts, rules), name)
    module, _, function = name.partition(".")
    paths = [path for path in folder.glob(f"{module}.py") if function in definitions(path)]
    texts = {path: definitions(path)[function] for path in paths}
    return link(cited(name, texts, rules), f"`{name}`")


def link_to_test(folder, words, rules):
    name = f"test_{words}"
    paths = [path for path in folder.glob("test_*.py") if name in definitions(path)]
    marks = {path: definitions(path)[name].partition("def ")[0] for path in paths}
    return link(cited(name, marks, rules), words.replace("_", " "))


def rows(listed, code_folder, test_folder):
    for said, (numbers, code, tests) in listed.items():
        rules = numbers.split()
        cells = [
            said,
            *([", ".join(rules)] if rules else []),
            ", ".join(code_link(code_folder, name, rules) for name in code.split()),
            "; ".join(link_to_test(test_folder, words, rules) for words in tests.split()),
        ]
        yield f"| {' | '.join(cells)} |"


def game_section(game, listed):
    rulebook = GAMES / game / "rules.md"
    text = rulebook.read_text("utf-8")
    rulings = re.search(r"^\|.*\| Our ruling \|\n(?:\|.*\n)+", text, re.MULTILINE)[0]
    return [
        f"## {text.splitlines()[0].removeprefix('# ')}\n",
        f"| The source | {link(rulebook, 'Rule')} | Code and data | Tests |\n|---|---|---|---|",
        *rows(listed, GAMES / game, ROOT / "tests/games" / game),
        "\n### Rulings\n",
        re.sub(r"\[([^]]+)\]\(#[^)]+\)", r"\1", rulings),
    ]


def campaign_section(listed):
    return [
        "## The One Day Campaign\n",
        "| The source | Code | Tests |\n|---|---|---|",
        *rows(listed, ROOT / "src/sandtable/campaign", ROOT / "tests/campaign"),
        CAMPAIGN_RULINGS,
    ]


def page():
    listed = tomllib.loads((ROOT / "docs/sources.toml").read_text("utf-8"))
    campaign = campaign_section(listed.pop("campaign"))
    games = [line for game, rules in listed.items() for line in game_section(game, rules)]
    return "\n".join([OPENING, *games, *campaign])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
