"""The PettingZoo environment of a game in which every seat is an agent."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from gymnasium.utils import seeding
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from fewest import games
from fewest.agents.base_env import METADATA, BaseEnv
from fewest.agents.encoding import IntArray
from fewest.agents.episode import Episode
from fewest.agents.settings import read_settings
from fewest.core.options import Given


class MultiAgentEnv(BaseEnv, AECEnv):  # type: ignore[misc]
    metadata = METADATA | {"is_parallelizable": False}

    def __init__(self, game: str, given: Given) -> None:
        super().__init__(read_settings(games.find(game), given), by_piece=True)
        seats = range(self.encoding.seats)
        self.possible_agents = [f"player_{seat}" for seat in seats]
        self.action_spaces = {agent: self.encoding.action_space() for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=self.encoding.observation_space(),
                action_mask=Box(0, 1, (len(self.encoding.names),), np.int8),
            )
            for agent in self.possible_agents
        }
        self.np_random, _ = seeding.np_random()

    def action_space(self, agent: str) -> Discrete[np.int64]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game. It takes no `options`, and PettingZoo requires that they are ignored."""
        if seed is not None:
            self.np_random, _ = seeding.np_random(seed)
        self._episode = Episode(self.settings, self.encoding, self.np_random)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._report()

    def step(self, action: object) -> None:
        if self.episode.ended:
            self._was_dead_step(action)
            return
        self._cumulative_rewards[self.agent_selection] = 0.0
        self.episode.act(action)
        self._report()
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, IntArray]:
        episode, seat = self.episode, self.possible_agents.index(agent)
        mask = episode.mask()
        if episode.ended or seat != episode.seat:
            mask[:] = 0
        return {"observation": episode.observe(seat), "action_mask": mask}

    def close(self) -> None:
        """Nothing is held open, but PettingZoo asks for this wherever there is a `render`."""

    def _report(self) -> None:
        episode, agents = self.episode, self.possible_agents
        self.agent_selection: str = agents[episode.seat]
        self.rewards = {agent: episode.reward(seat) for seat, agent in enumerate(agents)}
        self.infos = {agent: episode.info(seat) for seat, agent in enumerate(agents)}
        self.terminations = dict.fromkeys(agents, episode.over)
        self.truncations = dict.fromkeys(agents, episode.truncated)
        self._render_if_human()
