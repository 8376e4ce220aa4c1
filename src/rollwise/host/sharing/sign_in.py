"""Who gets in once other devices can connect: the owner by a link, and anyone else as a guest."""

from rollwise.host.errors import LimitError, NoSuchLinkError
from rollwise.host.play.table import Tables
from rollwise.host.sharing.visitor import Visitor
from rollwise.store import devices, people
from rollwise.store.database import Database
from rollwise.store.people import OWNER

MAX_DEVICES = 20_000
OWNER_LINK_SECONDS = 24 * 3600
PAIRING_SECONDS = 10 * 60


class Doors:
    def __init__(self, database: Database, tables: Tables | None = None) -> None:
        self._database, self._tables = database, tables or Tables()
        self.known: dict[str, Visitor] = {}  # by token, so that a request need not ask the disk

    def recognise(self, token: str) -> Visitor | None:
        with self._database.writing() as db:  # so that nobody is signed out in between
            if found := devices.find(db, token):
                self.known[token] = Visitor(found.account_id, found.id)
            return self.known.get(token)

    def admit_guest(self) -> tuple[Visitor, str]:
        with self._database.writing() as db:
            if devices.count(db) >= MAX_DEVICES:
                devices.remove_idle_guests(db)
                self.known.clear()
            if devices.count(db) >= MAX_DEVICES:
                raise LimitError(f"This Rollwise has reached its limit of {MAX_DEVICES:,} devices.")
            account = devices.add_guest_account(db)
            device, token = devices.sign_in(db, account)
        return Visitor(account, device), token

    def admit_owner(self, was: Visitor) -> tuple[Visitor, str]:
        with self._database.writing() as db:
            if was.device and not was.is_owner:
                people.adopt(db, was.account)
            device, token = devices.sign_in(db, OWNER, was.device)
            self.known.clear()
        self._tables.forget(OWNER)  # they say whose each device is
        return Visitor(OWNER, device), token

    def new_link(self, purpose: devices.Purpose) -> str:
        token = devices.new_token()
        with self._database.writing() as db:
            seconds = PAIRING_SECONDS if purpose == "pair" else OWNER_LINK_SECONDS
            devices.add_link(db, purpose, token, seconds)
        return token

    def follow_link(self, purpose: devices.Purpose, token: str, who: Visitor) -> str:
        """Signs the device in as the owner's, and gives its new token. A pairing works once."""
        with self._database.writing() as db:
            if devices.find_link(db, purpose, token) is None:
                again = "Show a new code" if purpose == "pair" else "Run rollwise for a new one"
                raise NoSuchLinkError(f"That link is used up or too old. {again}.")
            if purpose == "pair":
                devices.remove_link(db, purpose, token)
        return self.admit_owner(who)[1]

    def owners_devices(self) -> int:
        with self._database.reading() as db:
            return devices.count(db, OWNER)

    def sign_out_others(self, who: Visitor) -> None:
        who.check_owner()
        with self._database.writing() as db:
            devices.sign_out_others(db, who.device)
            self.known.clear()
        self._tables.forget(OWNER)
