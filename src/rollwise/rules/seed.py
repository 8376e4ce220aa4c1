"""Dice that can be checked afterwards. The byte layout is a format: see docs/formats.md."""

import hashlib
import hmac
import secrets

from rollwise.rules.dice import Dice

DICE_FORMAT = 1

_FAIR_BYTES = 252  # the largest multiple of six that a byte holds; the rest would favour 1 to 4


def new_seed() -> bytes:
    return secrets.token_bytes(32)


def seed_hash(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def throw(seed: bytes, seat: int, round: int, roll: int, count: int) -> Dice:
    """The first `count` dice of one roll. `seat` counts from 0, `round` and `roll` from 1."""
    return tuple(
        _face(seed, f"rollwise-dice-{DICE_FORMAT}:{seat}:{round}:{roll}:{k}".encode())
        for k in range(count)
    )


def _face(seed: bytes, message: bytes) -> int:
    while True:
        message = hmac.digest(seed, message, "sha256")
        for byte in message:
            if byte < _FAIR_BYTES:
                return byte % 6 + 1
