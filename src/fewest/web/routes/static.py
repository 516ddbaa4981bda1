"""Serves the static files: for good under their version, and to be checked each time without it."""

import hashlib
import mimetypes
import re

from fastapi import APIRouter, HTTPException, Request, Response

from fewest.web import static_files
from fewest.web.modules import PLAIN_ROOT
from fewest.web.routes.compression import accepts_gzip, compressed_file

FOR_GOOD = "public, max-age=31536000, immutable"

_ADDRESS = re.compile(rf"([0-9a-f]{{{static_files.VERSION_DIGITS}}}/)?(.*)", re.DOTALL)

router = APIRouter(include_in_schema=False)


@router.api_route("/static/{address:path}", methods=["GET", "HEAD"])
async def static_file(request: Request, address: str) -> Response:
    version, path = _ADDRESS.findall(address)[0]
    root = PLAIN_ROOT + version
    files = static_files.under(root)
    if path not in files.sources:
        raise HTTPException(404)
    body = files.read(path, root)
    media_type = mimetypes.guess_type(path)[0] or "application/octet-stream"
    if version and root != files.root:
        # A page from before a change gets today's file, which must not be kept under that address.
        # It names the page's own version, so the modules that the page has are not loaded again.
        return Response(body, headers={"cache-control": "no-store"}, media_type=media_type)

    headers = {"cache-control": FOR_GOOD if version else "no-cache", "vary": "Accept-Encoding"}
    is_compressed = accepts_gzip(request)
    body = compressed_file(body) if is_compressed else body
    headers["etag"] = f'"{hashlib.sha256(body).hexdigest()[:32]}"'
    if headers["etag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if is_compressed:
        headers["content-encoding"] = "gzip"
    return Response(body, headers=headers, media_type=media_type)
