"""The history pages with 1,000 and 10,000 games, beside SQLite reading the same rows."""

import random
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.size import sized
from rollwise import load_rules
from rollwise.rules.moves import turn_moves
from rollwise.rules.notation.record import Record, write_record
from rollwise.rules.play import after
from rollwise.rules.position import Position
from rollwise.rules.referee import event_for
from tests.support.server import Server
from tests.support.waiting import until

SIZES = sized((1_000, 10_000), (4, 8))
PAGES = "/api/history", "/api/practice", "/api/learn", "/api/faces", "/api/home"
RULES = load_rules("yacht-dice")


def random_record(chance: random.Random) -> str:
    """Random play makes the most mistakes, and so the most puzzles to sort through."""
    position, events, seed = Position.opening(RULES, 1), [], chance.randbytes(32)
    while not position.finished:
        events.append(event_for(position, chance.choice(turn_moves(position)), 0, seed))
        position = after(position, events[-1])
    return write_record(Record(RULES, ("You",), (None,), 0, tuple(events), finished=True))


def milliseconds(work: Callable[[], object], runs: int = 9) -> float:
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times) * 1000


def fill(server: Server) -> None:
    chance = random.Random(1)
    records = "".join(random_record(chance) for _ in range(SIZES[0]))
    importing = milliseconds(
        lambda: server.api.post("/api/import", content=records).raise_for_status(), 1
    )

    def review_all() -> None:
        with closing(sqlite3.connect(server.home / "rollwise.db")) as db:
            waiting = "SELECT count(*) FROM results WHERE unaided IS NULL"
            until(lambda: db.execute(waiting).fetchone() == (0,), seconds=600)

    reviewing = milliseconds(review_all, 1)
    print(f"A game: import {importing / SIZES[0]:.0f} ms, review {reviewing / SIZES[0]:.0f} ms.")


def multiply(server: Server) -> None:
    """Copies every game under new ids, as importing and reviewing them all takes minutes."""
    with closing(sqlite3.connect(server.home / "rollwise.db")) as db, db:
        for table in ("games", "seats", "events", "results", "puzzles"):
            key = "id" if table == "games" else "game_id"
            db.execute(f"CREATE TEMP TABLE copy_of_{table} AS SELECT * FROM {table}")
            for copy in range(1, SIZES[1] // SIZES[0]):
                db.execute(f"UPDATE copy_of_{table} SET {key} = '{copy}x' || substr({key}, 3)")
                db.execute(f"INSERT INTO {table} SELECT * FROM copy_of_{table}")


def measure(server: Server) -> dict[str, float]:
    with closing(sqlite3.connect(server.home / "rollwise.db")) as db:
        # Imported dice are not counted as faces rolled, so these are made to count.
        db.execute("UPDATE results SET faces = '[25, 25, 25, 25, 25, 25]'")
        db.commit()
        bare = milliseconds(lambda: db.execute("SELECT * FROM results").fetchall())
    times = {page: milliseconds(partial(server.api.get, page)) for page in PAGES}
    return {**times, "SQLite alone, every result": bare}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "home") as server:
        fill(server)
        figures = [measure(server)]
        multiply(server)
        figures.append(measure(server))
    print(f"{'Milliseconds':<30}{SIZES[0]:>10,}{SIZES[1]:>10,}{'growth':>9}")
    for what, few in figures[0].items():
        print(f"{what:<30}{few:>10.1f}{figures[1][what]:>10.1f}{figures[1][what] / few:>8.1f}×")


if __name__ == "__main__":
    main()
