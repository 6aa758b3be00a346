import pytest

from sandtable.campaign import changes, entries, exports, formats, own_grids
from sandtable.campaign.errors import Refused
from tests.authoring.conftest import shelf  # noqa: F401
from tests.campaign.club import paused_day

SET = b"""title = "Ours"
max_players = 4
total_points = 15
grids = [{ number = 1, title = "Mine", scenario = "gazala/mine" }]
groups = [
  { id = "ariete", name = "Ariete", side = "axis", coys = 3 },
  { id = "free-french", name = "Free French", side = "allies", coys = 8 },
]
"""
RULES = 'base = "gazala/rush"\nvictory.objectives.Oasis.points = 9\n'


@pytest.fixture
def mine(request):
    return request.getfixturevalue("shelf") / "mine.toml"


def with_table(day):
    grid = own_grids.grid_of(day, "gazala/mine")
    entry = entries.TableAdded(at=day.log[0].at, by="desk", table=9, grid=grid.number, new=grid)
    return changes.after(day, [entry])


def test_a_set_that_names_the_users_scenario_keeps_a_copy(mine):
    mine.write_text(RULES)
    day = paused_day("AB", 1, formats.parse(SET)).day
    mine.unlink()
    loaded, _ = exports.load_event(exports.event_json(day, {}))
    assert loaded.format.grid(1).lines()[0].points == 9
    with pytest.raises(Refused, match="Unknown scenario 'gazala/mine'"):
        formats.parse(SET)


def test_a_scenario_without_the_sets_groups_is_for_paper_alone(mine):
    mine.write_text(RULES + 'groups.remove = ["trento"]')
    grid = with_table(paused_day("AB").day).format.grid(6)
    assert (grid.scenario, grid.lines()[0].points) == (None, 9)
    with pytest.raises(Refused, match="only on paper"):
        with_table(paused_day("AB", on_screen=True).day)


def test_undoing_the_table_takes_its_grid_away(mine):
    mine.write_text(RULES)
    day = with_table(paused_day("AB").day)
    day = changes.after(day, changes.undo_entries(day, len(day.log) - 1, day.log[0].at))
    assert len(day.format.grids) == 5
    assert with_table(day).tables[9].grid == 7
