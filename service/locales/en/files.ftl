## Where a problem stands

import-in-cell = Row { $row }, column “{ $column }”: { $problem }
import-in-row = Row { $row }: { $problem }
import-in-part = { $place }: { $problem }
import-more = There are { $count } more, which are not listed.

## The file

import-empty = The file is empty.
import-other-format = The file's format is { $format }. Save it as XLSX or CSV.
import-binary = The file is neither text nor a workbook. Save it as XLSX or CSV.
import-locked-workbook = The workbook has a password. Save it without one.
import-damaged-workbook = The workbook is damaged or incomplete.
import-broken-encoding = Line { $line } is not in the encoding of the rest. Save the file as UTF-8.
import-open-quote = A quotation mark in row { $row } is never closed.
import-not-unicode = The file is not Unicode and was read as { $encoding }. Check the accents in the names.
import-too-slow = The file took too long to arrive.
import-unpacked = The file unpacks to more than { $most } MiB. Import it in parts.
import-cells = The file has more than { $most } filled cells. Import it in parts.
import-sheets = The workbook has more than { $most } worksheets. Import it in parts.
import-too-many-matches = One import takes { $matches } matches and { $events } ledger entries, such as rounds. Import one period at a time.
import-too-many-players = One import takes { $most } players.

## Sheets and headings

import-no-date-column = No column has the dates. Give one the heading “Date”.
import-no-player-columns = No columns have the players of both sides. Give them the headings “Player 1” and “Player 2”, or “Team 1” and “Team 2”.
import-no-points-columns = No columns have the totals. Give them the headings “Points 1” and “Points 2”.
import-column-twice = An earlier column has a heading that means the same. Rename or delete one of them.
import-column-left-out = This heading is not known, so the column is left out.
import-sheet-left-out = This worksheet is hidden or has no dates, players and totals, so it is left out.
import-no-rows = There are no matches under the headings.

## Rows and cells

import-row-left-out = The row that begins with “{ $value }” is no match, so it is left out.
import-row-too-long = “{ $value }” stands beyond the last heading. A separator inside a name or number needs quotation marks around it.
import-cell-empty = This cell must not be empty.
import-not-a-date = “{ $value }” is not a date. Write it as 25.12.2026 or 2026-12-25.
import-date-ahead = “{ $value }” lies in the future. Check the year.
import-not-a-time = “{ $value }” is not a time of day. Write it as 19:30.
import-not-a-zone = “{ $value }” is not an offset such as UTC+01:00. Leave the cell empty for the club's time zone.
import-ambiguous-date = “{ $value }” is ambiguous: the day or the month may come first. Give a locale, such as en-GB or en-US.
import-not-a-number = “{ $value }” is not a number.
import-not-whole = “{ $value }” is not a whole number.
import-ambiguous-number = “{ $value }” is ambiguous: the mark may stand before thousands or before decimals. Give the file's locale, or write the number without the mark.
import-one-total = “{ $value }” is not the totals of two sides. Write 512:430, or use the columns “Points 1” and “Points 2”.
import-not-a-status = “{ $value }” is none of finished, playing and abandoned.
import-not-a-winner = “{ $value }” is no player or side of this row.
import-not-an-id = “{ $value }” is not the id of an exported match.
import-not-ours = “{ $value }” is not what an export writes here. Restore the cell or empty it.
import-id-twice = Row { $row } has this id too, and this is no further round of that match. For a new match, leave the id empty.
import-ambiguous-partners = It is ambiguous who of the four plays together. Give partners=adjacent (1 with 2) or partners=opposite (1 with 3), or use the headings “Player 1”, “Partner 1”, “Player 2” and “Partner 2”.
import-partners-differ = Four play as two pairs, and partners must have the same points. If each played for themselves, choose that game.
import-sides-misfit = Sides of { $players } players with { $totals } totals make no match. Two or three play alone, or two pairs, and each side has one total.
import-winner-unfinished = A match that is not finished has no winner.
import-winner-behind = The winner has fewer points than another side, and is taken to have gone out first.
import-game-assumed = Matches of { $seats } players that name no game are taken for { $game }. Give a game if it was another.
import-rounds-left-out = The rounds of this match do not lead to its result, as after a penalty or an edit. It is imported with its totals only.
import-match-stays = The club has this match with other totals. It stays as it is.
import-match-resembles = The club has a match of these players on this day that ended { $totals }. This row is added as a further match. If it is meant as a correction, correct that match in the club first.

## A whole club

import-json-broken = The file is not valid JSON: { $cause }.
import-json-foreign = This JSON is not the export of a club.
import-json-version = The file has format version { $version }, and this server reads version { $known }. Update the server.
import-part-too-large = This part of the file is larger than { $most } MiB.
import-listed-twice = The file lists this twice.
import-player-unlisted = One of these is not among the file's players.
import-ledger-start = A ledger begins with match_created.
import-ledger-differs = The match's { $field } and its ledger do not agree.
import-settings-stay = The club has matches already, so it keeps its own name, time zone and house rules.
