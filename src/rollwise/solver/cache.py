"""Files that save work and can always be made again. No failure here is an error."""

import hashlib
import secrets
from contextlib import suppress

from rollwise.folders import cache_folder

_DIGEST = 32


def name_for(kind: str, *inputs: object) -> str:
    """A file name that changes with anything that went into the content."""
    return f"{kind}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:24]}"


def read(name: str) -> bytes | None:
    """The content, unless it is missing or damaged."""
    try:
        stored = (cache_folder() / name).read_bytes()
    except OSError:
        return None
    content = stored[_DIGEST:]
    return content if stored[:_DIGEST] == _digest(name, content) else None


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
