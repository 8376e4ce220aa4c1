"""Turns the bytes of a user's file into text."""

import io
from collections.abc import Iterator
from typing import TYPE_CHECKING

from rollwise.rules.errors import UnreadableError

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # the likeliest first


def decode(content: bytes) -> str:
    """With every line ending made a line feed."""
    if (match := _match(content)) is None:
        raise UnreadableError(
            "This is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8."
        )
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


def lines_of(stream: io.BufferedReader, limit: int) -> Iterator[str | UnreadableError]:
    """Each line as soon as it has come, or what is wrong with it."""
    # Only UTF-16 changes where a line ends. Latin-1 hands any other line's bytes over as they are.
    start = _match(stream.peek(2)[:2])
    is_wide = start is not None and start.encoding == "utf_16"
    text = io.TextIOWrapper(stream, "utf-16" if is_wide else "latin-1", errors="replace")
    while line := text.readline(limit + 1):
        try:
            if len(line) > limit:
                raise UnreadableError(f"The line is over the limit of {limit // 1024} kB.")
            yield line if is_wide or line.isascii() else decode(line.encode("latin-1"))
        except UnreadableError as error:
            yield error
        while len(line) > limit and not line.endswith("\n"):
            line = text.readline(limit + 1)


def _match(content: bytes) -> "CharsetMatch | None":
    from charset_normalizer import from_bytes  # late, as built-in games have no need of it

    # Dice and names are not prose, so how odd the text looks must not count against an encoding.
    matches = from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=float("inf"), preemptive_behaviour=False
    )
    return min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
