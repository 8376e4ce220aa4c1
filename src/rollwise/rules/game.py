"""The library's way to play: an immutable game that takes moves as text."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.moves import Hold, Roll, turn_moves
from rollwise.rules.names import FIRST_PLAYER, read_players
from rollwise.rules.notation.dice import read_roll
from rollwise.rules.notation.moves import read_move
from rollwise.rules.notation.situations import Categories, read_situation
from rollwise.rules.play import after
from rollwise.rules.position import Position
from rollwise.rules.referee import event_for, mover
from rollwise.rules.rulesets.catalog import GameName, load_rules
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.seed import new_seed
from rollwise.rules.situation import Rival, Situation, rivals_in, situation_in


@dataclass(frozen=True, repr=False)
class Game:
    """A game at one moment. Get one from `new_game`; `play` returns the next."""

    players: tuple[str, ...]
    _position: Position
    _seed: bytes

    def __repr__(self) -> str:
        stage = "finished" if self.finished else f"round {self.round}"
        return f"<Game of {self.rules.name}, {stage}, {self.totals}>"

    def play(self, move: str, *, dice: str | Iterable[int] | None = None) -> "Game":
        """Make a move. To throw for yourself, pass all the `dice` then on the table."""
        parsed = read_move(move, self.rules)
        if dice is not None and not isinstance(parsed, Roll | Hold):
            raise IllegalMoveError(f'Dice go with roll or hold, not with "{parsed}".')
        source = self._seed if dice is None else read_roll(dice, self.rules)
        event = event_for(self._position, parsed, mover(self._position, parsed), source)
        return replace(self, _position=after(self._position, event))

    @property
    def rules(self) -> Ruleset:
        return self._position.rules

    @property
    def finished(self) -> bool:
        return self._position.finished

    @property
    def player(self) -> str | None:
        """Whose turn it is, or None once the game is finished."""
        turn = self._position.turn
        return self.players[turn.seat] if turn else None

    @property
    def round(self) -> int:
        return self._position.round

    @property
    def dice(self) -> tuple[int, ...]:
        return self._position.dice

    @property
    def rolls_left(self) -> int:
        return self._position.rolls_left

    @property
    def previews(self) -> dict[str, int]:
        """What each open category would pay for the dice on the table."""
        return self._position.previews

    @property
    def moves(self) -> list[str]:
        """Every legal move but `undo` and `leave`."""
        return [str(move) for move in turn_moves(self._position)]

    @property
    def situation(self) -> Situation:
        """The decision that the current player faces, once the dice are rolled."""
        return situation_in(self._position)

    @property
    def _rivals(self) -> tuple[Rival, ...]:
        return rivals_in(self._position)

    @property
    def sheets(self) -> dict[str, dict[str, int]]:
        """Each player's filled categories."""
        return {name: self._position.sheets[seat].scores for seat, name in enumerate(self.players)}

    @property
    def totals(self) -> dict[str, int]:
        """Each player's total, with the bonus once it is earned."""
        return {name: self._position.sheets[seat].total for seat, name in enumerate(self.players)}

    @property
    def places(self) -> dict[str, int | None]:
        """Each player's place so far. Equal totals share one, and who left has None."""
        return dict(zip(self.players, self._position.places, strict=True))


def new_game(
    game: GameName, players: Sequence[str] = (FIRST_PLAYER,), *, seed: int | None = None
) -> Game:
    """Start a game. The first player starts, and the same `seed` gives the same dice."""
    rules = load_rules(game)
    names = read_players([players] if isinstance(players, str) else players, rules)
    secret = new_seed() if seed is None else hashlib.sha256(str(seed).encode()).digest()
    return Game(names, Position.opening(rules, len(names)), secret)


def new_situation(
    game: GameName,
    dice: str | Iterable[int],
    *,
    rolls_left: int | None = None,
    open: Categories | None = None,
    filled: Categories | None = None,
    upper: int = 0,
    extra_bonus: bool = False,
) -> Situation:
    """A decision of your choosing. One that no game could reach is refused."""
    return read_situation(load_rules(game), dice, rolls_left, open, filled, upper, extra_bonus)


def decision_at(position: Game | Situation) -> Situation:
    """Anyone can make a Situation, so one is checked."""
    if isinstance(position, Game):
        return position.situation
    rules, dice, left = position.rules, position.dice, position.rolls_left
    return read_situation(
        rules, dice, left, position.open, None, position.upper, position.extra_bonus
    )


def score(game: GameName, dice: str | Iterable[int]) -> dict[str, int]:
    """What these dice pay in every category."""
    rules = load_rules(game)
    roll = read_roll(dice, rules)
    return {category.key: category.points(roll) for category in rules.categories}
