import hmac
from collections import Counter

from rollwise.rules.seed import seed_hash, throw

SEED = bytes(range(32))


def test_the_documented_vector():
    assert seed_hash(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert throw(SEED, 0, 1, 1, 5) == (1, 6, 4, 1, 6)


def test_dice_follow_the_documented_layout_and_skip_the_bytes_that_would_bias_them():
    skipped = 0
    for round in range(1, 400):
        for k, face in enumerate(throw(SEED, 2, round, 3, 5)):
            digest = hmac.digest(SEED, f"rollwise-dice-1:2:{round}:3:{k}".encode(), "sha256")
            skipped += digest[0] >= 252
            assert face == next(byte for byte in digest if byte < 252) % 6 + 1
    assert skipped > 10


def test_faces_come_up_evenly():
    counts = Counter(face for round in range(6000) for face in throw(SEED, 0, round, 1, 5))
    chi_square = sum((counts[face] - 5000) ** 2 / 5000 for face in range(1, 7))
    assert chi_square < 20.5  # fair dice pass this 999 times in 1,000
