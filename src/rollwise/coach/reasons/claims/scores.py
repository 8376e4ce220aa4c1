"""What a score is worth, and what a row is worth keeping."""

from rollwise.coach.percent import times_in
from rollwise.coach.reasons.claims.claim import claim, named, some
from rollwise.language.messages import plural, say
from rollwise.rules.dice import Dice
from rollwise.rules.rulesets.ruleset import Category


@claim
def sure(row: Category, points: int) -> str:
    return say("{row} is made, so take the sure {points}.", row=row.title, points=points)


@claim
def pays(row: Category, points: int, is_most: bool) -> str:
    if is_most:
        return say(
            "Take {points} in {row}, the most that it can pay.", row=row.title, points=points
        )
    return say("These dice pay {points} in {row}.", row=row.title, points=points)


@claim
def hard_to_make(row: Category, chance: float) -> str:
    return say(
        "{row} comes only {chance}, even if you try all turn.",
        row=row.title,
        chance=times_in(chance),
    )


@claim
def comes_back(held: Dice, row: Category, chance: float) -> str:
    return say("If you break it up, it comes back only {chance}.", chance=times_in(chance))


@claim
def pays_more(row: Category, points: int, other: Category, fewer: int) -> str:
    slots = {"row": row.title, "points": points, "other": other.title, "fewer": fewer}
    if fewer:
        return say("{row} pays {points}, and {other} only {fewer}.", **slots)
    return say("{row} pays {points}, and {other} pays nothing.", **slots)


@claim
def above_average(rolled: Dice) -> str:
    return plural(
        "Rolling the {faces} again would lower your total, on average.",
        "Rolling the {faces} again would lower your total, on average.",
        len(rolled),
        faces="-".join(map(str, rolled)),
    )


@claim
def gives_up(held: Dice, row: Category, points: int) -> str:
    if held:
        return say("Holding {dice} would put that score at risk.", dice=named(held))
    return say("Rolling them all would put that score at risk.")


@claim
def brings_bonus(row: Category, points: int, bonus: int) -> str:
    return say(
        "Scoring {points} in {row} earns the {bonus} bonus.",
        points=points,
        row=row.title,
        bonus=bonus,
    )


@claim
def loses_bonus(row: Category, points: int, bonus: int) -> str:
    return say(
        "Scoring {points} in {row} would put the {bonus} bonus out of reach.",
        points=points,
        row=row.title,
        bonus=bonus,
    )


@claim
def scores_par(row: Category, count: int, over: bool) -> str:
    slots = {"row": row.title, "dice": some(count, row.face or 0)}
    if over:
        return say("In {row}, your {dice} are over par for the bonus.", **slots)
    return say("In {row}, your {dice} are par for the bonus.", **slots)


@claim
def under_par(row: Category, points: int, short: int) -> str:
    return say(
        "Scoring {points} in {row} would be {short} under par for the bonus.",
        points=points,
        row=row.title,
        short=short,
    )


@claim
def less_under_par(row: Category, short: int) -> str:
    return say("In {row} you are only {short} under.", row=row.title, short=short)


@claim
def bonus_then(row: Category, away: int) -> str:
    return say("You then need {away} more for the bonus.", away=away)


@claim
def bonus_can_wait(row: Category) -> str:
    return say("{row} would earn the bonus now, but you will likely get it anyway.", row=row.title)


@claim
def ends_bonus(row: Category) -> str:
    return say("That gives up the bonus, which is not worth waiting for.")


@claim
def cheaper_loss(row: Category) -> str:
    return say("A 0 in {row} is the smaller loss.", row=row.title)


@claim
def no_zero_yet(row: Category) -> str:
    return say("With a roll left, there is no need to take a 0 in {row}.", row=row.title)


@claim
def safety_net(row: Category) -> str:
    return say("Save {row} for a turn that goes wrong.", row=row.title)


@claim
def can_wait(row: Category) -> str:
    return say("{row} can wait, as it often comes later.", row=row.title)


@claim
def only_pays(row: Category, points: int) -> str:
    return say("Stopping now uses up {row} for only {points}.", row=row.title, points=points)


@claim
def stays_made(held: Dice, row: Category) -> str:
    return say("You will still have {row}, whatever you roll.", row=row.title)


@claim
def worth_the_risk(row: Category, points: int) -> str:
    return say(
        "Rolling on is worth more than the sure {points} in {row}.", row=row.title, points=points
    )


@claim
def save_for_later(row: Category, cheap: Category, points: int) -> str:
    slots = {"row": row.title, "cheap": cheap.title, "points": points}
    return say("Take {points} in {cheap}, and save {row} for a better roll.", **slots)


@claim
def good_for(row: Category, points: int) -> str:
    return say("Take {points} in {row}, which is a good score there.", points=points, row=row.title)


@claim
def worth_the_wait(row: Category, more: int, by: int) -> str:
    slots = {"row": row.title, "more": more}
    if by <= more:
        return say(
            "{row} pays {more} more now, but keeping it open gains a little more than that.",
            **slots,
        )
    return plural(
        "{row} pays {more} more now, but keeping it open gains about {count} point.",
        "{row} pays {more} more now, but keeping it open gains about {count} points.",
        by,
        **slots,
    )


@claim
def worth_more_open(row: Category, cheap: Category, by: int) -> str:
    if not by:
        return say("{row} is a slightly better row to keep.", row=row.title)
    return plural(
        "Of the two, {row} is worth about {count} point more later.",
        "Of the two, {row} is worth about {count} points more later.",
        by,
        row=row.title,
    )


@claim
def not_worth_saving(row: Category, back: int) -> str:
    if back:
        return plural(
            "Saving {row} would gain only about {count} point later.",
            "Saving {row} would gain only about {count} points later.",
            back,
            row=row.title,
        )
    return say("There is little to gain by saving {row}.", row=row.title)


@claim
def nearly_worth_saving(row: Category, more: int) -> str:
    return say("Saving {row} would not quite make up the difference.", row=row.title)


@claim
def fits_better(row: Category, cheap: Category) -> str:
    return say("They are equally hard, but {row} goes better with your other rows.", row=row.title)


@claim
def cheap_row(row: Category, most: int, other: Category) -> str:
    return say(
        "{row} can never pay more than {most}, so use it up and keep {other} open.",
        row=row.title,
        most=most,
        other=other.title,
    )


@claim
def no_help_to_bonus(row: Category, more: int) -> str:
    return say(
        "{row} pays {more} more now, but does nothing for the bonus.", row=row.title, more=more
    )


@claim
def same_points(row: Category, points: int, other: Category) -> str:
    slots = {"row": row.title, "points": points, "other": other.title}
    if points:
        return say("Both rows pay {points}, so fill {row} and keep {other}.", **slots)
    return say("Neither row pays, so give up {row}.", row=row.title)


@claim
def keeps_open(row: Category, most: int) -> str:
    return say("This keeps {row} open, for up to {most}.", row=row.title, most=most)
