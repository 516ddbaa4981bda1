"""SortingCasino: capture algorithms with their properties, and properties with their algorithms."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from random import Random

from fewest.core.game import HOUSE, View, leaders
from fewest.core.messages import tr, trn
from fewest.core.options import Given, Option, Options, Scope, settle
from fewest.core.refusals import Illegal, Unreadable
from fewest.core.text import squeezed
from fewest.games.casino import disputes, responses, turns, views
from fewest.games.casino.cards import CARDS, DECKS
from fewest.games.casino.chosen_cards import cards_in_words, deck_of, read_cards
from fewest.games.casino.notation import CasinoMove, read_house_move, read_move
from fewest.games.casino.state import Casino

PLAYERS = Option("players", tr("Players"), 2, range(2, 5), counts_seats=True)

_EXPECTED = {
    "play": tr("It is time to play a card: capture or place."),
    "respond": tr("It is time to respond: claim, dispute or pass."),
    "argue": tr("It is time to settle the dispute: concede or referee."),
    "draw": tr("It is time to draw: draw blue or draw red."),
    "deal": tr("The cards have not been dealt yet."),
}


class CasinoGame:
    id = "casino"
    title = "SortingCasino"
    summary: str = tr(
        "A card game of sorting algorithms: capture what you know, dispute what you doubt."
    )
    options: tuple[Option, ...] = (
        PLAYERS,
        Option("deck", tr("Deck"), "standard", tuple(DECKS)),
        Option(
            "cards",
            tr("Cards"),
            "",
            read_text=read_cards,
            in_words=cards_in_words,
            flag_help="Play with only these algorithms and criteria, in place of a deck. Give the "
            "ids that `fewest facts` lists, with commas between.",
            replaces="deck",
        ),
        Option(
            "window",
            tr("Seconds to respond"),
            10,
            range(121),
            scope=Scope.CLOCK,
            why_not_in_envs="no clock runs",
        ),
        Option(
            "guided", tr("Highlight valid captures"), False, scope=Scope.DISPLAY, gives_help=True
        ),
        Option(
            "argue",
            tr("Talk disputes over first"),
            False,
            scope=Scope.TABLE,
            why_not_in_envs="the referee settles every dispute at once",
        ),
    )
    # The forms list these.
    cards, decks = CARDS, DECKS

    def settle(self, given: Given, seats: int | None = None) -> Options:
        options = settle(self.options, given, self.title)
        deck_of(options)  # refuses cards that make no game
        if seats is None:
            return options
        if seats not in PLAYERS.allowed:
            raise Unreadable(
                tr(
                    "{game} takes {span} seats, not {seats}.",
                    game=self.title,
                    span=PLAYERS.span,
                    seats=str(seats),
                )
            )
        if given.get("players") not in (None, seats):
            raise Unreadable(
                trn(
                    "players is {players}, but there is {count} seat.",
                    "players is {players}, but there are {count} seats.",
                    seats,
                    players=options["players"],
                )
            )
        return options | {"players": seats}

    def schedule(self, options: Options, seats: int, games: int) -> Sequence[int]:
        if games > 1 and games % seats:
            raise Unreadable(
                trn(
                    "A match has one deal for each seat, so it is a multiple of {count} game, "
                    "not {games}.",
                    "A match has one deal for each seat, so it is a multiple of {count} games, "
                    "not {games}.",
                    seats,
                    games=str(games),
                )
            )
        return [number % seats for number in range(games)]

    def contenders(self, seats: int) -> Sequence[int]:
        return range(seats)

    def start(self, options: Options, seats: int = 2, lead: int = 0) -> Casino:
        options = self.settle(options, seats)
        return Casino(options, lead, lead, ((),) * seats, ((),) * seats, (0,) * seats)

    def to_move(self, state: Casino) -> tuple[int, ...]:
        if state.argument:
            return (state.argument.waits_for,)
        if state.window:
            return tuple(sorted(state.window.waiting))
        return {"deal": (HOUSE,), "over": ()}.get(state.phase, (state.turn,))

    def read(self, state: Casino, seat: int, text: str) -> str:
        move = self._move(state, seat, text)
        return str(responses.standard_form(state.window, seat, move) if state.window else move)

    def _move(self, state: Casino, seat: int, text: str) -> CasinoMove:
        if state.phase == "over":
            raise Illegal(tr("The game is over."))
        if seat == HOUSE:
            return read_house_move(text)
        if seat not in (range(state.seats) if state.window else self.to_move(state)):
            raise Illegal(tr("It is not your turn."))
        if state.argument:
            disputes.check_move(state.argument, seat, squeezed(text))
            return CasinoMove(squeezed(text))
        if state.options["argue"] and squeezed(text) in disputes.VERBS:
            raise Illegal(tr("There is no dispute to settle now."))
        return read_move(text)

    def play(self, state: Casino, seat: int, text: str) -> Casino:
        move = self._move(state, seat, text)
        if state.window and state.argument and move.verb != "deal":
            return disputes.answer(state, state.window, state.argument, seat, move.verb)
        if state.window and move.verb in responses.RESPONSES:
            return responses.RESPONSES[move.verb](state, state.window, seat, move)
        match state.phase, move.verb:
            case "deal", "deal":
                return turns.deal(state, move.cards)
            case "play", "capture" | "place":
                return turns.play_card(state, move)
            case "draw", "draw":
                return turns.draw(state, move)
            case "respond", "expire":
                return responses.expire(state)
        raise Illegal(_EXPECTED[state.phase])

    def withdraw(self, state: Casino, seats: frozenset[int]) -> Casino:
        leaving = sorted(seats - dict(state.exits).keys())
        state = replace(state, exits=(*state.exits, *((seat, len(state.log)) for seat in leaving)))
        return state if state.seats - len(seats) > 1 else replace(state, phase="over", window=None)

    def view(self, state: Casino, seat: int | None) -> View:
        return views.view(state, seat)

    def scores(self, state: Casino) -> tuple[int, ...]:
        return state.scores

    def winners(self, state: Casino) -> tuple[int, ...]:
        staying = [seat for seat in range(state.seats) if seat not in dict(state.exits)]
        return leaders(self.scores(state), staying) if staying else ()

    def search(self, state: Casino) -> None:
        return None

    def prompt(self, state: Casino, seat: int) -> Hashable:
        return state.phase, sum(event.move != "pass" or event.seat == seat for event in state.log)

    def window(self, state: Casino) -> int | None:
        return state.seconds if state.window else None

    def house_move(self, state: Casino, random: Random) -> str:
        if state.window:
            return "expire"
        deck = deck_of(state.options)
        cards = deck.blue + deck.red
        return str(CasinoMove("deal", tuple(random.sample(cards, len(cards)))))


CASINO = CasinoGame()
