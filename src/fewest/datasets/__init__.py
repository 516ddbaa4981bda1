"""Positions with exact labels for language models, and the reward for a reply to one."""
