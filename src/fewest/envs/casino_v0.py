"""SortingCasino for PettingZoo, whose environments are modules named with a version."""

from typing import Any

from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from fewest.envs.multi_agent import MultiAgentEnv

__all__ = ["env", "raw_env"]


class CasinoEnv(MultiAgentEnv):
    metadata = MultiAgentEnv.metadata | {"name": "casino_v0"}

    def __init__(self, **given: object) -> None:
        super().__init__("casino", given)


raw_env = CasinoEnv


def env(**given: object) -> Any:
    """Make the game, wrapped so that a call out of order gets PettingZoo's usual error."""
    return OrderEnforcingWrapper(CasinoEnv(**given))
