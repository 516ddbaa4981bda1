"""The Sorting game and Master Perry refuse in the reader's language."""

import pytest

import fewest
from fewest.core.messages import translated
from fewest.core.refusals import Refusal
from fewest.games.sorting.explorer import BOARDS
from fewest.sorts import COMPARISON_SORTS
from tests.support.pseudo_language import english_in

LAYOUT, OTHER = "1n1n1n2n/2n2n3n3n/3n4n4n4n", "2n2n2n1n/1n1n4n4n/4n3n3n3n"


@pytest.fixture
def english_refused(pseudo_language):
    def english(act, *arguments, **options):
        with pytest.raises(Refusal) as raised:
            act(*arguments, **options)
        text = translated(raised.value.message, pseudo_language)
        return english_in(text, *COMPARISON_SORTS, "counting-sort", "optimal", "worst")

    return english


@pytest.mark.parametrize(
    ("game", "turns"),
    [
        *(("sorting", f"{move}=A") for move in ("01239", "012", "01233", "ABC", "AZ", "AA", "BC")),
        ("sorting", "AB=B 10234=right"),
        ("sorting", "AB=B BC=C CD=D DE=E 01234=wrong"),
        *(("perry", f"{move}=-") for move in ("1n", "1n" * 12, "5n", "1x", LAYOUT)),
        ("perry", f"{LAYOUT}=X"),
        ("perry", f"{LAYOUT}=M---/----/---- {OTHER}=----/----/----"),
        ("perry", f"{LAYOUT}=P---/----/---- {OTHER}=----/----/----"),
        ("perry", f"{LAYOUT}=P---/----/---- {LAYOUT}=M---/----/----"),
        ("perry", f"{LAYOUT}=---M/MMMM/MM--"),
    ],
)
def test_moves_and_answers(game, turns, english_refused):
    assert english_refused(fewest.hint, game, turns.split()) == []


@pytest.mark.parametrize(
    ("strategy", "options"),
    [
        ("counting-sort", {}),
        ("?", {}),
        ("optima", {}),
        ("bubble-sort", {"max_guesses": 3}),
        ("optimal", {"max_guesses": 3}),
        ("optimal", {"columns": 11, "engine": "plain"}),
    ],
)
def test_strategies(strategy, options, english_refused):
    assert set(english_refused(fewest.solve, "sorting", strategy, **options)) <= {"optima"}


def test_the_explorer_has_a_title_for_every_comparison_sort():
    assert set(COMPARISON_SORTS) <= set(BOARDS[0].strategies)
