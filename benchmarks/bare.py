"""The peer: the least that a FastAPI server can do for a move, which is one SQLite commit."""

import sqlite3
import sys

import uvicorn
from fastapi import FastAPI
from fastapi.responses import HTMLResponse

app = FastAPI()
database = sqlite3.connect(sys.argv[2], isolation_level=None, check_same_thread=False)
database.executescript(
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS moves (n)"
)


@app.get("/", response_class=HTMLResponse)
async def page() -> str:
    return "<button>Play Yacht Dice</button>"


@app.post("/commit")
async def commit() -> None:
    database.execute("INSERT INTO moves VALUES (1)")


uvicorn.run(app, port=int(sys.argv[1]), log_level="warning")
