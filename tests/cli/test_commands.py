import json
import socket
import subprocess
import sys

import pytest

from tests.playing import SCENARIOS, played


def run(*arguments):
    command = [sys.executable, "-m", "sandtable", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)


def saved(tmp_path, record):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(record))
    return path


def test_scenarios_lists_ids_titles_and_the_options_of_one():
    listed = json.loads(run("scenarios", "--json").stdout)
    assert [each["id"] for each in listed] == SCENARIOS
    assert listed[3] == {"id": "gazala/rush", "title": "Rush"}
    assert "2-auto90" in run("scenarios", "gazala/rush", "-o", "axis_group=ariete").stdout


def test_simulate_gives_the_same_games_with_any_number_of_workers(tmp_path):
    results = []
    for workers in (1, 2):
        folder = tmp_path / str(workers)
        arguments = ["--games", 6, "--seed", 5, "--allies", "random", "-o", "axis_group=trento"]
        done = run(
            "simulate",
            "gazala/rush",
            *arguments,
            "--workers",
            workers,
            "--records",
            folder,
            "--json",
        )
        records = [json.loads(path.read_text()) for path in sorted(folder.iterdir())]
        results.append((json.loads(done.stdout) | {"seconds": 0}, records))
    assert results[0] == results[1]
    result, records = results[0]
    assert result["games"] == sum(result["wins"].values()) == len(records) == 6
    assert result["actions"] == sum(len(record["steps"]) - 1 for record in records)
    assert {record["options"]["axis_group"] for record in records} == {"trento"}
    assert len({record["options"]["allies_group"] for record in records}) > 1


def test_replay_prints_the_log_with_dice_rules_and_the_result(tmp_path):
    game = played()
    text = run("replay", saved(tmp_path, game.record())).stdout
    assert "\nTurn 7\n" in text
    assert "[GHQ: " in text
    assert "(14.3)" in text
    assert text.endswith("Allies {allies}, Axis {axis}.\n".format(**game.scores))


def test_verify_exits_0_for_a_true_record_3_for_other_rules_and_1_if_altered(tmp_path):
    record = played().record()
    assert run("replay", saved(tmp_path, record), "--verify").returncode == 0
    record["steps"][0]["rules"] = 0
    assert run("replay", saved(tmp_path, record), "--verify").returncode == 3
    record["steps"][0]["dice"][0] = record["steps"][0]["dice"][0] % 6 + 1
    done = run("replay", saved(tmp_path, record), "--verify")
    assert (done.returncode, "altered" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulate", "gazala/nowhere"], "Unknown scenario 'gazala/nowhere'"),
        (["simulate", "gazala/rush", "--axis", "clever"], "Unknown computer player 'clever'"),
        (["simulate", "gazala/rush", "-o", "weather=wet"], "Unknown option 'weather'"),
        (["simulate", "gazala/rush", "-o", "north"], "NAME=VALUE"),
        (["simulate", "gazala/rush", "--games", "0"], "--games"),
        (["simulate", "gazala/rush", "--records", __file__], "File exists"),
        (["replay", "absent.json"], "absent.json cannot be read"),
        (["replay", __file__], "bad JSON"),
        (["serve", "--port", "0", "--data", __file__], "cannot be used"),
        (["serve", "--port", "0", "--database", "nonsense"], "cannot be opened"),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_a_mistake_gets_a_plain_message(arguments, cause):
    done = run(*arguments)
    assert done.returncode in (1, 2)
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_a_port_in_use_is_named_and_nothing_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("serve", "--port", port, "--data", tmp_path / "data")
    assert done.returncode == 1
    assert done.stderr.startswith(f"Port {port} is already in use.")
    assert not (tmp_path / "data").exists()
