from hypothesis import given
from hypothesis import strategies as st

from sandtable.engine.hex_moves import NO_SIDES, Network
from sandtable.engine.hex_sight import Sight
from sandtable.engine.hexes import OFF_MAP, Grid, area_of, hexes_in


@st.composite
def grids_with_hexes(draw):
    grid = Grid(draw(st.integers(2, 14)), draw(st.integers(2, 14)))
    return grid, draw(st.lists(st.integers(0, grid.size - 1), min_size=2, max_size=12))


def test_neighbours_come_in_direction_order():
    grid = Grid(11, 11)
    around = [grid.names[grid.neighbour(grid.find("F5"), direction)] for direction in range(6)]
    assert around == ["F4", "G5", "F6", "E6", "E5", "E4"]
    assert grid.neighbour(grid.find("A1"), 4) == grid.find("L1") == OFF_MAP
    assert Grid(28, 2).names[25:29] == ["Z1", "AA1", "AB1", "A2"]


@given(grids_with_hexes(), st.integers(0, 15))
def test_areas_agree_with_distances(drawn, radius):
    grid, hexes = drawn
    near = [hex for hex in range(grid.size) if grid.distance(hexes[0], hex) <= radius]
    assert hexes_in(grid.within(hexes[0], radius)) == near
    touching = [hex for hex in range(grid.size) if min(grid.distance(hex, h) for h in hexes) <= 1]
    assert hexes_in(grid.around(area_of(hexes))) == touching


@given(grids_with_hexes())
def test_sight_goes_both_ways_and_a_screen_blocks_as_terrain_does(drawn):
    grid, (origin, *blockers) = drawn
    terrain, screened = Sight(grid, area_of(blockers)), Sight(grid, 0)
    seen = terrain.seen(origin, grid.everywhere, 0)
    assert seen == screened.seen(origin, grid.everywhere, area_of(blockers))
    assert hexes_in(seen) == [h for h in range(grid.size) if terrain.sees(origin, h, 0)]
    assert hexes_in(seen) == [
        h for h in range(grid.size) if screened.sees(origin, h, area_of(blockers))
    ]
    assert hexes_in(seen) == [h for h in range(grid.size) if terrain.seen(h, 1 << origin, 0)]


@given(grids_with_hexes(), st.integers(1, 6))
def test_every_hex_in_reach_has_a_route_within_the_allowance(drawn, allowance):
    grid, (start, *others) = drawn
    barred, stops = area_of(others[::2]), area_of(others[1::2])
    network = Network(grid, lambda _from, to, _direction: 1 + to % 3 // 2)
    for end in hexes_in(network.reach(start, allowance, barred, barred | stops, NO_SIDES)):
        route = network.route(start, end, allowance, barred | stops, NO_SIDES, 0, NO_SIDES)
        assert route[-1] == end
        assert sum(1 + hex % 3 // 2 for hex in route) <= allowance
        assert not area_of(route) & barred
        assert not area_of(route[:-1]) & stops
