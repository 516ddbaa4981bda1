"""What every environment offers besides the methods of its library, and how it renders."""

from typing import Any

from gymnasium.error import ResetNeeded

from fewest.agents.encoding import Encoding
from fewest.agents.episode import Episode
from fewest.agents.settings import RENDER_MODES, EnvSettings
from fewest.core.game import View

METADATA: dict[str, Any] = {"render_modes": list(RENDER_MODES), "render_fps": 2}


class BaseEnv:
    render_mode: str | None

    def __init__(self, settings: EnvSettings, by_piece: bool | None) -> None:
        self.settings, self.render_mode = settings, settings.render_mode
        self.encoding: Encoding = settings.parts.encoding(settings.options, by_piece)
        self._episode: Episode | None = None

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise ResetNeeded("Call reset first.")
        return self._episode

    @property
    def action_names(self) -> tuple[str, ...]:
        return tuple(self.encoding.names)

    def view(self) -> View:
        """Return what the agent to move may know, in the form that a bot is given."""
        return self.episode.view(self.episode.seat)

    def actions_for(self, move: str) -> list[int]:
        """Return the actions that make a move, which is given in the usual notation."""
        return self.encoding.actions_for(self.episode.read(move))

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        view, draft = self.view(), [self.encoding.names[action] for action in self.episode.draft]
        parts = self.settings.parts
        if self.render_mode == "rgb_array" and parts.picture:
            return parts.picture.draw(view, draft)
        text = parts.prompts.position(view)
        text += f"\nThis move so far: {' '.join(draft)}" if draft else ""
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def _render_if_human(self) -> None:
        if self.render_mode == "human":
            self.render()
