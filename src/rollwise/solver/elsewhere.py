"""Solves in a process of its own, so that compiling neither stalls nor swells a running game."""

import json
import os
import pickle
import subprocess
import sys

from rollwise.rules.errors import RollwiseError
from rollwise.rules.ruleset import Ruleset
from rollwise.rules.ruleset_file import ruleset_from
from rollwise.solver.tables import PARTS, tables_of


def solve_elsewhere(rules: Ruleset) -> None:
    """Returns once `tables_of(rules)` has all that a coach needs."""
    tables = tables_of(rules)
    if all(map(tables.load, PARTS)):
        return
    # The tables come back through a pipe, as the cache may not be writable.
    command = [sys.executable, "-P", "-m", __name__]
    done = subprocess.run(command, input=rules.document.encode(), capture_output=True)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().splitlines()
        raise RollwiseError(said[-1] if said else "The solver was stopped.")
    tables.parts.update(pickle.loads(done.stdout))


def _main() -> None:
    if hasattr(os, "nice"):
        os.nice(5)
    rules = ruleset_from(json.load(sys.stdin), "the rules")
    tables = tables_of(rules)
    for part in PARTS:
        if not tables.load(part):
            tables.build(part)
    pickle.dump(tables.parts, sys.stdout.buffer)


if __name__ == "__main__":
    _main()
