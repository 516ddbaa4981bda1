"""SortingCasino in the terminal, where response windows are untimed."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from fewest.core.game import HOUSE, View
from fewest.core.options import Given
from fewest.core.refusals import Unreadable
from fewest.core.text import counted, words
from fewest.games.casino.cards import CARDS
from fewest.games.casino.rules import CASINO
from fewest.terminal.ui import TerminalUI

_STYLES = {"blue": "bright_blue", "red": "bright_red"}
_SUITS = {"blue": "■", "red": "◆"}

_HELP = """\
■ Blue cards are algorithms, and ◆ red cards are criteria. A card takes those
of the other colour that go with it. Each card won scores 1, and a sweep 3.
  a 1 3      play card a and capture 1 and 3; or write capture CARD CARD…
  a          place card a on the table
  claim 2    take card 2, which another player's card could have captured
  dispute    call the last capture or claim wrong; the loser pays a card
  dispute 1  dispute the capture or claim with that number in the Taken list
  Enter      pass, when asked to respond
  blue, red  draw from that stack; the game ends when either is empty"""


def _card(name: str) -> Text:
    return Text(f"{_SUITS[CARDS[name].colour]} {name}", _STYLES[CARDS[name].colour])


def _cards(names: Sequence[str]) -> Text:
    return Text(", ").join(map(_card, names))


def _listing(title: str, keys: Sequence[object], cards: Sequence[str], view: View) -> Table:
    listing = Table.grid(padding=(0, 2))
    listing.add_row(Text(title, "bold"), "" if cards else "empty")
    for key, name in zip(keys, cards, strict=False):
        valid = view.get("valid", {}).get(name) if title == "Hand" else None
        note = (
            f"takes {', '.join(valid)}" if valid else f"{CARDS[name].title}, {CARDS[name].caption}"
        )
        listing.add_row(Text(f"{key:>5}"), _card(name), Text(note, "" if valid else "dim"))
    return listing


def _takings(window: View, names: Sequence[str]) -> Table:
    listing = Table.grid(padding=(0, 2))
    listing.add_row(Text("Taken", "bold"))
    for number, taking in enumerate(window["takings"], 1):
        verb = "captured" if taking["kind"] == "capture" else "claimed"
        deed = Text.assemble(f"{names[taking['seat']]} {verb} ", _cards(taking["cards"]))
        how = f"dispute {number}" if taking["disputable"] else "disputed" * taking["disputed"]
        listing.add_row(Text(f"{number:>5}"), deed, Text(how, "dim"))
    return listing


def _verdict(verdict: View, disputer: str, names: Sequence[str]) -> Text:
    taker = names[verdict["against"]]
    winner, loser = (disputer, taker) if verdict["upheld"] else (taker, disputer)
    result = "upheld" if verdict["upheld"] else "rejected"
    lines = [Text(f"{disputer} disputed the {verdict['kind']} by {taker}: {result}.", "bold")]
    lines += [Text(f"  {'✓' if r['holds'] else '✗'} {r['why']}") for r in verdict["reasons"]]
    if verdict["returned"]:
        lines.append(Text("  Back to the table: ") + _cards(verdict["returned"]))
    if verdict["sweep_void"]:
        lines.append(Text("  The sweep is void."))
    if verdict["paid"]:
        lines.append(Text.assemble(f"  {loser} → {winner}: ", _card(verdict["paid"])))
    return Text("\n").join(lines)


class CasinoUI(TerminalUI):
    def seating(self, options: Given, role: str | None, secret: str | None) -> tuple[int, int]:
        if role is not None or secret is not None:
            raise Unreadable("SortingCasino has no roles and no secret; leave those flags out.")
        return int(CASINO.settle(options)["players"]), 0

    def help(self, view: View) -> str:
        return _HELP

    def board(self, view: View, names: Sequence[str]) -> RenderableType:
        won = "   ".join(
            f"{name}: {counted(len(pile), 'card')}, {counted(sweeps, 'sweep')}"
            for name, pile, sweeps in zip(names, view["piles"], view["sweeps"], strict=True)
        )
        stacks = "Stacks: {blue} blue, {red} red".format(**view["stacks"])
        if view["phase"] == "over":
            return Text(won)
        parts: list[RenderableType] = [
            Text(f"{won}   {stacks}", "dim"),
            _listing("Table", range(1, len(view["table"]) + 1), view["table"], view),
        ]
        if view["hand"] and view["phase"] != "respond":
            parts.append(_listing("Hand", ascii_lowercase, view["hand"], view))
        if view["window"] and view["window"]["takings"]:
            parts.append(_takings(view["window"], names))
        if view["window"] and (valid := view.get("valid", {}).get(view["window"]["played"])):
            parts.append(Text("Valid to claim: ") + _cards(valid))
        return Group(*parts)

    def prompt(self, view: View) -> str:
        if view["phase"] == "draw":
            return f"Draw blue or red ({view['draws_left']} to go)"
        if window := view["window"]:
            choices = [f"claim what {window['played']} takes"] if window["claimable"] else []
            choices += ["dispute"] * any(taking["disputable"] for taking in window["takings"])
            return f"{', '.join(choices)}, or Enter to pass".capitalize().replace("enter", "Enter")
        return "Your card, then any that it captures (a 1 3)"

    def forced_move(self, view: View) -> str | None:
        window = view["window"]
        if not window or window["claimable"] or any(t["disputable"] for t in window["takings"]):
            return None
        return "pass"

    def expand(self, view: View, typed: str) -> str:
        hand = dict(zip(ascii_lowercase, view["hand"], strict=False))
        table = {str(number): card for number, card in enumerate(view["table"], 1)}
        parts = words(typed)
        if not parts:
            return "pass" if view["window"] else typed
        if view["phase"] == "draw":
            return {"b": "draw blue", "r": "draw red", "blue": "draw blue", "red": "draw red"}.get(
                parts[0], typed
            )
        if parts[0] == "dispute":
            return typed  # its number is a taking's, not the label of a card on the table
        for part in parts:
            if (len(part) == 1 or part.isdecimal()) and part not in hand | table:
                raise Unreadable(f"No card is labelled {part[:8]!r}.")
        if view["window"] and parts[0] in table:
            parts.insert(0, "claim")
        elif parts[0] in hand or parts[0] in CARDS:
            parts.insert(0, "capture" if parts[1:] else "place")
        return " ".join((hand | table).get(part, part) for part in parts)

    def last_move(self, view: View, names: Sequence[str]) -> RenderableType | None:
        event = view["log"][-1]
        verb, *cards = event["move"].split()
        if event["seat"] == HOUSE or verb == "pass":
            return None
        name = names[event["seat"]]
        if verb == "dispute":
            return _verdict(event["verdict"], name, names)
        if verb == "draw":
            return (
                None if event["seat"] == view["seat"] else Text(f"{name} drew {cards[0]}.", "dim")
            )
        if verb == "capture":
            sweep = Text("  Sweep!" if event.get("sweep") else "", "bold yellow")
            played, taken = _card(cards[0]), _cards(cards[1:])
            return Text.assemble(f"{name} played ", played, " and captured ", taken, sweep)
        return Text.assemble(f"{name} {'placed' if verb == 'place' else 'claimed'} ", _cards(cards))

    def outcome(self, view: View, names: Sequence[str]) -> str:
        return f"The {min(view['stacks'], key=view['stacks'].get)} stack is empty."

    def script_line(self, before: View, after: View, to_move: Sequence[int]) -> dict[str, Any]:
        event = after["log"][-1]
        return {
            "move": event["move"],
            "answer": event.get("verdict"),
            "seat": event["seat"],
            "to_move": list(to_move),
            "view": after,
        }


UI = CasinoUI()
