"""usage: club_sheets.py SERVER FOLDER

Imports each sheet of a folder that is not ours to publish, and holds it to the folder's README.
"""

import json
import sys
import urllib.request
from pathlib import Path
from typing import Any

FIRST = "2025-01-16 Reto & Silvia 1010:874 Urs & Vera"
SECOND = "2025-01-23 Reto & Urs 903:981 Silvia & Vera"
PAD = "2025-03-14 Reto & Silvia 270:358 Urs & Vera"
WORKBOOK = [
    "2024-11-14 Reto & Silvia 1010:874 Urs & Vera",
    "2025-01-16 Reto & Urs 903:981 Silvia & Vera",
]
DUEL = "2025-01-16 Reto Amrein 512:430 Urs Bieri"

# The game, how many notes, and the matches.
MATCHES: dict[str, tuple[str, int, list[str]]] = {
    "points-and-total.csv": (
        "klaverjas",
        0,
        [
            "2025-01-14 Anouk & Bram 1460:1632 Cees & Door",
            "2025-01-21 Anouk & Cees 1670:1322 Bram & Door",
        ],
    ),
    "deal-rows.csv": ("schieber", 0, [PAD]),
    "summary-sheet.xlsx": (
        "schieber",
        3,
        [*WORKBOOK, "2025-01-23 Reto & Vera 1100:784 Silvia & Urs"],
    ),
    "mirrored-rows.csv": ("belote", 0, ["2025-05-16 Ada & Ben 1012:744 Cleo & Dev"]),
    "zero-rows.csv": ("belote", 1, ["2025-04-17 Agnès & Basile 1034:828 Colette & Denis"]),
    "name-spaces.csv": ("klaberjass", 0, [DUEL, "2025-01-23 Reto Amrein 388:504 Urs Bieri"]),
    "surname.csv": ("klaberjass", 0, [DUEL, "2025-01-23 Silvia Amrein 388:504 Urs Bieri"]),
    "pad.csv": ("schieber", 0, [PAD]),
    "column-per-player.csv": ("schieber", 0, [FIRST, "2025-01-23 Reto & Urs 903:981 Vera & Walti"]),
    "date-once.csv": (
        "schieber",
        0,
        [
            FIRST,
            "2025-01-16 Walti & Yvonne 903:981 Zita & Alois",
            "2025-01-23 Reto & Urs 1100:784 Silvia & Vera",
            "2025-01-23 Walti & Zita 960:924 Yvonne & Alois",
        ],
    ),
    "winner-loser.csv": (
        "klaverjas",
        0,
        ["2025-02-14 Ada & Ben 1710:1402 Cleo & Dev", "2025-02-21 Cleo & Ada 1655:1497 Ben & Dev"],
    ),
    "headings.csv": (
        "schieber",
        0,
        [
            "2025-05-15 Reto & Silvia 2512:1980 Urs & Vera",
            "2025-05-22 Reto & Urs 2203:2540 Silvia & Vera",
        ],
    ),
    "two-row-header.xlsx": ("schieber", 0, [FIRST, SECOND]),
    "opponent-pair.csv": ("klaverjas", 0, ["2025-09-19 Anouk & Bram 1710:1402 Cees & Door"]),
    "unplayed-rows.csv": ("schieber", 2, [FIRST]),
    "workbook-ods.ods": ("schieber", 0, WORKBOOK),
    "winner-only.csv": ("schieber", 0, ["2025-05-15 Reto & Silvia 0:0 Urs & Vera"] * 2),
    "workbook-xls.xls": ("schieber", 0, WORKBOOK),
}

# The game, how many evenings, and the season's table.
EVENINGS = {
    "player-by-evening.csv": ("klaverjas", 3, "Anouk 15291, Bram 14587, Cees 13941, Door 10154"),
    "player-by-passe.csv": ("schieber", 1, "Reto 3973, Vera 3879, Silvia 3735, Urs 3485"),
}

PROBLEMS = {"team-names.csv": "Who plays in the team"}
TAKEN_BACK = "wrong-game.csv"


class Club:
    def __init__(self, server: str) -> None:
        self.server, self.token = server, ""
        self.token = self.send("POST", "/v1/auth/guest")["access_token"]
        club = json.dumps({"name": "Rössli", "time_zone": "UTC"}).encode()
        self.id = self.send("POST", "/v1/clubs", club)["id"]
        self.path = f"/v1/clubs/{self.id}"

    def send(self, method: str, path: str, body: bytes | None = None) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        request = urllib.request.Request(self.server + path, body, headers, method=method)
        with urllib.request.urlopen(request) as reply:
            return json.loads(reply.read() or "null")

    def bring(self, file: Path, query: str) -> Any:
        return self.send("POST", f"{self.path}/import?{query}", file.read_bytes())

    def matches(self) -> list[Any]:
        return list(reversed(self.send("GET", f"/v1/matches?club={self.id}")["items"]))


def line(match: Any) -> str:
    one, other = (" & ".join(who["name"] for who in match["players"][at::2]) for at in (0, 1))
    return f"{match['played_at'][:10]} {one} {match['totals'][0]}:{match['totals'][1]} {other}"


def outcome(club: Club, file: Path) -> tuple[object, object]:
    """What the file gives, and what it should."""
    if file.name in MATCHES:
        game, notes, lines = MATCHES[file.name]
        report = club.bring(file, f"game={game}")
        return (len(report["notes"]), [line(one) for one in club.matches()]), (notes, lines)
    if file.name in EVENINGS:
        game, count, totals = EVENINGS[file.name]
        club.bring(file, f"game={game}")
        season = club.send("GET", f"{club.path}/tournament-standings")
        table = ", ".join(f"{row['player']['name']} {row['total']}" for row in season["items"])
        return (len(season["tournaments"]), table), (count, totals)
    if file.name in PROBLEMS:
        problems = club.bring(file, "game=schieber&dry_run=true")["problems"]
        return {PROBLEMS[file.name] in problem["detail"] for problem in problems}, {True}
    club.send("DELETE", f"{club.path}/imports/{club.bring(file, '')['import']}")
    club.bring(file, "game=klaverjas")
    return [one["game"] for one in club.matches()], ["klaverjas"] * 2


def main(server: str, folder: Path) -> int:
    known = {*MATCHES, *EVENINGS, *PROBLEMS, TAKEN_BACK}
    present = {file.name for file in folder.iterdir()} - {"README.md"}
    faults = [f"{name}: only in the folder, or only here" for name in sorted(known ^ present)]
    for name in sorted(known & present):
        found, wanted = outcome(Club(server), folder / name)
        if found != wanted:
            faults.append(f"{name}: {found!r} is not {wanted!r}")
    print("\n".join(faults) or f"{len(known)} sheets import as they should")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
