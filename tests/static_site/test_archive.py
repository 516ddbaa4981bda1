"""The site leaves out parts of Fewest and of the standard library. Nothing there may need them."""

from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path

import grimp

from fewest import games
from fewest.static_site.build import precompile, python_files

GAME_PARTS = ("manifest", "bots", "coach", "lessons", "puzzles", "explorer", "web.routes")


def is_left_out(module):
    path = module.replace(".", "/")
    if not path.startswith("fewest/"):
        return bool(precompile.LEFT_OUT.match(path))
    return any(fnmatch(f"{path}/", f"fewest/{folder}/*") for folder in python_files._UNUSED)


def is_for_the_compiler(graph, importer, imported):
    """A game imports its compiled solver inside a function, once it has found Numba."""
    details = graph.get_import_details(importer=importer, imported=imported)
    source = Path(find_spec(importer).origin).read_text(encoding="utf-8").splitlines()
    return "solver" in imported.split(".") and all(
        source[one["line_number"] - 1].startswith(" ") for one in details
    )


def test_all_that_the_browser_can_import_is_in_the_site():
    graph = grimp.build_graph(
        "fewest", include_external_packages=True, exclude_type_checking_imports=True, cache_dir=None
    )
    parts = {f"{one.package}.{part}" for one in games.manifests().values() for part in GAME_PARTS}
    reached = graph.find_descendants("fewest.static_site.worker") | (parts & graph.modules)
    waiting, missing = list(reached), []
    while waiting:
        importer = waiting.pop()
        package = importer.rpartition(".")[0] or importer
        for imported in {package, *graph.find_modules_directly_imported_by(importer)} - reached:
            if not is_left_out(imported):
                reached.add(imported)
                waiting.append(imported)
            elif not is_for_the_compiler(graph, importer, imported):
                missing.append(f"{importer} imports {imported}")
    assert missing == []
    assert {"fewest.games.perry.plain.search", "fewest.coach.any_board.coach", "json"} <= reached
