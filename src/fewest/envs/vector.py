"""The native vector environment. It returns just what `SyncVectorEnv` over the single one would."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import batch_space
from gymnasium.wrappers import TimeLimit
from numpy.typing import NDArray

from fewest.agents.batch import BoolArray, GameBatch
from fewest.agents.encoding import IntArray
from fewest.agents.secret_streams import SecretStreams
from fewest.core.guessing import DEVIOUS
from fewest.core.refusals import Unreadable, quoted
from fewest.envs.single import GuessingEnv, Info
from fewest.envs.starts import read_start


def vector_env(
    num_envs: int,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    max_episode_steps: int | None = None,
    **given: Any,
) -> VectorEnv[Any, Any, Any]:
    """Make the native environment, or a `SyncVectorEnv` if a setting needs each game's state."""
    if not isinstance(num_envs, int | np.integer) or num_envs < 1:
        raise Unreadable(f"num_envs must be a whole number above 0, not {quoted(num_envs)}.")
    model, mode = GuessingEnv(**given), AutoresetMode(autoreset_mode)
    settings = model.settings
    make_batch = settings.parts.batch
    if make_batch and not (
        settings.loss
        or settings.options.get(DEVIOUS.name)
        or settings.render_mode
        or max_episode_steps
    ):
        return NativeVectorEnv(model, make_batch(model.encoding, int(num_envs)), mode)

    def single() -> gymnasium.Env[Any, Any]:
        env = GuessingEnv(**given)
        return TimeLimit(env, max_episode_steps) if max_episode_steps else env

    return SyncVectorEnv([single] * num_envs, autoreset_mode=mode)


class NativeVectorEnv(VectorEnv[IntArray, Any, Any]):
    def __init__(self, model: GuessingEnv, batch: GameBatch, mode: AutoresetMode) -> None:
        count = len(batch.observations)
        self.num_envs, self.autoreset_mode = count, mode
        self.metadata = {"render_modes": [], "autoreset_mode": mode}
        self.single_action_space = model.action_space
        self.single_observation_space = model.observation_space
        self.action_space = batch_space(model.action_space, count)
        self.observation_space = batch_space(model.observation_space, count)
        self.action_names = model.action_names
        self._settings, self._encoding = model.settings, model.encoding
        self._batch = batch
        self._streams = SecretStreams(self._batch.codes, count)
        self._games = np.arange(count)
        self._illegal_in_a_row = np.zeros(count, np.intp)
        self._won, self._ended = np.zeros(count, bool), np.zeros(count, bool)
        self._begun = False

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[IntArray, Info]:
        options = dict(options or {})
        chosen = self._chosen(options.pop("reset_mask", None))
        text, history = read_start(self._settings, options)
        if history:
            raise Unreadable('To start from a history, pass vectorization_mode="sync" to make_vec.')
        secret = self._read_secret(text)
        seeds, games = self._seeds(seed), np.flatnonzero(chosen)
        for game in games.tolist():
            self._streams.seed(game, seeds[game])
        self._start(games, secret)
        self._begun = True
        return self._batch.observations.copy(), self._infos(chosen)

    def step(
        self, actions: Any
    ) -> tuple[IntArray, NDArray[np.float64], BoolArray, BoolArray, Info]:
        if not self._begun:
            raise ResetNeeded("Call reset first.")
        if self.autoreset_mode is AutoresetMode.DISABLED and self._ended.any():
            raise ResetNeeded("An episode has ended; reset it with the option reset_mask.")
        actions, legal = self._read_actions(actions)
        illegal, playing = ~legal & ~self._ended, np.flatnonzero(legal & ~self._ended)
        self._illegal_in_a_row = (self._illegal_in_a_row + 1) * illegal
        self._start(np.flatnonzero(self._ended))

        endings = self._batch.play(playing, actions[playing])
        rewards = np.where(illegal, -self._settings.illegal_penalty, 0.0)
        terminated = np.zeros(self.num_envs, bool)
        truncated = self._illegal_in_a_row >= self._settings.max_illegal
        rewards[endings.games], terminated[endings.games] = endings.rewards, True
        self._won[endings.games], self._ended = endings.won, terminated | truncated

        finals = self._finish() if self.autoreset_mode is AutoresetMode.SAME_STEP else {}
        infos = finals | self._infos(np.ones(self.num_envs, bool))
        return self._batch.observations.copy(), rewards, terminated, truncated, infos

    def _start(self, games: IntArray, secret: IntArray | None = None) -> None:
        self._batch.start(games, self._streams.take(games) if secret is None else secret)
        self._illegal_in_a_row[games] = 0
        self._won[games] = self._ended[games] = False

    def _finish(self) -> Info:
        """Restart the games that have ended, and return their final observations and infos."""
        ended, games = self._ended.copy(), np.flatnonzero(self._ended)
        if not len(games):
            return {}
        last = np.full(self.num_envs, None)
        last[games] = np.fromiter(self._batch.observations[games], object)
        finals = {"final_obs": last, "final_info": self._infos(ended)}
        self._start(games)
        return finals | {f"_{name}": ended.copy() for name in finals}

    def _infos(self, present: BoolArray) -> Info:
        masks = self._batch.masks()
        masks[self._ended] = 1
        masks[~present] = 0
        illegal = (self._illegal_in_a_row > 0) & present
        infos = {"action_mask": masks, "illegal": illegal, "won": self._won & present}
        return infos | {f"_{name}": present.copy() for name in infos}

    def _read_actions(self, given: Any) -> tuple[IntArray, BoolArray]:
        """Return each action as a number, and whether it is legal."""
        actions = given if isinstance(given, np.ndarray) else np.array(given, object)
        if actions.shape != (self.num_envs,):
            raise Unreadable(f"Actions must have shape ({self.num_envs},), not {actions.shape}.")
        if actions.dtype.kind not in "iu":
            actions = np.array([self._encoding.read(action) for action in actions])
        known = (actions >= 0) & (actions < len(self.action_names))
        actions = np.where(known, actions, 0).astype(np.intp, copy=False)
        return actions, known & self._batch.allows(self._games, actions)

    def _chosen(self, mask: object) -> BoolArray:
        if mask is None:
            return np.ones(self.num_envs, bool)
        if not isinstance(mask, np.ndarray) or (mask.dtype, mask.shape) != (bool, (self.num_envs,)):
            raise Unreadable(f"reset_mask must be an array of {self.num_envs} booleans.")
        if not self._begun and not mask.all():
            raise ResetNeeded("The first reset must be of every environment.")
        return mask

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        seeds = range(seed, seed + self.num_envs) if isinstance(seed, int | np.integer) else seed
        if len(seeds) != self.num_envs:
            raise Unreadable(f"Give one seed, or {self.num_envs}; that was {len(seeds)}.")
        return seeds

    def _read_secret(self, text: str | None) -> IntArray | None:
        if text is None:
            return None
        game = self._settings.game
        secret = game.read(game.start(self._settings.options), 0, text)
        return np.array(self._batch.codes.numbers(secret))
