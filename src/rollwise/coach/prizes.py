"""What a goal's chances are of, and every sentence that names it.

Each sentence is written out for each prize, as no language can be sure to fit one into a slot.
"""

from dataclasses import dataclass
from typing import Literal

from rollwise.coach.percent import Contrast
from rollwise.language.figures import figure
from rollwise.language.messages import plural, say

Kind = Literal["win", "best", "target", "more"]
Settled = Literal["certain", "out of reach"]


@dataclass(frozen=True)
class Prize:
    """Only a position with no total, as in the Advisor, is played for `more` points."""

    kind: Kind
    points: int = 0  # the target, or how many more; 0 for a number that no game could need

    @property
    def title(self) -> str:
        match self.kind:
            case "win":
                # Translators: this and the next two are above a table of moves.
                return say("The best chance of a win, and the average when playing on for points")
            case "more" if self.points:
                return plural(
                    "The best chance of {count} more point, and the average when playing on for "
                    "points",
                    "The best chance of {count} more points, and the average when playing on for "
                    "points",
                    self.points,
                )
        return say("The best chance of reaching that, and the average when playing on for points")

    def outlook(self, chance: str) -> str:
        match self.kind:
            case "win":
                # Translators: {chance} is like "54%" or "about 54%", here and wherever it is used.
                return say("The chance of a win is {chance}.", chance=chance)
            case "best":
                # Translators: a Best is the player's highest score.
                return say("The chance of a new Best is {chance}.", chance=chance)
            case "target":
                # Translators: {target} is a final score.
                return say(
                    "The chance of reaching {target} is {chance}.",
                    target=self.points,
                    chance=chance,
                )
        if not self.points:
            return say("The chance of reaching that is {chance}.", chance=chance)
        return plural(
            "The chance of {count} more point is {chance}.",
            "The chance of {count} more points is {chance}.",
            self.points,
            chance=chance,
        )

    def settled(self, how: Settled) -> str:
        match self.kind, how:
            case "win", "certain":
                # Translators: "this" is a hint, which aims for the most points instead.
                return say("This plays for points, as a win is certain.")
            case "win", _:
                return say("This plays for points, as a win is out of reach.")
            case "best", "certain":
                return say("This plays for points, as a new Best is certain.")
            case "best", _:
                return say("This plays for points, as a new Best is out of reach.")
            case "target", "certain":
                return say(
                    "This plays for points, as reaching {target} is certain.", target=self.points
                )
            case "target", _:
                return say(
                    "This plays for points, as reaching {target} is out of reach.",
                    target=self.points,
                )
            case _, "certain" if self.points:
                return plural(
                    "This plays for points, as {count} more point is certain.",
                    "This plays for points, as {count} more points is certain.",
                    self.points,
                )
            case _, "certain":
                return say("This plays for points, as reaching that is certain.")
        if not self.points:
            return say("This plays for points, as reaching that is out of reach.")
        return plural(
            "This plays for points, as {count} more point is out of reach.",
            "This plays for points, as {count} more points is out of reach.",
            self.points,
        )

    def as_good(self, move: str) -> str:
        slots = {"move": move, "target": self.points}
        match self.kind:
            case "win":
                # Translators: {move} is like "Hold 6, 6", here and wherever it is used.
                return say("“{move}” has the same chance of a win.", **slots)
            case "best":
                return say("“{move}” has the same chance of a new Best.", **slots)
            case "target":
                return say("“{move}” has the same chance of reaching {target}.", **slots)
        return plural(
            "“{move}” has the same chance of {count} more point.",
            "“{move}” has the same chance of {count} more points.",
            self.points,
            **slots,
        )

    def better_than(self, move: str) -> str:
        slots = {"move": move, "target": self.points}
        match self.kind:
            case "win":
                return say("“{move}” has less chance of a win.", **slots)
            case "best":
                return say("“{move}” has less chance of a new Best.", **slots)
            case "target":
                return say("“{move}” has less chance of reaching {target}.", **slots)
        return plural(
            "“{move}” has less chance of {count} more point.",
            "“{move}” has less chance of {count} more points.",
            self.points,
            **slots,
        )

    def richer(self, move: str, by: float, chances: Contrast) -> str:
        """Of a move that is better for points, and worse for this."""
        slots = {"move": move, "gap": figure(by, 1), "target": self.points, **chances._asdict()}
        match self.kind:
            case "win":
                # Translators: {gap} is like "1.4". {other} is the chance with the advised move.
                return say(
                    "“{move}” averages {gap} more points, but its chance of a win is {chance} "
                    "against {other}.",
                    **slots,
                )
            case "best":
                return say(
                    "“{move}” averages {gap} more points, but its chance of a new Best is {chance} "
                    "against {other}.",
                    **slots,
                )
            case "target":
                return say(
                    "“{move}” averages {gap} more points, but its chance of reaching {target} is "
                    "{chance} against {other}.",
                    **slots,
                )
        return plural(
            "“{move}” averages {gap} more points, but its chance of {count} more point is {chance} "
            "against {other}.",
            "“{move}” averages {gap} more points, but its chance of {count} more points is "
            "{chance} against {other}.",
            self.points,
            **slots,
        )

    def as_rich(self, move: str, chances: Contrast) -> str:
        slots = {"move": move, "target": self.points, **chances._asdict()}
        match self.kind:
            case "win":
                # Translators: {other} is the chance with the advised move.
                return say(
                    "“{move}” averages nearly the same points, but its chance of a win is {chance} "
                    "against {other}.",
                    **slots,
                )
            case "best":
                return say(
                    "“{move}” averages nearly the same points, but its chance of a new Best is "
                    "{chance} against {other}.",
                    **slots,
                )
            case "target":
                return say(
                    "“{move}” averages nearly the same points, but its chance of reaching {target} "
                    "is {chance} against {other}.",
                    **slots,
                )
        return plural(
            "“{move}” averages nearly the same points, but its chance of {count} more point is "
            "{chance} against {other}.",
            "“{move}” averages nearly the same points, but its chance of {count} more points is "
            "{chance} against {other}.",
            self.points,
            **slots,
        )

    # The rest are said only of a whole game, which is never played for `more`.

    def poorer(self, move: str, by: float, chances: Contrast) -> str:
        """Of a move that is worse for points, and better for this."""
        slots = {"move": move, "gap": figure(by, 1), "target": self.points, **chances._asdict()}
        match self.kind:
            case "win":
                # Translators: {gap} is like "1.4". {other} is the chance with the advised move.
                return say(
                    "“{move}” averages {gap} fewer points, but its chance of a win is {chance} "
                    "against {other}.",
                    **slots,
                )
            case "best":
                return say(
                    "“{move}” averages {gap} fewer points, but its chance of a new Best is "
                    "{chance} against {other}.",
                    **slots,
                )
        return say(
            "“{move}” averages {gap} fewer points, but its chance of reaching {target} is {chance} "
            "against {other}.",
            **slots,
        )

    def gamble(self, move: str, chances: Contrast) -> str:
        """Why what was played beats the best `move` for points."""
        slots = {"move": move, "target": self.points, **chances._asdict()}
        match self.kind:
            case "win":
                # Translators: "its" is the move that was played. {other} is the chance of {move}.
                return say("Its chance of a win is {chance} against {other} for “{move}”.", **slots)
            case "best":
                return say(
                    "Its chance of a new Best is {chance} against {other} for “{move}”.", **slots
                )
        return say(
            "Its chance of reaching {target} is {chance} against {other} for “{move}”.", **slots
        )

    def lowered(self, move: str, before: str, after: str) -> str:
        slots = {"move": move, "target": self.points, "before": before, "after": after}
        match self.kind:
            case "win":
                # Translators: a warning. {before} and {after} are like "54.0%".
                return say("“{move}” lowers the chance of a win from {before} to {after}.", **slots)
            case "best":
                return say(
                    "“{move}” lowers the chance of a new Best from {before} to {after}.", **slots
                )
        return say(
            "“{move}” lowers the chance of reaching {target} from {before} to {after}.", **slots
        )


WIN = Prize("win")


def prize_of(target: int | None, best: int | None) -> Prize:
    return WIN if target is None else Prize("best" if target - 1 == best else "target", target)
