## The reading

import-reading-broken = The reading is not valid JSON.
import-no-such-locale = Choose one of en, en-GB, en-US, de, de-CH, nl, fr and nb.

## Questions

import-ask-player = Is “{ $name }” the player { $player }?
import-totals-odd = The game's rules cannot give these totals, so check the game and the columns. { $cause }

## What the club has already

import-match-respelt = The club has this match under another spelling ({ $players }), so it is skipped.
import-match-looks-alike = The club has a match on this day with these totals and only one other name ({ $players }). This row is added as a further match.
import-match-other-game = The club has this match as { $game }, so it is skipped. To change its game, take that import back first.
import-evening-stays = The club has the evening of { $day } with other points or entrants. It stays as it is.
import-evening-other-game = The club has the evening of { $day } as another game, so it is skipped. To change its game, take that import back first.
import-club-renamed = The club “{ $before }” takes the file's name, “{ $name }”.
import-club-zone = The club takes the file's time zone, { $zone }.
import-club-rules = The club takes the file's house rules.
import-score-kept = This round keeps the score that the file holds, { $held }. Today's rules would give { $today }.

## Taking back

import-busy = Another import of this club is being stored or taken back. Try again in a moment.
import-no-such = The club has no such import.
import-changed-since = Matches of this import that have been changed since: { $count }. Taking it back deletes those changes too.
session-has-points = This session holds the points of an imported list. Take the import back instead.
