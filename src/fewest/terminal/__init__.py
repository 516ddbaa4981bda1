"""How any game is played at a prompt: one loop, with a screen for people and one for scripts."""
