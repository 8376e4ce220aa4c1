"""The real command, forked from a process that has done the slow imports once for all tests."""

import multiprocessing
import os
import sys


class Forked:
    """As much of a `Popen` as the tests use."""

    def __init__(self, arguments, env, cwd):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(
            ["rollwise.cli", "rollwise.web.server", "sqlalchemy.dialects.sqlite"]
        )
        reading, writing = context.Pipe(duplex=False)
        self._child = context.Process(target=_run, args=(arguments, env, cwd, writing))
        self._child.start()
        with reading, writing:
            self.stdout = os.fdopen(os.dup(reading.fileno()))
        self.pid, self.kill = self._child.pid, self._child.kill

    def poll(self):
        return self._child.exitcode

    def communicate(self):
        self._child.join()
        self.stdout.close()


def _run(arguments, env, cwd, output):
    from rollwise.cli import main

    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    sys.stdout = os.fdopen(os.dup(output.fileno()), "w")
    sys.argv = ["rollwise", *arguments]
    main()
