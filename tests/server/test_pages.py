import re
from pathlib import Path

import sandtable


def test_the_rulebook_has_a_tagged_anchor_for_every_rule_that_the_code_cites(server):
    page = server.http.get("/rules/gazala").text
    headings = dict(re.findall(r'<h3 id="([^"]+)">(.*?)</h3>', page))
    assert all('class="tag' in heading for heading in headings.values())
    folder = Path(sandtable.__file__).parent / "games/gazala"
    code = "".join(
        path.read_text("utf-8")
        for path in folder.rglob("*")
        if path.suffix in (".py", ".js", ".toml")
    )
    cited = set(re.findall(r'"((?:SR|V)\d|M?\d\d?\.\d\d?)"', code)) | set(
        re.findall(r'href="#([^"]+)"', page.split("<main")[1])
    )
    assert len(cited) > 60
    assert cited - set(re.findall(r'id="([^"]+)"', page)) == set()


def test_the_rulebooks_tables_come_from_the_data(server):
    page = server.http.get("/rules", follow_redirects=True).text
    assert "{{" not in page
    assert re.search(r"<td>Grant</td>\s*<td>TANK</td>\s*<td>6/4</td>", page)
    assert page.count("<h4>") == 12


def test_a_missing_page_says_so_and_keeps_the_address_as_text(server):
    answer = server.http.get("/rules/<b>x")
    assert answer.status_code == 404
    assert "&lt;b&gt;x" in answer.text
    assert "no such game" in server.http.get("/games/0123456789abcdef").text


def test_pages_may_load_nothing_from_another_host(server):
    assert "default-src 'self'" in server.http.get("/").headers["content-security-policy"]
