"""These tests hold what was released, so they use only the command, HTTP and `import rollwise`."""

import shutil

import pytest

from tests.released import figures
from tests.released.frozen import BEHIND_A_PROXY
from tests.support.server import Server


@pytest.fixture(scope="session")
def new_home(tmp_path_factory, solved_once):
    def make():
        home = tmp_path_factory.mktemp("released") / "home"
        shutil.copytree(solved_once[0], home / "cache")
        return home

    return make


@pytest.fixture(scope="session")
def hosted(new_home):
    """One server that guests can reach, for the tests that only add games to it."""
    with Server(new_home(), *BEHIND_A_PROXY, forked=True) as server:
        yield server


@pytest.fixture
def owner(hosted):
    client = figures.owner(hosted)
    yield client
    client.close()


@pytest.fixture
def guest(hosted):
    with figures.device(hosted) as client:
        yield client
