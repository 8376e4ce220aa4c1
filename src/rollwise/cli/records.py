"""Commands for games that were played: review, verify, export, import, backup and restore."""

import re
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rollwise.cli.output import OutputOption, writing_to
from rollwise.cli.shared import JsonOption, counted, open_host, prepare, print_json, unreadable
from rollwise.host.tables.visitor import LOCAL
from rollwise.rules.errors import UnreadableError
from rollwise.rules.words import printable

if TYPE_CHECKING:
    from rollwise.host.study.review import GameReview
    from rollwise.rules.notation.record import Record

Source = Annotated[
    str, typer.Argument(metavar="FILE|ID", help="A record, - for input, or a game's id.")
]


def review(source: Source, as_json: JsonOption = False) -> None:
    """Split each score into luck and skill, and grade every decision."""
    if not _is_id(source):
        for record in _records(source):
            _print_review(record, _review_of(record, None), as_json)
        return
    from rollwise.host import operations as ops

    with open_host() as host:
        record, to_beat = ops.record_and_best(host, LOCAL, source)
        game = _review_of(record, to_beat)
        ops.game_record(host, LOCAL, source)  # which seals it, now that there is a review to show
    _print_review(record, game, as_json)


def _review_of(record: "Record", to_beat: int | None) -> "GameReview":
    from rollwise.coach.chances import questions_in
    from rollwise.host.study.review import review_of

    for situation, goal in questions_in(record) if record.finished else ():
        prepare(situation, goal)
    return review_of(record, to_beat)


def _print_review(record: "Record", game: "GameReview", as_json: bool) -> None:
    from rollwise.host.study.review_text import review_in_words

    if as_json:
        players = list(map(asdict, game.players))
        more = {"thresholds": game.thresholds, "swings": game.swings and asdict(game.swings)}
        print_json({"game": record.rules.key, "players": players, **more})
    else:
        print(*review_in_words(game), sep="\n")


def verify(
    source: Source,
    hash: Annotated[
        str | None, typer.Option("--hash", metavar="HASH", help="As shown at the game's start.")
    ] = None,
) -> None:
    """Check that a finished game's dice came from its seed. Exits 1 if they did not."""
    from rollwise.rules.notation.record import wrong_roll
    from rollwise.rules.seed import seed_hash

    for record in _records(source):
        if not record.seed or not record.finished:
            raise UnreadableError("Only a finished game's record with a seed can be verified.")
        promised = [text.strip().lower() for text in (hash, record.hash) if text is not None]
        fault = wrong_roll(record, record.seed)
        if any(text != seed_hash(record.seed) for text in promised):
            fault = f"The seed's hash is {seed_hash(record.seed)}, which is not the one promised."
        if fault:
            print(f"Not verified. {fault}", file=sys.stderr)
            raise typer.Exit(1)
        print(f"Verified: every die came from the seed with the hash {seed_hash(record.seed)}.")
    if hash is None:
        print(
            "To rule out a swapped seed, pass the hash shown at the start with --hash.",
            file=sys.stderr,
        )


def export(
    id: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="One game; all by default.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="All games.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Results, for a spreadsheet.")] = False,
    output: OutputOption = None,
) -> None:
    """Print games as text records. This seals those that are finished."""
    from rollwise.host import operations as ops

    if id and (everything or as_csv):
        raise UnreadableError("--all and --csv are for all games, so leave out the id.")
    with writing_to(output) as file, open_host(only_to_read=True) as host:
        if id:
            text = ops.export_game(host, LOCAL, printable(id))
        else:
            text = (ops.export_results if as_csv else ops.export_games)(host, LOCAL)
        file.write(text.encode())  # a file, so UTF-8 whatever the terminal's


def import_(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE", help="Records or score sheets; - for input.")
    ],
    as_json: JsonOption = False,
) -> None:
    """Add the games in text records or CSV score sheets. Those already here are passed over."""
    from rollwise.host.errors import StorageError
    from rollwise.host.operations import import_games
    from rollwise.host.records.importing import Imported

    total, ending = Imported(), None
    with open_host() as host:
        for name in files:
            where = f"{printable(name)}: " * (len(files) > 1)
            report = Imported(total.added, remarks=total.remarks)  # shared, to cover all the files
            try:
                import_games(host, LOCAL, _content(name), report=report)
            except UnreadableError as error:
                report.refused.append(str(error))
            except (StorageError, KeyboardInterrupt) as error:
                ending = error
            total.known += report.known
            total.refused += [where + reason for reason in report.refused]
            if ending:
                break
    added = counted(len(total.added), "game")
    if as_json:
        print_json({"added": total.added, "known": total.known, "refused": total.refused})
    elif total.added or total.known:
        print(f"Added {added}; {total.known} already here.")
    for remark in total.remarks:
        print(remark, file=sys.stderr)
    if isinstance(ending, KeyboardInterrupt):
        stopped = f"The import was stopped after adding {added}. Run it again to add the rest."
        print(*total.refused, stopped, sep="\n", file=sys.stderr)
        raise typer.Exit(130)
    if problems := [*total.refused, *([str(ending)] if ending else [])]:
        raise UnreadableError("\n".join(problems))


def backup(file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file.")]) -> None:
    """Copy everything to one file."""
    from rollwise.host.operations import back_up_to

    with open_host(only_to_read=True) as host:
        for left_out in back_up_to(host, LOCAL, file):
            print(left_out, file=sys.stderr)
    print(f"Saved everything to {printable(str(file))}.")


def restore(file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")]) -> None:
    """Add everything in a backup. Nothing that is here is lost."""
    from rollwise.host.operations import restore_from

    with open_host() as host:
        done = restore_from(host, LOCAL, file, printable(str(file)))
    counts = f"Restored {counted(done.added, 'game')}; {done.known} already here."
    print(counts, *done.renamed, *done.rulesets, sep="\n")
    for game_id, copy in zip(done.differing, done.copies, strict=True):
        print(
            f"Game {game_id} went differently in the backup, whose copy is now game {copy}. "
            "Only the first of them to be finished counts.",
            file=sys.stderr,
        )
    for game_id in done.damaged:
        print(f"Game {game_id} is damaged in the backup, so the one here stays.", file=sys.stderr)


def _content(name: str) -> bytes:
    from rollwise.rules.notation.record_reader import MAX_BYTES

    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise unreadable(name, error) from None


def _is_id(source: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-z][0-9a-z-]{0,31}", source)) and not Path(source).exists()


def _records(source: str) -> Iterator["Record"]:
    from rollwise.rules.notation.record_reader import RecordError, read_records

    if _is_id(source):
        from rollwise.host.operations import game_record

        with open_host() as host:
            yield game_record(host, LOCAL, source)
        return
    for record in read_records(_content(source)):
        if isinstance(record, RecordError):
            raise record
        if record.called:
            print(record.called, file=sys.stderr)
        yield record
