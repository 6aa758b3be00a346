"""`sandtable odds`. Its options come from the game's calculator, so it reads them itself."""

import json
import textwrap
from typing import TYPE_CHECKING

import typer

from sandtable.engine.errors import OptionError, quoted
from sandtable.engine.jsonish import Json

if TYPE_CHECKING:
    from sandtable.engine.calculator import Asked

USAGE = "Usage: sandtable odds {} {} [--OPTION VALUE]... [--json]"
ABOUT = """
  Give the exact odds of one attack or roll, with each modifier and its rule.

  GAME is a game, a scenario's id, or the path of a scenario with house rules.
  Every option has a default. Case and spaces in names do not matter. Add
  --help after a game or a kind to list its options and their values.

    sandtable odds gazala fire --attacker grant --target pz3h --range 3 --flank
"""
HELP = ("--help", "-h")
BAR = 24  # Characters for a certainty.
LONGEST_FRACTION = 25  # A longer one is left to --json.
WIDTH = 100


def _parse(words: list[str]) -> tuple[list[str], dict[str, object]]:
    """Return the words before the first option, and each option's value."""
    leading: list[str] = []
    options: list[tuple[str, list[str]]] = []
    for word in words:
        if word.startswith("--"):
            name, equals, value = word[2:].partition("=")
            options.append((name, [value] if equals else []))
        else:
            (options[-1][1] if options else leading).append(word)
    given: dict[str, object] = {}
    for name, values in options:
        value = " ".join(values) if values else "yes"
        given[name] = f"{given[name]},{value}" if name in given else value
    return leading, given


def _overview() -> list[str]:
    from sandtable.engine import calculator, catalogue

    lines = [USAGE.format("GAME", "[KIND]"), ABOUT, "Games, and the kinds of each:"]
    for game in catalogue.rulesets():
        if kinds := calculator.questions(calculator.offered_scenario(game)):
            lines.append(f"  {game:12}{', '.join(kinds)}")
    return lines


def _option(field: Json) -> str:
    from sandtable.engine.queries import folded

    default, kind = field["default"], field["type"]
    names = ", ".join(
        [
            each["value"] + f" ({each['label']})" * (folded(each["label"]) != folded(each["value"]))
            for each in field["choices"]
        ]
    )
    takes, text = "", ""
    if kind == "number":
        takes, text = " N", f": {field['least']} to {field['most']}. Default: {default}"
    elif kind == "pick":
        takes, text = " NAME", f": {names}. Default: {default}"
    elif kind == "several" and names:
        usual = ",".join(default) or "none"
        takes, text = " NAME,...", f", up to {field['most']} of: {names}. Default: {usual}"
    idle = "" if field["applies"] else " Only with other choices."
    start = f"  --{field['name']}{takes} ".ljust(32)
    return textwrap.fill(
        f"{field['label']}{text}.{idle}",
        WIDTH,
        initial_indent=start,
        subsequent_indent=" " * 32,
        break_on_hyphens=False,
    )


def _help(game: str, asked: "Asked", chosen: bool) -> list[str]:
    lines = [USAGE.format(game, asked.kind if chosen else "[KIND]"), ""]
    if not chosen:
        kinds = [f"  {name:14}{each.title}" for name, each in asked.questions.items()]
        lines += ["Kinds, of which the first is the default:", *kinds, ""]
    lines.append(f"Options of {asked.kind} ({asked.questions[asked.kind].title}):")
    section = ""
    for field in asked.query.fields:
        if field["section"] != section:
            section = field["section"]
            lines += ["", f"{section}:"]
        lines.append(_option(field))
    return lines


def _exact(each: Json) -> str:
    return f"  {each['exact']}" if len(each["exact"]) <= LONGEST_FRACTION else ""


def _answer(odds: Json) -> list[str]:
    from sandtable.engine.calculator import percent

    headline = odds["headline"]
    lines = [
        f"{odds['title']}: {odds['throw']}",
        f"{percent(headline['chance'])} {headline['label']}",
    ]
    for spread in odds["distributions"]:
        mean, outcomes = spread["mean"], spread["outcomes"]
        lines += [
            "",
            spread["label"] + (f", mean {mean['value']:.2f}{_exact(mean)}" if mean else ""),
        ]
        width = max([len(each["label"]) for each in outcomes])
        for each in outcomes:
            bar = "#" * round(BAR * each["chance"])
            share = percent(each["chance"])
            lines.append(
                f"  {each['label']:{width}} {share:>7}  {bar:{BAR}}{_exact(each)}".rstrip()
            )
    rows = [(each["label"], each["value"], each["rule"]) for each in odds["modifiers"]]
    also = [(each["label"], percent(each["chance"]), each["rule"]) for each in odds["also"]]
    left, middle = [max([len(row[n]) for row in rows + also], default=0) for n in (0, 1)]
    for heading, listed in (("Modifiers", rows), ("Also", also)):
        lines += ["", heading] if listed else []
        lines += [
            f"  {label:{left}}  {value:{middle}}  rule {rule}" for label, value, rule in listed
        ]
    return lines


def _say(lines: list[str]) -> None:
    typer.echo("\n".join(lines))


def odds(context: typer.Context) -> None:
    """Give the exact odds of one attack or roll."""
    from sandtable.engine.calculator import Asked, any_scenario
    from sandtable.engine.queries import Query

    helping, as_json = any(word in HELP for word in context.args), "--json" in context.args
    leading, given = _parse([word for word in context.args if word not in (*HELP, "--json")])
    if not leading:
        if given or as_json:
            raise OptionError("Name the game first, as in: sandtable odds gazala --range 3")
        return _say(_overview())
    if leading[2:]:
        raise OptionError(f"{quoted(leading[2])} is not an option. Write each as --NAME VALUE.")
    asked = Asked(any_scenario(leading[0]), "".join(leading[1:]), Query(given, lenient=helping))
    if helping:
        return _say(_help(leading[0], asked, bool(leading[1:])))
    return _say([json.dumps(asked.json())] if as_json else _answer(asked.json()))
