"""The organiser's refusals."""

from sandtable.engine.errors import SandtableError


class Refused(SandtableError, ValueError):
    """Something cannot be done, and nothing has changed. `field` names the input at fault."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field
