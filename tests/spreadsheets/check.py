"""Our workbooks as another program reads them, and another program's as we read them."""

import io
import json
import sys
import urllib.request
from datetime import date, datetime, time
from typing import Any

import openpyxl
from openpyxl.worksheet.worksheet import Worksheet


class Club:
    def __init__(self, server: str) -> None:
        self.server, self.token = server, ""
        self.token = self.post("/v1/auth/guest", {})["access_token"]
        self.id = self.post("/v1/clubs", {"name": "Rössli", "time_zone": "Europe/Zurich"})["id"]

    def send(self, path: str, body: bytes | None = None) -> bytes:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        with urllib.request.urlopen(urllib.request.Request(self.server + path, body, headers)) as r:
            return bytes(r.read())

    def post(self, path: str, body: dict[str, Any]) -> Any:
        return json.loads(self.send(path, json.dumps(body).encode()))

    def export(self, rows: str, locale: str) -> openpyxl.Workbook:
        file = self.send(f"/v1/clubs/{self.id}/export?format=xlsx&rows={rows}&locale={locale}")
        return openpyxl.load_workbook(io.BytesIO(file))

    def bring(self, workbook: openpyxl.Workbook) -> Any:
        file = io.BytesIO()
        workbook.save(file)
        return json.loads(self.send(f"/v1/clubs/{self.id}/import", file.getvalue()))


def expect(found: object, wanted: object) -> None:
    if found != wanted:
        raise AssertionError(f"{found!r} is not {wanted!r}")


def typed(sheet: Worksheet, *cells: str) -> list[tuple[str, object]]:
    return [(sheet[cell].data_type, sheet[cell].value) for cell in cells]


def check_layout(sheet: Worksheet) -> None:
    expect(sheet.freeze_panes, "A2")
    widths = {
        column: size.width
        for size in sheet.column_dimensions.values()
        for column in range(size.min or 0, (size.max or 0) + 1)
    }
    for row in sheet.iter_rows():
        for column, cell in enumerate(row, start=1):
            expect(cell.data_type == "f", False)
            # Excel shows ### in place of a date that does not fit.
            if cell.data_type == "d":
                expect(widths[column] >= len("25.12.2025 19:30"), True)


def check_exports(server: str) -> None:
    club = Club(server)
    names = [{"name": "=1+1"}, {"name": "Bjørn"}]
    table = {"club": club.id, "game": "klaberjass", "players": names}
    played = {"declarer": 0, "trump": "H", "card_points": [90, 62], "last_trick": 0}
    club.post("/v1/matches", table | {"played_at": "2025-12-25T18:30:00Z", "totals": [512, -40]})
    club.post("/v1/matches", table | {"played_at": "2025-12-26T18:30:00Z", "rounds": [played]})
    for locale in ["en", "en-US", "de", "de-CH", "nl", "fr", "nb"]:
        books = [club.export(rows, locale) for rows in ["matches", "rounds", "standings"]]
        matches, rounds, standings = [book.worksheets[0] for book in books]
        expect(typed(matches, "A2"), [("d", datetime(2025, 12, 25, 19, 30))])
        expect(typed(matches, "C2", "E2"), [("s", "=1+1"), ("s", "Bjørn")])
        expect(typed(matches, "H2", "I2"), [("n", 512), ("n", -40)])
        expect(typed(rounds, "H3", "J3", "M3"), [("n", 1), ("s", "=1+1"), ("n", 100)])
        expect(typed(standings, "B2", "H2"), [("s", "=1+1"), ("n", -40)])
        expect((type(standings["I2"].value), standings["I2"].number_format), (float, "0.00"))
        for sheet in matches, rounds, standings:
            check_layout(sheet)
        saved_again = Club(server).bring(books[1])
        expect([one["totals"] for one in saved_again["preview"]], [[512, -40], [100, 62]])
        expect((saved_again["rounds"], saved_again["notes"]), (1, []))


def check_a_secretarys_workbook(server: str) -> None:
    workbook = openpyxl.Workbook()
    workbook.worksheets[0].append(["Beiträge", "bezahlt"])
    sheet = workbook.create_sheet("Winter")
    sheet.append(["Jassabende 2025"])
    sheet.append([])
    sheet.append(["Datum", "Zeit", "Team A", "Team B", "Punkte A", "Punkte B"])
    sheet.append([date(2025, 3, 4), time(19, 30), "Müller & Chloé", "Bjørn & Daan", 2512, 1980.0])
    sheet.append([None, time(21), "Müller & Daan", "Chloé & Bjørn", "1'000", 2503])
    sheet.merge_cells("A4:A5")
    sheet.append(["Total", None, None, None, "=SUM(E4:E5)", "=SUM(F4:F5)"])
    report = Club(server).bring(workbook)
    expect(
        [(one["played_at"], one["players"], one["totals"]) for one in report["preview"]],
        [
            ("2025-03-04T18:30:00Z", ["Müller", "Bjørn", "Chloé", "Daan"], [2512, 1980]),
            ("2025-03-04T20:00:00Z", ["Müller", "Chloé", "Daan", "Bjørn"], [1000, 2503]),
        ],
    )
    left_out = [(note["sheet"], note.get("row")) for note in report["notes"] if "sheet" in note]
    expect(left_out, [("Sheet", None), ("Winter", 6)])


if __name__ == "__main__":
    check_exports(sys.argv[1])
    check_a_secretarys_workbook(sys.argv[1])
    print("openpyxl and jasskeeper read each other's workbooks")
