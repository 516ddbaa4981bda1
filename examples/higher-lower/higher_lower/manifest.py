"""Registers Higher or Lower."""

from fewest.games.manifest import Colours, Manifest
from higher_lower.rules import HIGHER_LOWER

MANIFESTS = (Manifest(HIGHER_LOWER, __package__, Colours("#0f6468", "#7fd4d6", "#20504f")),)
