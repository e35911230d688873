## The file

import-too-slow = The file took too long to arrive.
import-too-many-matches = One import takes { $matches } matches and { $events } ledger entries, such as rounds. Import one period at a time.
import-too-many-players = One import takes { $most } players.

## Rows and cells

import-winner-behind = The winner has fewer points than another side, and is taken to have gone out first.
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
