"""From a file, however an editor saved it, to its TOML data."""

import re
import tomllib
from pathlib import Path

from sandtable.engine import limits
from sandtable.engine.drafts.faults import MOST_FAULTS, Fault, Faulty, refusal
from sandtable.engine.jsonish import Json

FILE_NAME = "scenario.toml"
ENDINGS = (".toml", ".toml.txt")  # Notepad adds the .txt, and Windows then hides it.
DEEPEST = 32
STRING = (
    r'"""(?:[^"\\]++|\\[\s\S]?|"(?!""))*+(?:"{3,5}|\Z)'
    r"|'''[\s\S]*?(?:'{3,5}|\Z)"
    r'|"(?:[^"\\\n]++|\\.?)*+"?'
    r"|'[^'\n]*+'?"
)
_STRAY = {
    "\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb": 'has curly quotes; type straight ones (")',
    "\u00a0\u202f\u200b\ufeff": "has a no-break or invisible space; type an ordinary one",
    "\u2013\u2014\u2212": "has a long dash; type a hyphen (-)",
}


def is_toml(name: str) -> bool:
    return name.lower().endswith(ENDINGS)


def is_scenario_file(path: Path) -> bool:
    return path.name.lower().removesuffix(".txt") == FILE_NAME


def stem(path: Path) -> str:
    """Return what a file calls its scenario, which for scenario.toml is its folder's name."""
    name = re.sub(r"(?i)\.toml(\.txt)?$", "", path.name)
    return path.absolute().parent.name if name.lower() == "scenario" else name


def within(folder: Path, path: Path) -> Path:
    """Return the path, unless it or a link on the way leads out of the folder."""
    try:
        if path.resolve().is_relative_to(folder.resolve()):
            return path
    except (OSError, RuntimeError, ValueError):  # A loop of links, or a name that none may have.
        pass
    raise refusal("leads outside its folder, where a scenario may not read")


def file_at(path: Path) -> Path:
    """Return the file that a path means: itself, or a folder's scenario.toml."""
    in_folder = path.is_dir()
    wanted = path / FILE_NAME if in_folder else path
    if not wanted.exists() and wanted.parent.is_dir():
        names = (wanted.name.lower(), f"{wanted.name.lower()}.txt")
        alike = [each for each in wanted.parent.iterdir() if each.name.lower() in names]
        if in_folder and not alike:
            raise refusal(f"the folder has no {FILE_NAME}")
        wanted = min(alike, default=wanted)
    return within(path, wanted) if in_folder else wanted


def read(path: Path) -> str:
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise refusal("is not an ordinary file")
        _check_size(size)
        return decode(path.read_bytes())
    except OSError as error:
        raise refusal(f"cannot be read: {error.strerror}") from None


def decode(content: bytes) -> str:
    _check_size(len(content))
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        from charset_normalizer import from_bytes

        # A map is no sample of a language, so the guess at one and at noise is switched off.
        match = from_bytes(
            content,
            cp_isolation=["utf_16", "utf_32", "cp1252"],
            threshold=10.0,
            language_threshold=1.0,
            preemptive_behaviour=False,
        ).best()
        text = "\0" if match is None else str(match)
    if "\0" in text or text.startswith("{\\rtf"):
        raise refusal("is not plain text; save it again as plain text, in UTF-8")
    return re.sub(r"\r\n?", "\n", text)


def parse(text: str) -> Json:
    bare = re.sub(rf"{STRING}|#.*", lambda found: "_" + "\n" * found[0].count("\n"), text)
    too_deep = refusal(f"keys and lists may be nested at most {DEEPEST} deep")
    # tomllib's time grows with the square of a key's depth.
    if re.search(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{DEEPEST}}}", bare):
        raise too_deep
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise Faulty(_strays(bare) or [_syntax(text, str(error))]) from None


def _check_size(size: int) -> None:
    if size > limits.SCENARIO_BYTES:
        raise refusal(f"a scenario may be at most {limits.SCENARIO_BYTES // 10**6} MB")


def _strays(bare: str) -> list[Fault]:
    """Return the lines where a word processor has changed what was typed."""
    return [
        Fault("", message, number)
        for number, line in enumerate(bare.split("\n"), 1)
        if not line.isascii()
        for letters, message in _STRAY.items()
        if any(letter in line for letter in letters)
    ][:MOST_FAULTS]


def _syntax(text: str, cause: str) -> Fault:
    found = re.search(r" \(at line (\d+), (column \d+)\)$", cause)
    if found is None:
        return Fault("", f"is not valid TOML: {cause[:200]}", text.rstrip().count("\n") + 1)
    number = int(found[1])
    message = f"is not valid TOML: {cause[: found.start()][:200]} at {found[2]}"
    line = text.split("\n")[number - 1]
    if any(quote in line for quote in "\u201c\u201d"):
        message += '. The line has curly quotes; type straight ones (")'
    elif cause.startswith("Cannot declare"):
        message += ". Put this table's keys together, under one header"
    elif re.search(r'"[^"]*\\', line):
        message += ". Write / in a path, and \\\\ for any other backslash"
    elif line.startswith("```"):
        message += ". Delete the ``` lines around it"
    elif re.search(r"=\s*(True|False|TRUE|FALSE)\b", line):
        message += ". Write true and false in lower case"
    elif re.search(r"=\s*\d+,\d+\s*(#|$)", line):
        message += ". Write a decimal with a point, and a list in [brackets]"
    elif re.search(r"=\s*(?!true|false)[A-Za-z]", line):
        message += '. Text needs "quotes" around it'
    return Fault("", message, number)
