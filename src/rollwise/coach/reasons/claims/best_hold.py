"""What the best hold has in hand, and what it waits for."""

from rollwise.coach.percent import times_in
from rollwise.coach.reasons.claims.claim import claim, many, named, some, spare
from rollwise.language.figures import either
from rollwise.language.messages import plural, say
from rollwise.rules.dice import Dice
from rollwise.rules.rulesets.ruleset import Category


@claim
def made(held: Dice, row: Category) -> str:
    # Translators: in the coach's reasons, {row} is a row of the score sheet.
    return say("You have {row} already, so keep it.", row=row.title)


@claim
def free_roll(held: Dice, row: Category, points: int) -> str:
    return say("Your {points} in {row} is safe, so the roll is free.", points=points, row=row.title)


@claim
def has_bonus(held: Dice, face: int, bonus: int) -> str:
    dice = some(held.count(face), face)
    return say("You have {dice}, enough for the {bonus} bonus.", dice=dice, bonus=bonus)


@claim
def keeps_par(held: Dice, face: int, over: bool) -> str:
    dice = some(held.count(face), face)
    if over:
        # Translators: par is the pace that just earns the bonus, such as three of each number.
        return say("Keep your {dice}, which are over par for the bonus.", dice=dice)
    return say("Keep your {dice}, which are par for the bonus.", dice=dice)


@claim
def collects(held: Dice, row: Category) -> str:
    own = tuple(face for face in held if face == row.face)
    if len(own) == 1 or own != held:
        return say("{row} is open, so keep the {faces}.", row=row.title, faces=spare(own))
    return say("{row} is open, so build on {dice}.", row=row.title, dice=named(own))


@claim
def pays_and_falls_back(held: Dice, prize: Category, most: int, row: Category, points: int) -> str:
    return say(
        "{prize} pays {most}, and a miss still pays {points} in {row}.",
        prize=prize.title,
        most=most,
        points=points,
        row=row.title,
    )


@claim
def falls_back(held: Dice, row: Category, points: int) -> str:
    return say("A miss still pays {points} in {row}.", points=points, row=row.title)


@claim
def waits_for(held: Dice, row: Category, faces: Dice, chance: float, dice: int, rolls: int) -> str:
    slots = {"faces": either(faces), "row": row.title, "chance": times_in(chance)}
    if len(faces) == 1 and faces[0] in held:
        return plural(
            "{row} needs another {faces}, which comes {chance}.",
            "{row} needs another {faces}, which comes {chance} with {count} dice.",
            dice,
            **slots,
        )
    if rolls > 1 == dice:
        # Translators: {faces} is like "2 or 5", and {chance} like "1 time in 3".
        return say("{row} needs a {faces}, which comes {chance} on each roll.", **slots)
    return plural(
        "{row} needs a {faces}, which comes {chance}.",
        "{row} needs a {faces}, which comes {chance} with {count} dice.",
        dice,
        **slots,
    )


@claim
def two_ways(
    held: Dice, row: Category, faces: Dice, other: Category, others: Dice, chance: float
) -> str:
    return say(
        "A {faces} makes {row} and a {others} makes {other}: together, {chance}.",
        faces=either(faces),
        row=row.title,
        others=either(others),
        other=other.title,
        chance=times_in(chance),
    )


@claim
def many_ways(held: Dice, faces: Dice, chance: float) -> str:
    return say(
        "A {faces} makes an open pattern: {chance}.",
        faces=either(faces),
        chance=times_in(chance),
    )


@claim
def one_more(held: Dice, face: int, chance: float, dice: int) -> str:
    return plural(
        "Another {face} comes {chance}.",
        "Another {face} comes {chance} with {count} dice.",
        dice,
        face=face,
        chance=times_in(chance),
    )


@claim
def may_add(held: Dice, row: Category) -> str:
    return say(
        "A miss still scores in {row}, and may add more {faces}.",
        row=row.title,
        faces=many(row.face),
    )


