"""The lines of `advise --batch`, from a file or a pipe."""

import io
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import repeat
from pathlib import Path
from typing import BinaryIO, TextIO

from rollwise.cli.shared import unreadable
from rollwise.rules.errors import UnreadableError
from rollwise.rules.notation.encoding import decode

MAX_LINE = 64 * 1024

_LAID_OUT = re.compile(r"\[\s*($|{)|{$")  # how a list, or an object on several lines, begins
_NOT_UTF_8 = re.compile("[\0\udc80-\udcff]")  # as UTF-16 has, or a byte that would not decode
_ONLY_UTF_8 = "A piped batch must be UTF-8, and this is not. Give the name of a file instead."


def batch_lines(name: str) -> Iterator[str | UnreadableError]:
    """Each line, or what is wrong with it. From a pipe, each comes as soon as it is there."""
    try:
        if name != "-" and Path(name).is_file():
            yield from _lines(io.StringIO(decode(Path(name).read_bytes())))
        else:
            with sys.stdin.buffer if name == "-" else Path(name).open("rb") as pipe:
                yield from _piped(pipe)
    except OSError as error:
        raise unreadable(name, error) from None


def _piped(pipe: BinaryIO) -> Iterator[str | UnreadableError]:
    for number, line in enumerate(_lines(io.TextIOWrapper(pipe, "utf-8", "surrogateescape"))):
        if isinstance(line, str) and _NOT_UTF_8.search(line):
            line = UnreadableError(_ONLY_UTF_8)
            if not number:  # then the rest will be no better
                raise line
        yield line


def _lines(text: TextIO) -> Iterator[str | UnreadableError]:
    while line := text.readline(MAX_LINE + 1):
        if len(line) <= MAX_LINE:
            yield line.removeprefix("\ufeff")
            continue
        yield UnreadableError(f"The line is over the limit of {MAX_LINE // 1024} kB.")
        while len(line) > MAX_LINE and not line.endswith("\n"):
            line = text.readline(MAX_LINE + 1)


def asking_lines(lines: Iterable[str | UnreadableError]) -> Iterator[str | UnreadableError]:
    """Without any blank ones at the end. Those before it stay, so that answers keep their lines."""
    blanks, is_first = 0, True
    for line in lines:
        text = line.strip(" \t\r\n\ufeff") if isinstance(line, str) else "too long"
        if not text:
            blanks += 1
            continue
        if is_first and _LAID_OUT.match(text):
            raise UnreadableError(
                "A batch has one object a line, with no list round them and no commas between "
                'them: {"game": "crag", "dice": "255"}'
            )
        yield from repeat(UnreadableError("The line is blank."), blanks)
        yield line
        blanks, is_first = 0, False
