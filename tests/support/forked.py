"""The real command, forked from a process that has done the slow imports once for all tests."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

CAN_FORK = sys.platform == "linux"

_PRELOADED = [
    *("rollwise.cli", "rollwise.web.server", "rollwise.services.opening"),
    *("rollwise.solver.worker_process", "rollwise.coach.advice", "rollwise.coach.review"),
    # Libraries that are imported on first use.
    *("sqlalchemy.dialects.sqlite", "rich.table", "filelock", "pydantic.v1", "numpy.ma"),
    *("anyio._backends._asyncio", "uvloop", "uvicorn.protocols.http.auto"),
    *("alembic.command", "charset_normalizer", "tomlkit"),
]


def _start(*job):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_PRELOADED)
    child = context.Process(target=_run, args=job)
    child.start()
    return child


class Forked:
    """As much of a `Popen` as the tests' servers use."""

    def __init__(self, arguments, env, cwd):
        reading, writing = multiprocessing.Pipe(duplex=False)
        self._child = _start(arguments, env, cwd, {"stdout": writing})
        with reading, writing:
            self.stdout = os.fdopen(os.dup(reading.fileno()))
        self.pid, self.kill = self._child.pid, self._child.kill

    def poll(self):
        return self._child.exitcode

    def communicate(self):
        self._child.join()
        self.stdout.close()


def run_forked(arguments, env, input, timeout):
    with tempfile.TemporaryDirectory() as folder:
        files = {name: Path(folder, name) for name in ("stdin", "stdout", "stderr")}
        files["stdin"].write_text(input or "", "utf-8")
        child = _start(arguments, env, Path.cwd(), files)
        child.join(timeout)
        if child.exitcode is None:
            child.kill()
            raise subprocess.TimeoutExpired(arguments, timeout)
        output = (files[name].read_text("utf-8") for name in ("stdout", "stderr"))
        return subprocess.CompletedProcess(arguments, child.exitcode, *output)


def _run(arguments, env, cwd, streams):
    from rollwise.cli import main

    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    for name, end in streams.items():
        file = end if isinstance(end, Path) else os.dup(end.fileno())
        setattr(sys, name, open(file, "r" if name == "stdin" else "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    sys.argv = ["rollwise", *arguments]
    main()
