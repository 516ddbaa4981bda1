"""Any game as a conversation: an observation is a prompt, and an action is a reply."""

import string
from collections.abc import Iterable
from typing import Any

import gymnasium
from gymnasium.envs.registration import EnvSpec
from gymnasium.spaces import Text

from fewest import games
from fewest.agents import replies, replies_v1
from fewest.agents.base_env import METADATA, BaseEnv
from fewest.agents.episode import Episode
from fewest.agents.settings import read_settings, read_switch
from fewest.core.game import LEVELS
from fewest.core.options import Option, check_choice
from fewest.core.refusals import Refusal, Unreadable
from fewest.envs.single import Info
from fewest.envs.starts import read_start

_ASKING = "Your move?"
_STRICTLY = "Only that line counts, and no other move may follow it. "
_VERSION = Option("version", "Version", 2, (0, 1, 2))


def text_env(game: str, *, version: int = 2, **given: Any) -> gymnasium.Env[str, str]:
    """Make the environment from a spec, so that it gets Gymnasium's usual wrappers and checks."""
    chosen = {"game": game, "version": _VERSION.read(version)}
    spec = EnvSpec(f"fewest/Text-v{chosen['version']}", "fewest.envs.text:TextEnv", kwargs=chosen)
    return gymnasium.make(spec, **given)


class AnyText(Text):
    """A reply can hold any character, and a refusal may quote it."""

    def __init__(self) -> None:
        super().__init__(replies.READ_CHARACTERS, min_length=0, charset=string.printable)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


class TextEnv(BaseEnv, gymnasium.Env[str, str]):
    metadata = METADATA

    def __init__(
        self,
        game: str,
        opponent: str = "medium",
        version: int = 0,
        strict: bool = False,
        **given: object,
    ) -> None:
        """The default version is 0, since a saved spec of that version does not name it."""
        check_choice("level", opponent, LEVELS)
        super().__init__(read_settings(games.find(game), given), by_piece=True)
        self._opponent, self._version = opponent, version
        self._is_strict = read_switch("strict", strict)
        self.observation_space, self.action_space = AnyText(), AnyText()
        self.rules = (
            f"{self.settings.parts.prompts.rules(self.settings.options)}\n\n"
            "You may reason first. End each reply with one move, on a line that starts with "
            f'"Move:". {_STRICTLY * self._is_strict}An invalid move is not played: it takes '
            f"{self.settings.illegal_penalty:g} from your reward, and you move again. "
            f"The game is stopped once {self.settings.max_illegal} in a row are invalid."
        )

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[str, Info]:
        super().reset(seed=seed)
        secret, history = read_start(self.settings, options)
        self._episode = Episode(
            self.settings, self.encoding, self.np_random, secret, self._opponent, history
        )
        return self._report(self.rules)

    def step(self, action: str) -> tuple[str, float, bool, bool, Info]:
        episode, news, move, error, reward = self.episode, "", None, None, 0.0
        if not episode.ended:
            try:
                episode.play(move := self._move_in(action))
                news = f"You played {move}."
            except Refusal as refusal:
                episode.refuse()
                move, error = None, str(refusal.reason)
                news = f"Invalid move, which costs {self.settings.illegal_penalty:g}: {error}"
            reward = episode.reward(episode.seat)
        prompt, info = self._report(news, move, error)
        return prompt, reward, episode.over, episode.truncated, info

    def _move_in(self, reply: object) -> str:
        if not isinstance(reply, str):
            raise Unreadable(f"A reply is text, not {type(reply).__name__}.")
        view, parts = self.view(), self.settings.parts
        played = [turn["move"] for turn in view.get("history", ())]
        read = (lambda text: own(text, view)) if (own := parts.read) else self.episode.read

        def find(text: str) -> Iterable[replies.Mention]:
            return parts.prompts.mentions(text, view)

        if not (self._version or self._is_strict):
            return replies.move_in(reply, read, find, played)
        short = parts.shorthand if self._version > 1 else None
        shorthand = (lambda line: short(line, view)) if short else None
        return replies_v1.move_in(reply, read, find, played, shorthand, self._is_strict)

    def _report(
        self, news: str, move: str | None = None, error: str | None = None
    ) -> tuple[str, Info]:
        self._render_if_human()
        episode = self.episode
        stopped = "The game is stopped: too many moves in a row were invalid."
        closing = stopped if episode.truncated else "" if episode.over else _ASKING
        parts = news, self.settings.parts.prompts.position(self.view()), closing
        info = {"move": move, "error": error, **episode.info(episode.seat)}
        if self._version and self.settings.loss and move is None:
            # A loss of 0 would grade silence as a perfect move.
            info |= {"loss": None, "exact": None}
        return "\n\n".join(filter(None, parts)), info