@claim
def one_from_par(held: Dice, face: int, away: int | None) -> str:
    slots = {"dice": some(held.count(face) + 1, face), "away": away}
    if away:
        return say("You need {away} more for the bonus, so go for par: {dice}.", **slots)
    return say("Go for {dice}, which is par for the bonus.", **slots)


@claim
def would_bring(face: int, count: int, away: int) -> str:
    return say(
        "You need {away} more for the bonus, and {dice} would bring it.",
        away=away,
        dice=some(count, face),
    )


@claim
def starts_on(row: Category, away: int) -> str:
    return say(
        "You need {away} more for the bonus and {row} is open, so collect {faces}.",
        row=row.title,
        away=away,
        faces=many(row.face),
    )


@claim
def none_showing(rows: list[Category]) -> str:
    faces = either([row.face for row in rows])
    if len(rows) > 1:
        return say("Roll every die, and hope for a {faces} for a number row.", faces=faces)
    return say(
        "{row} is open and you have no {faces}, so roll every die.",
        row=rows[0].title,
        faces=faces,
    )


@claim
def two_numbers(held: Dice, row: Category, other: Category) -> str:
    return say(
        "This time, it pays to keep dice for both {row} and {other}.",
        row=row.title,
        other=other.title,
    )


@claim
def leads_to(held: Dice, row: Category, chance: float) -> str:
    slots = {"row": row.title, "chance": times_in(chance)}
    if held:
        return say("Holding {dice} can make {row} {chance}.", dice=named(held), **slots)
    return say("Fresh dice can make {row} {chance}.", **slots)


@claim
def repeats(held: Dice, row: Category, points: int, chance: float) -> str:
    return say(
        "Another {row} would pay {points}, and holding {dice} makes it {chance}.",
        row=row.title,
        points=points,
        dice=named(held),
        chance=times_in(chance),
    )


@claim
def any_pattern(held: Dice, rows: tuple[Category, ...], chance: float) -> str:
    names = [row.title for row in rows]
    # Translators: ends a list of rows, as in "Crag, Thirteen or another pattern".
    names[2:] = names[2:] if len(rows) <= 3 else [say("another pattern")]
    slots = {"rows": either(names), "chance": times_in(chance)}
    if held:
        return say("Holding {dice} makes {rows} {chance}.", dice=named(held), **slots)
    return say("Fresh dice make {rows} {chance}.", **slots)


@claim
def may_land(faces: Dice) -> str:
    return plural(
        "They may also land a {faces} for your open number row.",
        "They may also land a {faces} for your open number rows.",
        len(faces),
        faces=either(faces),
    )


@claim
def high_dice(held: Dice, row: Category) -> str:
    if held:
        return say(
            "{row} adds up the dice, so keep {dice} and roll the rest.",
            row=row.title,
            dice=named(held),
        )
    return say("{row} adds up the dice, and these are too low to keep.", row=row.title)


@claim
def may_raise(rolled: Dice, row: Category) -> str:
    return say("It adds up the dice, so roll the {faces} for a higher total.", faces=spare(rolled))


@claim
def keeps_too(others: Dice, row: Category, extra: Dice) -> str:
    slots = {"faces": spare(others), "row": row.title}
    if extra:
        return say("Keep the {faces} for {row}, but let the {rest} go.", rest=spare(extra), **slots)
    return say("Keep the {faces} too, for {row}.", **slots)


@claim
def also_starts(held: Dice, row: Category) -> str:
    return say("That is also a better start on {row}.", row=row.title)


@claim
def higher_total(held: Dice, row: Category, other: Dice) -> str:
    return say(
        "{row} adds up the dice, so it pays more with {dice}.", row=row.title, dice=named(held)
    )


@claim
def little_to_keep(held: Dice) -> str:
    if held:
        return say("These dice suit no open row well, so keep only {dice}.", dice=named(held))
    return say("These dice suit no open row well, so start again.")
