import pytest

pytest.register_assert_rewrite("tests.games.gazala.scene")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "rule(*numbers): the rules of Gazala that a test checks")
