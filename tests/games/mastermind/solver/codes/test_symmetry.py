from itertools import permutations
from random import Random

import numpy as np
import pytest

from fewest.games.mastermind.solver.codes import symmetry
from fewest.games.mastermind.solver.codes.encoding import (
    CodeShape,
    all_codes,
    code_number,
    code_text,
)
from fewest.games.mastermind.solver.whole_board.openings import openings
from tests.games.mastermind import naive


def test_the_usual_board_has_five_openings():
    board = naive.board_of(4, 6)
    found = [code_text(board, code) for code in openings(CodeShape.of(board))]
    assert found == ["1111", "1112", "1122", "1123", "1234"]


def test_bulls_and_cows_has_one_opening_and_twenty_second_guesses():
    shape = CodeShape(4, 10, False)
    assert openings(shape) == [0x0123]
    after = symmetry.in_position(shape, [(0x0123, 0)], 0)
    assert len(symmetry.distinct(shape, after, 0, all_codes(shape))) == 20


@pytest.mark.parametrize("size", [(3, 5), (4, 4), (3, 5, False)])
@pytest.mark.parametrize("seed", range(6))
def test_a_guess_splits_the_codes_as_its_representative_does_up_to_a_relabelling(size, seed):
    board = naive.board_of(*size)
    shape = CodeShape.of(board)
    history, left = naive.random_position(board, Random(seed), most=30)
    relabellings = []
    for order in permutations(range(board.pegs)):
        for names in permutations(board.symbols):
            rename = str.maketrans(board.symbols, "".join(names))
            image = {s: "".join(s[place] for place in order).translate(rename) for s in left}
            if set(image.values()) == set(left):
                relabellings.append(image)
    absent = shape.absent_from(np.array([code_number(board, secret) for secret in left]))
    clues = [(code_number(board, turn.move), 0) for turn in history]
    symmetries = symmetry.in_position(shape, clues, absent)
    twins = symmetry.representatives(shape, symmetries, absent, all_codes(shape))
    for guess, twin in zip(board.secrets(), twins.tolist(), strict=True):
        theirs = {secret: board.answer(secret, code_text(board, twin)) for secret in left}
        assert any(
            all(board.answer(secret, guess) == theirs[image[secret]] for secret in left)
            for image in relabellings
        )
