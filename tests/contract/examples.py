"""What makes each operation succeed in a `World`."""

import uuid
from collections.abc import Callable
from typing import Any

from world import CLUB, PASSWORD, PENALTY, PLAYERS, ROUND, SEASON, SHEET, TOURNAMENT, World

Example = Callable[[World], Any]


# By the segment that stands before the parameter.
PATH_VALUES: dict[str, Example] = {
    "clubs": lambda world: world.club,
    "devices": lambda world: world.device,
    "disputes": lambda world: world.dispute,
    "entrants": lambda _: 1,
    "entries": lambda world: world.sign_up_entry,
    "games": lambda _: "schieber",
    "house-rules": lambda _: "schieber",
    "imports": lambda world: world.upload,
    "invitations": lambda world: world.invitation["id"],
    "matches": lambda world: world.match,
    "members": lambda world: world.member,
    "penalties": lambda world: world.penalty,
    "players": lambda world: world.player,
    "proposed-referee": lambda world: world.member,
    "rounds": lambda _: 1,
    "seasons": lambda world: world.season,
    "series": lambda world: world.series,
    "sessions": lambda world: world.session,
    "steps": lambda world: world.step,
    "tables": lambda _: 1,
    "tournaments": lambda world: world.tournament,
    "watch-links": lambda world: world.link["id"],
}

# By operation and parameter, where the usual thing will not do.
OTHER_PATH_VALUES: dict[tuple[str, str], Example] = {
    ("addDecidingGame", "id"): lambda world: world.level_knockout,
    ("closeTournament", "id"): lambda world: world.finished_tournament,
    ("confirmResult", "id"): lambda world: world.unconfirmed_match,
    ("deleteMatch", "id"): lambda world: world.new_match(club=None)["id"],
    ("enterTotals", "id"): lambda world: world.match_of_totals,
    ("handOverMatch", "id"): lambda world: world.new_shared_match(),
    ("recordMeld", "id"): lambda world: world.match_with_melds,
    ("reviewRuling", "id"): lambda world: world.match_ruled_at_the_table,
    ("setSubstitute", "entrant"): lambda world: world.seated_entrant,
}

QUERIES: dict[str, Example] = {"deleteClub": lambda _: CLUB}

EVIDENCE = {"evidence": {"tricks": [{"cards": ["SA", "S7"]}, None]}}

BODIES: dict[str, Example] = {
    "acceptSignUps": lambda world: {"entries": [world.sign_up_entry]},
    "addEntrants": lambda _: {"entrants": [{"players": [{"name": "Daan"}]}]},
    "addEvidence": lambda _: EVIDENCE,
    "addPlayer": lambda _: {"name": "Chloé"},
    "appointReferee": lambda world: {"account": world.member},
    "changePassword": lambda world: {
        "current_password": world.credentials["password"],
        "new_password": PASSWORD.upper(),
    },
    "confirmRecoveryCode": lambda world: world.recovery_code,
    "correctRound": lambda _: ROUND | {"trump": "S"},
    "createClub": lambda _: {"name": "Sternen"},
    "createMatch": lambda _: {"game": "klaberjass", "players": PLAYERS},
    "createSeason": lambda _: SEASON,
    "createSeries": lambda _: {"name": "Winter"},
    "createTournament": lambda _: TOURNAMENT,
    "drawQrCode": lambda _: {"text": "7K2M-9QXD"},
    "enterTotals": lambda _: {"totals": [505, 320]},
    "givePenalty": lambda _: PENALTY,
    "giveWalkover": lambda world: {"absent": [world.seated_entrant]},
    "handOverMatch": lambda world: {"account": world.member},
    "importIntoClub": lambda _: SHEET,
    "joinClub": lambda world: {"code": world.invitation["code"]},
    "joinMatch": lambda world: {"code": world.join_code},
    "logIn": lambda world: world.credentials,
    "lookAtSignUp": lambda world: world.sign_up,
    "mergePlayer": lambda world: {"into": world.misspelt_player},
    "offerSignUp": lambda _: {"places": 32},
    "openDispute": lambda _: {"reason": "Miscounted"},
    "openLiveLink": lambda world: {
        "token": world.post(f"/v1/clubs/{world.club}/watch-links")["token"]
    },
    "openWatchLink": lambda world: {"token": world.link["token"]},
    "previewEvidence": lambda _: EVIDENCE,
    "previewInvitation": lambda world: {"code": world.invitation["code"]},
    "recordBid": lambda _: {"seat": 0, "call": "pass", "upcard": "H9"},
    "recordMeld": lambda _: {"seat": 0, "cards": ["S7", "S8", "S9"], "trump": "H"},
    "recordPlay": lambda _: {"card": "SA", "trump": "H", "declarer": 0},
    "recordRound": lambda _: ROUND,
    "recoverAccount": lambda world: world.recovery_code,
    "refereeRound": lambda _: {"game": "klaberjass", "round": ROUND},
    "refreshTokens": lambda world: {"refresh_token": world.tokens["refresh_token"]},
    "register": lambda _: {"username": str(uuid.uuid4()), "password": PASSWORD},
    "replaceEvidence": lambda _: EVIDENCE,
    "replaceSeries": lambda _: {"name": "Winter", "best": 3},
    "reviewRuling": lambda _: {"reason": "His own case"},
    "ruleOnDispute": lambda _: {"decision": "uphold", "reason": "No proof"},
    "scoreRound": lambda _: {"game": "klaberjass", "round": ROUND},
    "sendQueue": lambda world: {
        "items": [{"action": "record_round", "match": world.match, "body": ROUND}] * 2
    },
    "setHouseRules": lambda _: {"options": {"target": 1000}},
    "setMemberRole": lambda _: {"role": "referee"},
    "setSubstitute": lambda world: {"player": {"name": "Daan"}, "session": world.session},
    "signUp": lambda world: world.sign_up | {"names": ["Ueli"]},
    "updateSignUpEntry": lambda _: {"paid": True},
    "withdrawSignUp": lambda world: world.sign_up | {"entry": world.sign_up_entry},
    "updateEntrant": lambda _: {"present": False},
    "updatePlayer": lambda _: {"name": "Mueller"},
    "updateSeason": lambda _: SEASON,
    "updateSession": lambda _: {"day": "2026-03-14"},
    "updateTable": lambda _: {"day": "2026-03-14"},
}
