"""An account with one of everything, so that generated requests get past 401 and 404.

Each thing is made when it is first asked for.
"""

import os
import time
import uuid
from functools import cached_property
from typing import Any

import requests

URL = os.environ["SERVER_URL"]
PASSWORD = "nell and buur"
ROUND = {"declarer": 0, "trump": "H", "card_points": [92, 60], "last_trick": 0, "bela": 0}
CLUB = {"name": "Rössli"}
SHEET = b"Date,Player 1,Player 2,Points\n2025-03-04,Anna,Beat,512:430"
SEASON = {"name": "Winter", "from": "2020-01-01", "to": "2999-12-31"}
PLAYERS = [{"name": "Müller"}, {"name": "Bjørn"}]
TOURNAMENT = {"name": "Preisjassen", "game": "klaberjass"}
PENALTY = {"entrant": 1, "points": 20, "reason": "Late"}

SESSION = requests.Session()
SESSION.trust_env = False


def send(method: str, path: str, tokens: Any = None, body: Any = None) -> Any:
    headers = {"Authorization": f"Bearer {tokens['access_token']}"} if tokens else {}
    content = {"data" if isinstance(body, bytes) else "json": body}
    response = SESSION.request(method, URL + path, headers=headers, timeout=60, **content)
    assert response.ok, f"{method} {path}: {response.text}"
    return response.json()


