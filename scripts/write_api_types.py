"""Writes the API's types for `tsc`, from the OpenAPI document. The file is not committed."""

import json
import subprocess
from pathlib import Path

from sqlalchemy import create_engine

from fewest.web.site import create_site

PACKAGE = Path(__file__).with_name("api-types")

if __name__ == "__main__":
    # The site is never started, so it never opens this database.
    document = create_site(create_engine("sqlite://")).openapi()
    for schema in document["components"]["schemas"].values():
        # The pages use these types for replies, and a reply holds even the fields with a default.
        schema["required"] = list(schema["properties"])
    subprocess.run(
        ["node", "node_modules/openapi-typescript/bin/cli.js", "--output", "api.d.ts"],
        input=json.dumps(document),
        cwd=PACKAGE,
        text=True,
        check=True,
    )
