"""A deck of the cards that a class has met."""

import hashlib
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from fewest.core.game import HOUSE, LEVELS
from fewest.core.match import Match
from fewest.core.refusals import Unreadable
from fewest.envs import casino_v0
from fewest.games.casino.bots import BOTS, greedy
from fewest.games.casino.cards import ALGORITHMS, CARDS, SPECIALS, holds
from fewest.games.casino.chosen_cards import deck_of
from fewest.games.casino.rules import CASINO
from fewest.play.terms import TERMS, in_words

COURSE = "bubble-sort,selection-sort,merge-sort,stable,in-place,best-o-n,worst-o-nlogn"


def deck(cards):
    return deck_of(CASINO.settle({"cards": cards}))


@pytest.fixture(scope="module")
def decks():
    """Seeded choices of every size, each with its deck, or None if it is refused."""
    random, found = Random(1), {}
    for _ in range(250):
        blue = random.sample(ALGORITHMS, random.choice([1, 2, 3, 4, 6, 11, 16]))
        chosen = (*blue, *random.sample(SPECIALS, random.choice([1, 2, 3, 5, 9, 17, 21])))
        found[chosen] = None
        with suppress(Unreadable):
            found[chosen] = deck(chosen)
    return found


def test_the_same_cards_give_the_same_deck_for_ever(decks):
    """Stored games and printed decks depend on this, so these values must never be updated."""
    made = deck(COURSE)
    assert Counter(made.blue + made.red) == {
        "bubble-sort": 11,
        "selection-sort": 11,
        "merge-sort": 10,
        "stable": 4,
        "in-place": 10,
        "best-o-n": 6,
        "worst-o-nlogn": 12,
    }
    assert deck([*COURSE.upper().split(",")[::-1], "stable"]) == made
    pinned = hashlib.sha256(repr([one and one.blue + one.red for one in decks.values()]).encode())
    assert pinned.hexdigest()[:16] == "4f7d91a804cb74f1"


def test_an_accepted_deck_has_just_the_chosen_cards_and_each_can_capture(decks):
    accepted = {chosen: made for chosen, made in decks.items() if made}
    assert len(accepted) > 60
    for chosen, made in accepted.items():
        assert set(made.blue + made.red) == set(chosen)
        assert min(len(made.blue), len(made.red)) > 11 + 2 * 8
        pairs = [(blue, red) for blue in made.blue for red in made.red if holds(blue, red)]
        assert {card for pair in pairs for card in pair} == set(chosen)
        assert 0.25 < len(pairs) / len(made.blue) / len(made.red) <= 0.8


def test_four_players_who_draw_evenly_get_three_rounds_and_capture_often(decks):
    for number, chosen in enumerate([chosen for chosen, made in decks.items() if made][:12]):
        random, state = Random(number), CASINO.start({"cards": chosen}, 4)
        state = CASINO.play(state, HOUSE, CASINO.house_move(state, random))
        while seats := CASINO.to_move(state):
            if state.phase == "play":
                move = greedy(CASINO.view(state, seats[0]), random)
            else:
                colour = "blue" if len(state.blue) > len(state.red) else "red"
                move = "pass" if state.window else f"draw {colour}"
            state = CASINO.play(state, seats[0], move)
        verbs = Counter(event.move.split()[0] for event in state.log)
        assert verbs["capture"] + verbs["place"] == 3 * 16
        assert verbs["capture"] >= 10


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        (",", "No algorithm"),
        ("stable,in-place", "No algorithm"),
        ("bubble-sort,merge-sort", "No criterion"),
        ("merge-sort,stable,recursive", "Add another"),
        ("bubble-sort,quicksort,stable", "did you mean quick-sort"),
        (
            "merge-sort,heap-sort,quick-sort,stable",
            "“Quick sort” and “Heap sort” go with none.*In-place",
        ),
        (
            "bubble-sort,heap-sort,in-place,recursive",
            "“Recursive” goes with none.*Add “Merge sort”",
        ),
        ("bubble-sort,merge-sort,stable", "without thinking. Add “In-place”"),
        ("stable," * 200, "at most 1000 characters"),
    ],
)
def test_a_choice_that_makes_no_game_is_refused_with_what_to_add(cards, reason):
    with pytest.raises(Unreadable, match=reason):
        deck(cards)


def test_the_terms_name_the_choice_in_place_of_the_deck():
    match = Match.start(CASINO, {"cards": COURSE, "deck": "beginner", "window": 0, "argue": True})
    assert in_words(match, {term.name: term.default for term in TERMS})[2:] == [
        "Chosen cards: 3 algorithms, 4 criteria",
        "Seconds to respond: no limit",
        "Talk disputes over first",
    ]


def test_every_level_plays_the_chosen_cards():
    random, state = Random(1), CASINO.start({"cards": COURSE, "argue": True}, 3)
    state = CASINO.play(state, HOUSE, CASINO.house_move(state, random))
    while seats := CASINO.to_move(state):
        move = BOTS[LEVELS[seats[0]]](CASINO.view(state, seats[0]), random)
        state = CASINO.play(state, seats[0], move)
    assert set(state.dealt) == set(COURSE.split(","))
    assert CASINO.winners(state) == (2,)


def test_an_environment_takes_chosen_cards_but_no_arguing():
    env = casino_v0.env(cards=COURSE)
    env.reset(seed=1)
    seen = env.observe(env.agent_selection)
    assert env.observation_space(env.agent_selection).contains(seen)
    playable = {
        card for card, is_legal in zip(CARDS, seen["action_mask"], strict=False) if is_legal
    }
    assert playable and playable <= set(COURSE.split(","))
    with pytest.raises(Unreadable, match="takes no argue"):
        casino_v0.env(argue=True)
