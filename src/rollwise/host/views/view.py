"""Everything that a front end draws, so that it needs to know no rules."""

from dataclasses import dataclass, field

from rollwise.host.tables.kinds import Sharing
from rollwise.host.views.call_out import CallOut
from rollwise.host.views.match import MatchView
from rollwise.host.views.players import PlayerView
from rollwise.host.views.rules import RulesView
from rollwise.rules.events import Scored

TIME_TO_UNDO = 3.0  # seconds before a computer rolls, when that makes a person's score final


@dataclass(frozen=True)
class Thought:
    """What a computer is about between its moves. It is shown, but not logged."""

    holding: tuple[int, ...] = ()
    warming: bool = False
    # `str` puts these into the language of whoever looks.
    problem: object = None  # why it cannot move; it tries again by itself
    note: object = None


@dataclass(frozen=True)
class ThoughtView:
    holding: tuple[int, ...]
    warming: bool
    problem: str | None
    note: str | None


@dataclass(frozen=True)
class Device:
    id: int
    name: str
    creator: bool
    watching: bool  # it plays no seat, and no seat is its holder's


@dataclass(frozen=True)
class TurnView:
    total: int | None  # of the dice, in a game whose patterns ask for one
    extra: int  # the extra bonus that scoring these dice would earn
    joker: str | None  # what sets these dice apart, in words
    computer: bool  # whether it is a computer's
    thought: ThoughtView | None
    undo_seconds: float | None  # how long a computer waits for Undo


@dataclass(frozen=True)
class Latest:
    """What has just happened."""

    kind: str | None  # of the latest event
    scored: Scored | None  # the last score, until new dice are seen
    fresh: list[Scored]  # that, and any by computers just before it
    news: str
    recap: str | None  # the fresh scores in words, if they are several
    call_out: CallOut | None


@dataclass(frozen=True)
class ChallengeView:
    """A game on dice that others can have too."""

    day: str | None  # for Today's dice, and so are the next two
    daily_best: int | None


@dataclass(frozen=True)
class GameView:
    marks: list[str]  # what sets this game apart, such as real dice
    counted: bool  # false if another copy of it counts instead
    started_at: float
    untouched: bool  # whether no person has rolled yet
    has_room: bool  # for a latecomer
    own_target: bool  # whether the player set the target
    may_challenge: bool  # whether a link can be made of it now
    badge: str | None  # for a new Best
    rematch: str | None  # at a shared table, the game that the others have gone on to


@dataclass(frozen=True)
class Viewer:
    """What depends on who looks."""

    status: str
    undo: bool = False
    home_seats: list[int] = field(default_factory=list)  # its own, even if others are standing in
    at_table: bool = True  # false once it has left a shared one
    device: int | None = None
    creator: bool = False


@dataclass(frozen=True)
class View:
    # These are public: docs/api.md has them.
    id: str
    version: int
    players: list[PlayerView]
    finished: bool
    sealed: bool
    round: int
    seat: int | None
    starter: int
    dice: list[int]
    held: list[int]
    selected: list[int] | None
    rolls_left: int
    previews: dict[str, int]
    pad: dict[str, list[tuple[int, int]]]
    moves: list[str]
    own_seats: list[int]
    best: int | None
    new_best: bool
    target: int | None
    seed_hash: str | None
    seed: str | None
    real: bool
    sharing: Sharing | None
    hints: bool
    company: list[Device]
    # The rest are for Rollwise's own front ends.
    step: int  # like the version, but not raised by a hint
    rules: RulesView
    turn: TurnView
    latest: Latest
    game: GameView
    challenge: ChallengeView | None
    match: MatchView | None
    viewer: Viewer
