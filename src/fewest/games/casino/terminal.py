"""SortingCasino in the terminal, where response windows are untimed."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from fewest.core.game import HOUSE, View
from fewest.core.messages import joined, tr, translated, trc, trn
from fewest.core.options import Given
from fewest.core.refusals import Unreadable
from fewest.core.text import unaccented, words
from fewest.games.casino import terminal_wording as wording
from fewest.games.casino.cards import CARDS
from fewest.games.casino.rules import CASINO
from fewest.terminal.ui import TerminalUI

_STYLES = {"blue": "bright_blue", "red": "bright_red"}
_STACKS = {"blue": trc("stack of cards", "blue"), "red": trc("stack of cards", "red")}

# Translators: claim and dispute are typed in English. So is capture. Colours may be translated.
_HELP = tr(
    "■ Blue cards are algorithms, and ◆ red cards are criteria. A card takes those\n"
    "of the other colour that go with it. Each card won scores 1, and a sweep 3.\n"
    "  a 1 3      play card a and capture 1 and 3; or write capture CARD CARD…\n"
    "  a          place card a on the table\n"
    "  claim 2    take card 2, which another player's card could have captured\n"
    "  dispute    call the last capture or claim wrong; the loser pays a card\n"
    "  dispute 1  dispute the capture or claim with that number in the Taken list\n"
    "  Enter      pass, when asked to respond\n"
    "  blue, red  draw from that stack; the game ends when either is empty"
)
# Translators: concede, insist and referee are typed in English.
_ARGUING_HELP = tr(
    "  concede    give way in a dispute, and pay the other player a card\n"
    "  insist     stand by what you took, when it is disputed\n"
    "  referee    have the referee settle it, once the taker has insisted"
)


def _text(message: str, style: str = "") -> Text:
    """The message in the reader's language, with each card that it names in its colour."""
    text = Text(translated(message), style)
    for colour, suit in wording.SUITS.items():
        text.highlight_regex(rf"{suit} [\w-]+", _STYLES[colour])
    return text


def _listing(title: str, keys: Sequence[object], cards: Sequence[str], valid: View) -> Table:
    """`valid` holds what the cards take, where that is to be shown."""
    listing = Table.grid(padding=(0, 2))
    listing.add_row(_text(title, "bold"), "" if cards else _text(trc("card table", "empty")))
    for key, name in zip(keys, cards, strict=False):
        if takes := valid.get(name):
            note = _text(tr("takes {cards}", cards=", ".join(takes)))
        else:
            note = _text(joined([CARDS[name].title, CARDS[name].caption], ", "), "dim")
        listing.add_row(Text(f"{key:>5}"), _text(wording.with_suits([name])), note)
    return listing


def _takings(view: View, names: Sequence[str]) -> Table:
    listing = Table.grid(padding=(0, 2))
    listing.add_row(_text(trc("list of cards", "Taken"), "bold"))
    for number, taking in enumerate(view["window"]["takings"], 1):
        seat = taking["seat"]
        deed = wording.deed(taking["kind"], taking["cards"], names[seat], seat == view["seat"])
        note = trc("a capture or a claim", "disputed") if taking["disputed"] else ""
        how = f"dispute {number}" if taking["disputable"] else note
        listing.add_row(Text(f"{number:>5}"), _text(deed), _text(how, "dim"))
    return listing


def _verdict(event: View, names: Sequence[str], user: int) -> Text:
    verdict = event["verdict"]
    disputer, taker = names[verdict.get("by", event["seat"])], names[verdict["against"]]
    winner, loser = (disputer, taker) if verdict["upheld"] else (taker, disputer)
    lines: list[str] = [joined(["✓" if r["holds"] else "✗", r["why"]]) for r in verdict["reasons"]]
    if verdict["returned"]:
        lines.append(
            tr("Back to the table: {cards}", cards=wording.with_suits(verdict["returned"]))
        )
    if verdict["sweep_void"]:
        lines.append(tr("The sweep is void."))
    if verdict["paid"]:
        paid = wording.with_suits([verdict["paid"]])
        lines.append(tr("{name}: {text}", name=joined([loser, winner], " → "), text=paid))
    return Text("\n  ").join(
        [_text(wording.ruling(event, names, user), "bold"), *map(_text, lines)]
    )


def _winnings(name: str, cards: int, sweeps: int) -> str:
    # Translators: as in "Computer: 12 cards, 1 sweep".
    return tr(
        "{name}: {cards}, {sweeps}",
        name=name,
        cards=trn("{count} card", "{count} cards", cards),
        sweeps=trn("{count} sweep", "{count} sweeps", sweeps),
    )


