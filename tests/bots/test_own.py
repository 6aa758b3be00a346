import json
import subprocess
import sys
from textwrap import dedent

import pytest

import sandtable
from sandtable.bots.own import PlayerError

FIRST = "def choose(game):\n    return game.legal_actions()[0]\n"


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def written(code, name="my_bot.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(dedent(code).lstrip(), "utf-8")

    return written


def choice(name, game=None):
    game = game or sandtable.new_game("gazala/rush", 1, {"north": "axis"})
    return sandtable.new_player(name, 1).choose(game).text


def simulate(*words):
    command = [sys.executable, "-m", "sandtable", "simulate", "gazala/rush", "--games", "2", *words]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    "code",
    [
        FIRST,
        "def choose(game, random): return 'COY-1 deploy a1' if random.random() < 1 else None",
        "def choose(random, game): return random.choice(game.legal_actions()[:1])",
        "def choose(game, *, random): return random.choice(game.legal_actions()[:1])",
        "def choose(game, depth=2): return game.legal_actions()[depth - 2]",
        "class choose:\n    def choose(self, game): return game.legal_actions()[0]",
        "class choose:\n    def __call__(self, game, rng): return game.legal_actions()[0]",
        "from own_test_sibling import choose",
    ],
)
def test_a_function_or_a_class_answers_with_an_action_or_its_notation(write, code):
    write(FIRST, "bots/own_test_sibling.py")
    write(code, "bots/random.py")
    assert choice("bots/random.py:choose") == "Coy-1 deploy A1"


def test_a_file_is_read_again_once_it_is_edited(write):
    write(FIRST)
    assert choice("my_bot.py:choose") == "Coy-1 deploy A1"
    write(FIRST.replace("0", "1"))
    assert choice("my_bot.py:choose") == "Coy-1 deploy B1"


def test_a_module_is_found_in_the_present_folder(write):
    write(FIRST, "own_test_package/player.py")
    assert choice("own_test_package.player:choose") == "Coy-1 deploy A1"


def test_only_the_last_colon_parts_the_path_from_the_name(write, tmp_path):
    # On Windows the whole path has a drive letter, and elsewhere a folder can imitate one.
    name = "my_bot.py" if sys.platform == "win32" else "C:/my_bot.py"
    write(FIRST, name)
    assert choice(f"{tmp_path / name}:choose") == "Coy-1 deploy A1"


def test_it_may_play_on_its_copy_and_learns_nothing_of_the_dice(write):
    write("""
        def choose(game):
            legal, secret = game.legal_actions(), game.record()["dice"]["secret"]
            while not game.over:
                game.apply(game.legal_actions()[0])
            return legal[int(secret, 16) % len(legal)]
    """)
    games = [sandtable.new_game("gazala/rush", seed, {"north": "axis"}) for seed in (1, 2, 3)]
    records = [game.record() for game in games]
    assert len({choice("my_bot.py:choose", game) for game in games}) == 1
    assert [game.record() for game in games] == records


@pytest.mark.parametrize(
    ("name", "code", "words"),
    [
        ("other.py:choose", FIRST, "There is no file .*other.py"),
        ("my_bot.py:chose", FIRST, "Did you mean 'choose'"),
        ("my_bot.py:", FIRST, "as my_bot.py:choose"),
        (r"C:\bots\my_bot.py", FIRST, "as my_bot.py:choose"),
        ("my_bot.txt/:choose", FIRST, "neither a .py file nor a module"),
        ("no_such.module:choose", FIRST, "No module 'no_such.module'"),
        ("", "choose = 3", "must be a function"),
        ("", "def choose(): pass", r"line 1\) must take \(game\)"),
        ("", "class choose:\n def choose(game): pass", "after self"),
        ("", FIRST + "def choose(g, f=choose):\n g.apply(f(g))\n return f(g)", "clone"),
        ("", "class choose:\n def __init__(self, depth): pass", "no arguments"),
        ("", "x = 1\ndef choose(game)\n pass", 'my_bot.py", line 2.*SyntaxError'),
        ("", "x = 1\nimport no_such", 'my_bot.py", line 2.*No module named'),
        ("", "import sys\nsys.exit(3)", 'my_bot.py", line 2.*SystemExit'),
        ("", "def choose(game):\n return 1 / 0", 'my_bot.py", line 2.*ZeroDivisionError'),
        ("", "def choose(game):\n game.apply('fly')", 'my_bot.py", line 2.*IllegalAction'),
        ("", "def choose(game): pass", r"my_bot.py, line 1\) returned None. Return one of"),
        ("", "def choose(game): return 3", "returned 3"),
        ("", "def choose(game): return 'Coy-1 deploy A9'", r"line 1\) chose .*not legal.*Return"),
    ],
)
def test_a_broken_player_is_told_where_and_what(write, name, code, words):
    write(code)
    with pytest.raises(PlayerError, match=f"(?s){words}") as caught:
        choice(name or "my_bot.py:choose")
    assert "own.py" not in str(caught.value)
    assert "game.py" not in str(caught.value)


def test_it_plays_and_fails_plainly_in_spawned_workers(write):
    write(FIRST + "def broken(game):\n    return {}['x']\n")
    done = simulate(
        "--axis", "my_bot.py:choose", "--allies", "my_bot:choose", "--workers=2", "--json"
    )
    assert json.loads(done.stdout)["games"] == 2
    done = simulate("--axis", "my_bot.py:broken", "--workers=2")
    assert done.returncode == 1
    assert 'my_bot.py", line 4, in broken' in done.stderr
    assert "Traceback" not in done.stderr


def test_no_seat_or_study_can_name_one_over_http(write, tmp_path, server):
    write(f"open({str(tmp_path / 'ran')!r}, 'w').close()\n{FIRST}")
    name = f"{tmp_path / 'my_bot.py'}:choose"
    asked = {
        "/api/games": {"scenario": "gazala/rush", "seats": {"axis": name, "allies": "human"}},
        "/api/studies": {"scenarios": ["gazala/rush"], "games": 2, "axis": name},
    }
    for path, body in asked.items():
        answer = server.http.post(path, json=body)
        assert (answer.status_code, "Choose from:" in answer.text) == (422, True), answer.text
    assert not (tmp_path / "ran").exists()
