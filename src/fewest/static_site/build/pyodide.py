"""Fetches Pyodide from its npm package, and runs Python on it under Node."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
from pathlib import Path

from fewest.core.messages import all_of, joined, tr, trn
from fewest.core.refusals import Refusal

VERSION = "314.0.8"
INTEGRITY = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
"""The package's SHA-512, as `npm view pyodide@VERSION dist.integrity` gives it."""
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
LOCK_FILE = "pyodide-lock.json"
PATIENCE_SECONDS = 600


def check_programs() -> None:
    if missing := [name for name in ("npm", "node") if shutil.which(name) is None]:
        raise Refusal(
            tr(
                "Writing the site needs {programs}, to fetch Pyodide and compile for it. "
                "Install Node.js 18 or newer, which comes with npm.",
                programs=all_of(missing),
            )
        )


def fetch(folder: Path) -> None:
    """Puts Pyodide's files in the folder. npm keeps the package, so it is downloaded only once."""
    package = f"pyodide@{VERSION}"
    failure = tr("npm could not fetch {package}", package=package)
    _run(failure, folder, "npm", "pack", package, "--prefer-offline")
    archive = folder / f"pyodide-{VERSION}.tgz"
    if base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode() != INTEGRITY:
        raise Refusal(
            tr(
                "What npm fetched is not the published {package}. Check npm's registry.",
                package=package,
            )
        )
    with tarfile.open(archive) as packed:
        for name in (*FILES, LOCK_FILE):
            if member := packed.extractfile(f"package/{name}"):
                (folder / name).write_bytes(member.read())


def run_script(folder: Path, app: Path, script: Path) -> None:
    """Runs a script on the Pyodide in `folder`, which it sees as /build. `app` is its /app."""
    runner = Path(__file__).with_name("run-python.mjs")
    arguments = map(str, (runner, folder, app, script))
    _run(tr("Fewest could not be compiled for Pyodide"), folder, "node", *arguments)


def _run(failure: str, folder: Path, program: str, *arguments: str) -> None:
    try:
        subprocess.run(
            [shutil.which(program) or program, *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE_SECONDS,
            check=True,
        )
    except subprocess.CalledProcessError as error:
        said = "\n".join(line[:200] for line in error.stderr.strip().splitlines()[:4])
        raise Refusal(joined([failure, ":\n", said], "")) from None
    except subprocess.TimeoutExpired:
        # Translators: {failure} is a whole clause, such as "npm could not fetch pyodide".
        late = trn(
            "{failure} within {count} minute.",
            "{failure} within {count} minutes.",
            PATIENCE_SECONDS // 60,
            failure=failure,
        )
        raise Refusal(late) from None
