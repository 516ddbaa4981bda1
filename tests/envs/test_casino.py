import copy
from dataclasses import replace
from random import Random

import pytest
from pettingzoo.test import api_test, render_test, seed_test

import fewest
from fewest.envs import casino_v0
from fewest.games.casino.cards import CARDS
from fewest.games.casino.review import review
from fewest.games.casino.rules import CASINO
from tests.envs.driving import any_legal, same

pytestmark = [pytest.mark.filterwarnings("error"), pytest.mark.slow]

TABLES = [{}, {"players": 3, "deck": "beginner", "guided": True}, {"players": 4}]


def random_turns(env, seed):
    """Yields each agent before it acts."""
    random = Random(seed)
    env.reset(seed=seed)
    while not env.terminations[env.agent_selection]:
        yield env.agent_selection
        env.step(any_legal(env.last()[0]["action_mask"], random))


@pytest.mark.parametrize("options", TABLES)
def test_pettingzoos_own_tests_pass(options):
    api_test(casino_v0.env(**options), num_cycles=1000)
    seed_test(lambda: casino_v0.env(**options), num_cycles=100)


def test_pettingzoos_render_test_passes():
    render_test(fewest.envs.casino_v0.env)


@pytest.mark.parametrize("options", TABLES)
def test_a_move_can_be_spelled_just_when_the_rules_allow_it(options):
    env = casino_v0.raw_env(**options)

    def allowed(move):
        try:
            return bool(CASINO.play(episode.state, episode.seat, move))
        except fewest.Refusal:
            return False

    def spelled(move):
        actions = env.encoding.actions_for(move)
        return all(env.encoding.mask(view, tuple(actions[:n]))[a] for n, a in enumerate(actions))

    verbs = set()
    for number, _ in enumerate(random_turns(env, seed=1)):
        episode, view = env.episode, env.view()
        if episode.draft or number % 2:
            continue
        moves = ["pass", "dispute", "draw blue", "draw red"]
        for card in CARDS:
            if view["window"]:
                moves += [f"dispute {card}", f"claim {card}", f"claim {card} {card}"]
            else:
                moves += [f"place {card}", *(f"capture {own} {card}" for own in view["hand"])]
        legal = list(filter(allowed, moves))
        assert legal == list(filter(spelled, moves))
        assert legal == [env.encoding.move(view, env.actions_for(move)) for move in legal]
        verbs |= {move.split()[0] for move in legal}
    assert verbs == {"capture", "place", "claim", "dispute", "pass", "draw"}


@pytest.mark.parametrize("options", TABLES)
def test_changing_only_the_other_hands_and_the_stacks_changes_nothing_that_an_agent_gets(options):
    env, changes = casino_v0.raw_env(render_mode="ansi", **options), 0
    for agent in random_turns(env, seed=2):
        state, seat = env.episode.state, env.episode.seat
        swap = {"blue": state.blue[-1], "red": state.red[-1]}
        hands = tuple(
            hand if place == seat else tuple(swap[CARDS[card].colour] for card in hand)
            for place, hand in enumerate(state.hands)
        )
        twin = copy.copy(env)
        twin._episode = copy.copy(env.episode)
        twin.episode._advance(
            replace(state, hands=hands, blue=state.blue[::-1], red=state.red[::-1])
        )
        seen = [(e.observe(agent), e.episode.info(seat), e.render()) for e in (env, twin)]
        assert same(*seen)
        changes += hands != state.hands
    assert changes > 50


def test_the_observation_is_laid_out_as_the_docs_say():
    env = casino_v0.env()
    env.reset(seed=1)
    view, names = env.unwrapped.view(), env.unwrapped.action_names
    played = view["hand"][0]
    taken = next(card for card in view["table"] if CARDS[card].colour == "red")
    for action in env.unwrapped.actions_for(f"capture {played} {taken}"):
        assert not env.observe("player_1")["observation"][2 * 37 : 4 * 37].any()
        env.step(action)
    seen, view = env.observe("player_1")["observation"], env.unwrapped.view()
    rows = [
        sorted(name for name, count in zip(names, row, strict=False) for _ in range(count))
        for row in seen[:370].reshape(10, 37)
    ]
    reds = [card for card in view["table"] if CARDS[card].colour == "red"]
    expected = [
        view["hand"],
        view["table"],
        [played],
        [],
        reds,
        [],
        [],
        [played, taken],
        [],
        [taken],
    ]
    assert rows == [sorted(cards) for cards in expected]
    game, own, other = [0, 1, 0, 0, 25, 25], [2, 2, 0, 0, 0, 0, 1], [1, 2, 0, 2, 1, 1, 0]
    assert seen[370:].tolist() == game + own + other
    assert not env.observe("player_0")["action_mask"].any()


def test_the_products_bots_can_play_and_losses_count_their_mistakes():
    env, random = casino_v0.env(loss=True), Random(1)
    bots = {"player_0": fewest.bot("casino", "easy"), "player_1": fewest.bot("casino", "medium")}
    env.reset(seed=4)
    plan, lost, rewards = [], dict.fromkeys(bots, 0), dict.fromkeys(bots, 0)
    for agent in env.agent_iter():
        _, reward, over, _, info = env.last()
        lost[agent] += info["loss"]
        rewards[agent] += reward
        if not over and not plan:
            plan = env.unwrapped.actions_for(bots[agent](env.unwrapped.view(), random))
        env.step(None if over else plan.pop(0))
    end = env.unwrapped.episode.state
    assert list(lost.values()) == [sum(review(end, seat).faults.values()) for seat in (0, 1)]
    assert lost["player_0"] > 0
    assert end.scores[0] < end.scores[1] and rewards == {"player_0": -1, "player_1": 1}


def test_an_illegal_action_costs_only_its_agent_who_acts_again():
    env = casino_v0.env(illegal_penalty=3, max_illegal=2)
    env.reset(seed=1)
    before = env.last()[0]
    env.step(env.unwrapped.action_names.index("pass"))
    assert env.rewards == {"player_0": -3, "player_1": 0}
    assert same(env.last(), (before, -3.0, False, False, {"illegal": True, "won": False}))
    env.step(None)
    assert all(env.truncations.values())
    for _ in env.agent_iter():
        env.step(None)
    assert env.agents == []


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"players": 5}, "players must be from 2 to 4"),
        ({"window": 5}, "no clock runs"),
        ({"render_mode": "window"}, "render_mode must be ansi, rgb_array or human"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(options, complaint):
    with pytest.raises(fewest.Unreadable, match=complaint):
        casino_v0.env(**options)
