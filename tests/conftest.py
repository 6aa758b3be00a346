import pytest
from hypothesis import settings

pytest.register_assert_rewrite(
    "tests.playing",
    "tests.serving",
    "tests.kills",
    "tests.browser.hands",
    "tests.games.typed",
    "tests.games.gazala.scene",
    "tests.games.levant.scene",
    "tests.games.kasserine.scene",
)

from tests.postgres import Postgres  # noqa: E402
from tests.serving import Server  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("data"))
    yield running
    running.stop()


@pytest.fixture
def own_server(tmp_path):
    """A server that one test may fill, stop and restart."""
    running = Server(tmp_path / "data")
    yield running
    running.stop()


@pytest.fixture(scope="session")
def postgres():
    cluster = Postgres()
    yield cluster
    cluster.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def dialect(request):
    return request.param


@pytest.fixture
def new_database(postgres):
    """Make PostgreSQL databases that go with the test. Later their files are slow to delete."""
    made = []

    def make():
        made.append(postgres.new_database())
        return made[-1]

    yield make
    for url in made:
        postgres.execute(f"DROP DATABASE {url.rpartition('/')[2]} (FORCE)")


@pytest.fixture
def database(request, dialect):
    """The URL of an empty PostgreSQL database, or None for SQLite in a data folder."""
    return request.getfixturevalue("new_database")() if dialect == "postgresql" else None
