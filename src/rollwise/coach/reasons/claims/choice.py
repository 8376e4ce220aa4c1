"""How near the two moves are, and when there is only one."""

from rollwise.coach.reasons.claims.claim import claim
from rollwise.language.messages import say
from rollwise.rules.rulesets.ruleset import Category


@claim
def close_call(move: str, equal: bool) -> str:
    if equal:
        # Translators: {move} is like "Hold 6, 6".
        return say("A close call: “{move}” is just as good.", move=move)
    return say("A close call: “{move}” is nearly as good.", move=move)


@claim
def no_choice(row: Category, why: str) -> str:
    return {
        "last": say("{row} is the only row left.", row=row.title),
        "order": say("{row} is the next row, so it must be filled.", row=row.title),
        "joker": say("These dice are a joker, which must go in {row}.", row=row.title),
    }[why]
