"""Registers the Sorting game."""

from fewest.games.manifest import Colours, Manifest
from fewest.games.sorting.rules import SORTING

MANIFESTS = (Manifest(SORTING, __package__, Colours("#865208", "#f0bf6b", "#7a5526"), rank=3),)
