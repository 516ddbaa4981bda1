from itertools import product

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import fewest
from fewest.agents import secret_streams
from fewest.envs.vector import NativeVectorEnv
from fewest.games.mastermind.env.scoring import keys
from fewest.games.mastermind.rules import MASTERMIND, answer, board_for
from tests.envs.driving import BOARDS, same

pytestmark = pytest.mark.filterwarnings("error")

COUNT = 5


class Both:
    """A native environment and `SyncVectorEnv`, which must agree on everything that they return."""

    def __init__(self, name, mode=AutoresetMode.NEXT_STEP, **options):
        name = f"fewest/{name}-v0"
        self.native = gymnasium.make_vec(name, COUNT, autoreset_mode=mode, **options)
        self.sync = gymnasium.make_vec(name, COUNT, "sync", {"autoreset_mode": mode}, **options)
        self.random, self.results = np.random.default_rng(1), []

    def _agreed(self, native, sync):
        self.results.append((native, sync))
        assert same(native, sync)
        return native

    def reset(self, seed=None, **options):
        pair = self.native, self.sync
        return self._agreed(*(envs.reset(seed=seed, options=dict(options)) for envs in pair))

    def step(self, actions):
        return self._agreed(self.native.step(actions), self.sync.step(actions))

    def step_at_random(self):
        """Mostly legal actions, and the first few more often, so that questions get asked."""
        size = self.native.single_action_space.n
        masks = self.results[-1][0][-1]["action_mask"]
        weights = self.random.random(masks.shape) * masks
        weights[:, :10] *= 1 + (self.random.random((COUNT, 1)) < 0.5)
        wild = self.random.integers(-1, size + 1, COUNT) * self.random.choice([1, -1], COUNT)
        return self.step(np.where(self.random.random(COUNT) < 0.2, wild, weights.argmax(axis=1)))


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("name", "options"), BOARDS)
@pytest.mark.slow
def test_the_episodes_are_those_of_sync_vector_env(name, options, mode, monkeypatch):
    monkeypatch.setattr(secret_streams, "AHEAD", 3)
    both = Both(name, mode, max_illegal=2, illegal_penalty=0.5, **options)
    assert isinstance(both.native, NativeVectorEnv)
    assert both.native.observation_space == both.sync.observation_space
    assert both.native.action_space == both.sync.action_space
    both.reset(seed=3)
    endings = np.zeros(2, int)
    for _ in range(120):
        _, _, over, stopped, _ = both.step_at_random()
        endings += over.sum(), stopped.sum()
        if mode is AutoresetMode.DISABLED and (over | stopped).any():
            both.reset(reset_mask=over | stopped)
    assert endings.all()
    assert all(same(*pair) for pair in both.results[::9]), "a later step changed an earlier result"


@pytest.mark.parametrize("name", ["Mastermind", "Sorting"])
def test_every_kind_of_reset_agrees(name):
    both, some = Both(name), np.arange(COUNT) % 2 == 0
    secret = {"Mastermind": "1111", "Sorting": "01234"}[name]
    for reset in [
        {"seed": [5, 5, 0, 2**70, 1]},
        {},
        {"seed": [None, 9, None, 9, None]},
        {"seed": 4, "reset_mask": some},
        {"secret": secret},
        {"seed": 4, "secret": secret, "reset_mask": ~some},
    ]:
        both.reset(**reset)
        both.step(np.zeros(COUNT, np.uint8))
        for _ in range(12):
            both.step_at_random()


def test_a_full_sheet_and_a_right_statement_agree():
    both = Both("Sorting", columns=3)
    both.reset(seed=1, secret="012")
    for _ in range(101):
        _, rewards, *_ = both.step([0] * COUNT)
    assert rewards.tolist() == [-1] * COUNT
    assert both.step([3, 4, None, 1.5, 10**30])[1].tolist() == [0, -1, -1, -1, -1]


def test_batch_scoring_agrees_with_the_rules_on_every_pair_of_codes():
    pairs = np.array(list(product(range(1, 5), repeat=8)), np.int8).reshape(-1, 2, 4)
    texts = ["".join(code) for code in product("1234", repeat=4)]
    scored = keys(board_for(MASTERMIND.settle({"colours": 4})), pairs[:, 0], pairs[:, 1]).tolist()
    assert scored == [list(answer(secret, guess)) for secret in texts for guess in texts]


@pytest.mark.parametrize(
    "options",
    [{"loss": True}, {"devious": True}, {"render_mode": "ansi"}, {"max_episode_steps": 2}],
)
def test_settings_that_need_single_environments_get_them(options):
    both = Both("Sorting", **options)
    assert isinstance(both.native, SyncVectorEnv)
    both.reset(seed=1)
    for _ in range(8):
        both.step_at_random()


def test_gymnasiums_vector_wrappers_work():
    envs = RecordEpisodeStatistics(gymnasium.make_vec("fewest/Mastermind-v0", 2))
    envs.reset(options={"secret": "1112"})
    envs.step([0, 0])
    infos = envs.step([1, 0])[-1]
    assert (infos["episode"]["r"].tolist(), infos["episode"]["l"].tolist()) == ([9, 0], [2, 0])


def test_misuse_is_refused_with_the_cause():
    with pytest.raises(fewest.Unreadable, match="num_envs"):
        gymnasium.make_vec("fewest/Sorting-v0", 0)
    envs = gymnasium.make_vec("fewest/Sorting-v0", 2, autoreset_mode="Disabled")
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    with pytest.raises(fewest.Unreadable, match="one seed, or 2"):
        envs.reset(seed=[1])
    with pytest.raises(fewest.Unreadable, match="reset_mask"):
        envs.reset(options={"reset_mask": [1, 0]})
    envs.reset()
    with pytest.raises(fewest.Unreadable, match=r"shape \(2,\), not \(3,\)"):
        envs.step([0, 0, 0])
    envs.step([0, 10])
    with pytest.raises(ResetNeeded, match="reset_mask"):
        envs.step([0, 0])
