"""The files that a study writes."""

from pathlib import Path
from typing import Final

# All that a browser lets a report do: no script, and no request.
POLICY: Final = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none';"
    " form-action 'none'"
)


def files_of(report: Path) -> dict[str, Path]:
    return {
        "report": report,
        "json": report.with_suffix(".json"),
        "games": report.with_suffix(".csv"),
        "units": report.with_name(f"{report.stem}-units.csv"),
    }
