"""SortingCasino for PettingZoo, whose environments are modules named with a version."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from gymnasium.utils import seeding
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from fewest.agents.coding import Numbers
from fewest.agents.episode import Episode
from fewest.agents.playing import METADATA, Playing
from fewest.agents.settings import settle

__all__ = ["env", "raw_env"]


class CasinoEnv(Playing, AECEnv):  # type: ignore[misc]
    metadata = METADATA | {"name": "casino_v0", "is_parallelizable": False}

    def __init__(self, **given: object) -> None:
        super().__init__(settle("casino", given), by_piece=True)
        seats = range(int(self.settings.options["players"]))
        self.possible_agents = [f"player_{seat}" for seat in seats]
        self.action_spaces = {agent: self.coding.action_space() for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=self.coding.observation_space(),
                action_mask=Box(0, 1, (len(self.coding.names),), np.int8),
            )
            for agent in self.possible_agents
        }
        self.np_random, _ = seeding.np_random()

    def action_space(self, agent: str) -> Discrete[np.int64]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """PettingZoo requires that unknown options are ignored, and there are no others."""
        if seed is not None:
            self.np_random, _ = seeding.np_random(seed)
        self._episode = Episode(self.settings, self.coding, self.np_random)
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

    def observe(self, agent: str) -> dict[str, Numbers]:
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
        self._show()


raw_env = CasinoEnv


def env(**given: object) -> Any:
    """The game, wrapped so that a call out of order gets PettingZoo's usual error."""
    return OrderEnforcingWrapper(CasinoEnv(**given))
