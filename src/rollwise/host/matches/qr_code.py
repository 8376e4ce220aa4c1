"""A link as a QR code."""

from dataclasses import dataclass

from rollwise.host.host import Host
from rollwise.host.tables.visitor import Visitor
from rollwise.language.messages import say
from rollwise.rules.errors import UnreadableError

MAX_BYTES = 2200  # room for twelve columns with the longest names


@dataclass(frozen=True)
class Code:
    url: str
    rows: list[str]  # with 1 for a dark square


def qr_code(host: Host, who: Visitor, url: str) -> Code:
    """Apart from the link itself, which a phone can make before it has downloaded this."""
    if len(url.encode()) > MAX_BYTES:
        raise UnreadableError(say("That link is too long for a QR code."))
    return code_for(url)


def code_for(url: str) -> Code:
    import segno

    # A screen has no stains to correct. Trying all eight masks would take a phone seconds.
    matrix = segno.make_qr(url, error="l", mask=2).matrix
    return Code(url, ["".join(map(str, row)) for row in matrix])
