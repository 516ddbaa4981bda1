"""The peer of the server benchmark: a FastAPI route that commits one row to SQLite, and no more.

It takes the arguments of `fewest serve`, and announces itself in the same way.
"""

import argparse
import socket
import sqlite3

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel


class Move(BaseModel):
    move: str
    version: int


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("synchronous", choices=("FULL", "OFF"))
    parser.add_argument("command")
    parser.add_argument("--port", type=int)
    parser.add_argument("--db")
    arguments, app = parser.parse_args(), FastAPI()
    database = sqlite3.connect(arguments.db)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute(f"PRAGMA synchronous = {arguments.synchronous}")
    database.execute("CREATE TABLE moves (table_id, move, version)")

    @app.post("/api/tables/{id}/moves")
    async def move(id: str, body: Move) -> Move:
        with database:
            database.execute("INSERT INTO moves VALUES (?, ?, ?)", (id, body.move, body.version))
        return body

    listener = socket.create_server(("127.0.0.1", arguments.port))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


if __name__ == "__main__":
    main()
