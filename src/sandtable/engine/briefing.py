"""What two players at a real table must be told of a scenario, besides how it scores."""

from mypy_extensions import mypyc_attr

from sandtable.engine.parts import Part
from sandtable.engine.rules import P


@mypyc_attr(allow_interpreted_subclasses=True)
class Briefing(Part[P]):
    def sections(self) -> list[tuple[str, str]]:
        """Return each heading with its text."""
        return []

    def turns(self) -> int | None:
        return None

    def stronger_takes_north(self) -> bool:
        """Say whether a group with a third more Coys is North, rather than the luck of a draw."""
        return False
