"""The check of openapi.yaml fails for each kind of break, and for no addition."""

import copy
import unittest
from pathlib import Path
from typing import Any

from breaks import Comparison, load

RELEASED = load(Path(__file__).with_name("0.1.0") / "openapi.yaml.gz")
GONE = object()
TEXT = {"type": "string"}
SCHEMAS = "components schemas"
CHANGES = "paths /v1/changes get"
ACTIONS = RELEASED["components"]["schemas"]["QueueAction"]["enum"]
HEALTH = RELEASED["components"]["schemas"]["Health"]
EVENTS = RELEASED["components"]["schemas"]["MatchEvent"]["oneOf"]


def breaks_after(place: str, value: Any) -> str:
    node = changed = copy.deepcopy(RELEASED)
    *steps, last = place.split()
    for step in steps:
        node = node[step]
    if value is GONE:
        del node[last]
    else:
        node[last] = value
    return "\n".join(Comparison(RELEASED, changed).breaks())


class Breaks(unittest.TestCase):
    def test_what_is_taken_away_is_named(self) -> None:
        for place, value, complaint in [
            ("paths /healthz", GONE, "GET /healthz is gone"),
            ("paths /healthz get security", [{"accessToken": []}], "other credentials"),
            (f"{CHANGES} operationId", "changes", "another operationId"),
            (f"{CHANGES} parameters", [], "query cursor is gone"),
            (f"{CHANGES} parameters", [{"in": "query", "name": "x", "required": True}], "x is now"),
            (f"{CHANGES} responses 200", GONE, "reply 200 is gone"),
            (f"{SCHEMAS} QueueResult properties version", GONE, "/results/*/version is gone"),
            (f"{SCHEMAS} Health required", [], "/version is now optional"),
            (f"{SCHEMAS} Health properties version type", "integer", "no longer of type string"),
            (f"{SCHEMAS} Health properties version type", ["string", "null"], "of type null"),
            (f"{SCHEMAS} NewMatch properties totals", GONE, "/totals is gone"),
            (f"{SCHEMAS} NewMatch required", ["club"], "/club is now required"),
            (f"{SCHEMAS} NewMatch properties totals type", "array", "no longer of type null"),
            (f"{SCHEMAS} OfflineQueue properties items maxItems", 199, "tighter maxItems"),
            (f"{SCHEMAS} NewMatch properties game minLength", 1, "tighter minLength"),
            (f"{SCHEMAS} QueueAction enum", ACTIONS[1:], "has lost create_match"),
            (f"{SCHEMAS} MatchEvent oneOf", EVENTS[1:], "/events reply 200"),
        ]:
            with self.subTest(place):
                self.assertIn(complaint, breaks_after(place, value))

    def test_additions_pass(self) -> None:
        for place, value in [
            ("paths /new", RELEASED["paths"]["/healthz"]),
            (f"{CHANGES} security", GONE),
            (f"{SCHEMAS} Health properties more", TEXT),
            (f"{SCHEMAS} QueueResult required", ["status", "version"]),
            (f"{SCHEMAS} NewMatch properties more", TEXT),
            (f"{SCHEMAS} NewMatch required", []),
            (f"{SCHEMAS} OfflineQueue properties items maxItems", 201),
            (f"{SCHEMAS} QueueAction enum", [*ACTIONS, "more"]),
            (f"{SCHEMAS} MatchEvent oneOf", [{"type": "object"}, *EVENTS]),
            (f"{SCHEMAS} Health", {"allOf": [HEALTH, {"properties": {"version": {}}}]}),
        ]:
            with self.subTest(place):
                self.assertEqual(breaks_after(place, value), "")