class World:
    def __init__(self) -> None:
        self.tokens = send("POST", "/v1/auth/guest")
        self.made_at = time.monotonic()

    def is_old(self) -> bool:
        """On a slow machine, a run outlasts an access token."""
        return bool(time.monotonic() - self.made_at > self.tokens["expires_in"] / 2)

    def get(self, path: str) -> Any:
        return send("GET", path, self.tokens)

    def post(self, path: str, body: Any = None) -> Any:
        return send("POST", path, self.tokens, body)

    def fill(self) -> None:
        """Gives every list something to show."""
        for thing in [
            "dispute",
            "invitation",
            "season",
            "series",
            "link",
            "member",
            "sign_up_entry",
            "session",
            "penalty",
        ]:
            getattr(self, thing)
        self.post(f"/v1/clubs/{self.club}/players/{self.player}/claim")
        self.new_match(options={"target": 100})

    def new_match(self, **more: Any) -> Any:
        request = {"game": "klaberjass", "club": self.club, "players": PLAYERS, "rounds": [ROUND]}
        return self.post("/v1/matches", request | more)

    @cached_property
    def credentials(self) -> Any:
        credentials = {"username": str(uuid.uuid4()), "password": PASSWORD}
        self.post("/v1/auth/register", credentials)
        return credentials

    @cached_property
    def recovery_code(self) -> Any:
        proof = {"password": PASSWORD} if "credentials" in vars(self) else None
        return {"recovery_code": self.post("/v1/auth/recovery-code", proof)["recovery_code"]}

    @cached_property
    def device(self) -> Any:
        return self.get("/v1/account/devices")["items"][0]["id"]

    @cached_property
    def club(self) -> Any:
        return self.post("/v1/clubs", CLUB)["id"]

    @cached_property
    def invitation(self) -> Any:
        return self.post(f"/v1/clubs/{self.club}/invitations")

    @cached_property
    def season(self) -> Any:
        return self.post(f"/v1/clubs/{self.club}/seasons", SEASON)["id"]

    @cached_property
    def player(self) -> Any:
        return self.post(f"/v1/clubs/{self.club}/players", PLAYERS[0])["id"]

    @cached_property
    def misspelt_player(self) -> Any:
        return self.post(f"/v1/clubs/{self.club}/players", {"name": "Muller"})["id"]

    @cached_property
    def upload(self) -> Any:
        return self.post(f"/v1/clubs/{self.club}/import?game=klaberjass", SHEET)["import"]

    @cached_property
    def members_tokens(self) -> Any:
        tokens = send("POST", "/v1/auth/guest")
        send("POST", "/v1/clubs/join", tokens, {"code": self.invitation["code"]})
        return tokens

    @cached_property
    def member(self) -> Any:
        """Another account, in the club and at the match."""
        send("POST", "/v1/join", self.members_tokens, {"code": self.join_code})
        return self.members_tokens["account_id"]

    def new_shared_match(self) -> Any:
        match = self.new_match()["id"]
        code = self.post(f"/v1/matches/{match}/join-code")["code"]
        send("POST", "/v1/join", self.members_tokens, {"code": code})
        return match

    def members_match(self, **more: Any) -> Any:
        players = [{"name": "Hans"}, {"name": "Ueli"}]
        request = {"game": "klaberjass", "club": self.club, "players": players}
        return send("POST", "/v1/matches", self.members_tokens, request | more)["id"]

    @cached_property
    def unconfirmed_match(self) -> Any:
        send("PATCH", f"/v1/clubs/{self.club}", self.tokens, {"confirms_results": True})
        return self.members_match(totals=[510, 320])

    @cached_property
    def match_ruled_at_the_table(self) -> Any:
        match, tokens = self.members_match(rounds=[ROUND]), self.members_tokens
        send("POST", f"/v1/matches/{match}/rounds/1/disputes", tokens, {"reason": "Miscounted"})
        ruling = {"decision": "uphold", "reason": "No proof"}
        send("POST", f"/v1/matches/{match}/disputes/1/ruling", tokens, ruling)
        return match

    @cached_property
    def match(self) -> Any:
        return self.new_match()["id"]

    @cached_property
    def match_of_totals(self) -> Any:
        return self.new_match(rounds=[], totals=[510, 320])["id"]

    @cached_property
    def match_with_melds(self) -> Any:
        players = [*PLAYERS, {"name": "Chloé"}, {"name": "Daan"}]
        return self.new_match(game="schieber", players=players, rounds=[])["id"]

    @cached_property
    def step(self) -> Any:
        self.post(f"/v1/matches/{self.match}/bids", {"seat": 0, "call": "pass", "upcard": "H9"})
        return 1

    @cached_property
    def dispute(self) -> Any:
        dispute = {"reason": "Miscounted", "evidence": {"tricks": [{"cards": ["SA", "S7"]}]}}
        return self.post(f"/v1/matches/{self.match}/rounds/1/disputes", dispute)["id"]

    @cached_property
    def join_code(self) -> Any:
        return self.post(f"/v1/matches/{self.match}/join-code")["code"]

    @cached_property
    def link(self) -> Any:
        return self.post(f"/v1/matches/{self.match}/watch-links")

    @cached_property
    def tournament(self) -> Any:
        tournament = self.post(f"/v1/clubs/{self.club}/tournaments", TOURNAMENT)["id"]
        entrants = [{"players": [player]} for player in [*PLAYERS, {"name": "Chloé"}]]
        self.post(f"/v1/tournaments/{tournament}/entrants", {"entrants": entrants})
        return tournament

    @cached_property
    def sign_up(self) -> Any:
        link = send("PUT", f"/v1/tournaments/{self.tournament}/sign-up", self.tokens, {"places": 8})
        return {"token": link["token"], "key": str(uuid.uuid4())}

    @cached_property
    def sign_up_entry(self) -> Any:
        return self.post("/v1/sign-up", self.sign_up | {"names": ["Vreni"]})["entries"][0]["id"]

    @cached_property
    def draw(self) -> Any:
        """Seeded, so that every world is the same and no example succeeds by luck."""
        return self.post(f"/v1/tournaments/{self.tournament}/sessions", {"seed": 162})

    @property
    def session(self) -> Any:
        return self.draw["number"]

    @property
    def seated_entrant(self) -> Any:
        return self.draw["tables"][0]["entrants"][0]["number"]

    @cached_property
    def finished_tournament(self) -> Any:
        path = f"/v1/tournaments/{self.tournament}"
        send("PATCH", path, self.tokens, {"planned_sessions": self.session})
        walkover = {"absent": [self.seated_entrant]}
        send("PUT", f"{path}/sessions/1/tables/1/walkover", self.tokens, walkover)
        return self.tournament

    @cached_property
    def level_knockout(self) -> Any:
        send("PATCH", f"/v1/tournaments/{self.tournament}", self.tokens, {"knockout": {}})
        table = self.draw["tables"][0]
        walkover = {"absent": [entrant["number"] for entrant in table["entrants"]]}
        path = f"/v1/tournaments/{self.tournament}/sessions/1/tables/1/walkover"
        send("PUT", path, self.tokens, walkover)
        return self.tournament

    @cached_property
    def series(self) -> Any:
        return self.post(f"/v1/clubs/{self.club}/series", {"name": "Winter"})["id"]

    @cached_property
    def penalty(self) -> Any:
        return self.post(f"/v1/tournaments/{self.tournament}/penalties", PENALTY)["id"]
