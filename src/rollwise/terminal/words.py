"""The view in the words that both terminal games use."""

from collections.abc import Iterator

from rollwise.host.home.help import Help
from rollwise.host.home.home import Unfinished
from rollwise.host.views.view import View

NOT_STARTED = "This table has not started yet. Start it in the browser."


def stage(view: View) -> str:
    when = "Finished" if view.finished else f"Round {view.round} of {len(view.rules.categories)}"
    return " · ".join([when, *view.game.marks])


def standings(view: View) -> Iterator[str]:
    if len(view.players) == 1:
        yield f"Final score {view.players[0].total}"
        yield from filter(None, [view.players[0].rank])
        return
    for player in sorted(view.players, key=lambda player: player.place or len(view.players) + 1):
        yield f"{player.place or '-'}. {player.name} {player.total}{' (left)' * player.left}"


def resumable(game: Unfinished) -> str:
    names = ", ".join(
        f"{each.name} {total}" for each, total in zip(game.players, game.totals, strict=True)
    )
    kind = f" ({game.kind})" if game.kind else ""
    return f"{game.name}{kind}, round {game.round} of {game.rounds}: {names}"


def guide(help: Help) -> Iterator[tuple[str, list[str]]]:
    """Each heading and its paragraphs."""
    parts = {
        "A turn": help.turn,
        "The rows": help.categories,
        "Tips": help.tips,
        "Questions": help.questions,
    }
    yield "Rules", [*help.about, help.summary, *help.extras]
    for title, notes in parts.items():
        pictured = [
            (note, f" [{' '.join(map(str, note.dice))}]" * bool(note.dice)) for note in notes
        ]
        if notes:
            yield (
                title,
                [
                    f"{note.title.rstrip('.')}{dice}: {note.text}".replace("?:", "?", 1)
                    for note, dice in pictured
                ],
            )
    if help.background:
        yield "Background", help.background
