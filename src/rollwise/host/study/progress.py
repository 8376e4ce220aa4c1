"""How far a player has come through a game's course."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from rollwise.coach.course import Course
from rollwise.coach.rules_of_thumb import RuleOfThumb
from rollwise.host.study.habits import Habit


@dataclass(frozen=True)
class Progress:
    course: Course
    marks: Collection[str]  # all of the player's, as `mark_of` writes them

    def mark_of(self, rule: RuleOfThumb, number: int) -> str:
        """What is stored for a solved puzzle, counted from 1."""
        return f"{self.course.game}/{rule.key}/{number}"

    def solved(self, rule: RuleOfThumb) -> list[bool]:
        """For each of its puzzles."""
        return [
            self.mark_of(rule, number) in self.marks for number in range(1, len(rule.positions))
        ]

    def is_done(self, rule: RuleOfThumb) -> bool:
        return all(self.solved(rule))

    @property
    def to_do(self) -> list[RuleOfThumb]:
        """In the order that they are taught."""
        return [rule for rule in self.course.lessons if not self.is_done(rule)]

    @property
    def begun(self) -> RuleOfThumb | None:
        return next((rule for rule in self.to_do if any(self.solved(rule))), None)

    def first_cure(self, habits: Iterable[Habit]) -> tuple[Habit, RuleOfThumb] | None:
        """The first of these habits whose lesson is still to do, with that lesson."""
        to_do = {rule.key: rule for rule in self.to_do}
        for habit in habits:
            if habit.lesson and habit.lesson.key in to_do:
                return habit, to_do[habit.lesson.key]
        return None

    def up_next(self, habits: Iterable[Habit]) -> RuleOfThumb | None:
        cure = self.first_cure(habits)
        return self.begun or (cure[1] if cure else next(iter(self.to_do), None))

    def has_finished(self, stage: int) -> bool:
        return all(rule.stage != stage for rule in self.to_do)
