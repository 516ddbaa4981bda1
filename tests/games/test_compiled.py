import os
import subprocess
import sys

CALLEE = """
from fewest.games.compiled import count_bits, kernel, lowest_bit
@kernel
def measure(bits):
    return {}(bits)
"""
CALLER = """
from callee import measure
from fewest.games.compiled import kernel
@kernel
def doubled(bits):
    return 2 * measure(bits)
print(doubled(0b1011000), len(doubled.stats.cache_hits))
"""


def run(folder, operation, **environment):
    """The kernel's result, and whether it came from the cache."""
    (folder / "callee.py").write_text(CALLEE.format(operation))
    (folder / "caller.py").write_text(CALLER)
    inherited = {name: value for name, value in os.environ.items() if "NUMBA" not in name}
    command = [sys.executable, "-B", folder / "caller.py"]
    return subprocess.check_output(command, env=inherited | environment, text=True).split()


def test_compiled_code_is_reused_until_a_kernel_that_it_calls_changes(tmp_path):
    assert run(tmp_path, "count_bits") == ["6", "0"]
    assert run(tmp_path, "count_bits") == ["6", "1"]
    assert run(tmp_path, "1 + lowest_bit") == ["8", "0"]


def test_kernels_run_where_no_cache_can_be_written(tmp_path):
    # A file in the folder's place stops even the superuser.
    blocked = tmp_path / "__pycache__"
    blocked.touch()
    homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"), str(blocked))
    assert run(tmp_path, "count_bits", **homes) == ["6", "0"]
