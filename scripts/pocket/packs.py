"""Compiles and packs the Python modules. It runs inside Pyodide, whose bytecode they must be in.

/source has Rollwise, its libraries and NumPy, and the packs go to /out. The first roll gets only
the modules that a rehearsal of it imports.
"""

import gzip
import importlib
import json
import marshal
import os
import re
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SOURCE, OUT = Path("/source"), Path("/out")
_UNUSED = re.compile(
    r"(^|/)(tests?|testing|templates|__pycache__|compiled)/|\.(pyi|pxd|pyx|c|h|a|typed|cpp|pot?)$"
    r"|^numpy/(f2py|random|fft|typing|_pyinstaller|_core/(include|lib))/|_tests\.cpython|_simd\."
    r"|^rollwise/((cli|web|terminal|page|training)/|gym\.py|coach/batch\.py)"
    r"|^(pydoc_data|unittest|xmlrpc|wsgiref|_pyrepl)/"
    r"|^sqlalchemy/(orm|ext/asyncio)/"
)


def _imported() -> set[str]:
    files = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    return {re.sub(r"^/source/|^/lib/python\d+\.zip/", "", file) for file in files if file}


def _compiled(path: str, content: bytes) -> tuple[str, bytes]:
    if not path.endswith(".py") or "/migrations/" in path:  # Alembic reads those as source
        return path, content
    has_needed_docs = path.startswith(("pyodide/", "_pyodide/"))
    code = compile(content, path, "exec", dont_inherit=True, optimize=1 if has_needed_docs else 2)
    return f"{path}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _write_pack(name: str, files: list[tuple[str, bytes]]) -> None:
    """See `unpack` in page/pocket/engine.js."""
    index = json.dumps([(path, len(content)) for path, content in files]).encode()
    whole = b"".join([index, b"\n", *(content for _, content in files)])
    (OUT / f"{name}.bin").write_bytes(gzip.compress(whole, mtime=0))


def main() -> None:
    sys.path.insert(0, str(SOURCE))
    os.environ["ROLLWISE_HOME"] = "/tmp/home"
    start = importlib.import_module("rollwise.pocket.start")
    start.start()
    start.rehearse()
    first = _imported()
    for module in ("numpy.ma", "numpy.polynomial", "mmap"):
        importlib.import_module(module)
    for file in (SOURCE / "rollwise/coach").glob("*.py"):
        if file.stem != "batch":  # which needs Numba
            importlib.import_module(f"rollwise.coach.{file.stem}")
    for_coach = _imported() | {"encodings/cp437.py"}  # for the names in a table's zip

    with zipfile.ZipFile(next(Path("/lib").glob("python*.zip"))) as standard:
        files = {path: standard.read(path) for path in standard.namelist() if path[-1] != "/"}
    sources = (path for path in SOURCE.rglob("*") if path.is_file())
    files |= {path.relative_to(SOURCE).as_posix(): path.read_bytes() for path in sources}
    packs: dict[str, list[tuple[str, bytes]]] = {
        name: [] for name in ("library", "rollwise", "coach", "rest")
    }
    for path in sorted(path for path in files if path in for_coach or not _UNUSED.search(path)):
        if path == "rollwise/language/names.py":  # of every language, so not before the first roll
            names = ["rest"]
        elif path.startswith("rollwise/"):
            names = ["rollwise"]
        elif path in first:
            names = ["library"]
        elif path.startswith("numpy/"):
            names = ["coach"]
        else:
            names = ["coach", "rest"] if path in for_coach else ["rest"]
        compiled = _compiled(path, files[path])
        for name in names:
            packs[name].append(compiled)
    with zipfile.ZipFile(OUT / "library.zip", "w") as library:
        for path, content in packs.pop("library"):
            library.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, 9)
    for name, packed in packs.items():
        _write_pack(name, packed)
