"""`rollwise score` and `rollwise rules`."""

from typing import Annotated

import typer

import rollwise
from rollwise.cli.shared import GAME_HELP, GameArgument, JsonOption, print_json, print_table
from rollwise.host.help import extras_in_words, summary
from rollwise.rules.catalog import built_in_games, load_rules
from rollwise.rules.ruleset import Ruleset


def score(
    game: GameArgument,
    dice: Annotated[list[str], typer.Argument(metavar="DICE", help="Such as 13356 or 1,3,3,5,6.")],
    as_json: JsonOption = False,
) -> None:
    """Show what a roll pays in every category."""
    ruleset = load_rules(game)
    points = rollwise.score(ruleset, " ".join(dice))
    if as_json:
        print_json(points)
    else:
        rows = [(category.name, str(points[category.key])) for category in ruleset.categories]
        print_table(("Category", "Points"), rows, numbers=1)


def rules(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help=GAME_HELP)] = None,
    as_json: JsonOption = False,
) -> None:
    """List the games, or explain one."""
    if as_json:
        print_json(_facts(load_rules(game)) if game else list(map(_facts, built_in_games())))
    elif game:
        _explain(load_rules(game))
    else:
        rows = [(ruleset.key, ruleset.name, summary(ruleset)) for ruleset in built_in_games()]
        print_table(("Key", "Game", "In short"), rows)


def _explain(ruleset: Ruleset) -> None:
    print(f"{ruleset.name}: {summary(ruleset)}\n")
    print("Roll all the dice. While rolls remain, you may hold any and roll the rest.")
    print("End each turn by filling one open category, with 0 if need be.\n")
    rows = [
        (row.name, row.key, row.needs_in_words(), row.pays_in_words()) for row in ruleset.categories
    ]
    print_table(("Category", "Key", "Needs", "Pays"), rows)
    for extra in extras_in_words(ruleset):
        print(f"\n{extra}")


def _facts(ruleset: Ruleset) -> dict[str, object]:
    return {
        "key": ruleset.key,
        "name": ruleset.name,
        "dice": ruleset.dice,
        "rolls": ruleset.rolls,
        "max_players": ruleset.max_players,
        "highest_score": ruleset.highest_score,
        "bonus": ruleset.bonus and {"at": ruleset.bonus.at, "pays": ruleset.bonus.pays},
        "categories": [
            {
                "key": row.key,
                "name": row.name,
                "needs": row.needs_in_words(),
                "pays": row.pays_in_words(),
            }
            for row in ruleset.categories
        ],
    }
