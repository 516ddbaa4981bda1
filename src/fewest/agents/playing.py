"""What every environment offers beside its library's own methods, and how it renders."""

from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded

from fewest.agents.coding import Coding
from fewest.agents.episode import Episode
from fewest.agents.settings import RENDER_MODES, Settings
from fewest.core.game import View

METADATA: dict[str, Any] = {"render_modes": list(RENDER_MODES), "render_fps": 2}


class Playing:
    render_mode: str | None

    def __init__(self, settings: Settings, by_piece: bool | None) -> None:
        self.settings, self.render_mode = settings, settings.render_mode
        self.coding: Coding = settings.part("coding").Coding(settings.options, by_piece)
        self._episode: Episode | None = None

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise ResetNeeded("Call reset first.")
        return self._episode

    @property
    def action_names(self) -> tuple[str, ...]:
        return tuple(self.coding.names)

    def view(self) -> View:
        """What the agent to move may know, as a bot is given it."""
        return self.episode.view(self.episode.seat)

    def actions_for(self, move: str) -> list[int]:
        """The actions that make a move, which is given in the usual notation."""
        return self.coding.spell(self.episode.read(move))

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        view, draft = self.view(), [self.coding.names[action] for action in self.episode.draft]
        if self.render_mode == "rgb_array":
            return np.array(self.settings.part("picture").draw(view, draft))
        text: str = self.settings.part("wording").position(view)
        text += f"\nThis move so far: {' '.join(draft)}" if draft else ""
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()
