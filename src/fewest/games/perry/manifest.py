"""Registers Master Perry."""

from fewest.games.manifest import Colours, Manifest
from fewest.games.perry.rules import PERRY_GAME

MANIFESTS = (Manifest(PERRY_GAME, __package__, Colours("#61409a", "#c7aef5", "#4b3c63"), rank=4),)
