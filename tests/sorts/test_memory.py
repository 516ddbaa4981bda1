import sys
import tracemalloc
from random import Random

import pytest

from fewest.sorts import SORTS
from fewest.sorts.memory import footprint

KEYS = Random(4).sample(range(200), 200)


def test_merge_sort_holds_one_buffer_and_a_call_for_each_level():
    peak = footprint(SORTS["merge-sort"], range(64))
    assert (peak.cells, peak.nesting) == (64, 7)
    assert [code.co_name for code in peak.functions] == ["merge_sort", "sort_halves", "merge"]


def test_quick_sort_keeps_its_stack_short_even_on_its_worst_input():
    assert footprint(SORTS["quick-sort"], range(200)).nesting == 2


@pytest.mark.parametrize("name", SORTS)
def test_a_sort_is_charged_for_cells_just_when_python_allocates_a_second_array(name):
    array = list(KEYS)
    tracemalloc.start()
    SORTS[name](array)
    allocated = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (footprint(SORTS[name], KEYS).cells >= len(KEYS)) == (allocated >= 8 * len(KEYS))


def test_measuring_leaves_no_hook_behind():
    before = sys.getprofile()
    footprint(SORTS["heap-sort"], KEYS)
    assert sys.getprofile() is before
