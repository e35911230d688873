"""Plays a match through the queue with the generated Python client, and reads its ledger."""

import os
from typing import Any
from uuid import uuid4

from jasskeeper_client import AuthenticatedClient, Client
from jasskeeper_client.api.accounts import export_account, sign_in_as_guest
from jasskeeper_client.api.matches import list_events
from jasskeeper_client.api.sync import send_queue
from jasskeeper_client.models import (
    AccountExport,
    LedgerPage,
    OfflineQueue,
    PlayerChoice,
    QueueAction,
    QueueBody,
    QueueItem,
    QueueReply,
    ScoredRound,
    Tokens,
    Trump,
)

URL = os.environ["SERVER_URL"]
MATCH = uuid4()


def item(action: QueueAction, body: QueueBody, **more: Any) -> QueueItem:
    return QueueItem(action=action, match=MATCH, idempotency_key=str(uuid4()), body=body, **more)


def hearts(points: int, **more: Any) -> QueueBody:
    return QueueBody(declarer=0, trump=Trump.H, card_points=[points, None], last_trick=0, **more)


tokens = sign_in_as_guest.sync(client=Client(URL))
assert isinstance(tokens, Tokens), tokens
client = AuthenticatedClient(URL, tokens.access_token, raise_on_unexpected_status=True)

players = [PlayerChoice(name="Müller"), PlayerChoice(name="Bjørn")]
items = [
    item(QueueAction.CREATE_MATCH, QueueBody(game="klaberjass", players=players)),
    *(item(QueueAction.RECORD_ROUND, hearts(92, number=number)) for number in (1, 2)),
    item(QueueAction.CORRECT_ROUND, hearts(100, reason="Recounted"), number=1, if_match=0),
    item(QueueAction.STRIKE_ROUND, QueueBody(reason="Misdeal"), number=2, if_match=0),
    *(item(QueueAction.RECORD_ROUND, hearts(92, number=number)) for number in (3, 4, 5, 6)),
]
reply = send_queue.sync(client=client, body=OfflineQueue(items=items))
assert isinstance(reply, QueueReply), reply
assert all(result.status < 300 for result in reply.results), reply.results
(match,) = reply.matches
assert (match.status.value, match.totals) == ("finished", [110 + 4 * 102, 52 + 4 * 60]), match

ledger = list_events.sync(MATCH, client=client)
assert isinstance(ledger, LedgerPage), ledger
created, first, _, corrected, struck, *rest = ledger.items
assert (created.type_.value, created.game) == ("match_created", "klaberjass")
assert isinstance(first.round_, ScoredRound) and first.round_.score == [102, 60]
assert (corrected.type_.value, corrected.reason) == ("round_corrected", "Recounted")
assert corrected.previous == first.round_.to_dict()
assert (struck.type_.value, struck.number) == ("round_struck", 2)
assert [entry.number for entry in rest] == [3, 4, 5, 6]

export = export_account.sync(client=client)
assert isinstance(export, AccountExport), export
assert export.matches[0].events == ledger.items
print("the Python client played a match")
