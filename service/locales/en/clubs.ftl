no-such-club = There is no such club, or you do not belong to it.
club-role-lacking = Your role in the club does not allow this.
no-such-time-zone = There is no time zone of this name. Give one such as Europe/Zurich.

no-such-member = This account does not belong to the club.
club-last-owner = A club needs an owner. Make another member an owner first.

no-such-invitation = There is no such open invitation.
invitation-code-wrong = This code is wrong, spent or expired. Ask the club for a new one.
invitation-days = An invitation is valid for 1 to { $most } days.
invitations-too-many = A club can have { $most } open invitations. Revoke one first.

player-name-taken = { $name } already goes by this name. If they are one person, merge the two.
player-claimed = Another member has claimed { $name }. The club's secretary can undo that.
member-is-another-player = This account already plays as { $name } in this club.
merge-with-itself = Choose another player to merge into.
merge-sat-together = { $one } and { $other } sat in one match on { $day }, so they are two people.
merge-both-claimed = { $one } and { $other } are claimed by two members. Undo one claim first.

period-backwards = The period ends before it begins.
season-or-days = Give either a season, or from and to.
no-such-season = The club has no such season.
season-name-taken = There is already a season named { $name }.
seasons-too-many = A club can have at most { $most } seasons.
club-links-too-many = There are { $most } links already. Revoke one first.
player-has-played = { $name } has played, or has entered a tournament. Archive the player, or merge them with another.
club-other-name = That is not the club's name.
