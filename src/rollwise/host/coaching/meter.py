"""The meter of chances: of a new Best or a target, or everyone's of a win."""

from dataclasses import dataclass, field

from rollwise.coach.percent import chance_in_words
from rollwise.coach.prizes import Prize, Settled
from rollwise.host.coaching.at_the_table import coached, is_new_target
from rollwise.host.host import Host
from rollwise.host.play.moves import view_game
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.status import told_apart
from rollwise.host.warmup import PATIENCE, Warmup
from rollwise.language.figures import percent
from rollwise.language.messages import say
from rollwise.rules.errors import RollwiseError
from rollwise.rules.play import current_turn
from rollwise.rules.position import Position
from rollwise.rules.situation import turn_in

_LONGEST_NAME = 8  # in the win bar
_MOST_SHARES = 3


@dataclass(frozen=True)
class Share:
    """One player's chance of a win."""

    seat: int
    name: str
    figure: str


@dataclass(frozen=True)
class Meter:
    words: str  # all that it says, in one line
    chances: list[float] | None = None  # by seat
    exact: bool = True
    progress: float | None = None  # set while there is more to come for this step
    to_note: bool = False  # whether a screen that shows this should call note_target
    title: str = ""  # of the shares
    shares: list[Share] = field(default_factory=list)  # whoever is to move and the leaders, by seat


def chances(host: Host, who: Visitor, id: str) -> Meter:
    table, view = coached(host.table(who, id)), view_game(host, who, id)
    if table.position.finished:
        return Meter("")
    if len(view.players) == 1 and view.target is None:
        return Meter(say("No Best to beat yet."))
    names = told_apart([player.name for player in view.players], _LONGEST_NAME)
    try:
        if working := host.solver.working_on_tables(table.setup.rules, PATIENCE):
            return Meter(say("Warming up…"), progress=working.progress)
        return host.solver.ask(_meter, table.step, table.position, names, view.target, view.best)
    except RollwiseError as error:
        return Meter(str(error))


def _meter(
    warmup: Warmup,
    step: int,
    position: Position,
    names: list[str],
    target: int | None,
    best: int | None,
) -> Meter:
    from rollwise.coach.chances import goal_in, odds_in

    goal = goal_in(position, target, best)
    assert goal
    try:
        working = warmup.working_on_chances(turn_in(position), goal)
    except RollwiseError:
        if goal.kind == "target":
            raise  # only a duel has an estimate to fall back on
        working = None
    progress = working.progress if working else None
    odds = odds_in(position, target, hurried=True)
    if odds is None:
        # Translators: {done} is a percentage. There is little room.
        words = say("Getting ready… {done}", done=percent(progress or 0))
        return Meter(words, progress=progress or 0)
    if goal.kind == "target":
        words = _chase(goal.prize, odds.settled, chance_in_words(odds.chances[0]))
        to_note = bool(step) and is_new_target(position, target)
        return Meter(words, odds.chances, odds.exact, progress, to_note)
    mover = current_turn(position).seat
    playing = [seat for seat in range(len(names)) if seat not in position.left]
    playing.sort(key=lambda seat: (seat != mover, -odds.chances[seat]))
    shares = [
        Share(seat, names[seat], chance_in_words(odds.chances[seat], digits=0))
        for seat in sorted(playing[:_MOST_SHARES])
    ]
    line = " · ".join(f"{share.name} {share.figure}" for share in shares)
    if odds.exact:
        # Translators: before each player's chance of winning. There is little room.
        title = say("To win")
        # Translators: {shares} is like "Ann 60% · Bo 40%".
        words = say("To win: {shares}", shares=line)
    else:
        # Translators: before each player's chance of winning, when it is an estimate.
        title = say("To win, roughly")
        # Translators: {shares} is like "Ann 60% · Bo 40%".
        words = say("To win, roughly: {shares}", shares=line)
    return Meter(words, odds.chances, odds.exact, progress, title=title, shares=shares)


def _chase(prize: Prize, settled: Settled | None, chance: str) -> str:
    match prize.kind, settled:
        case "best", None:
            # Translators: this and the next five label a bar. {target} is the score to reach.
            return say("New Best ({target}): {chance} chance", target=prize.points, chance=chance)
        case "best", "certain":
            return say("New Best ({target}): certain", target=prize.points)
        case "best", _:
            return say("New Best ({target}): out of reach", target=prize.points)
        case _, None:
            return say("Target ({target}): {chance} chance", target=prize.points, chance=chance)
        case _, "certain":
            return say("Target ({target}): certain", target=prize.points)
    return say("Target ({target}): out of reach", target=prize.points)
