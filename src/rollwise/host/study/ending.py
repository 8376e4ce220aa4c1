"""What the coach adds to the end screen. It names no move, so the game need not be sealed."""

from dataclasses import dataclass

from rollwise.host.host import Host
from rollwise.host.study.luck_and_skill import luck_and_skill
from rollwise.host.tables.log import record_of
from rollwise.host.tables.visitor import Visitor
from rollwise.host.warmup import PATIENCE, Warmup, Working
from rollwise.language.messages import say
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.notation.record import Record


@dataclass(frozen=True)
class Ending:
    luck: list[str]  # by seat
    coach: str | None  # on shared dice: what best play made of them


def ending(host: Host, who: Visitor, id: str) -> Ending | Working:
    with host.database.reading() as db:
        table = host.load(db, who, id)
        record, setup = record_of(db, table), table.setup
    if not record.finished:
        raise IllegalMoveError(say("The game is not finished yet."))
    shared_seed = setup.seed if setup.challenge and setup.checkable else None
    return host.solver.ask_with_tables(record.rules, PATIENCE, _ending, record, shared_seed)


def _ending(_: Warmup, record: Record, seed: bytes | None) -> Ending:
    from rollwise.coach.best_play import best_play
    from rollwise.coach.review import review_for_points

    luck = [luck_and_skill(record, review) for review in review_for_points(record)]
    if seed is None or len(record.players) > 1:
        return Ending(luck, None)
    end = list(best_play(record.rules, seed))[-1]
    return Ending(luck, say("The coach scored {total} with these dice.", total=end.sheets[0].total))
