ledger-too-large = This match's history has grown too large to take more.
club-too-many-players = A club can have at most { $most } players.
club-too-many-members = A club can have at most { $most } members.
account-too-many-clubs = An account can belong to at most { $most } clubs.
