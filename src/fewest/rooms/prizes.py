"""A club's own prizes, which members buy with their participation points."""

from dataclasses import replace
from typing import Literal

from fewest.core.limits import NAME_CHARACTERS, ROOM_PRIZES, ROOM_RECORDS
from fewest.core.messages import tr, trn
from fewest.core.refusals import Illegal
from fewest.core.text import read_line
from fewest.play.players import Player
from fewest.play.requests import NotFound, Stale, TooMany
from fewest.rooms.effects import ChargePoints
from fewest.rooms.room import Member, Prize, PrizeOrder, Room, new_id


def offer(room: Room, name: str, price: int, stock: int | None) -> Room:
    """Offering a prize of the same name again changes its price and stock."""
    prize = Prize(read_line(name, tr("A prize's name"), NAME_CHARACTERS), price, stock)
    known = next((key for key, old in room.prizes.items() if old.name == prize.name), None)
    if known is None and len(room.prizes) >= ROOM_PRIZES:
        raise TooMany(
            trn(
                "A room lists at most {count} prize.",
                "A room lists at most {count} prizes.",
                ROOM_PRIZES,
            )
        )
    return replace(room, prizes={**room.prizes, known or new_id(): prize})


def drop(room: Room, prize_id: str) -> Room:
    """Stops offering the prize. Existing orders for it stay."""
    return replace(room, prizes={key: one for key, one in room.prizes.items() if key != prize_id})


def _restocked(room: Room, prize_id: str, more: int) -> Room:
    if (prize := room.prizes.get(prize_id)) is None or prize.stock is None:
        return room
    return replace(room, prizes={**room.prizes, prize_id: replace(prize, stock=prize.stock + more)})


def payer_of(room: Room, order: PrizeOrder) -> str | None:
    """The player who gets the order's points back. There is none if they deleted their data."""
    return order.payer or room.members[order.member].account


def is_own(room: Room, member: Member, order: PrizeOrder) -> bool:
    """Whether the member made the order, and not an earlier holder of the name."""
    return order.member == member.id and payer_of(room, order) == member.account


def buy(room: Room, player: Player, prize_id: str, had: int) -> Room:
    """Orders a prize. `had` counts the buyer's earlier orders, so a repeated request buys once."""
    member = room.present_member(player)
    own = [order for order in room.orders if is_own(room, member, order)]
    if had < len(own) and own[had].prize == prize_id:
        return room
    if had != len(own):
        raise Stale(tr("Your orders have changed; look at them, and try again."))
    if (prize := room.prizes.get(prize_id)) is None:
        raise NotFound(tr("That prize is no longer offered."))
    if prize.stock == 0:
        raise Illegal(tr("There is no “{prize}” left.", prize=prize.name))
    if len(room.orders) >= ROOM_RECORDS:
        raise TooMany(
            trn(
                "A room holds at most {count} order.",
                "A room holds at most {count} orders.",
                ROOM_RECORDS,
            )
        )
    order = PrizeOrder(member.id, prize_id, prize.name, prize.price)
    room = replace(room, orders=(*room.orders, order))
    charge = ChargePoints(member.account or player.id, prize.price)
    return _restocked(room, prize_id, -1).with_effects(charge)


def set_order_state(room: Room, number: int, state: Literal["open", "handed", "cancelled"]) -> Room:
    """Changes the order with this number, counted from 1. Cancelling refunds it, and is final."""
    if not 1 <= number <= len(room.orders):
        raise NotFound(tr("There is no order {number}.", number=str(number)))
    if (order := room.orders[number - 1]).state == state:
        return room
    if order.state == "cancelled":
        raise Illegal(tr("This order is cancelled, and that cannot be undone."))
    orders = (*room.orders[: number - 1], replace(order, state=state), *room.orders[number:])
    room = replace(room, orders=orders).with_log(f"prize {state}", order.member, detail=order.name)
    if state != "cancelled":
        return room
    if payer := payer_of(room, order):
        room = room.with_effects(ChargePoints(payer, -order.price))
    return _restocked(room, order.prize, 1)


def cancel_open_orders(room: Room) -> Room:
    for number, order in enumerate(room.orders, 1):
        room = set_order_state(room, number, "cancelled") if order.state == "open" else room
    return room
