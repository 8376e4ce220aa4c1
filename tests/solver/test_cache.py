import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from rollwise.rules.rulesets.file import ruleset_from
from rollwise.solver import cache
from rollwise.solver.tables import Tables
from tests.support.dice import CRAG
from tests.support.server import run

MEAN = pytest.approx(149.847593, abs=1e-4)


def test_a_table_is_solved_once_and_then_read(home):
    assert not Tables(CRAG).load("points")
    assert Tables(CRAG).mean == MEAN
    assert Tables(CRAG).load("points")


@pytest.mark.parametrize("change", [{"rolls": 3}, {"categories": "reversed"}])
def test_other_rules_do_not_get_this_table(change):
    assert Tables(CRAG).mean == MEAN
    document = json.loads(CRAG.document)
    if "categories" in change:
        change = {"categories": document["categories"][::-1]}
    assert not Tables(ruleset_from({**document, **change}, "")).load("points")


@pytest.mark.parametrize(
    "harm", [lambda was: was[:-1000], lambda was: was[:-5000] + b"x" + was[-4999:]]
)
def test_a_damaged_table_is_made_again(home, harm):
    assert Tables(CRAG).mean == MEAN
    (path,) = (home / "cache").glob("points-*")
    path.write_bytes(harm(path.read_bytes()))
    assert not Tables(CRAG).load("points")
    assert Tables(CRAG).mean == MEAN
    assert Tables(CRAG).load("points")


def test_a_write_that_fails_part_way_keeps_the_old_file_and_leaves_no_litter(home, monkeypatch):
    cache.write("kept", b"old")

    def run_out_of_space(path, content):
        with path.open("wb") as file:
            file.write(content[:3])
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", run_out_of_space)
    cache.write("kept", b"new")
    assert cache.read("kept") == b"old"
    assert [path.name for path in (home / "cache").iterdir()] == ["kept"]


def test_processes_can_share_a_cold_cache_and_damaged_machine_code_is_compiled_again(home):
    def advise(_=None):
        return json.loads(run(home, "advise", "crag", "255", "--json").stdout)

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(advise, range(2))
    assert first == second
    files = list((home / "cache").iterdir())
    assert len(files) == 2  # the table, and the kernel
    for path in files:
        path.write_bytes(path.read_bytes()[:-3000] + bytes(3000))
    assert advise() == first
