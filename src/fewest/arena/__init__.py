"""Bots by anyone, and events among them."""
