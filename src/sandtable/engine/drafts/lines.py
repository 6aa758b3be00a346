"""The line of a TOML text on which each key stands, which no TOML library tells."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator

from sandtable.engine.drafts.faults import Fault, Steps, steps_of
from sandtable.engine.drafts.text import STRING

_WORD = r"""[^\s\[\]{},=#"']+(?: \d\d:[\w:.+-]+)?"""  # A date and its time are one word.
_TOKEN = re.compile(rf"#.*|{STRING}|[\[\]{{}},=\n]|{_WORD}")


class Lines:
    """Made from a text that is known to be valid TOML."""

    def __init__(self, text: str) -> None:
        self._at: dict[Steps, int] = {(): 1}
        self._rows: dict[Steps, list[int]] = {}  # The filled lines of each text of many.
        self._line = 1
        self._tokens = self._scan(text)
        self._document()

    def of(self, fault: Fault) -> int:
        """Return the line of the fault's key, or of the nearest table that holds it."""
        steps = steps_of(fault.key)
        rows, row = self._rows.get(steps, []), re.match(r"row (\d+)", fault.message)
        if row and 0 < int(row[1]) <= len(rows):
            return rows[int(row[1]) - 1]
        # A fault of a whole table may begin by listing entries, of which the file has only some.
        if listed := re.match(r"([\w-]+, )+[\w-]+", fault.message):
            named = [(*steps, name) for name in reversed(listed[0].split(", "))]
            steps = next((each for each in named if each in self._at), steps)
        while steps not in self._at:
            steps = steps[:-1]
        return self._at[steps]

    def _scan(self, text: str) -> Iterator[str]:
        for found in _TOKEN.finditer(text):
            if found[0][0] != "#":
                yield found[0]
                self._line += found[0].count("\n")

    def _document(self) -> None:
        table: Steps = ()
        entries: Counter[Steps] = Counter()  # How many each [[list]] has so far.
        for token in self._tokens:
            if token == "[":
                token = next(self._tokens)
                listed = token == "["
                names = self._key(next(self._tokens) if listed else token)
                table = ()
                for depth, name in enumerate(names, 1):
                    table += (name,)
                    entries[table] += listed and depth == len(names)
                    table += (entries[table] - 1,) if entries[table] else ()
                self._note(table)
            elif token not in "]\n":
                self._value(table + self._key(token), next(self._tokens))

    def _key(self, token: str) -> tuple[str, ...]:
        names: list[str] = []
        while token not in "=]":
            quoted = token[0] in "\"'"
            names += tomllib.loads(f"{token} = 0") if quoted else filter(None, token.split("."))
            token = next(self._tokens)
        return tuple(names)

    def _value(self, steps: Steps, token: str) -> None:
        self._note(steps)
        if token == "[":
            index = 0
            while (token := next(self._tokens)) != "]":
                index += token == ","
                if token not in ",\n":
                    self._value((*steps, index), token)
        elif token == "{":
            while (token := next(self._tokens)) != "}":
                if token not in ",\n":
                    self._value(steps + self._key(token), next(self._tokens))
        elif "\n" in token:
            rows = enumerate(token[3:-3].split("\n"), self._line)
            self._rows[steps] = [line for line, row in rows if row.strip()]

    def _note(self, steps: Steps) -> None:
        while steps not in self._at:
            self._at[steps] = self._line
            steps = steps[:-1]
