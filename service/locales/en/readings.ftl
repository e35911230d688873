## The reading

import-reading-broken = The reading is not valid JSON.
import-no-such-sheet = The file has no worksheet of this name with anything on it.
import-no-such-column = “{ $value }” is not a column's letter, or the reading has too many columns.
import-no-such-locale = Choose one of en, en-GB, en-US, de, de-CH, nl, fr and nb.
import-as-last-time = The sheet is read as the club's last one of this kind was.
import-many-columns = Only the first { $most } filled columns are looked at.
import-winners-only = The sheet has winners but no points. A match is kept with its totals, so add the points of both sides.
import-numbers-left-out = This column looks like scores and is left out. If it counts, say what it holds.
import-no-names-column = No column has the names. Give one the heading “Name”.

## Questions

import-ask-columns = The headings do not say what every column holds, so that was guessed from the cells. Confirm the reading or change it.
import-ask-deals = Is each row a whole match, or one deal of a match? Confirm the reading or change it.
import-ask-opponents = Are these the points of single matches, or of whole evenings without opponents? Confirm the reading or change it.
import-ask-extra = Is this column added to the points, or do they include it already? Confirm the reading or change it.
import-ask-total = Which is a side's result: this column, or its points? Confirm the reading or change it.
import-ask-day = On which day was this evening played?
import-ask-team = Who plays in the team “{ $team }”?
import-ask-player = Is “{ $name }” the player { $player }?
import-totals-odd = The game's rules cannot give these totals, so check the game and the columns. { $cause }
import-total-differs = The total is { $total }, but its parts make { $sum }. The total is taken.
import-sum-differs = The sheet's sum is { $written }, but the points add up to { $sum }. The points are taken.
import-deal-unnumbered = This row has no number, and is counted as a deal.

## Rows

import-cell-error = The spreadsheet shows the error { $value } here. Put it right and save the file again.
import-uncalculated = This is a formula whose value was never saved. Open the file in a spreadsheet, let it calculate, and save it again.
import-row-unplayed = This row has no points, so it is taken as not yet played and left out.
import-row-zero = This row stands at 0:0, so it is taken as not yet played and left out.
import-row-dates = “{ $value }” gives the date of the rows below that have none.
import-row-repeats = This row repeats a match of an earlier worksheet, and is left out.
import-row-no-entrant = The row that begins with “{ $value }” names no entrant, so it is left out.
import-rows-disagree = Row { $row } tells of this match with other points.
import-nobody = “{ $value }” is nobody’s name. Write the name, or delete the row if the match was not played.
import-other-headings = These headings differ from the first ones. Put the rows from here on in a worksheet or file of their own.
import-opponents-unscored = No row has the points of this row's opponents.
import-entered-twice = { $name } stands twice in the list for { $day }, or with two partners.

## What the club has already

import-match-respelt = The club has this match under another spelling ({ $players }), so it is skipped.
import-match-looks-alike = The club has a match on this day with these totals and only one other name ({ $players }). This row is added as a further match.
import-match-other-game = The club has this match as { $game }, so it is skipped. To change its game, take that import back first.
import-evening-stays = The club has the evening of { $day } with other points or entrants. It stays as it is.
import-evening-other-game = The club has the evening of { $day } as another game, so it is skipped. To change its game, take that import back first.
import-evening-repeats = An earlier worksheet has the evening of { $day } too, so it is left out here.
import-club-renamed = The club “{ $before }” takes the file's name, “{ $name }”.
import-club-zone = The club takes the file's time zone, { $zone }.
import-club-rules = The club takes the file's house rules.
import-score-kept = This round keeps the score that the file holds, { $held }. Today's rules would give { $today }.

## Taking back

import-busy = Another import of this club is being stored or taken back. Try again in a moment.
import-no-such = The club has no such import.
import-changed-since = Matches of this import that have been changed since: { $count }. Taking it back deletes those changes too.
session-has-points = This session holds the points of an imported list. Take the import back instead.
