"""Who gets in once other devices can connect: the owner by a link, and anyone else as a guest."""

from rollwise.host.errors import LimitError, NoSuchLinkError
from rollwise.host.host import Host
from rollwise.host.sharing.guests import expire_guests
from rollwise.host.tables.visitor import LOCAL, STRANGER, Visitor
from rollwise.language.figures import figure
from rollwise.language.messages import plural, say
from rollwise.store import OWNER, devices, games, people

MAX_DEVICES = 20_000
OWNER_LINK_SECONDS = 24 * 3600
PAIRING_SECONDS = 10 * 60

# For which a guest who has finished no game may stay away, before they are removed.
IDLE_SECONDS = 30 * 24 * 3600
IDLE_SECONDS_WHEN_FULL = 10 * 60

_SWEEP_SECONDS = 3600


def database_id(host: Host) -> str:
    with host.database.reading() as db:
        return devices.database_id(db)


def moved_token(host: Host, tokens: list[str]) -> str | None:
    with host.database.reading() as db:
        return devices.moved_among(db, tokens)


def recognised(host: Host, token: str) -> Visitor:
    """At once, but only if `recognise` has met that token."""
    return host.signed_in.get(token, STRANGER)


def recognise(host: Host, token: str) -> Visitor:
    with host.database.reading() as db:  # so that a made-up token holds up no move
        is_welcome = devices.find_link(db, "welcome", token, host.scheduler.now())
        if not (is_welcome or devices.find(db, token)):
            return STRANGER
    with host.database.writing() as db:  # so that nobody is signed out in between
        if devices.find_link(db, "welcome", token, host.scheduler.now()):
            devices.remove_link(db, "welcome", token)
            devices.sign_in(db, OWNER, host.scheduler.now(), token=token)
        if found := devices.find(db, token):
            host.signed_in[token] = Visitor(found.account_id, found.id)
        return recognised(host, token)


def admit_guest(host: Host) -> tuple[Visitor, str]:
    """The new guest, and their token."""
    now = host.scheduler.now()
    with host.database.writing() as db:
        if devices.count(db) >= MAX_DEVICES:
            expire_guests(host, db, IDLE_SECONDS_WHEN_FULL)
        elif now > host.last_sweep + _SWEEP_SECONDS:
            host.last_sweep = now
            expire_guests(host, db, IDLE_SECONDS)
        if devices.count(db) >= MAX_DEVICES:
            raise LimitError(
                plural(
                    "This Rollwise has reached its limit of {number} device.",
                    "This Rollwise has reached its limit of {number} devices.",
                    MAX_DEVICES,
                    number=figure(MAX_DEVICES),
                )
            )
        account = devices.add_guest_account(db)
        device, token = devices.sign_in(db, account, now)
    return Visitor(account, device), token


def keep_as_owner(host: Host, who: Visitor, token: str) -> tuple[Visitor, str]:
    """Before the network opens: from then on, the owner's browser is known by its token."""
    who.check_owner()
    return (who, token) if who.device else _admit_owner(host, token)


def new_owner_link(host: Host, who: Visitor) -> str:
    """Its token."""
    return _new_link(host, who, "owner", OWNER_LINK_SECONDS)


def new_pairing(host: Host, who: Visitor) -> str:
    """The token of a link that signs in one more of the owner's devices, once."""
    who.check_owner()
    host.check_reachable()
    return _new_link(host, who, "pair", PAIRING_SECONDS)


def follow_link(host: Host, purpose: devices.Purpose, link: str, token: str) -> str:
    """Signs in the device that has `token`, or a new one, as the owner's. Gives its new token."""
    with host.database.writing() as db:
        if devices.find_link(db, purpose, link, host.scheduler.now()) is None:
            raise NoSuchLinkError(
                say("That link is used up or too old. Show a new code.")
                if purpose == "pair"
                else say("That link is used up or too old. Run rollwise for a new one.")
            )
        if purpose == "pair":
            devices.remove_link(db, purpose, link)
    if purpose == "owner" and not recognise(host, token).device:
        # A chat app follows a link to preview it. So a device is made only once its token is used.
        return _new_link(host, LOCAL, "welcome", OWNER_LINK_SECONDS)
    return _admit_owner(host, token, paired=purpose == "pair")[1]


def owners_devices(host: Host, who: Visitor) -> int:
    who.check_owner()
    with host.database.reading() as db:
        return devices.count(db, OWNER)


def sign_out_others(host: Host, who: Visitor) -> None:
    who.check_owner()
    with host.database.writing() as db:
        games.revise_shared(db, OWNER)
        devices.sign_out_others(db, who.device)
        host.signed_in.clear()


def _new_link(host: Host, who: Visitor, purpose: devices.Purpose, seconds: float) -> str:
    who.check_owner()
    token = devices.new_token()
    with host.database.writing() as db:
        devices.add_link(db, purpose, token, host.scheduler.now(), seconds)
    return token


def _admit_owner(host: Host, token: str, *, paired: bool = False) -> tuple[Visitor, str]:
    was = recognise(host, token)
    with host.database.writing() as db:
        if was.device and not was.is_owner:
            people.adopt(db, was.account)
        device, token = devices.sign_in(
            db, OWNER, host.scheduler.now(), was.device, paired=paired and not was.is_owner
        )
        games.revise_shared(db, OWNER)  # they say whose each device is
        host.signed_in.clear()
    return Visitor(OWNER, device), token
