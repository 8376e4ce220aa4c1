"""What the dice and a player's decisions did to their score, in a few sentences."""

from typing import TYPE_CHECKING

from rollwise.language.figures import sentences
from rollwise.language.messages import plural, say
from rollwise.rules.notation.record import Record

if TYPE_CHECKING:
    from rollwise.coach.review import Review


def luck_and_skill(record: Record, review: "Review") -> str:
    name = None if record.is_you(review.seat) else record.shown_name(review.seat)
    if review.ungraded == len(review.moments) > 0:
        if name is None:
            return say("Your turns were entered as points, with no dice, so they are not graded.")
        return say(
            "{name}’s turns were entered as points, with no dice, so they are not graded.",
            name=name,
        )
    # Luck takes up the rounding, so that the figures add up as printed.
    lost = round(review.lost)
    luck = round(review.luck) if review.left else review.score - round(review.mean) + lost
    ungraded = review.ungraded and plural(
        "Not graded, and counted as luck: {count} turn entered as points.",
        "Not graded, and counted as luck: {count} turns entered as points.",
        review.ungraded,
    )
    return sentences(_dice(name, luck), _decisions(name, review), ungraded)


def _dice(name: str | None, luck: int) -> str:
    """No `name` is the reader."""
    if abs(luck) <= 1:
        if name is None:
            return say("The dice were about average for you.")
        return say("The dice were about average for {name}.", name=name)
    if luck > 0:
        if name is None:
            # Translators: good luck, measured from what average dice would have brought.
            return plural(
                "The dice gave you {count} point.", "The dice gave you {count} points.", luck
            )
        return plural(
            "The dice gave {name} {count} point.",
            "The dice gave {name} {count} points.",
            luck,
            name=name,
        )
    if name is None:
        # Translators: bad luck, measured from what average dice would have brought.
        return plural(
            "The dice cost you {count} point.", "The dice cost you {count} points.", -luck
        )
    return plural(
        "The dice cost {name} {count} point.",
        "The dice cost {name} {count} points.",
        -luck,
        name=name,
    )


def _decisions(name: str | None, review: "Review") -> str:
    lost = round(review.lost)
    gambled = min(lost, round(sum(moment.cost for moment in review.moments if moment.gamble)))
    slots = {"name": name, "lost": lost, "gambled": gambled}
    if name is None and not review.ungraded:
        forms = {
            "perfect": say("Your decisions were perfect."),
            "nearly": say("Your decisions cost next to nothing."),
            # Translators: {lost} and {gambled} are points. A good gamble gives up points for a
            # better chance of a win or a target.
            "gambled": say("Your decisions cost {lost}, all of it on good gambles.", **slots),
            "partly": say(
                "Your decisions cost {lost}, and good gambles account for {gambled} of that.",
                **slots,
            ),
            "lost": say("Your decisions cost {lost}.", **slots),
        }
    elif name is None:
        forms = {
            # Translators: "graded" leaves out the turns that were entered with no dice.
            "perfect": say("Your graded decisions were perfect."),
            "nearly": say("Your graded decisions cost next to nothing."),
            "gambled": say(
                "Your graded decisions cost {lost}, all of it on good gambles.", **slots
            ),
            "partly": say(
                "Your graded decisions cost {lost}, and good gambles account for "
                "{gambled} of that.",
                **slots,
            ),
            "lost": say("Your graded decisions cost {lost}.", **slots),
        }
    elif not review.ungraded:
        forms = {
            "perfect": say("{name}’s decisions were perfect.", name=name),
            "nearly": say("{name}’s decisions cost next to nothing.", name=name),
            "gambled": say("{name}’s decisions cost {lost}, all of it on good gambles.", **slots),
            "partly": say(
                "{name}’s decisions cost {lost}, and good gambles account for {gambled} of that.",
                **slots,
            ),
            "lost": say("{name}’s decisions cost {lost}.", **slots),
        }
    else:
        forms = {
            "perfect": say("{name}’s graded decisions were perfect.", name=name),
            "nearly": say("{name}’s graded decisions cost next to nothing.", name=name),
            "gambled": say(
                "{name}’s graded decisions cost {lost}, all of it on good gambles.", **slots
            ),
            "partly": say(
                "{name}’s graded decisions cost {lost}, and good gambles account for "
                "{gambled} of that.",
                **slots,
            ),
            "lost": say("{name}’s graded decisions cost {lost}.", **slots),
        }
    if not lost:
        return forms["nearly" if review.lost else "perfect"]
    return forms["gambled" if gambled == lost else "partly" if gambled else "lost"]
