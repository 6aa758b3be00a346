"""The hosting guide, a server behind a proxy, and backups."""

import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.campaign.desk import Event

PUBLIC = "https://games.example.org"


def command(*arguments):
    words = [sys.executable, "-m", "sandtable", *map(str, arguments)]
    return subprocess.run(words, capture_output=True, text=True, check=False)


def test_each_tunnel_and_proxy_in_the_guide_comes_with_the_public_address(shared_server):
    page = shared_server("sqlite").http.get("/hosting").text
    chapters = [each for each in page.split("<h2") if "127.0.0.1:8000" in each]
    assert len(chapters) == 2
    assert all("--public-url https://" in each for each in chapters)


def test_with_a_public_address_nobody_is_local_and_links_use_it(start_server):
    first = start_server()
    game, event = first.new_game(), Event(first)
    server = start_server(options=["--public-url", PUBLIC])
    assert server.http.post("/api/games/list", json={}).json()["games"] == []
    assert game.on(server).post("seats", None).json() == {"tokens": {}}
    assert event.desk not in server.http.get("/campaigns").text
    assert server.http.get(f"{game.path}/link").json()["link"] == f"{PUBLIC}/games/{game.id}"


def test_a_backup_taken_during_play_restores_to_the_other_database(
    database, new_database, start_server, tmp_path, monkeypatch
):
    monkeypatch.setenv("PGTZ", "Asia/Beirut")
    server, file = start_server(database), tmp_path / "backup.db"
    quiet, busy = server.new_game(allies="invite"), server.new_game()
    quiet.post("chat", "axis", text="Grüße")
    event, picture = Event(server, "AB"), b"\x89PNG" + bytes(1000)
    server.http.post(f"{event.desk}/pictures/2/upload", files={"file": picture})
    (server.data / "scenarios").mkdir(parents=True)
    (server.data / "scenarios/mine.toml").write_text('base = "gazala/rush"')
    with ThreadPoolExecutor(1) as threads:
        saving = threads.submit(command, "backup", file, *server.storage)
        while not saving.done() and not busy.view()["over"]:
            busy.play(Random(1), 1)
    contents = "2 games, 1 campaign and 1 scenario file"
    assert saving.result().stdout == f"Saved {contents} in {file}.\n"
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    other, folder = None if database else new_database(), tmp_path / "restored"
    place = ["--data", folder, *(["--database", other] if other else [])]
    assert command("restore", file, *place).stdout == f"Restored {contents}.\n"
    again = start_server(other, folder)

    def both(path, **more):
        return [
            each.http.request("POST" if more else "GET", path, **more).json()
            for each in (server, again)
        ]

    assert again.new_game("gazala/mine").view()["altered"]
    assert quiet.on(again).view("axis") == quiet.view("axis")
    old, new = both(f"{event.desk}/event.json")
    assert old == new
    old, new = both("/api/games/list", json={"ids": [quiet.id]}, headers={"Via": "a proxy"})
    assert old == new
    assert again.http.get(f"{event.public}/pictures/2").content == picture
    assert quiet.on(again).post("seats", None, invite=quiet.invites["allies"]).status_code == 200
    whole, part = (record["steps"] for record in both(f"{busy.path}/record"))
    assert part == whole[: len(part)]
    assert busy.on(again).view()["step"] == len(part) - 1
    busy.on(again).play(Random(1), 3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["backup", "new.db", "--data", "nowhere"], "No games are saved in"),
        (["restore", "absent.db", "--data", "data"], "No such file"),
    ],
)
def test_a_mistake_gets_a_plain_message(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = command(*arguments)
    assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (1, True, False)
    assert not (tmp_path / "new.db").exists()
