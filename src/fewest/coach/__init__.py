"""The way to any game's coach, and strategy files."""
