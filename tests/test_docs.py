"""The docs' examples run, and their links lead somewhere."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests import source_index

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize(
    "code", [code for page in PAGES for code in blocks(page, "python")], ids=len
)
def test_a_python_example_runs(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.stem
)
def test_a_pages_commands_run_from_top_to_bottom(page, tmp_path):
    """Each runs as it is written, but at a small size, with the files that the page shows."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    for file in blocks(page, "py"):
        (tmp_path / file.split()[1]).write_text(file, "utf-8")
    settings = os.environ | {"SANDTABLE_DATA": str(tmp_path / "data")}
    for line in "".join(blocks(page, "sh")).splitlines():
        small = re.sub(r"(--games|--trials|--playouts) \d+", r"\1 2", line)
        program, *words = shlex.split(small, comments=True)
        command = [sys.executable, *([] if program == "python" else ["-m", program]), *words]
        done = subprocess.run(
            command, cwd=tmp_path, env=settings, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, f"{line}\n{done.stderr}"
        assert "Warning" not in done.stderr


def test_the_index_of_the_sources_is_current():
    assert source_index.PAGE.read_text("utf-8") == source_index.page(), (
        "run python -m tests.source_index"
    )


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_every_link_leads_to_a_file_and_its_heading():
    links = [
        (page.name, page.parent / file if file else page, anchor)
        for page in PAGES
        for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link[1].exists()] == []
    assert [link for link in links if link[2] and link[2] not in anchors(link[1])] == []


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
