"""Many solo games side by side, a decision at a time. They need no solving, so any ruleset will do.

What dice pay, and where a joker may go, are looked up in the ruleset's endings. An action is a
number: the rows and then the holds, as in `advise_batch`. A throw is a number too, whose digits in
base six are the dice to come.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rollwise.rules.dice import FACES
from rollwise.rules.moves import Decision, Score
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import Situation
from rollwise.solver.compiled.compiling import compiled
from rollwise.solver.endings import endings_of, kinds_of_sheet
from rollwise.solver.lattice import Array, Lattice, lattice_of

# A game's state. OPEN has a bit for each row, and DUE is 1 while all alike would earn the extra
# bonus. LINE is its place in the lookups.
ROLL, LEFT, OPEN, UPPER, DUE, LINE, TOTAL = range(7)


class Lookups(NamedTuple):
    """A line is a roll with its rolls left. Where all alike depends on the sheet, it has further
    lines for each kind of sheet. The last line is for a game that is over."""

    pays: Array  # [line, row], or -1 where the dice may not go
    extras: Array  # [line]: the extra bonus
    observations: Array  # [line, feature], as if every row were open
    masks: Array  # [line, action], likewise
    alike: Array  # [roll]: the face of all alike, or else 0
    rolled: Array  # for each hold in turn, the roll that each throw of the other dice makes
    starts: Array  # [hold]: where it begins in `rolled`
    is_upper: Array  # [row]: 1 if it counts for the bonus
    rolls: int
    bonus_at: int
    bonus: int
    earning_row: int  # points here make the extra bonus due
    in_order: bool


class Games:
    def __init__(self, rules: Ruleset, count: int) -> None:
        self.rules, self._lookups = rules, _lookups(rules)
        self.features: int = self._lookups.observations.shape[1]
        self.states = np.zeros((count, TOTAL + 1), np.int64)
        self.sheets = np.zeros((count, len(rules.keys)), np.int16)

    def __getstate__(self) -> tuple[Ruleset, Array, Array]:
        return self.rules, self.states, self.sheets

    def __setstate__(self, saved: tuple[Ruleset, Array, Array]) -> None:
        """Copies share the lookups. Arrays that were unpickled may be read-only."""
        Games.__init__(self, saved[0], len(saved[1]))
        self.states[:], self.sheets[:] = saved[1:]

    def start(self, throws: Array) -> None:
        self.states[:] = 0
        self.step(np.zeros(len(throws), np.int64), throws)

    def step(self, actions: Array, throws: Array) -> tuple[Array, Array]:
        """Each game's points, and the action that it took: in place of an illegal one, it scores
        the first row that can take the dice. A game that was over starts anew."""
        points, played = np.zeros(len(actions)), actions.astype(np.int64)
        _step(self._lookups, self.states, self.sheets, played, throws, points)
        if self.rules.repeat:
            self._place_jokers()
        return points, played

    def look(self) -> tuple[Array, Array]:
        """Each game's observation, and its mask of legal actions."""
        lookups, lines = self._lookups, self.states[:, LINE].copy()
        observations, masks = lookups.observations.take(lines, 0), lookups.masks.take(lines, 0)
        rows = len(self.rules.keys)
        _add_sheets(self.states, rows, lookups.bonus_at, lookups.in_order, observations, masks)
        return observations, masks

    @property
    def over(self) -> Array:
        over: Array = self.states[:, OPEN] == 0
        return over

    @property
    def totals(self) -> Array:
        return self.states[:, TOTAL].copy()

    def situation(self, game: int) -> Situation:
        return situation_of(self.rules, self.states[game])

    def keep(self, which: Array) -> None:
        self.states, self.sheets = self.states[which], self.sheets[which]

    def _place_jokers(self) -> None:
        rules, faces = self.rules, self._lookups.alike.take(self.states[:, ROLL])
        if len(games := (faces * ~self.over).nonzero()[0]):
            states, face = self.states[games], faces[games] - 1
            is_open = (states[:, OPEN, None] >> np.arange(len(rules.keys)) & 1) > 0
            kinds = kinds_of_sheet(rules, is_open, states[:, DUE])[np.arange(len(face)), face]
            rolls = len(self._lookups.alike) + kinds * len(FACES) + face
            self.states[games, LINE] = rolls * rules.rolls + states[:, LEFT]


def situation_of(rules: Ruleset, state: Array) -> Situation:
    roll, left, open, upper, due = state[:LINE].tolist()
    keys = tuple([key for row, key in enumerate(rules.keys) if open >> row & 1])
    return Situation(rules, lattice_of(rules.dice).rolls[roll], left, keys, upper, bool(due))


@lru_cache(maxsize=32)
def moves_of(rules: Ruleset) -> tuple[Decision, ...]:
    """[action]."""
    return *map(Score, rules.keys), *lattice_of(rules.dice).hold_moves


@lru_cache(maxsize=32)
def actions_of(rules: Ruleset) -> dict[str, int]:
    return {move.text: action for action, move in enumerate(moves_of(rules))}


