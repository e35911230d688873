storage-full = Your account has used up its { $megabytes } MB on this server. Delete something, or ask whoever runs the server for more.
storage-full-guest = As a guest you can store { $megabytes } MB on this server, and that is used up. Register to get more, or delete something.
ledger-too-large = This match's history has grown too large to take more.
club-too-many-players = A club can have at most { $most } players.
club-too-many-members = A club can have at most { $most } members.
account-too-many-clubs = An account can belong to at most { $most } clubs.
