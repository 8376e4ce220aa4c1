"""The operations, each with its traits. The server's routes, the site's calls and the page's types
are all made from this table, and nothing else can be called by name.

An operation is a function of the host, who is asking, and plain arguments. It gives a dataclass,
text, bytes or nothing, or refuses with a `RollwiseError`. Those that docs/api.md names are public.
"""

from rollwise.host.calling import Operation, Upload
from rollwise.host.coaching.advisor import advisor
from rollwise.host.coaching.at_the_table import hint, note_target, set_target, wake_coach
from rollwise.host.coaching.meter import chances
from rollwise.host.home.help import game_help, rules_help
from rollwise.host.home.home import home
from rollwise.host.home.resuming import find_table
from rollwise.host.matches.open_matches import put_match_away
from rollwise.host.matches.opening import open_link, play_match
from rollwise.host.matches.qr_code import qr_code
from rollwise.host.matches.sending import new_match, send_match
from rollwise.host.play.house_rules import set_house_rules
from rollwise.host.play.latecomers import rename_seat, seat_latecomer
from rollwise.host.play.moves import (
    delete_game,
    discard_game,
    make_move,
    rules_of_game,
    seal_game,
    select_dice,
    skip_computers,
    view_game,
)
from rollwise.host.play.new_game import start_game, start_shared_dice
from rollwise.host.play.real_dice import correct_turn
from rollwise.host.play.rematch import rematch
from rollwise.host.play.watching import wake_computers
from rollwise.host.records import backup
from rollwise.host.records.backup import back_up, back_up_to, restore, restore_from
from rollwise.host.records.export import export_game, export_games, export_results, game_record
from rollwise.host.records.importing import import_games
from rollwise.host.records.players import delete_player, merge_player, rename_player
from rollwise.host.sharing.guests import guests, remove_guest
from rollwise.host.sharing.invitations import change_name, invitation, join
from rollwise.host.sharing.leaving import decline_rematch, part
from rollwise.host.sharing.lobby import arrange_seats, hand_over, seat_takers
from rollwise.host.study.ending import ending
from rollwise.host.study.history import faces, history
from rollwise.host.study.lessons import answer_lesson, course, lesson_puzzle
from rollwise.host.study.path import path
from rollwise.host.study.practice import answer_puzzle, next_puzzle
from rollwise.host.study.review import record_and_best, review
from rollwise.host.study.second_try import try_again
from rollwise.language.messages import phrase
from rollwise.rules.notation import record_reader

# These have no address. They take a path or give an object, for the commands and the terminal.
__all__ = [
    "back_up_to",
    "find_table",
    "game_record",
    "record_and_best",
    "restore_from",
    "rules_of_game",
]

_RECORDS = Upload(record_reader.MAX_BYTES, record_reader.TOO_LARGE)
_BACKUP = Upload(
    backup.MAX_BYTES,
    phrase(
        "The page takes a backup of up to {size} MB. For a larger one, run rollwise restore FILE.",
        size=backup.MAX_BYTES // 1024**2,
    ),
)

_TABLE = [
    # Play. Addresses are tried in order, so the busiest is first.
    Operation("POST /games/{id}/moves", make_move),
    Operation("POST /games", start_game, new_game=True, admits=True),
    Operation("GET /games/{id}", view_game),
    Operation("DELETE /games/{id}", discard_game),
    Operation("POST /games/{id}/corrections", correct_turn),
    Operation("POST /games/{id}/latecomer", seat_latecomer),
    Operation("POST /games/{id}/rename", rename_seat),
    Operation("POST /games/{id}/skip", skip_computers, thinks=True),
    Operation("POST /games/{id}/computers", wake_computers),
    Operation("POST /games/{id}/seal", seal_game),
    Operation("POST /games/{id}/rematch", rematch, new_game=True),
    Operation("POST /shared-dice", start_shared_dice, new_game=True, admits=True),
    Operation("POST /house-rules", set_house_rules, admits=True),
    Operation("GET /home", home),
    Operation("GET /games/{id}/help", game_help),
    Operation("GET /rules/{game}/help", rules_help),
    # Matches by link
    Operation("POST /matches", new_match, admits=True),
    Operation("POST /games/{id}/link", send_match),
    Operation("POST /links", open_link, admits=True),
    Operation("POST /matches/{match}/play", play_match, new_game=True),
    Operation("DELETE /matches/{match}", put_match_away),
    Operation("POST /qr-code", qr_code, thinks=True),
    # The coach
    Operation("POST /games/{id}/coach", wake_coach),
    Operation("POST /games/{id}/hint", hint, thinks=True),
    Operation("POST /games/{id}/target", set_target),
    Operation("POST /games/{id}/chances", chances, thinks=True, unasked=True),
    Operation("POST /games/{id}/chase", note_target),
    Operation("GET /advisor", advisor, thinks=True),
    # Study
    Operation("GET /games/{id}/ending", ending, thinks=True),
    Operation("POST /games/{id}/review", review, thinks=True),
    Operation("POST /games/{id}/try", try_again, thinks=True),
    Operation("GET /history", history, thinks=True),
    Operation("DELETE /history/{id}", delete_game),
    Operation("GET /faces", faces),
    Operation("GET /learn", path),
    Operation("GET /lessons", course),
    Operation("GET /lessons/puzzle", lesson_puzzle),
    Operation("POST /lessons/puzzle", answer_lesson, admits=True, thinks=True),
    Operation("GET /practice", next_puzzle, thinks=True),
    Operation("POST /practice", answer_puzzle, thinks=True),
    # Records
    Operation("POST /players/rename", rename_player, admits=True),
    Operation("POST /players/merge", merge_player, admits=True),
    Operation("POST /players/delete", delete_player, admits=True),
    Operation("POST /games/{id}/export", export_game),
    Operation("POST /export/games", export_games, thinks=True),
    Operation("POST /export/results", export_results, thinks=True),
    Operation("POST /import", import_games, upload=_RECORDS),
    Operation("POST /backup", back_up),
    Operation("POST /restore", restore, upload=_BACKUP),
    # Shared tables
    Operation("GET /join/{token}", invitation),
    Operation("POST /join/{token}", join, admits=True),
    Operation("POST /games/{id}/name", change_name),
    Operation("DELETE /games/{id}/company/{device}", part),
    Operation("POST /games/{id}/decline", decline_rematch),
    Operation("POST /games/{id}/seats", arrange_seats),
    Operation("GET /guests", guests),
    Operation("DELETE /guests/{account}", remove_guest),
    Operation("GET /games/{id}/hand", seat_takers),
    Operation("POST /games/{id}/hand", hand_over),
    Operation("POST /games/{id}/selection", select_dice),
]

OPERATIONS = {operation.name: operation for operation in _TABLE}
