"""What a player may want more than points: to reach a target, or to win."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from rollwise.coach.prizes import WIN, Prize, Settled
from rollwise.language.messages import say
from rollwise.rules.errors import TooLargeError
from rollwise.rules.situation import Rival, Situation
from rollwise.solver.chase import LATE
from rollwise.solver.duel import Duel
from rollwise.solver.lattice import Array
from rollwise.solver.layout import Layout
from rollwise.solver.outlook import Outlook
from rollwise.solver.race import lined_up, shares_of_the_win
from rollwise.solver.tables import tables_of
from rollwise.solver.target import Targets, targets_of

# Chances are weighed in per cent, so that a tie of 1e-4 there is one of 1e-6 in chance.
PER_CENT = 100


@dataclass(frozen=True)
class Target:
    need: int  # more points, with the bonus unless it is earned
    prize: Prize

    kind: ClassVar[str] = "target"

    def margins(self, situation: Situation, least: Array, most: Array) -> tuple[Array, Array]:
        """[outcome]: whether the goal is then sure, and whether it is still possible."""
        return least >= self.need, most >= self.need

    def errand(self, situation: Situation) -> Targets | None:
        """What is missing for the exact answer, if that takes long."""
        targets = targets_of(situation.rules)
        return None if targets.at_hand(len(situation.open)) else targets

    def chances(self, situation: Situation, hurried: bool) -> tuple[Array, bool] | None:
        """[outcome], and whether they are exact. In a hurry there may be none."""
        if hurried and self.errand(situation):
            return None
        targets = targets_of(situation.rules)
        rows = targets.layout.rows(situation.open)
        return targets.chances(rows, situation.upper, self.need), True


@dataclass(frozen=True)
class Win:
    rivals: tuple[Rival, ...]
    solves_early: bool = True  # or else it estimates until the last few rows, whatever is at hand

    kind: ClassVar[str] = "win"
    prize: ClassVar[Prize] = WIN

    def margins(self, situation: Situation, least: Array, most: Array) -> tuple[Array, Array]:
        layout = tables_of(situation.rules).layout
        if layout.bonus:
            raise TooLargeError(
                say(
                    "With its bonus, {game} has too many different sheets for the coach to work "
                    "out who will win.",
                    game=layout.rules.short_title,
                )
            )
        lows, highs = layout.to_come(self._sets(situation) * layout.width)
        leads = self._leads(situation)
        ahead = np.array([least[:, None] + leads > highs, most[:, None] + leads >= lows])
        sure, possible = np.logical_and.reduce(ahead, axis=2)
        return sure, possible

    def errand(self, situation: Situation) -> Duel | None:
        duel = self._duel(situation)
        return None if duel is None or duel.at_hand else duel

    def chances(self, situation: Situation, hurried: bool) -> tuple[Array, bool]:
        duel = self._duel(situation)
        if duel and not (hurried and not duel.at_hand):
            return duel.chances(int(self._leads(situation)[0])), True
        finals, after = self.finals(situation)
        is_last = len(situation.open) == 1 and not any(rival.open for rival in self.rivals)
        return after @ shares_of_the_win(finals)[0], is_last

    def finals(self, situation: Situation) -> tuple[Array, Array]:
        """The chance of each final total under play for points: [player, total] with the mover
        first, and [outcome, total] for the mover once this turn is over."""
        tables = tables_of(situation.rules)
        layout, sheets = tables.layout, tables.sheet_chances
        own = _open_set(layout, situation.open)
        after = own & ~(2**layout.category)
        spreads = sheets[np.concatenate([[own], self._sets(situation), after])]
        lines = lined_up(spreads, np.concatenate([[0], -self._leads(situation), layout.points]))
        return lines[: len(self.rivals) + 1], lines[len(self.rivals) + 1 :]

    def _sets(self, situation: Situation) -> Array:
        layout = tables_of(situation.rules).layout
        return np.array([_open_set(layout, rival.open) for rival in self.rivals], np.int64)

    def _leads(self, situation: Situation) -> Array:
        far = situation.rules.highest_score + 1  # any further is the same
        return np.array([max(-far, min(far, rival.lead)) for rival in self.rivals], np.int64)

    def _duel(self, situation: Situation) -> Duel | None:
        # A duel takes turns, which a latecomer who is catching up does not.
        if len(self.rivals) != 1 or len(situation.open) - len(self.rivals[0].open) not in (0, 1):
            return None
        own = _open_set(tables_of(situation.rules).layout, situation.open)
        duel = Duel(situation.rules, own, int(self._sets(situation)[0]))
        return (
            duel if len(situation.open) <= LATE or (self.solves_early and duel.solvable) else None
        )


Goal = Target | Win


class Prospect(NamedTuple):
    outlook: Outlook  # in per cent
    exact: bool
    settled: Settled | None

    def chance(self, situation: Situation) -> float:
        """With the best move; also before the turn's first roll."""
        if not situation.dice:
            return float(self.outlook.mean) / PER_CENT
        roll = self.outlook.layout.lattice.roll_number(situation.dice)
        return float(self.outlook.rolls(situation.rolls_left)[roll]) / PER_CENT


