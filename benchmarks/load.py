"""Many four-seat tables at once, on one server process and loopback. Every seat has a stream open,
and every table makes a move every two seconds."""

import asyncio
import gc
import json
import multiprocessing
import random
import resource
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import quantiles

import psutil
import uvloop

from benchmarks.size import sized
from rollwise.host import operations as ops
from rollwise.host.sharing.invitations import invite
from rollwise.host.sharing.lobby import Place
from rollwise.host.sharing.open_network import set_reachable
from rollwise.host.sharing.sign_in import admit_guest, database_id
from rollwise.host.tables.seating import Entrant
from tests.support.host import OwnersHost
from tests.support.server import Server

PACE = 2.0
SECONDS = sized(40, 4)


def lay_tables(home: Path, count: int) -> list[tuple[str, list[str]]]:
    """Each table's id, and its four guests' cookies."""
    tables = []
    with closing(OwnersHost(home / "rollwise.db")) as host:
        host.clock.catch_up()
        set_reachable(host, lambda: True)
        for _ in range(count):
            guests, tokens = zip(*(admit_guest(host) for _ in range(4)), strict=True)
            view = ops.start_game(host, guests[0], "crag", [Entrant("A")], shared=True)
            link = invite(host, guests[0], view.id, tokens[0])
            for name, guest in zip("BCD", guests[1:], strict=True):
                view = ops.join(host, guest, link, name)
            places = [Place(seat) for seat in range(4)]
            ops.arrange_seats(host, guests[0], view.id, view.version, places, start=True)
            tables.append((view.id, [f"rollwise-{database_id(host)}={token}" for token in tokens]))
    return tables


@dataclass
class Table:
    """The client is written on bare sockets, as it shares the machine with the server."""

    id: str
    cookies: list[str]
    port: int
    view: dict = field(default_factory=dict)
    sent: dict[int, tuple[float, int]] = field(default_factory=dict)  # when and by whom, by version
    seen: list[list[int]] = field(default_factory=lambda: [[] for _ in range(4)])
    lines: list = field(default_factory=list)
    delays: list[float] = field(default_factory=list)

    async def connect(self, seat: int, line: str, body: bytes = b""):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.ask(writer, seat, line, body)
        return reader, writer

    def ask(self, writer: asyncio.StreamWriter, seat: int, line: str, body: bytes) -> None:
        head = (
            f"{line} HTTP/1.1\r\nhost: 127.0.0.1\r\ncookie: {self.cookies[seat]}\r\n"
            f"content-type: application/json\r\ncontent-length: {len(body)}\r\n\r\n"
        )
        writer.write(head.encode() + body)

    async def watch(self, seat: int) -> None:
        reader, writer = await self.connect(seat, f"GET /api/games/{self.id}/live")
        with closing(writer):
            while True:
                message = await reader.readuntil(b"\n\n")
                arrived, (_, found, rest) = time.perf_counter(), message.partition(b'"version":')
                if found:
                    version = int(rest[: rest.index(b",")])
                    if version in self.sent and version not in self.seen[seat]:
                        began, mover = self.sent[version]
                        self.delays += [arrived - began] * (mover != seat)
                    self.seen[seat].append(version)

    async def sit_down(self) -> None:
        self.lines = [await self.connect(seat, f"GET /api/games/{self.id}") for seat in range(4)]
        for reader, _ in self.lines:
            self.view = await answer(reader)

    async def play(self, moves: int, pace: float, chance: random.Random) -> None:
        lines = self.lines
        due = time.perf_counter() + chance.uniform(0, pace)
        for _ in range(moves):
            await asyncio.sleep(due - time.perf_counter())
            view, due = self.view, due + pace
            seat, version = view["seat"], view["version"]
            move = chance.choice(view["moves"]) if view["dice"] else "roll"
            body = json.dumps({"version": version, "move": move}).encode()
            self.sent[version + 1] = time.perf_counter(), seat
            self.ask(lines[seat][1], seat, f"POST /api/games/{self.id}/moves", body)
            self.view = await answer(lines[seat][0])
        for _, writer in lines:
            writer.close()


