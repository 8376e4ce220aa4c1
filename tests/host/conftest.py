from contextlib import closing
from itertools import count

import pytest

from tests.support.dice import CRAG, restore
from tests.support.host import OwnersHost


@pytest.fixture
def carry(tmp_path):
    """Back up on one computer, and restore on the other from a process of its own."""
    numbers = count()

    def carry(source, target):
        file = tmp_path / f"{next(numbers)}.backup"
        source.back_up_to(file)
        with closing(OwnersHost(target.database.path)) as command:
            return restore(command, file)

    return carry


@pytest.fixture
def coach(host, other, solved_cache):
    host.warm_up(CRAG)
    other.warm_up(CRAG)
