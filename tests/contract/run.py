"""Schemathesis against openapi.yaml and the server at $SERVER_URL, signed in.

usage: run.py [SCHEMATHESIS OPTION…]

Random ids and bodies would hardly ever get past a 404 or a 422. So most requests are pointed at
things that exist, and get a valid body with one generated field. The run fails on a 5xx, on a reply
outside the description, and where an operation never succeeded: its reply was then not checked.
"""

import random
import re
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import schemathesis
from examples import BODIES, OTHER_PATH_VALUES, PATH_VALUES, QUERIES
from schemathesis import Case, HookContext, Response
from schemathesis.cli import schemathesis as command_line
from world import URL, World

DESCRIPTION = Path(__file__).parents[2] / "openapi.yaml"
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]

dice = random.Random(162)
# Reads share one. Each write has its own, which is replaced whenever the write succeeds.
worlds: dict[str, World] = {}
successes: Counter[str] = Counter()
first_refusals: dict[str, bytes] = {}


def operation_of(case: Case[Any]) -> str:
    return str(case.operation.definition.raw["operationId"])


def world_for(case: Case[Any]) -> World:
    reads = case.operation.method.upper() == "GET"
    name = "reads" if reads else operation_of(case)
    if name not in worlds or worlds[name].is_old():
        worlds[name] = World()
        if reads:
            worlds[name].fill()
    return worlds[name]


def point_at_things(case: Case[Any], world: World) -> None:
    for segment, name in re.findall(r"([\w-]+)/\{(\w+)\}", case.operation.path):
        if example := OTHER_PATH_VALUES.get((operation_of(case), name), PATH_VALUES.get(segment)):
            case.path_parameters[name] = example(world)
    if query := QUERIES.get(operation_of(case)):
        case.query = query(world)


def mix_body(case: Case[Any], world: World, generated_fields: int) -> None:
    if case.media_type == "application/octet-stream" and not generated_fields:
        case.body, case.query = BODIES[operation_of(case)](world), {}
    elif isinstance(case.body, dict):
        valid: Any = BODIES.get(operation_of(case), lambda _: {})(world)
        fields = dice.sample(list(case.body.items()), min(generated_fields, len(case.body)))
        case.body = valid | dict(fields) if isinstance(valid, dict) else valid


def match_version(case: Case[Any], world: World) -> None:
    if any(header.name == "If-Match" for header in case.operation.headers):
        version = world.get(f"/v1/matches/{case.path_parameters['id']}")["version"]
        case.headers["If-Match"] = f'"{version}"'


@schemathesis.hook
def before_call(context: HookContext, case: Case[Any], kwargs: dict[str, Any]) -> None:
    world = world_for(case)
    case.headers["Authorization"] = f"Bearer {world.tokens['access_token']}"
    unproven = not successes[operation_of(case)]
    tameness = 1 if unproven else dice.random()
    if tameness > 0.1:
        point_at_things(case, world)
    if tameness > 0.3:
        mix_body(case, world, generated_fields=0 if unproven else 1)
        match_version(case, world)


@schemathesis.hook
def after_call(context: HookContext, case: Case[Any], response: Response) -> None:
    succeeded = response.status_code < 300 and case.method.upper() == case.operation.method.upper()
    successes[operation_of(case)] += succeeded
    if not succeeded:
        first_refusals.setdefault(operation_of(case), response.content)
    elif case.method.upper() != "GET":
        worlds.pop(operation_of(case), None)


def main() -> None:
    run = ["run", str(DESCRIPTION), "--url", URL, "--checks", ",".join(CHECKS), *sys.argv[1:]]
    try:
        command_line(["--config-file", str(Path(__file__).with_name("schemathesis.toml")), *run])
    except SystemExit as end:
        if never := {name: why for name, why in first_refusals.items() if not successes[name]}:
            sys.exit(f"never succeeded, so add to tests/contract/examples.py: {never}")
        sys.exit(end.code)


if __name__ == "__main__":
    main()
