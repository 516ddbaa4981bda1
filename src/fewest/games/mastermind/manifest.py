"""Registers Mastermind, and Bulls and Cows."""

from fewest.games.manifest import Colours, Manifest
from fewest.games.mastermind.rules import BULLS_AND_COWS, MASTERMIND

MANIFESTS = (
    Manifest(MASTERMIND, __package__, Colours("#a8391f", "#f4a088", "#6a4126"), rank=1),
    Manifest(BULLS_AND_COWS, __package__, Colours("#1f5f82", "#8cc8ea", "#2f4a5e"), rank=2),
)
