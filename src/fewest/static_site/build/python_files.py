"""The Python that the site runs: Pyodide, and an archive of Fewest, its games and Jinja."""

import io
import json
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from importlib import import_module, metadata
from pathlib import Path
from typing import Any, NamedTuple

from fewest import games
from fewest.core import languages
from fewest.static_site.build import pyodide
from fewest.static_site.worker.rendering import SETTINGS_FILE, TEMPLATE_CACHE
from fewest.web import catalogue, templating
from fewest.web.modules import ModuleGraph

LIBRARIES = ("jinja2", "markupsafe")

# These need a server, a terminal or a compiler.
_UNUSED = (
    *("agents", "arena", "cli", "datasets", "envs", "evals", "kernels", "paper", "server"),
    *("store", "terminal", "service/rooms", "web/routes", "web/static", "web/templates/room"),
    *("static_site/build", "static_site/static", "locales", "games/*/env", "games/*/solver"),
    "games/*/own_sorts",
)
# The pages ask at most whether a game has these.
_EMPTIED = (
    *("**/web/static/**/*.*", "fewest/games/*/paper/*.*"),
    *(f"fewest/games/*/{part}.py" for part in ("paper", "terminal", "commands")),
    *(f"fewest/games/*/{part}.py" for part in ("dataset*", "prompts", "replies")),
)
_NOT_SOURCE = shutil.ignore_patterns(".*", "__pycache__", "*.so", "*.pyd", "*.c", "*.pyi")


class PythonFiles(NamedTuple):
    runtime: dict[str, bytes]
    """Pyodide's files, by name."""
    lock: dict[str, Any]
    """What Pyodide needs of its lock file. The site loads none of its packages."""
    archive: bytes


def python_files(modules: ModuleGraph, server: str | None) -> PythonFiles:
    with tempfile.TemporaryDirectory() as temporary:
        build, app = Path(temporary, "build"), Path(temporary, "app")
        build.mkdir()
        pyodide.fetch(build)
        _copy_sources(app)
        settings: dict[str, object] = {"imports": modules.imports, "server": server}
        settings |= {"games": list(catalogue.offered()), "templates": sorted(_templates(app))}
        (app / SETTINGS_FILE).write_text(json.dumps(settings, sort_keys=True), encoding="utf-8")
        (app / TEMPLATE_CACHE).mkdir()
        pyodide.run_script(build, app, Path(__file__).with_name("precompile.py"))
        (build / "compiled_stdlib.zip").replace(build / "python_stdlib.zip")
        # Some hosts do not know that .mjs is JavaScript, and a browser then refuses the file.
        runtime = {
            name.replace(".mjs", ".js"): (build / name).read_bytes() for name in pyodide.FILES
        }
        info = json.loads((build / pyodide.LOCK_FILE).read_bytes())["info"]
        return PythonFiles(runtime, {"info": info, "packages": {}}, _zipped(app))


def _copy_sources(app: Path) -> None:
    outside = {one.package for one in games.manifests().values()}
    outside = {package for package in outside if not package.startswith("fewest.")}
    for name in {"fewest", *LIBRARIES, *(package.partition(".")[0] for package in outside)}:
        shutil.copytree(import_module(name).__path__[0], app / name, ignore=_NOT_SOURCE)
    for pattern in _UNUSED:
        for folder in list((app / "fewest").glob(pattern)):
            shutil.rmtree(folder)
    # A page fetches the messages of its own language alone.
    for code, language in languages.available().items():
        if language.folder:
            folder = app / "fewest" / "locales" / "compiled" / code
            folder.mkdir(parents=True)
            shutil.copy(language.folder / languages.FORMATS_FILE, folder)
    for pattern in _EMPTIED:
        for file in app.glob(pattern):
            file.write_bytes(b"")
    entry_points = "".join(f"{package} = {package}\n" for package in sorted(outside))
    information = app / "fewest-0.dist-info"
    information.mkdir()
    (information / "METADATA").write_text(f"Name: fewest\nVersion: {metadata.version('fewest')}\n")
    (information / "entry_points.txt").write_text(
        f"[{games.ENTRY_POINT_GROUP}]\n{entry_points}", encoding="utf-8"
    )


def _templates(app: Path) -> Iterator[str]:
    shared = app / "fewest" / "web" / "templates"
    yield from (file.relative_to(shared).as_posix() for file in shared.rglob("*.*"))
    for game in catalogue.offered():
        names = {file.name for file in (games.find(game).web_folder / "templates").rglob("*.*")}
        yield from (f"games/{game}/{name}" for name in names if templating.game_file(game, name))


def _zipped(folder: Path) -> bytes:
    """The files have no dates, so the same source gives the same archive."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for file in sorted(one for one in folder.rglob("*") if one.is_file()):
            entry = zipfile.ZipInfo(file.relative_to(folder).as_posix())
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED, 9)
    return content.getvalue()
