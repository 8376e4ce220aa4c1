"""Each player's column, as a front end draws it."""

from dataclasses import dataclass

from rollwise.host.tables.seating import Entrant
from rollwise.host.tables.table import Table
from rollwise.host.views.outcome import Outcome, rank_in_words
from rollwise.host.views.sheet import SheetView, figures_of
from rollwise.host.views.standing import Standing
from rollwise.rules.corrections import Entry, entries_by_seat


@dataclass(frozen=True)
class PlayerView(SheetView):
    name: str
    entrant: Entrant  # what seats them again
    is_you: bool  # the first player, while they have no name of their own
    place: int | None
    wins: float  # in this game's run of rematches
    left: bool
    may_leave: bool
    may_decline: bool  # their seat in a rematch at a shared table
    may_rename: bool  # for whoever set up the table
    may_hand_over: bool  # for the creator of a shared table
    device: int | None  # at a shared table
    stand_in: bool  # a computer that was handed a person's seat
    entries: list[Entry] | None  # with real dice: each round as it was entered
    bot: str | None
    hinted: bool
    # Once it is finished: how this game stands among the player's own. It is for them alone.
    remark: str | None


def player_views(table: Table, standing: Standing, outcome: Outcome | None) -> list[PlayerView]:
    setup, position = table.setup, table.position
    entries = entries_by_seat(table.entered, len(setup.seats)) if setup.real else None
    return [
        PlayerView(
            *figures_of(sheet),
            name=seat.shown_name,
            entrant=Entrant.in_seat(seat),
            is_you=seat.is_you,
            place=place,
            wins=standing.wins[number],
            left=number in position.left,
            may_leave=position.may_leave(number) and seat.is_persons,
            may_decline=table.may_decline(number),
            may_rename=not (setup.sharing or setup.match or position.finished),
            may_hand_over=bool(setup.sharing)
            and position.has_turns_left(number)
            and not seat.is_plain_computer,
            bot=seat.bot,
            device=seat.device,
            stand_in=bool(seat.bot and seat.is_lent),
            entries=entries[number] if entries else None,
            hinted=number in position.hinted,
            remark=outcome.remark
            if outcome and len(setup.seats) == 1
            else rank_in_words(seat, rank),
        )
        for number, (seat, sheet, place, rank) in enumerate(
            zip(setup.seats, position.sheets, position.places, standing.ranks, strict=True)
        )
    ]
