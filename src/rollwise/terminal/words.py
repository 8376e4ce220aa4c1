"""The view in the words that both terminal games use."""

from collections.abc import Iterator

from rollwise.host.home.help import Help, Note
from rollwise.host.home.home import Unfinished
from rollwise.host.views.view import View
from rollwise.language.figures import in_a_row, sentences
from rollwise.language.messages import say


def not_started() -> str:
    return say("This table has not started yet. Start it in the browser.")


def stage(view: View) -> str:
    rounds = len(view.rules.categories)
    round = say("Round {round} of {rounds}", round=view.round, rounds=rounds)
    return " · ".join([say("Finished") if view.finished else round, *view.game.marks])


def scored(name: str, points: int) -> str:
    # Translators: an item of a list: a player or a row of the score sheet, and their points.
    return say("{name} {points}", name=name, points=points)


def standings(view: View) -> Iterator[str]:
    if view.match and view.match.friends:
        for each in view.match.placings:
            total = "-" if each.total is None else each.total
            line = say(
                "{place}. {name} {total}", place=each.place or "-", name=each.name, total=total
            )
            yield " · ".join([line, *each.marks])
        return
    if len(view.players) == 1:
        yield say("Final score {total}", total=view.players[0].total)
        yield from filter(None, [view.players[0].remark])
        return
    for player in sorted(view.players, key=lambda player: player.place or len(view.players) + 1):
        slots = {"place": player.place or "-", "name": player.name, "total": player.total}
        if player.left:
            # Translators: a line of the final standings, for a player who left the game.
            yield say("{place}. {name} {total} (left)", **slots)
        else:
            # Translators: a line of the final standings, such as "1. Ann 180".
            yield say("{place}. {name} {total}", **slots)


def best(score: int) -> str:
    # Translators: a player's highest score in a solo game.
    return say("Best {score}", score=score)


def play(game: str) -> str:
    return say("Play {game}", game=game)


def resume(game: Unfinished) -> str:
    totals = zip(game.players, game.totals, strict=True)
    slots = {"game": game.name, "kind": game.kind, "round": game.round, "rounds": game.rounds}
    slots["players"] = in_a_row([scored(each.name, total) for each, total in totals])
    if game.kind:
        # Translators: {kind} is like "real dice", and {players} like "Ann 50, Bo 26".
        return say("Resume {game} ({kind}), round {round} of {rounds}: {players}", **slots)
    # Translators: {players} is like "Ann 50, Bo 26".
    return say("Resume {game}, round {round} of {rounds}: {players}", **slots)


def guide(help: Help) -> Iterator[tuple[str, list[str]]]:
    """Each heading and its paragraphs."""
    parts = [
        (say("Rules"), [*help.about, help.summary, *help.extras]),
        (say("A turn"), list(map(_note, help.turn))),
        (say("The rows"), list(map(_note, help.categories))),
        (say("Tips"), list(map(_note, help.tips))),
        (say("Questions"), [sentences(note.title, note.text) for note in help.questions]),
        # Translators: heads the history of a game.
        (say("Background"), help.background),
    ]
    return (part for part in parts if part[1])


def _note(note: Note) -> str:
    if note.dice:
        dice = " ".join(map(str, note.dice))
        # Translators: a paragraph of the help, with its heading and some dice as an example.
        return say("{title} [{dice}]: {text}", title=note.title, dice=dice, text=note.text)
    # Translators: a paragraph of the help, with its heading.
    return say("{title}: {text}", title=note.title, text=note.text)