async def answer(reader: asyncio.StreamReader) -> dict:
    head = await reader.readuntil(b"\r\n\r\n")
    body = await reader.readexactly(int(head.partition(b"content-length: ")[2].split()[0]))
    if not head.startswith(b"HTTP/1.1 200"):
        raise RuntimeError(body)
    return json.loads(body)


async def run(tables: list[Table], moves: int, pace: float, server: psutil.Process) -> float:
    """The share of a core that the server used."""
    watchers, chance = [], random.Random(1)
    for table in tables:
        watchers += [asyncio.create_task(table.watch(seat)) for seat in range(4)]
        async with asyncio.timeout(10):
            while not all(table.seen):
                await asyncio.sleep(0.001)
    for table in tables:
        await table.sit_down()
    gc.freeze()
    server.cpu_percent()
    await asyncio.gather(*(table.play(moves, pace, chance) for table in tables))
    busy = server.cpu_percent()
    await asyncio.sleep(1)
    for watcher in watchers:
        watcher.cancel()
    return busy


def misbehave(port: int) -> None:
    """Keeps no cookie, polls as fast as it can, and starts games as a new guest each time."""

    async def pester(line: str, body: bytes) -> None:
        client = Table("", ["rollwise=made-up"], port)
        reader, writer = await client.connect(0, line, body)
        while True:
            with suppress(RuntimeError):  # it is refused, and asks again
                await answer(reader)
            client.ask(writer, 0, line, body)

    async def all_at_once() -> None:
        asked = [("GET /api/home", b"")] * 3 + [("POST /api/games", b'{"game": "crag"}')]
        await asyncio.gather(*(pester(*each) for each in asked))

    uvloop.run(all_at_once())


def measure(count: int, moves: int, pace: float, *, pestered: bool = False) -> float:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder) / "home"
        laid = lay_tables(home, count)
        with Server(home, "--public-url", "http://127.0.0.1") as server:
            tables = [Table(*table, server.port) for table in laid]
            pest = multiprocessing.Process(target=misbehave, args=[server.port], daemon=True)
            if pestered:
                pest.start()
            busy = uvloop.run(run(tables, moves, pace, psutil.Process(server.process.pid)))
            if pestered:
                assert pest.is_alive()
                pest.kill()
            status = Path(f"/proc/{server.process.pid}/status").read_text()
            peak = int(status.partition("VmHWM:")[2].split()[0]) / 1000
        with closing(sqlite3.connect(home / "rollwise.db")) as db:
            query = "SELECT game_id, count(*) FROM events WHERE kind != 'reseat' GROUP BY 1"
            stored = dict(db.execute(query))
    wrong = sum(abs(stored.get(table.id, 0) - moves) for table in tables)
    missed = sum(len(table.sent.keys() - set(seen)) for table in tables for seen in table.seen)
    delays = quantiles([1000 * delay for table in tables for delay in table.delays], n=100)
    figures = f"{delays[49]:>10.1f}{delays[94]:>8.1f}{delays[98]:>8.1f}{busy:>7.0f}{peak:>6.0f}"
    print(f"{count:>6}{count * moves:>7}{wrong:>17}{missed:>8}{figures}", flush=True)
    return delays[94]


def main() -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_000), most))
    print("Tables  Moves  Lost or doubled  Missed  Median ms     p95     p99  CPU %    MB")
    idle = measure(1, sized(100, 5), 0.2)
    for count in sized((50, 500), (2,)):
        busy = measure(count, int(SECONDS / PACE), PACE)
        print(f"  p95 is {busy / idle:.1f} times that of one table on an idle server.")
        pestered = measure(count, int(SECONDS / PACE), PACE, pestered=True)
        print(f"  With one badly behaved client, p95 is {pestered / busy:.1f} times that without.")


if __name__ == "__main__":
    main()
