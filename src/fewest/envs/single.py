"""The Gymnasium environment of a guessing game. The agent seeks."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from fewest.agents.base_env import METADATA, BaseEnv
from fewest.agents.encoding import IntArray
from fewest.agents.episode import Episode
from fewest.agents.settings import read_settings, read_switch
from fewest.envs.families import choose_variant
from fewest.envs.starts import read_start

Info = dict[str, Any]


class GuessingEnv(BaseEnv, gymnasium.Env[IntArray, Any]):
    metadata = METADATA

    def __init__(
        self, family: str, game: str | None = None, by_piece: bool | None = None, **given: object
    ) -> None:
        by_piece = None if by_piece is None else read_switch("by_piece", by_piece)
        super().__init__(read_settings(choose_variant(family, game, given), given), by_piece)
        self.action_space = self.encoding.action_space()
        self.observation_space = self.encoding.observation_space()

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[IntArray, Info]:
        super().reset(seed=seed)
        secret, history = read_start(self.settings, options)
        self._episode = Episode(self.settings, self.encoding, self.np_random, secret, None, history)
        return self._report()

    def step(self, action: Any) -> tuple[IntArray, float, bool, bool, Info]:
        episode, reward = self.episode, 0.0
        if not episode.ended:
            episode.act(action)
            reward = episode.reward(episode.seat)
        observation, info = self._report()
        return observation, reward, episode.over, episode.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the action mask, under the name and type that sb3-contrib looks for."""
        return self.episode.mask().astype(bool)

    def _report(self) -> tuple[IntArray, Info]:
        self._render_if_human()
        episode = self.episode
        info = {"action_mask": episode.mask(), **episode.info(episode.seat)}
        return episode.observe(episode.seat), info
