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
from rollwise.solver.lattice import Array, lattice_of

# A game's state. OPEN has a bit for each row. LINE is the roll, or for all alike the roll on that
# kind of sheet. DUE is 1 while all alike would earn the extra bonus.
ROLL, LEFT, OPEN, UPPER, DUE, LINE, TOTAL = range(7)


class Lookups(NamedTuple):
    pays: Array  # [is a first roll, line, row], or -1 where the dice may not go
    extras: Array  # [line]: the extra bonus
    shares: Array  # like `pays`, as a share of the most that any row pays
    counts: Array  # [roll, face × die]: 1 if more than that many dice show the face
    keeps: Array  # [roll, hold]: 1 if it can be held
    larger: Array  # [hold, face]: the node with that die added
    is_upper: Array  # [row]: 1 if it counts for the bonus
    rolls: int
    bonus_at: int
    bonus: int
    earning_row: int  # points here make the extra bonus due
    in_order: bool


class Games:
    def __init__(self, rules: Ruleset, count: int) -> None:
        self.rules, self.moves, self._lookups = rules, moves_of(rules), _lookups(rules)
        self.features = len(FACES) * rules.dice + rules.rolls + 2 * len(rules.keys) + 2
        self.states = np.zeros((count, TOTAL + 1), np.int64)
        self.sheets = np.zeros((count, len(rules.keys)), np.int64)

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
        observations = np.empty((len(self.states), self.features), np.float32)
        masks = np.empty((len(self.states), len(self.moves)), np.int8)
        _look(self._lookups, self.states, observations, masks)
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
        faces = self._lookups.counts[:, self.rules.dice - 1 :: self.rules.dice]  # of all alike
        games = np.flatnonzero(faces.max(axis=1)[self.states[:, ROLL]])
        if len(games):
            states = self.states[games]
            face = faces[states[:, ROLL]].argmax(axis=1)
            is_open = states[:, OPEN, None] >> np.arange(len(self.rules.keys)) & 1 > 0
            kinds = kinds_of_sheet(self.rules, is_open, states[:, DUE])[np.arange(len(face)), face]
            self.states[games, LINE] = len(faces) + kinds * len(FACES) + face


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
    lattice = lattice_of(rules.dice)
    endings = endings_of(rules, lattice)
    lines = np.concatenate([endings.of_roll.T, endings.of_alike.reshape(-1, len(rules.keys))])
    _, points, extras, *_ = np.array(endings.each).T
    pays = np.where(lines < 0, -1, points[np.array([lines, endings.on_first_roll[lines]])])
    counts = [
        [roll.count(face) > die for face in FACES for die in range(rules.dice)]
        for roll in lattice.rolls
    ]
    keeps = np.zeros((len(lattice.rolls), lattice.holds), np.int8)
    keeps[np.arange(len(keeps)), lattice.keeps_grid] = 1
    return Lookups(
        np.ascontiguousarray(pays, np.int32),
        extras[lines.max(axis=1)].astype(np.int32),
        np.ascontiguousarray(pays.clip(0) / max(1, *rules.row_highs), np.float32),
        np.array(counts, np.float32),
        keeps,
        lattice.larger,
        np.array([bool(rules.bonus and row.face) for row in rules.categories], np.int32),
        rules.rolls,
        *((rules.bonus.at, rules.bonus.pays) if rules.bonus else (1, 0)),
        rules.keys.index(rules.repeat.category) if rules.repeat and rules.extra else -1,
        rules.in_order,
    )


@compiled
def _step(
    lookups: Lookups,
    states: Array,
    sheets: Array,
    actions: Array,
    throws: Array,
    points: Array,
) -> None:
    rows, holds = sheets.shape[1], len(lookups.larger)
    for game in range(len(states)):
        state, action, node = states[game], actions[game], 0
        open, left = state[OPEN], state[LEFT]
        if not open:
            for field in range(len(state)):
                state[field] = 0
            state[OPEN], state[LEFT] = (1 << rows) - 1, lookups.rolls - 1
        elif rows <= action < rows + holds and left and lookups.keeps[state[ROLL], action - rows]:
            node, state[LEFT] = action - rows, left - 1
        else:
            pays = lookups.pays[int(left == lookups.rolls - 1), state[LINE]]
            playable = open & -open if lookups.in_order else open
            if not 0 <= action < rows or not playable >> action & 1 or pays[action] < 0:
                action = 0
                while not playable >> action & 1 or pays[action] < 0:
                    action += 1
            upper = state[UPPER] + pays[action] * lookups.is_upper[action]
            earned = pays[action] + lookups.extras[state[LINE]]
            earned += lookups.bonus * (state[UPPER] < lookups.bonus_at <= upper)
            actions[game], sheets[game, action], points[game] = action, pays[action], earned
            state[OPEN], state[LEFT], state[UPPER] = open - (1 << action), lookups.rolls - 1, upper
            state[DUE] |= action == lookups.earning_row and pays[action] > 0
            state[TOTAL] += earned
        digits = throws[game]
        while node < holds:
            node = lookups.larger[node, digits % 6]
            digits //= 6
        state[ROLL] = state[LINE] = node - holds


@compiled
def _look(lookups: Lookups, states: Array, observations: Array, masks: Array) -> None:
    rows, dice, rolls = len(lookups.is_upper), lookups.counts.shape[1], lookups.rolls
    for game in range(len(states)):
        state, seen, mask = states[game], observations[game], masks[game]
        open, left = state[OPEN], state[LEFT]
        counts, keeps = lookups.counts[state[ROLL]], lookups.keeps[state[ROLL]]
        for place in range(dice):
            seen[place] = counts[place] if open else 0
        for place in range(rolls):
            seen[dice + place] = open and place == left
        at = int(left == rolls - 1), state[LINE]
        pays, shares = lookups.pays[at], lookups.shares[at]
        playable = open & -open if lookups.in_order else open
        opens, previews = seen[dice + rolls :], seen[dice + rolls + rows :]
        for row in range(rows):
            opens[row] = open >> row & 1
            previews[row] = shares[row] * np.float32(playable >> row & 1)
            mask[row] = playable >> row & (pays[row] >= 0) | (not open)
        seen[-2], seen[-1] = min(1, state[UPPER] / lookups.bonus_at), state[DUE]
        holds, may_roll, is_over = mask[rows:], np.int8(left > 0), np.int8(not open)
        for hold in range(len(keeps)):
            holds[hold] = keeps[hold] & may_roll | is_over
