"""Compiles functions with Numba, keeps the machine code, and runs it on every core."""

import io
import os
import sys
import tempfile
import threading
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from pathlib import Path
from typing import Any

import numba

from rollwise.solver import cache
from rollwise.solver.lattice import Array

# Nothing compiled allocates, so reference counts (which threads would fight over) are left out.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_compiling = threading.Lock()

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def compiled(function: Callable[..., None]) -> Callable[..., None]:
    """Compiled, or read from the cache, for the types of its first call."""
    machine_code: list[Callable[..., Any]] = []

    @wraps(function)
    def call(*arguments: Any) -> None:
        with _compiling:
            if not machine_code:
                machine_code.append(_compile(function, tuple(map(numba.typeof, arguments))))
        machine_code[0](*arguments)

    return call


def in_parallel(work: Callable[[Array], None], jobs: Array) -> None:
    """Deal the jobs out like cards, so that each core gets a fair mix of long and short."""
    hands = max(1, min(CORES, len(jobs)))
    with ThreadPoolExecutor(hands) as pool:
        list(pool.map(work, [jobs[hand::hands] for hand in range(hands)]))


def _compile(function: Callable[..., Any], signature: tuple[Any, ...]) -> Any:
    """Numba's own cache trusts its files, and fails on a full disk. So it gets a private folder,
    filled from our checked cache and saved back to it."""
    sources = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    inputs = function.__name__, sources, __file__, sys.version, numba.__version__
    name = cache.name_for("code", *inputs)
    usual_folder = numba.config.CACHE_DIR
    try:
        with tempfile.TemporaryDirectory() as folder:
            if saved := cache.read(name):
                zipfile.ZipFile(io.BytesIO(saved)).extractall(folder)
            numba.config.CACHE_DIR = folder
            code = numba.njit([signature], cache=True, **_OPTIONS)(function)
            if code.stats.cache_misses:
                cache.write(name, _zipped(Path(folder)))
            return code
    except OSError:
        return numba.njit([signature], **_OPTIONS)(function)
    finally:
        numba.config.CACHE_DIR = usual_folder


def _zipped(folder: Path) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path in folder.rglob("*.nb?"):
            archive.write(path, path.relative_to(folder))
    return content.getvalue()
