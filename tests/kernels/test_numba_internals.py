import re
from pathlib import Path

import pytest

import fewest
from fewest.kernels.bits import count_bits


def test_no_other_module_imports_numba():
    importers = [
        path.name
        for path in Path(fewest.__file__).parent.rglob("*.py")
        if re.search(rb"^ *(import|from) numba\b", path.read_bytes(), re.MULTILINE)
    ]
    assert importers == ["numba_internals.py"]


def test_an_intrinsic_refuses_a_call_from_python():
    with pytest.raises(TypeError, match="only from a compiled kernel"):
        count_bits(3)
