"""Runs on Pyodide while the site is built, so that no visitor's browser has to compile anything.

It compiles the app in /app and its templates. It also compiles the modules of the standard
library that a start needs, since Pyodide spends much of its own start on that.
"""

import json
import py_compile
import re
import sys
import tempfile
import zipfile
from importlib import import_module
from pathlib import Path

APP, BUILD = Path("/app"), Path("/build")
KEPT_AS_SOURCE = APP / "fewest" / "sorts"
"""The reference page shows these algorithms' code."""
LEFT_OUT = re.compile(
    r"(_pyrepl|_pyio|_pydatetime|_pydecimal|doctest|ftplib|http|imaplib|mailbox|multiprocessing"
    r"|optparse|pdb|pickletools|poplib|pydoc|smtplib|unittest|wsgiref|xml|xmlrpc|argparse|bdb|cmd"
    r"|compileall|configparser|ctypes|filecmp|fileinput|modulefinder|plistlib|profile|pstats|pyclbr"
    r"|socketserver|sqlite3|symtable|tabnanny|tarfile|timeit|trace|wave)\b"
    r"|encodings/(cp|iso|koi|mac)"
)
"""Parts of the standard library that no game needs, unless it imports them as it loads."""


def compiled(source: Path, name: str) -> bytes:
    """Docstrings are a fifth of the size, and only Pyodide's own modules read theirs."""
    level = 0 if "pyodide" in name else 2
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder, "module.pyc")
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(source), str(target), name, True, level, unchecked)
        return target.read_bytes()


def load_everything() -> None:
    """Imports what the worker will. That fills the template cache, and tries every game."""
    from fewest import games
    from fewest.games.course import course
    from fewest.static_site.worker.rendering import SETTINGS_FILE, writer_in_browser
    from fewest.web.templating import environment

    settings = json.loads((APP / SETTINGS_FILE).read_bytes())
    for name in settings["games"]:
        try:
            manifest = games.find(name)
            _ = manifest.bots, manifest.coach, manifest.routes
        except Exception as error:
            raise RuntimeError(f"The game {name} does not run in a browser: {error}") from None
    course()
    import_module("fewest.static_site.worker.app")
    import_module("fewest.static_site.worker.transfer")
    writer_in_browser("", "")
    for template in settings["templates"]:
        environment.get_template(template)


def compile_standard_library() -> None:
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    used = {file.partition(".zip/")[2].removesuffix("c") for file in files}
    needed_whole = {name.partition("/")[0] for name in used} - {"encodings"}
    source = Path(tempfile.mkdtemp(), "module.py")
    with (
        zipfile.ZipFile(BUILD / "python_stdlib.zip") as old,
        zipfile.ZipFile(BUILD / "compiled_stdlib.zip", "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            content = old.read(name)
            if name in used:
                source.write_bytes(content)
                name, content = f"{name}c", compiled(source, name)
            elif LEFT_OUT.match(name) and name.partition("/")[0] not in needed_whole:
                continue
            new.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def compile_app() -> None:
    for source in sorted(APP.rglob("*.py")):
        if not source.is_relative_to(KEPT_AS_SOURCE):
            source.with_suffix(".pyc").write_bytes(compiled(source, str(source)))
            source.unlink()


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(APP))
    load_everything()
    compile_standard_library()
    compile_app()
