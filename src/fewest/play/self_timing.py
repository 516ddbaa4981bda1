"""Lets a person who plays alone time the response windows on their own device.

The server cannot tell when someone has turned to the rules or to another tab, but their page can.
At a self-timed table the server therefore waits in every window, as it does in an untimed one, and
the page passes when the person has had their seconds.
"""

from fewest.core.messages import tr
from fewest.core.options import Scope
from fewest.core.refusals import Illegal
from fewest.play.players import Player
from fewest.play.requests import check_log_space, own_seat
from fewest.play.table import Table


def is_allowed(table: Table) -> bool:
    """Whether the table has timed windows, and waiting in them would hold up nobody else.

    That is so when one player has every seat that no computer plays, unless the table has a clock.
    """
    match = table.match
    is_timed = any(match.options[o.name] for o in match.game.options if o.scope is Scope.CLOCK)
    if not is_timed or table.terms["clock"] or table.is_waiting:
        return False
    if table.assignment:  # All the devices are one person's.
        return True
    seats = filter(table.is_person, range(len(table.seats)))
    people = {player for seat in seats for player in table.crew(seat)}
    # In a room, a member's devices all have the member's name, which nobody else has.
    return len({one.name if table.room else one.id for one in people}) == 1


def is_on(table: Table) -> bool:
    return table.asked_to_self_time and is_allowed(table)


def turn_on(table: Table, player: Player, now: float) -> Table:
    seat = own_seat(table, player)
    if not is_allowed(table) or seat in table.exits:
        raise Illegal(
            tr(
                "You can time the response windows yourself only when they are timed, the table "
                "has no clock, and nobody plays at another device."
            )
        )
    if is_on(table) or table.match.is_over:
        return table
    check_log_space(table)
    return table.with_entry("self-time", seat, now)
