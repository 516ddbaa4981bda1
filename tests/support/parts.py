"""Lets a shared test cover every game that has the part which it tests."""

from fewest.games import manifests


def games_with(part):
    return [name for name, manifest in manifests().items() if manifest.has(part)]