@lru_cache(maxsize=32)
def _lookups(rules: Ruleset) -> Lookups:
    lattice, rows = lattice_of(rules.dice), len(rules.keys)
    each, of_roll, of_alike, alike, on_first_roll = endings_of(rules, lattice)
    _, points, extras, *_ = np.array(each).T
    rolls = np.concatenate([np.arange(len(lattice.rolls)), *[alike] * len(of_alike)])
    rolls, left = rolls.repeat(rules.rolls), np.tile(np.arange(rules.rolls), len(rolls))[:, None]
    plain = np.concatenate([of_roll.T, of_alike.reshape(-1, rows)]).repeat(rules.rolls, axis=0)
    endings = np.where(left == rules.rolls - 1, on_first_roll[plain], plain)
    pays = np.where(plain < 0, -1, points[endings])

    counts = (np.array(lattice.rolls)[:, None] == np.array(FACES)[:, None]).sum(axis=2)
    observations = np.hstack(
        [
            (counts[rolls, :, None] > np.arange(rules.dice)).reshape(len(rolls), -1),
            left == np.arange(rules.rolls),
            np.ones_like(pays),
            pays.clip(0) / max(1, *rules.row_highs),
            np.zeros((len(rolls), 2)),
        ]
    )
    keeps = np.zeros((len(lattice.rolls), lattice.holds), bool)
    keeps[np.arange(len(keeps)), lattice.keeps_grid] = True
    masks = np.hstack([pays >= 0, keeps[rolls] & (left > 0)])
    rolled = _rolled(lattice)
    return Lookups(
        np.ascontiguousarray(pays, np.int32),
        extras[plain.max(axis=1)].astype(np.int32),
        np.array([*observations, 0 * observations[0]], np.float32),
        np.array([*masks, np.ones_like(masks[0])], np.int8),
        np.array([roll[0] * (len(set(roll)) == 1) for roll in lattice.rolls], np.int8),
        np.concatenate(rolled).astype(np.uint16),
        np.cumsum([0, *map(len, rolled)]).astype(np.uint32),
        np.array([bool(rules.bonus and row.face) for row in rules.categories], np.int32),
        rules.rolls,
        *((rules.bonus.at, rules.bonus.pays) if rules.bonus else (1, 0)),
        rules.keys.index(rules.repeat.category) if rules.repeat and rules.extra else -1,
        rules.in_order,
    )


def _rolled(lattice: Lattice) -> list[Array]:
    """[hold][throw of the other dice]: the roll."""
    rolled = {lattice.holds + roll: np.array([roll]) for roll in range(len(lattice.rolls))}
    for hold in reversed(range(lattice.holds)):
        rolled[hold] = np.stack([rolled[node] for node in lattice.larger[hold]], axis=1).ravel()
    return [rolled[hold] for hold in range(lattice.holds)]


@compiled
def _step(
    lookups: Lookups, states: Array, sheets: Array, actions: Array, throws: Array, points: Array
) -> None:
    rows, rolls = sheets.shape[1], lookups.rolls
    for game in range(len(states)):
        state, action, hold = states[game], actions[game], 0
        open, line = state[OPEN], state[LINE]
        if not open:
            state[OPEN], state[LEFT] = (1 << rows) - 1, rolls - 1
            state[UPPER] = state[DUE] = state[TOTAL] = 0
        elif rows <= action < lookups.masks.shape[1] and lookups.masks[line, action]:
            hold = action - rows
            state[LEFT] -= 1
        else:
            pays, playable = lookups.pays[line], open & -open if lookups.in_order else open
            if not (0 <= action < rows and playable >> action & 1 and pays[action] >= 0):
                action = 0
                while not (playable >> action & 1 and pays[action] >= 0):
                    action += 1
            upper = state[UPPER] + pays[action] * lookups.is_upper[action]
            earned = pays[action] + lookups.extras[line]
            earned += lookups.bonus * (state[UPPER] < lookups.bonus_at <= upper)
            actions[game], sheets[game, action], points[game] = action, pays[action], earned
            state[OPEN], state[LEFT], state[UPPER] = open - (1 << action), rolls - 1, upper
            state[DUE] |= action == lookups.earning_row and pays[action] > 0
            state[TOTAL] += earned
        start, end = lookups.starts[hold], lookups.starts[hold + 1]
        state[ROLL] = lookups.rolled[start + throws[game] % np.uint32(end - start)]
        state[LINE] = state[ROLL] * rolls + state[LEFT] if state[OPEN] else len(lookups.masks) - 1


@compiled
def _add_sheets(
    states: Array, rows: int, bonus_at: int, in_order: bool, observations: Array, masks: Array
) -> None:
    for game in range(len(states)):
        open, seen, mask = states[game, OPEN], observations[game, -2 * rows - 2 :], masks[game]
        playable = open & -open if in_order else open
        for row in range(rows if open else 0):
            seen[row] = np.float32(open >> row & 1)
            seen[rows + row] *= np.float32(playable >> row & 1)
            mask[row] &= playable >> row
        seen[-2], seen[-1] = min(1, states[game, UPPER] / bonus_at), states[game, DUE]
