"""Record what a release stores and answers, for later builds to be held to.

usage: record.py BINARY FOLDER
"""

import gzip
import json
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from typing import Any


class Phone:
    def __init__(self, url: str) -> None:
        self.url = url
        self.headers = {"Content-Type": "application/json"}

    def call(self, method: str, path: str, body: Any = None, **headers: str) -> Any:
        data = None if body is None else json.dumps(body).encode()
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        request = urllib.request.Request(self.url + path, data, self.headers | named, method=method)
        with urllib.request.urlopen(request) as reply:
            return json.load(reply)


def a_round(points: int) -> dict[str, Any]:
    return {"declarer": 0, "trump": "H", "card_points": [points, None], "last_trick": 0}


def play(phone: Phone) -> dict[str, Any]:
    user = {"username": "Jürg", "password": "nell and buur"}
    token = phone.call("POST", "/v1/auth/register", user)["access_token"]
    phone.headers["Authorization"] = f"Bearer {token}"
    club_id = phone.call("POST", "/v1/clubs", {"name": "Rössli", "time_zone": "Europe/Zurich"})[
        "id"
    ]
    club = f"/v1/clubs/{club_id}"

    def table(game: str, names: str, **more: Any) -> str:
        request = {"game": game, "players": [{"name": name} for name in names.split()]} | more
        return f"/v1/matches/{phone.call('POST', '/v1/matches', request)['id']}"

    running = table("klaberjass", "Müller Bjørn", rounds=[a_round(90), a_round(40), a_round(100)])
    phone.call("PUT", f"{running}/rounds/1", a_round(95) | {"reason": "Recounted"}, If_Match='"4"')
    phone.call("DELETE", f"{running}/rounds/3", If_Match='"5"')
    phone.call("POST", f"{running}/rounds/2/disputes", {"reason": 'He said "Stöck" 🃏'})
    abandoned = table("klaberjass", "Chloé Daan", rounds=[a_round(120)])
    phone.call("POST", f"{abandoned}/abandon", Idempotency_Key="once")
    won = table("klaberjass", "Anna Beat", club=club_id, rounds=[a_round(140)] * 4)
    totals = table("schieber", "Anna Beat Chloé Daan", club=club_id, totals=[2510, 1900])
    evening = {"name": "Preisjassen", "preset": "swiss_schieber"}
    tournament = phone.call("POST", f"{club}/tournaments", evening)["id"]

    tables = [running, abandoned, won, totals]
    paths = [*tables, *(f"{path}/events" for path in tables), "/v1/matches"]
    paths += [f"{club}/players", f"{club}/standings", f"/v1/tournaments/{tournament}"]
    return {
        "user": user,
        "running": running,
        "cursor": phone.call("GET", "/v1/changes")["cursor"],
        "replies": {path: phone.call("GET", path) for path in paths},
    }


def main(binary: str, folder: Path) -> None:
    def keep(name: str, data: bytes) -> None:
        (folder / f"{name}.gz").write_bytes(gzip.compress(data, mtime=0))

    with tempfile.TemporaryDirectory() as scratch:
        database = ["--database", f"{scratch}/served.db"]
        serve = [binary, "serve", "--listen", "127.0.0.1:0", "--log", "warn", *database]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                recorded = play(Phone(server.stdout.readline().split()[-1]))
            finally:
                server.terminate()
        keep("database.db", Path(scratch, "served.db").read_bytes())
    keep("replies.json", json.dumps(recorded).encode())


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