def prospect_of(situation: Situation, goal: Goal, *, hurried: bool = False) -> Prospect | None:
    """When `hurried`, nothing long is solved: there is an estimate instead, or else nothing."""
    layout = tables_of(situation.rules).layout
    rows = layout.rows(situation.open)
    sure, possible, settled = _margins(situation, goal)
    found = (sure * 1.0, True) if settled else goal.chances(situation, hurried)
    if found is None:
        return None
    # Rounding must not make a certainty, nor take one away.
    chances = np.where(sure, 1, found[0].clip(1e-12, 1 - 1e-7) * possible)
    return Prospect(Outlook(layout, rows, chances * PER_CENT), found[1], settled)


def errand_for(situation: Situation, goal: Goal) -> Targets | Duel | None:
    """The long solve that stands between this turn and its exact chances."""
    return None if _margins(situation, goal)[2] else goal.errand(situation)


def chances_of_all(situation: Situation, win: Win, prospect: Prospect) -> list[float]:
    """The mover's chance of a win, and then each rival's."""
    own = prospect.chance(situation)
    if len(win.rivals) < 2:
        return [own, *[1 - own] * len(win.rivals)]
    finals, after = win.finals(situation)
    finals[0] = prospect.outlook.outcomes(situation.dice, situation.rolls_left) @ after
    return [own, *(finals * shares_of_the_win(finals)).sum(axis=1)[1:].tolist()]


def _margins(situation: Situation, goal: Goal) -> tuple[Array, Array, Settled | None]:
    layout = tables_of(situation.rules).layout
    if layout.rules.repeat:
        game = layout.rules.short_title
        raise TooLargeError(
            say("With its jokers, {game} is too large for exact chances.", game=game)
            if layout.rules.repeat.joker
            else say("With its extra bonus, {game} is too large for exact chances.", game=game)
        )
    rows = layout.rows(situation.open)
    earned = layout.bonus * (situation.upper >= layout.bonus_at)
    later = layout.to_come(layout.leads_to(rows, situation.upper).clip(0))
    sure, possible = goal.margins(situation, *(points + layout.points - earned for points in later))
    ahead = layout.outcome_of[layout.playable(rows)]
    if situation.rolls_left >= layout.rules.rolls - 1:
        ahead = np.concatenate([ahead, layout.on_first_roll[ahead]])
    if not situation.rolls_left:
        ahead = ahead[:, layout.lattice.roll_number(situation.dice)]
    if sure[ahead].all():
        return sure, possible, "certain"
    return sure, possible, None if possible[ahead].any() else "out of reach"


def _open_set(layout: Layout, keys: tuple[str, ...]) -> int:
    return layout.cell_of(layout.rows(keys), 0) // layout.width
