"""What is wrong with another hold."""

from rollwise.coach.percent import times_in
from rollwise.coach.reasons.claims.claim import claim, many, named, some, spare
from rollwise.language.messages import plural, say
from rollwise.rules.dice import Dice
from rollwise.rules.rulesets.ruleset import Category


@claim
def no_row(held: Dice, row: Category) -> str:
    return say(
        "{row} is filled, so you cannot score {faces} there.",
        row=row.title,
        faces=many(row.face),
    )


@claim
def aims_at_filled(held: Dice, row: Category) -> str:
    return say("Holding {dice} aims for {row}, which is filled.", dice=named(held), row=row.title)


@claim
def one_end(held: Dice, row: Category, face: int) -> str:
    return say("A run of {dice} grows at one end only, with a {face}.", dice=named(held), face=face)


@claim
def long_shot(held: Dice, row: Category, chance: float) -> str:
    slots = {"row": row.title, "chance": times_in(chance)}
    if held:
        return say("Holding {dice} makes {row} only {chance}.", dice=named(held), **slots)
    return say("Rolling them all makes {row} only {chance}.", **slots)


@claim
def harder_from(held: Dice, row: Category) -> str:
    if held:
        return say("{row} is harder to make from {dice}.", row=row.title, dice=named(held))
    return say("{row} is harder to make from fresh dice.", row=row.title)


@claim
def rules_out(held: Dice, row: Category) -> str:
    return say("Holding {dice} cannot make {row}.", dice=named(held), row=row.title)


@claim
def wastes_on_a_miss(held: Dice, row: Category, other: Category) -> str:
    return say(
        "If you miss, a pair suits {row}, but {dice} wastes {other}.",
        row=row.title,
        dice=named(held),
        other=other.title,
    )


@claim
def further_off(held: Dice, row: Category) -> str:
    if held:
        return say("Holding {dice} leaves you further from it.", dice=named(held))
    return say("If you start again, you will need far more luck.")


@claim
def smaller_prize(held: Dice, points: int, row: Category, more: int) -> str:
    return say(
        "{row} pays {more}, and no pattern from {dice} pays over {points}.",
        row=row.title,
        more=more,
        dice=named(held),
        points=points,
    )


@claim
def better_misses(held: Dice, other: Dice, row: Category, hits_less: bool) -> str:
    if not other:
        return say(
            "Fresh dice may make a pattern too, but most rolls miss, and {row} is the better "
            "fallback.",
            row=row.title,
        )
    slots = {"dice": named(other), "row": row.title}
    if hits_less:
        return say(
            "Holding {dice} makes a pattern more often, but most rolls miss, and {row} is the "
            "better fallback.",
            **slots,
        )
    return say(
        "Holding {dice} may make a pattern too, but most rolls miss, and {row} is the better "
        "fallback.",
        **slots,
    )


@claim
def made_can_wait(held: Dice, row: Category) -> str:
    return say("{row} is made, but it can wait, as it often comes later.", row=row.title)


@claim
def little_on_a_miss(held: Dice, row: Category, chance: float) -> str:
    return say(
        "Holding {dice} makes {row} only {chance}, and a miss scores little.",
        dice=named(held),
        row=row.title,
        chance=times_in(chance),
    )


@claim
def number_can_wait(held: Dice, row: Category, pattern: Category) -> str:
    return say(
        "Take that chance now, and collect {faces} another turn.",
        faces=many(row.face),
    )


@claim
def all_or_nothing(held: Dice, filled: Category, row: Category, chance: float) -> str:
    return say(
        "{filled} is filled, and {dice} make {row} only {chance}.",
        filled=filled.title,
        dice=named(held),
        row=row.title,
        chance=times_in(chance),
    )


@claim
def low_total(held: Dice, filled: Category, row: Category) -> str:
    return say(
        "{filled} is filled, and {faces} add up to little in {row}.",
        filled=filled.title,
        faces=many(filled.face),
        row=row.title,
    )


@claim
def takes_up_dice(held: Dice, row: Category, face: int) -> str:
    return say(
        "Trying for {row} with {dice} leaves fewer dice to roll for {faces}.",
        row=row.title,
        dice=named(held),
        faces=many(face),
    )


@claim
def no_pattern(held: Dice) -> str:
    return say("Holding {dice} gives up that chance.", dice=named(held))


@claim
def fewer_patterns(held: Dice, chance: float) -> str:
    if held:
        return say("From {dice}, it is only {chance}.", dice=named(held), chance=times_in(chance))
    return say("With fresh dice, it is only {chance}.", chance=times_in(chance))


@claim
def roll_too(extra: Dice, face: int | None) -> str:
    slots = {"faces": spare(extra), "wanted": face and many(face)}
    if face:
        return plural(
            "Let the spare {faces} go, and roll for more {wanted}.",
            "Let the spare {faces} go, and roll for more {wanted}.",
            len(extra),
            **slots,
        )
    return plural(
        "Let the spare {faces} go, to have one more die to try with.",
        "Let the spare {faces} go, to have more dice to try with.",
        len(extra),
        **slots,
    )


@claim
def one_at_a_time(extra: Dice) -> str:
    return say("Stick to one number here, and let the {faces} go.", faces=spare(extra))


@claim
def as_likely(held: Dice, rows: tuple[Category, ...], row: Category) -> str:
    return say(
        "Holding {dice} has the same chance, but does less for {row}.",
        dice=named(held),
        row=row.title,
    )


@claim
def narrows(extra: Dice, row: Category) -> str:
    return say("Keeping the {faces} as well leaves fewer ways to make it.", faces=spare(extra))


@claim
def far_from_any(held: Dice) -> str:
    return say("With {dice}, no pattern is just one die away.", dice=named(held))


@claim
def below_average(extra: Dice) -> str:
    return plural(
        "Let the spare {faces} go, as a new die is higher on average.",
        "Let the spare {faces} go, as new dice are higher on average.",
        len(extra),
        faces=spare(extra),
    )


@claim
def in_the_way(held: Dice) -> str:
    return say("Holding {dice} leaves you fewer dice to try with.", dice=named(held))


@claim
def lets_go(held: Dice, face: int, count: int) -> str:
    lost = some(count - held.count(face), face)
    return say(
        "Holding {dice} throws away {lost} that you have already.", dice=named(held), lost=lost
    )


@claim
def mixed(held: Dice) -> str:
    return say("Holding {dice} is no start on an open pattern.", dice=named(held))


@claim
def head_start(held: Dice, other: Dice) -> str:
    if other:
        return say(
            "You are further along with {dice} than with {other}.",
            dice=named(held),
            other=named(other),
        )
    return say("Rolling them all would throw that head start away.")


@claim
def pays_less(face: int, other: int) -> str:
    return say("Each {face} pays more than a {other}.", face=face, other=other)