def _stack_named(word: str) -> str | None:
    """The colour with this name or initial, in English or in the reader's language."""
    for names in (_STACKS, translated(_STACKS)):
        spelt = {colour: unaccented(name) for colour, name in names.items()}
        meant = [colour for colour, name in spelt.items() if unaccented(word) in (name, name[0])]
        if len(meant) == 1:
            return meant[0]
    return None


class CasinoUI(TerminalUI):
    def seating(self, options: Given, role: str | None, secret: str | None) -> tuple[int, int]:
        if role is not None or secret is not None:
            raise Unreadable(tr("SortingCasino has no roles and no secret; leave those flags out."))
        return int(CASINO.settle(options)["players"]), 0

    def help(self, view: View) -> str:
        return joined([_HELP, _ARGUING_HELP], "\n") if view["options"]["argue"] else _HELP

    def board(self, view: View, names: Sequence[str]) -> RenderableType:
        won = joined(map(_winnings, names, map(len, view["piles"]), view["sweeps"]), "   ")
        if view["phase"] == "over":
            return _text(won)
        stacks = tr(
            "Stacks: {blue}, {red}",
            blue=trn("{count} blue", "{count} blue", view["stacks"]["blue"]),
            red=trn("{count} red", "{count} red", view["stacks"]["red"]),
        )
        table, window, valid = view["table"], view["window"], view.get("valid", {})
        parts: list[RenderableType] = [
            _text(joined([won, stacks], "   "), "dim"),
            _listing(trc("card game", "Table"), range(1, len(table) + 1), table, {}),
        ]
        if view["hand"] and not window:
            parts.append(_listing(trc("card game", "Hand"), ascii_lowercase, view["hand"], valid))
        if window and window["takings"]:
            parts.append(_takings(view, names))
        if window and (cards := valid.get(window["played"])):
            parts.append(_text(tr("Valid to claim: {cards}", cards=wording.with_suits(cards))))
        return Group(*parts)

    def prompt(self, view: View) -> str:
        if view["phase"] == "draw":
            return trn(
                "Draw blue or red ({count} to go)",
                "Draw blue or red ({count} to go)",
                view["draws_left"],
            )
        if not (window := view["window"]):
            return tr("Your card, then any that it captures (a 1 3)")
        if argument := window.get("argument"):
            if argument["insisted"]:
                # Translators: here and in the next, the user types concede in English.
                return tr("Concede, or Enter to call the referee")
            return tr("Concede, or Enter to insist")
        if not window["claimable"]:
            # Translators: here and in the next two, the user types claim or dispute in English.
            return tr("Dispute, or Enter to pass")
        if any(taking["disputable"] for taking in window["takings"]):
            return tr("Claim what {card} takes, dispute, or Enter to pass", card=window["played"])
        return tr("Claim what {card} takes, or Enter to pass", card=window["played"])

    def forced_move(self, view: View) -> str | None:
        window = view["window"]
        if view["phase"] != "respond" or window["claimable"]:
            return None
        return None if any(taking["disputable"] for taking in window["takings"]) else "pass"

    def expand(self, view: View, typed: str) -> str:
        hand = dict(zip(ascii_lowercase, view["hand"], strict=False))
        table = {str(number): card for number, card in enumerate(view["table"], 1)}
        parts = words(typed)
        if view["phase"] == "argue":
            return typed if parts else str(view["window"]["argument"]["moves"][-1])
        if not parts:
            return "pass" if view["window"] else typed
        if view["phase"] == "draw":
            colour = _stack_named(parts[-1] if parts[:-1] == ["draw"] else parts[0])
            return f"draw {colour}" if colour else typed
        if parts[0] == "dispute":
            return typed  # its number is a taking's, not the label of a card on the table
        for part in parts:
            if (len(part) == 1 or part.isdecimal()) and part not in hand | table:
                raise Unreadable(tr("No card is labelled {label}.", label=repr(part[:8])))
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
        name, is_own = names[event["seat"]], event["seat"] == view["seat"]
        if "verdict" in event:
            return _verdict(event, names, view["seat"])
        if begun := event.get("argument"):
            parties = begun["kind"], begun["by"], begun["against"]
            return _text(wording.dispute(*parties, names, view["seat"]), "bold")
        if verb == "insist":
            return _text(wording.answer(verb, name, is_own))
        if verb == "draw":
            return None if is_own else _text(wording.draw(cards[0], name), "dim")
        if verb != "capture":
            return _text(wording.deed(verb, cards, name, is_own))
        told = _text(wording.capture(cards, name, is_own))
        sweep = _text(tr("Sweep!"), "bold yellow")
        return Text("  ").join([told, sweep]) if event.get("sweep") else told

    def outcome(self, view: View, names: Sequence[str]) -> str:
        if view["stacks"]["blue"] <= view["stacks"]["red"]:
            return tr("The blue stack is empty.")
        return tr("The red stack is empty.")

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
