"""What the coach adds to the end screen. It names no move, so the game need not be sealed."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rollwise.host.host import Host
from rollwise.host.tables.log import record_of
from rollwise.host.tables.visitor import Visitor
from rollwise.host.warmup import PATIENCE, Warmup, Working
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.game import Game
from rollwise.rules.notation.record import Record
from rollwise.rules.words import counted

if TYPE_CHECKING:
    from rollwise.coach.review import Review


@dataclass(frozen=True)
class Ending:
    luck: list[str]  # by seat
    coach: str | None  # on shared dice: what best play made of them


def ending(host: Host, who: Visitor, id: str) -> Ending | Working:
    with host.database.reading() as db:
        table = host.load(db, who, id)
        record, setup = record_of(db, table), table.setup
    if not record.finished:
        raise IllegalMoveError("The game is not finished yet.")
    shared_seed = setup.seed if setup.challenge and setup.checkable else None
    return host.solver.ask_with_tables(record.rules, PATIENCE, _ending, record, shared_seed)


def luck_and_skill(review: "Review") -> str:
    # Luck takes up the rounding, so that the figures add up as printed.
    lost = round(review.lost)
    luck = round(review.luck) if review.left else review.score - round(review.mean) + lost
    gambled = min(lost, round(sum(moment.cost for moment in review.moments if moment.gamble)))
    you = review.name == "You"
    who, whose = ("you", "Your") if you else (review.name, f"{review.name}’s")
    if review.ungraded == len(review.moments) > 0:
        return f"{whose} turns were entered as points, with no dice, so they are not graded."
    if abs(luck) <= 1:
        dice = f"The dice were about average for {who}."
    elif luck > 0:
        dice = f"The dice gave {who} {luck} points."
    else:
        dice = f"The dice cost {who} {-luck} points."
    if review.ungraded:
        whose = "Your graded" if you else f"{review.name}’s graded"
    if not review.lost:
        play = f"{whose} decisions were perfect."
    elif not lost:
        play = f"{whose} decisions cost next to nothing."
    elif gambled == lost:
        play = f"{whose} decisions cost {lost}, all of it on good gambles."
    elif gambled:
        play = f"{whose} decisions cost {lost}, and good gambles account for {gambled} of that."
    else:
        play = f"{whose} decisions cost {lost}."
    if review.ungraded:
        turns = counted(review.ungraded, "turn")
        return f"{dice} {play} Not graded, and counted as luck: {turns} entered as points."
    return f"{dice} {play}"


def _ending(_: Warmup, record: Record, seed: bytes | None) -> Ending:
    from rollwise.coach.advice import advise
    from rollwise.coach.review import review_for_points

    luck = list(map(luck_and_skill, review_for_points(record)))
    if seed is None or len(record.players) > 1:
        return Ending(luck, None)
    game = Game(("coach",), record.opening, seed)
    while not game.finished:
        game = game.play(advise(game).best if game.dice else "roll")
    return Ending(luck, f"The coach scored {game.totals['coach']} with these dice.")
