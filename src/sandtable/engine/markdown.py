"""Markdown for the tables that rulebooks take from their data."""

from collections.abc import Sequence


def table(header: Sequence[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    escaped = [[cell.replace("|", "\\|") for cell in row] for row in lines]
    return "\n".join([f"| {' | '.join(row)} |" for row in escaped])
