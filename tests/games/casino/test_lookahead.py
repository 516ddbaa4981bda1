from dataclasses import replace
from random import Random

import pytest

from fewest.core.game import HOUSE
from fewest.games.casino import lookahead
from fewest.games.casino.bots import greedy
from fewest.games.casino.lookahead import outlook, play_on
from fewest.games.casino.rules import CASINO
from fewest.games.casino.state import captures


def turns_of_a_game(seats, seed):
    """Every state of a greedy game in which a card is to be played."""
    random, state = Random(seed), CASINO.start({}, seats)
    state = CASINO.play(state, HOUSE, CASINO.house_move(state, random))
    while waiting := CASINO.to_move(state):
        if state.phase == "play":
            yield state
        state = CASINO.play(state, waiting[0], greedy(CASINO.view(state, waiting[0]), random))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_guessed_deal_uses_each_unseen_card_once_and_agrees_with_all_that_is_seen(seats):
    for state in turns_of_a_game(seats, seed=seats):
        seen = outlook(CASINO.view(state, state.turn))
        deal = seen.guess(Random(0))
        assert list(map(len, deal.hands)) == list(map(len, state.hands))
        assert list(map(len, deal.stacks)) == [len(state.blue), len(state.red)]
        guessed = sorted(piece for cards in (*deal.hands, *deal.stacks) for piece in cards)
        assert guessed == sorted([*seen.hand, *seen.unseen[0], *seen.unseen[1]])
        assert [(piece.reach & seen.table).bit_count() for piece in seen.hand] == [
            len(captures(card, state.table)) for card in state.hands[state.turn]
        ]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_last_play_of_a_game_scores_in_bits_as_it_does_by_the_rules(seats, monkeypatch):
    monkeypatch.setattr(lookahead, "_prospects", lambda scores, *_: tuple(scores))
    states = (state for seed in range(8) for state in turns_of_a_game(seats, seed))
    last_plays = [state for state in states if sum(map(len, state.hands)) == 1]
    assert len(last_plays) >= 16
    for state in last_plays:
        view = CASINO.view(replace(state, blue=state.blue[:1], red=state.red[:1]), state.turn)
        seen = outlook(view)
        by_the_rules = CASINO.scores(CASINO.play(state, state.turn, greedy(view, Random(0))))
        assert play_on(seen, seen.guess(Random(0))) == by_the_rules
