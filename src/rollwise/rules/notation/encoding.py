"""Turns the bytes of a user's file into text."""

from rollwise.language.messages import say
from rollwise.rules.errors import UnreadableError


def decode(content: bytes) -> str:
    """With every line ending made a line feed."""
    from charset_normalizer import from_bytes  # late, as built-in games have no need of it

    # Dice and names are not prose, and would be misjudged as prose. With no sample to judge,
    # all that counts is a byte-order mark, and whether the whole file decodes.
    encodings = ["utf_8", "utf_16", "cp1252"]
    match = from_bytes(
        content, steps=1, chunk_size=0, cp_isolation=encodings, preemptive_behaviour=False
    ).best()
    if match is None:
        raise UnreadableError(
            say("This is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
        )
    return str(match).replace("\r\n", "\n").replace("\r", "\n")
