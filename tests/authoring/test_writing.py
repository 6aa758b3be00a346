import copy
import difflib
import tomllib
from random import Random

import pytest

from sandtable.authoring import files
from sandtable.authoring.difference import same
from sandtable.authoring.faults import whole_data
from sandtable.engine import catalogue


def written(opened, change):
    """Return the file after a change, having checked that it means the changed data."""
    data = copy.deepcopy(opened["data"])
    change(data)
    text = files.text_of(files.Work(source=opened["source"], data=data), "mine")
    assert same(whole_data(tomllib.loads(text)), data | {"id": f"{data['game']}/mine"})
    return text


def changed_lines(scenario, change):
    opened = files.opened(scenario, True)
    lines = difflib.ndiff(opened["source"].splitlines(), written(opened, change).splitlines())
    return [line for line in lines if line[0] in "+-" and not line.startswith("id = ", 2)]


@pytest.mark.parametrize("scenario", catalogue.shipped_ids())
def test_a_shipped_scenario_is_saved_as_it_was_written_but_for_its_id(scenario):
    assert changed_lines(scenario, lambda data: None) == []


def test_painting_a_hex_changes_one_line():
    def paint(data):
        data["map"]["grid"] = "B" + data["map"]["grid"][1:]

    old, new = changed_lines("gazala/rush", paint)
    assert new == "+ B" + old[3:]


def test_new_keys_and_entries_go_above_the_comment_on_the_next_table():
    def change(data):
        data["more_coys_take_north"] = True
        data["south"]["attach_all"] = True
        hill = {"name": "Hill", "hexes": ["A1"], "units": "any", "points": 1}
        data["victory"]["objectives"].append(hill)

    text = written(files.opened("gazala/rush", True), change)
    assert "\nmore_coys_take_north = true\n\n# M4.1" in text
    assert "attach_all = true\n\n# M4.2\n[victory]" in text
    assert '\n\n[[victory.objectives]]\nname = "Hill"' in text
    assert "points = 1\n\n# The map is designed" in text


@pytest.mark.parametrize("left", [2, 0])
def test_removing_the_last_entries_keeps_the_comment_on_the_next_table(left):
    def change(data):
        del data["victory"]["objectives"][left:]

    text = written(files.opened("gazala/rush", True), change)
    assert "\n\n# The map is designed to fit the source's text." in text
    assert "decoration.\n[map]" in text


def test_only_what_differs_from_the_common_data_is_written():
    def change(data):
        data["figures"]["retreat"] = 2
        data["map"]["places"][1]["fort"] = True
        data["map"]["roads"].append("0101 0102")
        del data["map"]["rivers"]["Damour"]
        data["setups"]["exporter"]["pieces"]["V01"]["at"] = "0911"

    own = tomllib.loads(written(files.opened("levant/damascus", True), change))
    assert own["figures"] == {"retreat": 2}
    assert own["map"] == {
        "places": {"Acre": {"fort": True}},
        "roads": {"add": ["0101 0102"]},
        "rivers": {"remove": ["Damour"]},
    }
    assert own["setups"] == {"exporter": {"pieces": {"V01": {"at": "0911"}}}}


def test_house_rules_stay_a_small_file_over_their_base():
    source = '# Ours.\nbase = "gazala/rush"\n\n[equipment.GRANT]\narmour = [7, 4] # Uparmoured.\n'

    def change(data):
        data["equipment"]["GRANT"]["armour"] = [8, 4]

    text = written(files.read(source.encode("utf-8-sig").replace(b"\n", b"\r\n")), change)
    assert text == source.replace("7", "8").replace('rush"\n', 'rush"\nid = "gazala/mine"\n')


def test_awkward_text_survives():
    title = 'a "b" \\ <i>\x1b\t\u00e9 """\n# c'
    opened = files.opened("gazala/rush", True)
    assert tomllib.loads(written(opened, lambda data: data.update(title=title)))["title"] == title


def spoil(part, random, depth=0):
    """Change, add or remove something, at any depth."""
    key = random.choice(list(part) if isinstance(part, dict) else range(len(part)))
    value, choice = part[key], random.random()
    if isinstance(value, dict | list) and value and choice < 0.9 - depth / 8:
        spoil(value, random, depth + 1)
    elif key in ("game", "id"):
        pass
    elif choice < 0.6:
        part[key] = random.choice([7, "new", [1, 2], True])
    elif choice < 0.8:
        del part[key]
    elif isinstance(part, list):
        part.insert(key, copy.deepcopy(value))
    else:
        part[f"{key} again"] = copy.deepcopy(value)


@pytest.mark.parametrize("scenario", ["gazala/across-the-ridge", "levant/litani", "kasserine/gap"])
def test_any_run_of_changes_is_written_so_that_it_reads_back(scenario):
    random, opened = Random(1), files.opened(scenario, True)
    for _ in range(25):
        text = written(opened, lambda data: [spoil(data, random) for _ in range(3)])
        opened = {"source": text, "data": whole_data(tomllib.loads(text))}
