"""Everything that a front end can ask of the host.

An operation is a function of the host, who is asking, and plain arguments. It gives a dataclass,
text, bytes or nothing, or refuses with a `RollwiseError`. Those with no `who` are for the front
end itself, before it knows who is asking or on nobody's behalf.
"""

from rollwise.host.coaching.advisor import advisor
from rollwise.host.coaching.at_the_table import hint, note_target, set_target, wake_coach
from rollwise.host.coaching.meter import chances
from rollwise.host.home.help import game_help, rules_help
from rollwise.host.home.home import home
from rollwise.host.home.resuming import find_table
from rollwise.host.play.house_rules import set_house_rules
from rollwise.host.play.latecomers import rename_seat, seat_latecomer
from rollwise.host.play.moves import (
    delete_game,
    discard_game,
    make_move,
    make_moves,
    rules_of_game,
    seal_game,
    select_dice,
    skip_computers,
    view_game,
)
from rollwise.host.play.new_game import start_game, start_shared_dice
from rollwise.host.play.real_dice import correct_turn
from rollwise.host.play.rematch import rematch
from rollwise.host.play.watching import changed_elsewhere, listen, look_after_games, watch_game
from rollwise.host.records.backup import back_up, back_up_to, restore, restore_from
from rollwise.host.records.export import export_game, export_games, export_results, game_record
from rollwise.host.records.importing import import_games
from rollwise.host.records.players import delete_player, merge_player, rename_player
from rollwise.host.sharing.guests import guests, remove_guest
from rollwise.host.sharing.invitations import change_name, invitation, invite, join
from rollwise.host.sharing.leaving import decline_rematch, part
from rollwise.host.sharing.lobby import arrange_seats, hand_over, seat_takers
from rollwise.host.sharing.open_network import remember_open, set_reachable, was_left_open
from rollwise.host.sharing.sign_in import (
    admit_guest,
    follow_link,
    keep_as_owner,
    new_owner_link,
    new_pairing,
    owners_devices,
    recognise,
    recognised,
    sign_out_others,
)
from rollwise.host.study.ending import ending
from rollwise.host.study.history import faces, history
from rollwise.host.study.lessons import course
from rollwise.host.study.practice import answer_puzzle, next_puzzle
from rollwise.host.study.review import record_and_best, review

__all__ = [
    "admit_guest",
    "advisor",
    "answer_puzzle",
    "arrange_seats",
    "back_up",
    "back_up_to",
    "chances",
    "change_name",
    "changed_elsewhere",
    "correct_turn",
    "course",
    "decline_rematch",
    "delete_game",
    "delete_player",
    "discard_game",
    "ending",
    "export_game",
    "export_games",
    "export_results",
    "faces",
    "find_table",
    "follow_link",
    "game_help",
    "game_record",
    "guests",
    "hand_over",
    "hint",
    "history",
    "home",
    "import_games",
    "invitation",
    "invite",
    "join",
    "keep_as_owner",
    "listen",
    "look_after_games",
    "make_move",
    "make_moves",
    "merge_player",
    "new_owner_link",
    "new_pairing",
    "next_puzzle",
    "note_target",
    "owners_devices",
    "part",
    "recognise",
    "recognised",
    "record_and_best",
    "rematch",
    "remember_open",
    "remove_guest",
    "rename_player",
    "rename_seat",
    "restore",
    "restore_from",
    "review",
    "rules_help",
    "rules_of_game",
    "seal_game",
    "seat_latecomer",
    "seat_takers",
    "select_dice",
    "set_house_rules",
    "set_reachable",
    "set_target",
    "sign_out_others",
    "skip_computers",
    "start_game",
    "start_shared_dice",
    "view_game",
    "wake_coach",
    "was_left_open",
    "watch_game",
]
