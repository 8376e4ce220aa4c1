"""Who is asking, and what that lets them do at a table."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rollwise.host.errors import NoSuchGameError, NotAllowedError
from rollwise.language.messages import say
from rollwise.store import OWNER

if TYPE_CHECKING:  # every command imports this file, and most need no database
    from rollwise.host.tables.setup import Setup


@dataclass(frozen=True)
class Visitor:
    account: int
    device: int | None = None

    @property
    def is_owner(self) -> bool:
        return self.account == OWNER

    def may_see(self, setup: "Setup") -> bool:
        return (
            self.is_owner
            or self.account == setup.account
            or self.account in [member.account for member in setup.company]
            or self.account in [seat.account for seat in setup.seats]
        )

    def is_at(self, setup: "Setup") -> bool:
        """Someone who has left a shared table can still see the game that they played there."""
        here = setup.account, *(member.account for member in setup.company)
        return self.is_owner or self.account in here

    def seats(self, setup: "Setup") -> list[int]:
        """Those that it moves for. A seat with no device is played by its player's account."""
        # Someone at the computer itself stands for all of the owner's devices.
        own = (
            {self.device}
            if self.device
            else {m.device for m in setup.company if m.account == self.account}
        )
        return [
            number
            for number, seat in enumerate(setup.seats)
            if not seat.bot
            and (
                seat.device in own
                if seat.device
                else self.account == (seat.account or setup.account)
            )
        ]

    def home_seats(self, setup: "Setup") -> list[int]:
        """Those that are its own: with any that are lent out, and without any that it borrows."""
        played = self.seats(setup)
        return [
            number
            for number, seat in enumerate(setup.seats)
            if (setup.holder_of(seat) == self.account if seat.is_lent else number in played)
        ]

    def check_sight(self, setup: "Setup") -> None:
        """To someone who may not see it, there is no such game."""
        if not self.may_see(setup):
            raise NoSuchGameError

    def check_creator(self, setup: "Setup") -> None:
        if self.account != setup.account:
            raise NotAllowedError(say("Only whoever set up this table can do that."))

    def check_player(self, setup: "Setup") -> None:
        """Someone whose seat was handed over is still a player."""
        players = setup.account, *map(setup.holder_of, setup.seats)
        if self.account not in players and not self.seats(setup):
            raise NotAllowedError(
                say("You are watching this game, and only its players can do that.")
            )

    def check_owner(self) -> None:
        if not self.is_owner:
            raise NotAllowedError(say("Only the owner of this Rollwise can do that."))


LOCAL = Visitor(OWNER)  # a command, or any browser while only this computer can connect
STRANGER = Visitor(0)  # a guest who has done nothing yet that needs an account
