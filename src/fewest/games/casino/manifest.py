"""Registers SortingCasino."""

from fewest.games.casino.rules import CASINO
from fewest.games.manifest import Colours, Manifest

MANIFESTS = (Manifest(CASINO, __package__, Colours("#17663f", "#83d6a8", "#185a3c"), rank=5),)
