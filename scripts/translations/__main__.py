"""Updates the catalogues from the source, compiles them, and lists what is left to translate."""

import argparse
import sys

from babel import UnknownLocaleError
from babel.messages.pofile import PoFileError

from scripts.translations import compiling, extracting, updating
from scripts.translations.compiling import LOCALES

FAULTS_SHOWN = 20


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.translations", description=__doc__)
    parser.add_argument("code", nargs="?", help="A language to start, such as de or pt-BR.")
    code = parser.parse_args().code
    template = extracting.extract()
    updating.write_catalogue(template, updating.TEMPLATE)
    if code:
        new = updating.new_catalogue(code, template)
        if not (path := LOCALES / f"{new.locale}.po").exists():
            updating.write_catalogue(new, path)
    for path in sorted(LOCALES.glob("*.po")):
        catalogue = compiling.read_catalogue(path)
        updating.update(catalogue, template)
        updating.write_catalogue(catalogue, path)
        faults = list(updating.faults(catalogue))
        print(f"{path.name}: {len(catalogue) - len(faults):,} of {len(catalogue):,} are ready.")
        for fault in faults[:FAULTS_SHOWN]:
            print(" ", fault)
    compiling.compile_all()


if __name__ == "__main__":
    try:
        main()
    except (extracting.Unextractable, PoFileError, UnknownLocaleError) as error:
        sys.exit(f"The catalogues were not updated: {error}")
