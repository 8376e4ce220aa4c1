"""For screens that follow a game, and for a server that looks after all of them."""

from contextlib import suppress

from rollwise.host.errors import NoSuchGameError, StorageError
from rollwise.host.host import Host, Listener
from rollwise.host.play.last_score import put_last_scores_back
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.scene import Scene
from rollwise.store import games

_FIRST_LOOK_SECONDS = 0.5  # soon, as Practice waits for a game that was left ungraded


def listen(host: Host, listener: Listener) -> None:
    """It is told of every change that this host makes, to any game."""
    host.listeners.append(listener)


def watch_game(host: Host, who: Visitor, id: str) -> Scene:
    """What a stream begins with."""
    scene = host.scene(id)
    who.check_sight(scene.table.setup)
    return scene


def wake_computers(host: Host, who: Visitor, id: str) -> None:
    """For whoever opens a table: if a computer is to move there, it carries on."""
    host.computers.notice(host.table(who, id))


def changed_elsewhere(host: Host, shown: list[Scene]) -> dict[str, Scene | None]:
    """Another process's changes reach no listener here. None is for a game that has gone, or that
    was put back from an older copy, so that its screens must start again."""
    with host.database.reading() as db:
        stored = games.states_of(db, [scene.table.setup.id for scene in shown])
    changed: dict[str, Scene | None] = {}
    for table in (scene.table for scene in shown):
        state = stored.get(table.setup.id)
        is_same_log = state and state.stamp == table.setup.stamp
        is_revised = state and is_same_log and state.revision > table.setup.revision
        if is_revised or (state and state.version > table.version):
            with suppress(NoSuchGameError, StorageError):  # its next request is told the reason
                changed[table.setup.id] = host.scene(table.setup.id)
        elif not is_same_log:
            changed[table.setup.id] = None
    return changed


def look_after_games(host: Host, every: float = 2) -> None:
    """From now on, pick up what a restart or another process has left undone: computers' turns,
    imported games to grade, and last scores to put back. It looks `every` so many seconds."""
    seen: dict[str, games.State] = {}

    def make_round() -> None:
        nonlocal seen
        host.scheduler.call_later(every, make_round)
        with suppress(StorageError), host.database.reading() as db:
            logs = games.unfinished_with_computers(db)
            for game_id in (game_id for game_id in logs if logs[game_id] != seen.get(game_id)):
                with suppress(StorageError):
                    host.computers.notice(host.games.load(db, game_id))
            seen = logs
            host.grader.look(db)
        with suppress(StorageError):
            put_last_scores_back(host)

    host.scheduler.call_later(_FIRST_LOOK_SECONDS, make_round)
