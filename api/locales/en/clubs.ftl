no-such-club = There is no such club, or you do not belong to it.
club-role-lacking = Your role in the club does not allow this.
