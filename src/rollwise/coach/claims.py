"""Every sentence that a reason can have. Each keeps its facts, for a test to count again."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from inspect import signature
from typing import Any, ParamSpec

from rollwise.coach.percent import times_in
from rollwise.language.figures import either, listed
from rollwise.language.messages import plural, say
from rollwise.rules.dice import Dice
from rollwise.rules.rulesets.ruleset import Category

P = ParamSpec("P")


@dataclass(frozen=True)
class Claim:
    kind: str
    facts: dict[str, Any]
    words: str


def _claim(sentence: Callable[P, str]) -> Callable[P, Claim]:
    bind = signature(sentence).bind

    @wraps(sentence)
    def claimed(*args: P.args, **more: P.kwargs) -> Claim:
        return Claim(sentence.__name__, bind(*args, **more).arguments, sentence(*args, **more))

    return claimed


def _many(face: int | None) -> str:
    # Translators: these six stand for {faces} where that means any number of dice with one face.
    return (say("1s"), say("2s"), say("3s"), say("4s"), say("5s"), say("6s"))[(face or 0) - 1]


def _some(count: int, face: int) -> str:
    faces = _many(face)
    return (
        # Translators: these six stand for {dice} in the coach's reasons, as in "three 4s".
        say("a {face}", face=face),
        say("two {faces}", faces=faces),
        say("three {faces}", faces=faces),
        say("four {faces}", faces=faces),
        say("five {faces}", faces=faces),
        say("six {faces}", faces=faces),
    )[count - 1]


def _dice(held: Dice) -> str:
    if len(held) == 1:
        return say("a lone {face}", face=held[0])
    return _some(len(held), held[0]) if len(set(held)) == 1 else "-".join(map(str, held))


# What a hold has in hand.


@_claim
def made(held: Dice, row: Category) -> str:
    # Translators: from here on, the coach's reasons. {row} is a row of the score sheet.
    return say("You have {row} already, so keep it.", row=row.title)


@_claim
def free_roll(held: Dice, row: Category, points: int) -> str:
    return say("Your {points} in {row} is safe, so the roll is free.", points=points, row=row.title)


@_claim
def has_bonus(held: Dice, face: int, bonus: int) -> str:
    dice = _some(held.count(face), face)
    return say("You have {dice}, enough for the {bonus} bonus.", dice=dice, bonus=bonus)


@_claim
def keeps_par(held: Dice, face: int, over: bool) -> str:
    dice = _some(held.count(face), face)
    if over:
        # Translators: par is the pace that just earns the bonus, such as three of each number.
        return say("Keep your {dice}, which are over par for the bonus.", dice=dice)
    return say("Keep your {dice}, which are par for the bonus.", dice=dice)


@_claim
def collects(held: Dice, row: Category) -> str:
    dice = _dice((row.face or 0,) * held.count(row.face))
    return say("{row} is open, so build on {dice}.", row=row.title, dice=dice)


@_claim
def falls_back(held: Dice, row: Category, points: int) -> str:
    return say("A miss still pays {points} in {row}.", points=points, row=row.title)


# What it waits for.


@_claim
def waits_for(held: Dice, row: Category, faces: Dice, chance: float, dice: int, rolls: int) -> str:
    slots = {"faces": either(faces), "row": row.title, "chance": times_in(chance)}
    if rolls > 1:
        # Translators: {faces} is like "2 or 5", and {chance} like "1 time in 3".
        return plural(
            "{row} needs a {faces}, which comes {chance} on each roll.",
            "{row} needs a {faces}, which comes {chance} on each roll of {count} dice.",
            dice,
            **slots,
        )
    return plural(
        "{row} needs a {faces}, which comes {chance}.",
        "{row} needs a {faces}, which comes {chance} with {count} dice.",
        dice,
        **slots,
    )


@_claim
def two_ways(
    held: Dice, row: Category, faces: Dice, other: Category, others: Dice, chance: float
) -> str:
    return say(
        "A {faces} makes {row} and a {others} makes {other}: {chance}.",
        faces=either(faces),
        row=row.title,
        others=either(others),
        other=other.title,
        chance=times_in(chance),
    )


@_claim
def many_ways(held: Dice, faces: Dice, chance: float) -> str:
    return say(
        "A {faces} makes an open pattern, which is {chance}.",
        faces=either(faces),
        chance=times_in(chance),
    )


@_claim
def one_more(held: Dice, face: int, chance: float, dice: int) -> str:
    return plural(
        "Another {face} comes {chance} on a roll.",
        "Another {face} comes {chance} on a roll of {count} dice.",
        dice,
        face=face,
        chance=times_in(chance),
    )


@_claim
def may_add(held: Dice, row: Category) -> str:
    return say(
        "A miss still scores in {row}, and may add more {faces}.",
        row=row.title,
        faces=_many(row.face),
    )


@_claim
def one_from_par(held: Dice, face: int, away: int | None) -> str:
    slots = {"dice": _some(held.count(face) + 1, face), "away": away}
    if away:
        return say("The bonus is {away} away, so go for par: {dice}.", **slots)
    return say("Go for {dice}, which is par for the bonus.", **slots)


@_claim
def would_bring(face: int, count: int, away: int, bonus: int) -> str:
    return say(
        "The {bonus} bonus is {away} away, and {dice} would bring it.",
        bonus=bonus,
        away=away,
        dice=_some(count, face),
    )


@_claim
def starts_on(row: Category, away: int) -> str:
    return say(
        "{row} is open and the bonus is {away} away, so collect {faces}.",
        row=row.title,
        away=away,
        faces=_many(row.face),
    )


@_claim
def none_showing(faces: Dice) -> str:
    return plural(
        "You need a {faces} and have none, so roll every die.",
        "Your number rows need a {faces}, so roll every die.",
        len(faces),
        faces=either(faces),
    )


@_claim
def two_numbers(held: Dice, row: Category, other: Category) -> str:
    return say(
        "{row} and {other} are both open, so keep a start on each.",
        row=row.title,
        other=other.title,
    )


@_claim
def leads_to(held: Dice, row: Category, chance: float) -> str:
    slots = {"row": row.title, "chance": times_in(chance)}
    if held:
        return say("Holding {dice} can make {row} {chance}.", dice=_dice(held), **slots)
    return say("Fresh dice can make {row} {chance}.", **slots)


@_claim
def any_pattern(held: Dice, rows: tuple[Category, ...], chance: float) -> str:
    names = [row.title for row in rows]
    # Translators: ends a list of rows, as in "Crag, Thirteen or another pattern".
    names[2:] = names[2:] if len(rows) <= 3 else [say("another pattern")]
    slots = {"rows": either(names), "chance": times_in(chance)}
    if held:
        return say("Holding {dice} makes {rows} {chance}.", dice=_dice(held), **slots)
    return say("Fresh dice make {rows} {chance}.", **slots)


@_claim
def may_land(faces: Dice) -> str:
    return plural(
        "They may also land a {faces} for your open number row.",
        "They may also land a {faces} for your open number rows.",
        len(faces),
        faces=either(faces),
    )


@_claim
def high_dice(held: Dice, row: Category) -> str:
    if held:
        return say(
            "{row} adds up the dice, so keep {dice} and roll the rest.",
            row=row.title,
            dice=_dice(held),
        )
    return say("{row} adds up the dice, and these are too low to keep.", row=row.title)


@_claim
def higher_total(held: Dice, row: Category, other: Dice) -> str:
    return say(
        "{row} adds up the dice, so it pays more with {dice}.", row=row.title, dice=_dice(held)
    )


@_claim
def little_to_keep(held: Dice) -> str:
    if held:
        return say("These dice suit no open row well, so keep only {dice}.", dice=_dice(held))
    return say("These dice suit no open row well, so start again.")


# What is wrong with another hold.


@_claim
def no_row(held: Dice, row: Category) -> str:
    return say(
        "{row} is filled, so {faces} have no row of their own.",
        row=row.title,
        faces=_many(row.face),
    )


@_claim
def aims_at_filled(held: Dice, row: Category) -> str:
    return say("Holding {dice} aims for {row}, which is filled.", dice=_dice(held), row=row.title)


@_claim
def one_end(held: Dice, row: Category, face: int) -> str:
    return say("A run of {dice} grows at one end only, with a {face}.", dice=_dice(held), face=face)


@_claim
def long_shot(held: Dice, row: Category, chance: float) -> str:
    slots = {"row": row.title, "chance": times_in(chance)}
    if held:
        return say("Holding {dice} makes {row} only {chance}.", dice=_dice(held), **slots)
    return say("Rolling them all makes {row} only {chance}.", **slots)


@_claim
def likelier(held: Dice, row: Category, ours: float, chance: float) -> str:
    slots = {"row": row.title, "ours": times_in(ours), "chance": times_in(chance)}
    if held:
        return say("{row} comes {ours}, but from {dice} only {chance}.", dice=_dice(held), **slots)
    return say("{row} comes {ours}, but from fresh dice only {chance}.", **slots)


@_claim
def rules_out(held: Dice, row: Category) -> str:
    return say("Holding {dice} cannot make {row}.", dice=_dice(held), row=row.title)


@_claim
def wastes_on_a_miss(held: Dice, row: Category, other: Category) -> str:
    return say(
        "A miss still fills {row} well, but {dice} would waste {other}.",
        row=row.title,
        dice=_dice(held),
        other=other.title,
    )


@_claim
def further_off(held: Dice, row: Category) -> str:
    if held:
        return say("From {dice}, you would need several new dice to fit.", dice=_dice(held))
    return say("If you start again, you will need far more luck.")


@_claim
def smaller_prize(held: Dice, row: Category, points: int, other: Category, more: int) -> str:
    slots = {"other": other.title, "more": more, "points": points, "row": row.title}
    return say(
        "{other} pays {more}, and {dice} would aim for only {points} in {row}.",
        dice=_dice(held),
        **slots,
    )


@_claim
def better_misses(held: Dice, other: Dice, row: Category, hits_less: bool) -> str:
    if not other:
        return say(
            "Fresh dice make a pattern about as often, but their misses do less for {row}.",
            row=row.title,
        )
    slots = {"dice": _dice(other), "row": row.title}
    if hits_less:
        return say(
            "Holding {dice} makes a pattern more often, but its misses do less for {row}.", **slots
        )
    return say(
        "Holding {dice} makes a pattern about as often, but its misses do less for {row}.", **slots
    )


@_claim
def number_can_wait(held: Dice, row: Category, pattern: Category) -> str:
    return say(
        "Take that chance now, and collect {faces} another turn.",
        faces=_many(row.face),
    )


@_claim
def all_or_nothing(held: Dice, filled: Category, row: Category, chance: float) -> str:
    return say(
        "{filled} is filled, and {dice} make {row} only {chance}.",
        filled=filled.title,
        dice=_dice(held),
        row=row.title,
        chance=times_in(chance),
    )


@_claim
def low_total(held: Dice, filled: Category, row: Category) -> str:
    return say(
        "{filled} is filled, and {faces} add up to little in {row}.",
        filled=filled.title,
        faces=_many(filled.face),
        row=row.title,
    )


@_claim
def takes_up_dice(held: Dice, row: Category, face: int) -> str:
    return say(
        "Trying for {row} with {dice} leaves fewer dice to bring a {face}.",
        row=row.title,
        dice=_dice(held),
        face=face,
    )


@_claim
def fewer_patterns(held: Dice, chance: float) -> str:
    if held:
        return say("From {dice}, it is only {chance}.", dice=_dice(held), chance=times_in(chance))
    return say("With fresh dice, it is only {chance}.", chance=times_in(chance))


@_claim
def roll_too(extra: Dice, face: int | None) -> str:
    slots = {"faces": listed(extra), "wanted": face and _many(face)}
    if face:
        return plural(
            "Roll the spare {faces} too, for more {wanted}.",
            "Roll the spare {faces} too, for more {wanted}.",
            len(extra),
            **slots,
        )
    return plural(
        "Roll the spare {faces}, as holding it leaves you fewer tries.",
        "Roll the spare {faces}, as holding them leaves you fewer tries.",
        len(extra),
        **slots,
    )


@_claim
def below_average(extra: Dice) -> str:
    return plural(
        "Roll the spare {faces}, as a new die will likely be higher.",
        "Roll the spare {faces}, as new dice will likely be higher.",
        len(extra),
        faces=listed(extra),
    )


@_claim
def in_the_way(held: Dice) -> str:
    return say("Holding {dice} leaves you fewer dice to try with.", dice=_dice(held))


@_claim
def lets_go(held: Dice, face: int, count: int) -> str:
    return say("Do not break up your {dice}.", dice=_some(count, face))


@_claim
def mixed(held: Dice) -> str:
    return say("Holding {dice} keeps dice that do not go together.", dice=_dice(held))


@_claim
def head_start(held: Dice, other: Dice) -> str:
    if other:
        return say(
            "You are further along with {dice} than with {other}.",
            dice=_dice(held),
            other=_dice(other),
        )
    return say("Rolling them all would throw that head start away.")


@_claim
def pays_less(face: int, other: int) -> str:
    return say("Each {face} pays more than a {other}.", face=face, other=other)


# What a score is worth, and what a row is worth keeping.


@_claim
def sure(row: Category, points: int) -> str:
    return say("{row} is made, so take the sure {points}.", row=row.title, points=points)


@_claim
def pays(row: Category, points: int, is_most: bool) -> str:
    if is_most:
        return say(
            "Take {points} in {row}, the most that it can pay.", row=row.title, points=points
        )
    return say("These dice pay {points} in {row}.", row=row.title, points=points)


@_claim
def hard_to_make(row: Category, chance: float) -> str:
    return say("Even with a whole turn, it comes only {chance}.", chance=times_in(chance))


@_claim
def pays_more(row: Category, points: int, other: Category, fewer: int) -> str:
    slots = {"row": row.title, "points": points, "other": other.title, "fewer": fewer}
    if fewer:
        return say("{row} pays {points}, and {other} only {fewer}.", **slots)
    return say("{row} pays {points}, and {other} pays nothing.", **slots)


@_claim
def above_average(rolled: Dice) -> str:
    return plural(
        "Rolling the {faces} again would lower your total, on average.",
        "Rolling the {faces} again would lower your total, on average.",
        len(rolled),
        faces="-".join(map(str, rolled)),
    )


@_claim
def gives_up(held: Dice, row: Category, points: int) -> str:
    return say("Another roll would put those {points} at risk.", points=points)


@_claim
def brings_bonus(row: Category, points: int, bonus: int) -> str:
    return say(
        "Scoring {points} in {row} earns the {bonus} bonus.",
        points=points,
        row=row.title,
        bonus=bonus,
    )


@_claim
def loses_bonus(row: Category, points: int, bonus: int) -> str:
    return say(
        "Scoring {points} in {row} would put the {bonus} bonus out of reach.",
        points=points,
        row=row.title,
        bonus=bonus,
    )


@_claim
def scores_par(row: Category, count: int, over: bool) -> str:
    slots = {"row": row.title, "dice": _some(count, row.face or 0)}
    if over:
        return say("In {row}, your {dice} are over par for the bonus.", **slots)
    return say("In {row}, your {dice} are par for the bonus.", **slots)


@_claim
def under_par(row: Category, points: int, short: int) -> str:
    return say(
        "Scoring {points} in {row} would be {short} under par for the bonus.",
        points=points,
        row=row.title,
        short=short,
    )


@_claim
def less_under_par(row: Category, short: int) -> str:
    return say("In {row} you are only {short} under.", row=row.title, short=short)


@_claim
def bonus_then(row: Category, away: int, bonus: int) -> str:
    return say("That leaves the {bonus} bonus {away} away.", bonus=bonus, away=away)


@_claim
def needed_for_bonus(row: Category, away: int, bonus: int) -> str:
    return say(
        "Keep {row} open for the {bonus} bonus, which is {away} away.",
        row=row.title,
        bonus=bonus,
        away=away,
    )


@_claim
def cheaper_loss(row: Category) -> str:
    return say("A 0 in {row} is the smaller loss.", row=row.title)


@_claim
def no_zero_yet(row: Category) -> str:
    return say("With a roll left, there is no need to take a 0 in {row}.", row=row.title)


@_claim
def safety_net(row: Category) -> str:
    return say("Save {row} for a turn that goes wrong.", row=row.title)


@_claim
def can_wait(row: Category) -> str:
    return say("{row} can wait, as it often comes later.", row=row.title)


@_claim
def only_pays(row: Category, points: int) -> str:
    return say("Stopping now uses up {row} for only {points}.", row=row.title, points=points)


@_claim
def stays_made(held: Dice, row: Category) -> str:
    return say("{row} stays made whatever you roll, so you risk little.", row=row.title)


@_claim
def worth_the_risk(row: Category, points: int) -> str:
    return say(
        "That chance is worth more than the sure {points} in {row}.", row=row.title, points=points
    )


@_claim
def save_for_later(row: Category, cheap: Category, points: int) -> str:
    slots = {"row": row.title, "cheap": cheap.title, "points": points}
    return say("Take {points} in {cheap}, and save {row} for a better roll.", **slots)


@_claim
def good_for(row: Category, points: int) -> str:
    return say("Take the {points}, which is a good score for {row}.", points=points, row=row.title)


@_claim
def worth_the_wait(row: Category, more: int, by: int) -> str:
    slots = {"row": row.title, "more": more, "by": by}
    if by <= more:
        return say(
            "{row} pays {more} more now, but keeping it open gains a little more later.", **slots
        )
    return say("{row} pays {more} more now, but keeping it open gains about {by} later.", **slots)


@_claim
def worth_more_open(row: Category, cheap: Category, by: int) -> str:
    slots = {"row": row.title, "cheap": cheap.title}
    if not by:
        return say("Left open, {row} earns a little more than {cheap}.", **slots)
    return plural(
        "Left open, {row} earns about {count} point more than {cheap}.",
        "Left open, {row} earns about {count} points more than {cheap}.",
        by,
        **slots,
    )


@_claim
def not_worth_saving(row: Category, back: int) -> str:
    if back:
        return say("Saving {row} would gain only about {back} later.", row=row.title, back=back)
    return say("Saving {row} would gain next to nothing later.", row=row.title)


@_claim
def cheap_row(row: Category, most: int, other: Category) -> str:
    return say(
        "{row} can never pay more than {most}, so spend it and keep {other} open.",
        row=row.title,
        most=most,
        other=other.title,
    )


@_claim
def no_help_to_bonus(row: Category, more: int) -> str:
    return say(
        "{row} pays {more} more now, but does nothing for the bonus.", row=row.title, more=more
    )


@_claim
def same_points(row: Category, points: int, other: Category) -> str:
    slots = {"row": row.title, "points": points, "other": other.title}
    if points:
        return say("Both rows pay {points}, so fill {row} and keep {other}.", **slots)
    return say("Neither row pays, so give up {row} and keep {other}.", **slots)


@_claim
def keeps_open(row: Category, most: int) -> str:
    return say("This keeps {row} open, for up to {most}.", row=row.title, most=most)


# How near the two moves are, and when there is only one.


@_claim
def close_call(move: str, equal: bool) -> str:
    if equal:
        # Translators: {move} is like "Hold 6, 6".
        return say("It is a close call: “{move}” is just as good.", move=move)
    return say("It is a close call: “{move}” is nearly as good.", move=move)


@_claim
def no_choice(row: Category, why: str) -> str:
    return {
        "last": say("{row} is the only row left.", row=row.title),
        "order": say("{row} is the next row, so it must be filled.", row=row.title),
        "joker": say("These dice are a joker, which must go in {row}.", row=row.title),
    }[why]
