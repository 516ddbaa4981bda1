"""A static host as a phone meets one: it gzips its files, and its line is slow."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


def gzipped(folder: Path) -> dict[Path, bytes]:
    """Each file at gzip's usual level, which is about what a host gives."""
    files = filter(Path.is_file, folder.rglob("*"))
    return {file.relative_to(folder): gzip.compress(file.read_bytes(), 6) for file in files}


class SlowHost(ThreadingHTTPServer):
    """Serves gzipped files over one slow line, which all connections share evenly."""

    request_queue_size = 64

    def __init__(self, folder: Path, megabits: float, latency_ms: float) -> None:
        super().__init__(("127.0.0.1", 0), SlowReply)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.files, self.latency = gzipped(folder), latency_ms / 1000
        self._bytes_a_second = megabits * 1e6 / 8
        self._free_at, self._lock = 0.0, threading.Lock()

    def carry(self, size: int) -> None:
        """Waits until the line has carried this many bytes."""
        with self._lock:
            # The slack makes up for a sleep that ended late.
            start = max(self._free_at, time.monotonic() - 0.005)
            self._free_at = done = start + size / self._bytes_a_second
        time.sleep(max(0, done - time.monotonic()))

    @contextmanager
    def running(self) -> Iterator[str]:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        with self:
            try:
                yield self.url
            finally:
                self.shutdown()


class SlowReply(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SlowHost
    CHUNK = 8192

    def handle(self) -> None:
        with suppress(ConnectionError):  # A browser that leaves a page drops its downloads.
            super().handle()

    def do_GET(self) -> None:
        address = self.path.partition("?")[0]
        path = Path(address.lstrip("/"), "index.html" if address.endswith("/") else "")
        time.sleep(self.server.latency)
        if (body := self.server.files.get(path)) is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        for start in range(0, len(body), self.CHUNK):
            self.server.carry(len(chunk := body[start : start + self.CHUNK]))
            self.wfile.write(chunk)

    def log_message(self, *_: object) -> None:
        pass
