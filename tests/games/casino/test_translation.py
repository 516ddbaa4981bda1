"""All that SortingCasino says can be written in another language."""

from io import StringIO
from random import Random

import pytest
from rich.console import Console

from fewest.core import languages
from fewest.core.messages import from_data, translated
from fewest.core.refusals import Refusal
from fewest.games.casino import hints
from fewest.games.casino.cards import CARDS
from fewest.games.casino.review import review, review_text
from fewest.games.casino.rules import CASINO
from fewest.games.casino.terminal import UI
from tests.support.playing import next_move
from tests.support.pseudo_language import english_in

NAMES = ["A", "B", "C"]
MALFORMED = ["", "capture", "place", "claim", "dispute 0", "dispute 1 2", "pass 1", "draw", "deal"]


@pytest.fixture(scope="module")
def states():
    random, states = Random(4), [CASINO.start({"guided": True}, 3)]
    while CASINO.to_move(state := states[-1]):
        states.append(CASINO.play(state, *next_move(CASINO, state, random, "easy")))
    return states


@pytest.fixture
def check(pseudo_language):
    def check_texts(texts, *allowed):
        said = translated(list(texts), pseudo_language)
        assert said and [text for text in said if english_in(text, *CARDS, *allowed)] == []

    return check_texts


def refusals(attempt, *cases):
    for case in cases:
        try:
            attempt(*case)
        except Refusal as refusal:
            yield refusal.message


def test_refusals(states, check):
    said = {}
    for state in (*states[:60], states[-1]):
        held, laid = (*state.hands[state.turn], "stable")[0], state.table[:4]
        moves = [*MALFORMED, "pass", "draw red", "dispute", "dispute 1", "dispute 9"]
        moves += [f"{verb} {card}" for verb in ("claim", "dispute", "place") for card in laid]
        moves += [f"capture {held} {card} {card}" for card in laid]
        moves += [f"capture {held} {card}" for card in ("stable", *laid)]
        cases = [(state, seat, move) for seat in (-1, 0, 1) for move in moves]
        said |= dict.fromkeys(refusals(CASINO.play, *cases))
    check(said, "deal")
    check(refusals(CASINO.settle, ({}, 5), ({"players": 2}, 3)), CASINO.title)
    check(refusals(CASINO.schedule, ({}, 3, 4)))


def test_rulings_hints_and_reviews(states, check, pseudo_language, monkeypatch):
    verdicts = [one["verdict"] for one in CASINO.view(states[-1], 0)["log"] if "verdict" in one]
    check(reason["why"] for verdict in verdicts for reason in verdict["reasons"])

    monkeypatch.setitem(hints.BOTS, "hard", hints.BOTS["easy"])  # Searching is slow.
    turns = [state for state in states if 0 in CASINO.to_move(state) and not state.window]
    check(step for state in turns for step in hints.hint_steps(CASINO.view(state, 0))[:2])
    monkeypatch.undo()
    windows = [state for state in states if 0 in CASINO.to_move(state) and state.window]
    check(step for state in windows for step in hints.hint_steps(CASINO.view(state, 0))[:2])

    for seat in range(3):
        reviewed = review(states[-1], seat)
        mistakes = [mistake for decision in reviewed.moves for mistake in decision.mistakes]
        check(one.remark for one in (*reviewed.moves, *mistakes))
        with languages.speaking(pseudo_language):
            check([review_text(reviewed)])


def test_the_terminal(states, check, pseudo_language):
    console = Console(file=StringIO(), width=200)
    with languages.speaking(pseudo_language):
        for number, state in enumerate(states[1:]):
            view = CASINO.view(state, 0)
            console.print(translated(UI.prompt(view)), UI.last_move(view, NAMES) or "")
            if number % 8 == 0:
                console.print(UI.board(view, NAMES))
        console.print(UI.board(view, NAMES), *translated([UI.help(view), UI.outcome(view, NAMES)]))
    check(console.file.getvalue().splitlines(), "dispute")


def test_the_terminal_takes_a_stacks_colour_in_either_language():
    with languages.speaking(languages.available()["es"]):
        for typed in ("b", "blue", "a", "Azúl", "draw azul"):
            assert UI.expand({"phase": "draw", "hand": [], "table": []}, typed) == "draw blue"
        assert UI.expand({"phase": "draw", "hand": [], "table": []}, "rojo") == "draw red"


@pytest.mark.parametrize("code", languages.available())
def test_each_languages_names_for_the_stacks_can_be_typed(code):
    with languages.speaking(languages.available()[code]):
        for colour in ("blue", "red"):
            name = translated(from_data(colour, "stack of cards"))
            for typed in (name, name[0]):
                assert (
                    UI.expand({"phase": "draw", "hand": [], "table": []}, typed) == f"draw {colour}"
                )
