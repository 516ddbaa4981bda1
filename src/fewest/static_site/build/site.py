"""Puts the whole site together."""

from collections.abc import Callable, Mapping
from pathlib import Path

from fewest.core import languages
from fewest.core.languages import Language
from fewest.core.messages import tr
from fewest.static_site.addresses import address_of
from fewest.static_site.build import extras, output, pyodide, scripts
from fewest.static_site.build.openings import openings_of
from fewest.static_site.build.page_files import page_files, writer_at
from fewest.static_site.build.python_files import PythonFiles, python_files
from fewest.static_site.build.strategies import solving_strategies
from fewest.static_site.worker.rendering import PageWriter
from fewest.web import catalogue
from fewest.web.static_files import version_of

SERVICE_WORKER = "service-worker.js"

# The version is a hash of the files, so they name it by this until it is known.
_UNKNOWN_ROOT = "static/{{VERSION}}/"


def write_site(out: Path, server: str | None, report: Callable[[str], None]) -> None:
    """`server` is the address that the pages link to for whatever needs a server."""
    pyodide.check_programs()
    output.prepare_folder(out)
    sources = scripts.sources()
    report(
        tr(
            "Fetching Pyodide {version}, and solving the explorer's strategies…",
            version=pyodide.VERSION,
        )
    )
    with solving_strategies() as strategy_files:
        python = python_files(sources.modules, server)
        files = _with_python(scripts.relocatable(sources) | strategy_files(), python)
    report(tr("Writing the pages and the PDFs…"))
    writer = PageWriter(sources.modules, server, "", _UNKNOWN_ROOT)
    for language in languages.available().values():
        with languages.speaking(language):
            files |= _files_in(language, writer)
    files["licences.txt"] = extras.licences()
    # GitHub Pages would otherwise run Jekyll over a site that is pushed to a branch.
    output.write_files(out, _versioned(files) | {".nojekyll": b""})


def _files_in(language: Language, writer: PageWriter) -> dict[str, bytes]:
    """The pages and the other files that each language has its own of."""
    static = _UNKNOWN_ROOT + (f"locales/{language.code}/" if language.folder else "")
    files = {f"{folder}index.html": html.encode() for folder, html in page_files(writer).items()}
    files[address_of("/manifest.json")] = extras.web_manifest(_UNKNOWN_ROOT)
    files |= {address_of(path): content for path, content in extras.pdf_files().items()}
    for game in filter(catalogue.is_guessing, catalogue.offered().values()):
        openings = openings_of(game, writer_at(address_of("/tables"), writer))
        files[f"{static}site/openings/{game.id}.json"] = openings.encode()
    if language.folder:
        name = languages.CATALOGUE_FILE
        files[static + name] = (language.folder / name).read_bytes()
    return files


def _with_python(static: dict[str, bytes], python: PythonFiles) -> dict[str, bytes]:
    """Pyodide has a version of its own, so that a browser keeps it through most updates."""
    runtime = f"runtime/{version_of(python.runtime)}/"
    downloaded = [body for name, body in python.runtime.items() if not name.endswith(".js")]
    size = sum(map(len, [*downloaded, python.archive]))
    values = {"runtime": runtime, "size": size, "lock": python.lock}
    static = static | {
        "site/python.js": scripts.filled_in(static["site/python.js"], values),
        "site/fewest.zip": python.archive,
    }
    files = {runtime + name: body for name, body in python.runtime.items()}
    return files | {_UNKNOWN_ROOT + path: body for path, body in static.items()}


def _versioned(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files under their version, and last of all the service worker, which lists them."""
    script = (Path(__file__).parents[1] / SERVICE_WORKER).read_bytes()
    version = version_of({**files, SERVICE_WORKER: script})
    root = f"static/{version}/"
    found = {
        path.replace(_UNKNOWN_ROOT, root): body.replace(_UNKNOWN_ROOT.encode(), root.encode())
        for path, body in files.items()
    }
    pages = [path.removesuffix("index.html") for path in found if path.endswith("index.html")]
    others = [path for path in found if not path.endswith("index.html")]
    codes = [code for code, language in languages.available().items() if language.folder]
    values = {"version": version, "pages": pages, "files": others, "languages": codes}
    return found | {SERVICE_WORKER: scripts.filled_in(script, values)}
