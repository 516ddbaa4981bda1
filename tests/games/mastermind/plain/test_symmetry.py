from collections import defaultdict
from itertools import permutations
from random import Random

import pytest

from fewest.games.mastermind.plain.symmetry import StandardForm
from tests.games.mastermind import naive

BOARDS = [naive.board_of(3, 4), naive.board_of(4, 3), naive.board_of(3, 5, False)]


def relabellings(board):
    for places in permutations(range(board.pegs)):
        for colours in permutations(board.symbols):
            names = dict(zip(board.symbols, colours, strict=True))
            yield {code: "".join(names[code[p]] for p in places) for code in board.secrets()}


@pytest.mark.parametrize("board", BOARDS)
def test_sets_and_guesses_are_alike_exactly_when_some_relabelling_makes_them_equal(board):
    every, random, forms = list(relabellings(board)), Random(0), defaultdict(set)
    for _ in range(25):
        _, codes = naive.random_position(board, random, random.choice([4, 12, 30, 99]), least=1)
        form = StandardForm(board.symbols, codes)
        images = [sorted(map(one.get, codes)) for one in every]
        assert form.codes in map("".join, images)
        forms["".join(min(images))].add(form.codes)

        other = random.choice(every)
        relabelled = StandardForm(board.symbols, [other[code] for code in codes])
        assert relabelled.codes == form.codes

        keeping = [one for one, image in zip(every, images, strict=True) if image == sorted(codes)]
        for guess in random.sample(list(board.secrets()), 6):
            assert relabelled.kind(other[guess]) == form.kind(guess)
            alike = sorted({one[guess] for one in keeping})
            assert sorted(form.guesses_of(form.kind(guess))) == alike
    assert {len(found) for found in forms.values()} == {1}
