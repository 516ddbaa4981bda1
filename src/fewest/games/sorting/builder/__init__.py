"""The strategy builder, in which a player chooses the question for every position."""

from fewest.games.sorting.builder.judging import SortingBuilder
from fewest.learn.builder import Builder

BUILDER: Builder = SortingBuilder()
