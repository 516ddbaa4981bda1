"""What a person may ask of a table. Each request returns the next table; a repeat changes none."""

from fewest.core.limits import TABLE_ENTRIES
from fewest.core.messages import tr, trn
from fewest.core.refusals import Illegal, Refusal
from fewest.play.players import Player
from fewest.play.table import Entry, Table


class Stale(Refusal):
    """The request responds to something that has changed since."""


class NotYours(Refusal):
    """The seat or the permission belongs to someone else."""


class NotFound(Refusal):
    """The thing that was asked for does not exist, or no longer does."""


class NothingHere(NotFound):
    def __init__(self) -> None:
        super().__init__(tr("There is nothing at this address."))


class TooMany(Refusal):
    """A stated limit has been reached."""


def acting_seat(table: Table, player: Player | None, named: int | None = None) -> int | None:
    """The player's seat, or None. On a shared device it is the first that is to move."""
    own = table.seats_of(player)
    if named in own:
        return named
    if named is not None:
        raise NotYours(tr("That seat is not yours."))
    staying = [seat for seat in own if seat not in table.exits] or own
    return next((seat for seat in (*table.to_move, *staying) if seat in staying), None)


def own_seat(table: Table, player: Player, named: int | None = None) -> int:
    seat = acting_seat(table, player, named)
    if seat is None:
        raise NotYours(tr("You have no seat at this table."))
    return seat


def check_host(table: Table, player: Player, refusal: str) -> None:
    if player != table.host:
        raise NotYours(refusal)


def check_log_space(table: Table) -> None:
    if table.version >= TABLE_ENTRIES:
        raise TooMany(
            trn(
                "A table holds at most {count} move.",
                "A table holds at most {count} moves.",
                TABLE_ENTRIES,
            )
        )


def move(
    table: Table, player: Player, text: str, version: int, now: float, named: int | None = None
) -> Table:
    seat = own_seat(table, player, named)
    if _repeats(table, table.seats_of(player) if named is None else [seat], text, version):
        return table
    if table.is_waiting:
        raise Illegal(tr("The game starts when every seat is taken."))
    if seat in table.exits:
        raise Illegal(tr("You are out of this match."))
    if not table.prompted.get(seat, 0) <= version <= table.version:
        raise Stale(tr("The table has moved on since this move was made."))
    check_log_space(table)
    return table.with_move(seat, table.match.game.read(table.match.state, seat, text), version, now)


def _repeats(table: Table, seats: list[int], text: str, version: int) -> bool:
    """Whether one of these seats has already made this move in response to this version."""
    for place, entry in enumerate(table.log[version:], version):
        if entry.kind == "move" and entry.seat in seats and entry.based_on == version:
            if entry.text == text:
                return True
            # The same text can mean other things now, so it is read as it was then.
            then = table.recent[max(place - table.version, -len(table.recent))]
            try:
                if then.game.read(then.state, entry.seat, text) == entry.text:
                    return True
            except Refusal:
                continue
    return False


def undo(table: Table, player: Player, version: int, now: float) -> Table:
    """Takes back the person's last move, and the computer's replies to it."""
    seat = own_seat(table, player)
    if any(entry.kind == "undo" and entry.based_on == version for entry in table.log[version:]):
        return table
    if not table.practice:
        raise Illegal(tr("Moves can be taken back only in practice."))
    if not table.prompted.get(seat, 0) <= version <= table.version:
        raise Stale(tr("The table has moved on since you asked to take the move back."))
    if not table.can_undo:
        raise Illegal(tr("There is no move to take back in this game."))
    check_log_space(table)
    return table.after(Entry("undo", seat, "", version, now))
