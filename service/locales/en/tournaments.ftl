no-such-tournament = There is no such tournament, or you do not belong to its club.
preset-or-game = Give either a preset or a game.
format-does-not-fit = This format seats { $seats } at a table, and the game is not played by { $seats }.
format-other-sides =
    { $sides ->
        [2] This game is played in pairs, and this format has none.
       *[other] This game has no partners: choose tables of four singles.
    }
sessions-range = A tournament has 1 to { $most } sessions.
sessions-fewer-than-drawn = Session { $drawn } is drawn already. Take it back first.
tie-break-twice = This tie-break is named twice.

swiss-schieber = Swiss Schieber
swiss-schieber-summary = 4 sessions of 12 deals with partners drawn anew. No Weis, Stöck or bonus for all tricks, so every sheet adds up to 1884.
klaverjas-drive = Dutch Klaverjas drive
klaverjas-drive-summary = 3 to 6 sessions of 16 deals with partners drawn anew, and a fixed score for those who sit out.

no-such-entrant = No entrant has start number { $number }.
entrant-size = { $needed ->
    [1] In this tournament each player enters alone.
   *[other] This tournament is entered in pairs.
}
entrant-named-twice = { $name } is named twice. If they are two people, give them different names.
entered-with-another = { $name } has entered already, with another partner.
entrants-too-many = A tournament can have at most { $most } entrants.
entrant-took-part = This entrant is in a session or has a penalty. Mark them as away instead.
merge-entered-together = { $one } and { $other } have both entered { $tournament }. If they are one person, remove one entry first.

no-such-session = Session { $number } has not been drawn.
session-not-next = The session to be drawn is number { $next }.
session-not-last = Only the last session, number { $last }, can be changed.
session-not-due = The room cannot be called to this session: it has no table to play today, or a later one has begun.
all-sessions-drawn = Session { $planned } was the last. Plan more sessions to go on.
entrants-too-few = A table needs { $needed } entrants, but the number present is { $present }.
tables-still-playing = { $tables ->
    [one] One table is
   *[other] { $tables } tables are
} still playing, so the standing is not settled.
draw-fields = A draw by hand takes tables and sitting_out, and any other draw takes a seed.
seed-range = A seed is a number from 0 to { $most }.
tables-none = A session needs at least one table.
table-size = A table takes { $needed } entrants.
entrant-not-present = No entrant with start number { $number } is present.
entrant-seated-twice = Start number { $number } is placed twice.
table-has-begun = Table { $number } has begun, so it must stay as it is.

no-such-penalty = The tournament has no such penalty.
tournament-penalty-range = A penalty is 1 to { $most } points.
tournament-penalties-too-many = A tournament can have at most { $most } penalties.
evenings-too-many = A table covers at most { $most } tournaments. Choose a shorter period.

ranking-rank = Rank
ranking-number = Start number
ranking-player = Player
ranking-partner = Partner
ranking-points = Points
ranking-session = Session { $number }
ranking-dropped = Dropped
ranking-penalties = Penalties
ranking-wins = Wins
ranking-draws = Draws
ranking-difference = Difference
ranking-best-session = Best session

archived-entrant-twice = Start numbers must rise, and a player can enter only once.
archived-table-differs = The file has no match of this game with these players under this id, or it is named twice.
archived-tournament-clashes = { $name } cannot be added: the club has merged two of its entrants, or one of its matches belongs to another tournament.
ranking-played = Played
ranking-average = Average
ranking-season = Season
league-of-two = A league is played by fixed pairs, or by singles in a game for two.
not-a-league = This tournament is not a league, and has no schedule.
league-has-begun = The league's schedule is drawn. Take its sessions back to change the entrants, or name a substitute.
substitute-plays-already = { $name } is playing here already, and cannot take two seats.
entrant-at-no-table = This entrant has no table in that session.
seats-part-entrants = At a tournament's table every entrant keeps a seat, and a fixed pair stays together.
no-such-table = The session has no table { $number }.
walkover-who = Say who of this table did not come.
walkover-too-late = This table has a result or an open dispute. Void the result, or rule first.
walkover-stands = This table was given as a walkover. The organiser can take that back.
