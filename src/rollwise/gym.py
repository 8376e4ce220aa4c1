"""`Rollwise/Dice-v0`: a solo game of any ruleset, for Gymnasium. See docs/bots.md.

Actions
    One `Discrete` space: each row of the sheet, and then each set of dice that can be held.
    `moves` has their names. A turn's first roll is made for the agent.
Observation
    A vector of numbers from 0 to 1, in this order:
    - for each face, whether at least 1, 2… dice show it;
    - whether 0, 1… rolls are left;
    - for each row, whether it is open;
    - for each row, what the dice would pay there, over the most that any row can pay;
    - the upper total, over the bonus mark;
    - whether all alike would earn the extra bonus.
Reward
    The points that the move adds to the total, with any bonus.
Info
    `action_mask` has a 1 for each legal action. An action that is not legal scores the first row
    that can take the dice, and sets `illegal`. Once a game is over the mask is all ones, so that a
    softmax or a maximum over it is still a number. `score` is the total so far. With `graded=True`,
    `cost` is how many points the move gave away against best play.
"""

from typing import Any

import numpy as np

from rollwise.rules.errors import UnreadableError
from rollwise.rules.rulesets.catalog import GameName, load_rules
from rollwise.rules.rulesets.size import check_solvable
from rollwise.rules.situation import Situation
from rollwise.solver.compiled.games import TOTAL, Games, moves_of
from rollwise.solver.lattice import Array
from rollwise.training.mistakes import costs_of
from rollwise.training.strategies import read_actions

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.add_note("It comes with the extra rollwise[gym]. In a clone: pip install '.[gym]'")
    raise

Info = dict[str, Any]


class DiceVectorEnv(gymnasium.vector.VectorEnv[Array, Array, Array]):
    """A game that has ended starts anew on the next step, which ignores its action."""

    metadata: Info = {  # noqa: RUF012
        "render_modes": ["ansi"],
        "render_fps": 1,
        "autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        game: GameName = "yacht-dice",
        graded: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if not isinstance(num_envs, int | np.integer) or num_envs < 1:
            raise UnreadableError(f"num_envs must be a whole number from 1, not {num_envs!r}.")
        if render_mode not in (None, "ansi"):
            raise UnreadableError(f'The only render_mode is "ansi", not {render_mode!r}.')
        self.rules = load_rules(game)
        if graded:
            check_solvable(self.rules)
        self.num_envs, self.graded, self.render_mode = num_envs, graded, render_mode
        self._games, self._is_started = Games(self.rules, num_envs), False
        self.moves = tuple(move.text for move in moves_of(self.rules))
        self.single_action_space = gymnasium.spaces.Discrete(len(self.moves))
        self.single_observation_space = gymnasium.spaces.Box(0, 1, (self._games.features,))
        batch = gymnasium.vector.utils.batch_space
        self.action_space = batch(self.single_action_space, num_envs)
        self.observation_space = batch(self.single_observation_space, num_envs)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        if options:
            raise UnreadableError(f"reset takes no options, and was given {list(options)}.")
        super().reset(seed=seed)
        self._games.start(self._throw())
        self._is_started = True
        return self._look(np.zeros(self.num_envs, bool), np.zeros(self.num_envs))

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        if not self._is_started:
            raise gymnasium.error.ResetNeeded("Call reset before step.")
        games, costs = self._games, np.zeros(self.num_envs)
        actions = read_actions(actions, self.num_envs)
        if not 0 <= (low := actions.min()) <= (high := actions.max()) < len(self.moves):
            raise UnreadableError(
                f"An action is from 0 to {len(self.moves) - 1}, not {low if low < 0 else high}."
            )
        if self.graded:
            playing = ~games.over
            before = games.states[playing]
        rewards, played = games.step(actions, self._throw())
        if self.graded:
            costs[playing] = costs_of(self.rules, before, played[playing])
        observations, info = self._look(played != actions, costs)
        return observations, rewards, games.over, np.zeros(self.num_envs, bool), info

    def action_masks(self) -> Array:
        return self._games.look()[1].view(bool)

    @property
    def situations(self) -> list[Situation | None]:
        """None for a game that is over."""
        each = map(self._games.situation, range(self.num_envs))
        return [situation if situation.open else None for situation in each]

    def render(self) -> tuple[Any, ...] | None:
        return tuple(map(self._text, range(self.num_envs))) if self.render_mode else None

    def _throw(self) -> Array:
        return self.np_random.integers(6**self.rules.dice, size=self.num_envs, dtype=np.uint16)

    def _look(self, illegal: Array, costs: Array) -> tuple[Array, Info]:
        observations, masks = self._games.look()
        info = {"action_mask": masks, "illegal": illegal, "score": self._games.totals}
        if self.graded:
            info["cost"] = costs
        # Gymnasium pairs each key with one that says which games have it.
        return observations, info | {f"_{key}": np.ones(self.num_envs, bool) for key in info}

    def _text(self, game: int) -> str:
        now, total = self._games.situation(game), self._games.states[game, TOTAL]
        previews, sheet = now.previews, self._games.sheets[game].tolist()
        cells = [
            (row.name, f"({previews[row.key]})" if row.key in previews else "")
            if row.key in now.open
            else (row.name, f"{points} ")
            for row, points in zip(self.rules.categories, sheet, strict=True)
        ]
        if self.rules.bonus:
            cells.append(("Upper total", f"{now.upper}/{self.rules.bonus.at} "))
        cells.append(("Total", f"{total} "))
        width = max(len(name) for name, _ in cells)
        dice = f"dice {' '.join(map(str, now.dice))}, rolls left {now.rolls_left}"
        lines = [f"{name:<{width}}{points:>9}".rstrip() for name, points in cells]
        return "\n".join([f"{self.rules.title}: {dice if now.open else 'game over'}", *lines, ""])


class DiceEnv(gymnasium.Env[Array, np.int64]):
    metadata: Info = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self, game: GameName = "yacht-dice", graded: bool = False, render_mode: str | None = None
    ) -> None:
        self._one = one = DiceVectorEnv(1, game, graded, render_mode)
        self.rules, self.moves, self.render_mode = one.rules, one.moves, render_mode
        self.action_space = one.single_action_space
        self.observation_space = one.single_observation_space
        self._is_over = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        self._one.np_random = self.np_random
        observations, info = self._one.reset(options=options)
        self._is_over = False
        return observations[0], _first(info)

    def step(self, action: np.int64) -> tuple[Array, float, bool, bool, Info]:
        if self._is_over:
            raise gymnasium.error.ResetNeeded("The game is over. Call reset to start another.")
        self._one.np_random = self.np_random  # which a search may have replaced in its copy
        observations, rewards, over, _, info = self._one.step(np.asarray(action).reshape(-1))
        self._is_over = over.item()
        return observations[0], rewards.item(), self._is_over, False, _first(info)

    def action_masks(self) -> Array:
        mask: Array = self._one.action_masks()[0]
        return mask

    @property
    def situation(self) -> Situation | None:
        return self._one.situations[0]

    def render(self) -> Any:
        return (texts := self._one.render()) and texts[0]


def _first(info: Info) -> Info:
    own = ((key, values) for key, values in info.items() if not key.startswith("_"))
    return {key: values[0] if values.ndim > 1 else values.item() for key, values in own}


gymnasium.register(
    "Rollwise/Dice-v0", "rollwise.gym:DiceEnv", vector_entry_point="rollwise.gym:DiceVectorEnv"
)
