"""What a worker runs first. A snapshot of its memory after this is what makes a relaunch quick."""

import gc
import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from tempfile import TemporaryDirectory

LATER = "/later"  # where modules go that are downloaded after the first roll


class _LaterModules:
    """Finds them, even those of a package that came earlier."""

    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        folder = "/".join([LATER, *name.split(".")[:-1]])
        sys.path_importer_cache.pop(folder, None)  # it may have been empty when last looked at
        return PathFinder.find_spec(name, [folder])


def start() -> None:
    gc.disable()  # importing makes no garbage, so looking for it only delays the start
    sys.meta_path.append(_LaterModules)
    import rollwise.pocket.carrier  # noqa: F401

    gc.freeze()
    gc.enable()


def rehearse() -> None:
    """A first turn of each game, so that what it works out and imports is at hand."""
    from rollwise.host import operations as ops
    from rollwise.host.host import Host
    from rollwise.host.tables.visitor import LOCAL
    from rollwise.pocket.answers import as_json
    from rollwise.services.schedulers import NoScheduler
    from rollwise.services.solving import ProcessSolver
    from rollwise.store.database import Database

    with TemporaryDirectory() as folder:
        Database(Path(folder, "rollwise.db")).close()
        host = Host(Database(Path(folder, "rollwise.db")), NoScheduler(), ProcessSolver())
        for offer in ops.home(host, LOCAL).games:
            view = ops.start_game(host, LOCAL, offer.rules.key)
            for _ in range(3):
                view = ops.make_move(host, LOCAL, view.id, view.version, view.moves[0])
            as_json([ops.home(host, LOCAL), ops.game_help(host, LOCAL, view.id)])
        host.close()
    gc.collect()
    gc.freeze()
