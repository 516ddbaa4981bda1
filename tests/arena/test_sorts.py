import csv
import json
import re
from functools import cmp_to_key
from itertools import permutations

import pytest

from tests.support.command import json_lines, run

pytestmark = pytest.mark.slow

INSERTION = """
def sort(items):  # por inserción
    for i in range(1, len(items)):
        while i and items[i] < items[i - 1]:
            items[i], items[i - 1] = items[i - 1], items[i]
            i -= 1
"""
TEST_CODE = """
numbers = input("Numbers? ").split()
print(sort(numbers))
while True:
    try:
        input()
    except:
        pass
raise SystemExit(3)
"""
RIGHT = {
    "Zoë Lee.py": "\ufeff" + (INSERTION + TEST_CODE).replace("\n", "\r\n"),
    "=1+1.py": "def sort(a): return tuple(sorted(a))",
    "heapq.py": """
import copy, math
def sort(a):
    a, out = copy.deepcopy(a[:]), []
    while a:
        top = -math.inf
        for x in a:
            if x >= top and x <= x and x != math.inf:
                top = x
        print(f"{top:3d}")
        a.remove(top)
        out.insert(0, top)
    return out
""",
    "random.py": """
import random
def sort(a):
    if len(a) < 2:
        return a
    p = random.choice(a)
    return sort([x for x in a if x < p]) + [p] + sort([x for x in a if x > p])
""",
}
WRONG = {
    "def sort(a): a.sort(reverse=True)": r"into \[3, 2, 1, 0\], which is not from smallest",
    "def sort(a):\n a[0] < a[1]\n return sorted(a)[1:]": r"into \[1, 2, 3\], which does not hold",
    "def sort(a): a = sorted(a)": "as it was, and returns no list",
    "def sort(a):\n pass\n a[4]": "at line 3, with “IndexError",
    "def sort(a):\n while a:\n  try: print(a, a[0] < a[1])\n  except: pass": "still looping",
    "def sort(a): return sort([x for x in a if x <= a[0]])": "calls itself without end",
    "def sort(a):\n try: 1 - a[0]\n except: a.sort()": "arithmetic on an item at line 2",
    "def sort(a): a[a[0]]": "as an index",
    "def sort(a): 9999 > a[0]": "compares an item with 9999",
    "def sort(a):\n for _ in range(101): a[0] < a[1]\n a.sort()": r"makes 10\d comparisons",
    "def sort(a, r=[]):\n r += a\n return sorted(r)": "from the list that it sorted before",
    "def sort(a): input()": "asks for input",
    "def sort(a): raise SystemExit": "ends the program",
    "\ndef sort(a)": "not valid Python at line 2",
    "import absent\ndef bubble(a): pass": "only bubble.*line 1 failed",
    "def sort(a, low): pass": "with the list alone",
    "d\0e\0f\0": "not text in UTF-8",
}


def test_insertion_sort_totals_926_and_an_example_of_a_wrong_sort_is_true(tmp_path):
    (path := tmp_path / "a=b.py").write_text(INSERTION, encoding="utf-8")
    (grade,) = json_lines("arena", "sorting", "--sorts", f"{path}:sort")
    assert (grade["total"], grade["solved"], grade["worst"]) == (926, 120, 10)

    one_pass = "def f(a):\n for i in range(4):\n  a[i:i + 2] = sorted(a[i:i + 2])"
    path.write_text(one_pass)
    done = run("arena", "sorting", "--sorts", f"Ben={path}:f", "--json", "--seed", 1)
    error = json.loads(done.stdout)["error"]
    given, result = map(json.loads, re.findall(r"\[.*?\]", error))
    exec(one_pass + "\nf(given)", {"given": given})
    assert (done.returncode, error[:9]) == (1, "Ben turns")
    assert given == result != sorted(result)


def test_a_folder_runs_only_with_trust_and_every_file_gets_its_total_or_its_reason(tmp_path):
    (folder := tmp_path / "7b").mkdir()
    ran = tmp_path / "ran"
    files = RIGHT | {f"{n}.py": text for n, text in enumerate(WRONG)} | {"notes.txt": ""}
    files["=1+1.py"] += f"\nopen({str(ran)!r}, 'w')"
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    command = ("arena", "sorting", "--sorts", folder, "--columns", 4, "--seed", 1)
    refused = run(*command)
    assert (refused.returncode, ran.exists()) == (2, False)
    assert "with your rights" in refused.stderr

    done = run(*command, "--trust", "--json", "--out", tmp_path / "marks.csv")
    rows = {row["name"]: row for row in json.loads(done.stdout)["standings"]}
    assert "notes.txt" in done.stderr
    assert len(rows) == len(RIGHT) + len(WRONG)
    for number, reason in enumerate(WRONG.values()):
        assert re.search(reason, rows[f"{number}.py"]["problem"])

    asked = []
    counted = cmp_to_key(lambda x, y: asked.append(x) or x - y)
    for order in permutations(range(4)):
        sorted(order, key=counted)
    # Insertion sort's mean is n(n - 1)/4 + n - H(n), and selection sort compares every pair.
    totals = {"Zoë Lee.py": 118, "=1+1.py": len(asked), "heapq.py": 24 * 6}
    assert {name: rows[name]["total"] for name in totals} == totals
    assert rows["random.py"]["place"] == 4
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as file:
        assert {row["name"]: row["total"] for row in csv.DictReader(file)}["'=1+1.py"] == str(
            len(asked)
        )
