"""Files that save work and can always be made again. No failure here is an error."""

import hashlib
import mmap
import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rollwise.folders import cache_folder

_DIGEST = 32
_NAME = re.compile(r"([a-z_]+)(?:-(.+))?-[0-9a-f]{24}(\.[0-9a-f]{8}\.part)?")


class Stored(NamedTuple):
    path: Path
    kind: str
    game: str | None
    size: int


def name_for(kind: str, *inputs: object) -> str:
    """A file name that changes with anything that went into the content."""
    return f"{kind}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:24]}"


def read(name: str) -> bytes | None:
    """The content, unless it is missing or damaged."""
    try:
        whole = (cache_folder() / name).read_bytes()
    except OSError:
        return None
    content = whole[_DIGEST:]
    return content if whole[:_DIGEST] == _digest(name, content) else None


def mapped(name: str) -> memoryview | None:
    """Like `read`, but it takes memory only for the parts that are then used."""
    try:
        with (cache_folder() / name).open("rb") as file:
            promised = file.read(_DIGEST)
            if (
                hashlib.file_digest(file, lambda: hashlib.sha256(name.encode())).digest()
                != promised
            ):
                return None
            return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))[_DIGEST:]
    except OSError:
        return None


def stored() -> list[Stored]:
    """Every file that Rollwise put here. Anything else in the folder is not ours to touch."""
    found = []
    for path in sorted(cache_folder().glob("*")):
        if name := _NAME.fullmatch(path.name):
            with suppress(OSError):
                found.append(Stored(path, name[1], name[2], path.stat().st_size))
    return found


def write(name: str, content: bytes) -> None:
    """Readers see the old file or the new. Two writers have the same content, so either may win."""
    folder = cache_folder()
    draft = folder / f"{name}.{secrets.token_hex(4)}.part"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(_digest(name, content) + content)
        draft.replace(folder / name)
    except OSError:
        with suppress(OSError):
            draft.unlink()


def _digest(name: str, content: bytes) -> bytes:
    return hashlib.sha256(name.encode() + content).digest()
