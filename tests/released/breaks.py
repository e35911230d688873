"""Fail where openapi.yaml would break a client that was written against a release.

The server must take all that such a client sends, and send all that it reads. So routes, optional
request fields, reply fields and the values of an enumeration may be added, and nothing taken away.
"""

import gzip
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

Node = dict[str, Any]
UPPER_LIMITS = ("maximum", "maxLength", "maxItems")
LOWER_LIMITS = ("minimum", "minLength", "minItems")


def load(path: Path) -> Node:
    text = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    document: Node = yaml.load(text, yaml.CSafeLoader)
    return document


def shapes(document: Node, schema: Node) -> list[Node]:
    """The forms that a value can take, each with one type and no reference or combination."""
    if "$ref" in schema:
        return shapes(document, document["components"]["schemas"][schema["$ref"].split("/")[-1]])
    if choices := schema.get("oneOf", schema.get("anyOf")):
        return [shape for choice in choices for shape in shapes(document, choice)]
    if "allOf" in schema:
        merged: list[Node] = [{}]
        for part in schema["allOf"]:
            merged = [both(one, other) for one in merged for other in shapes(document, part)]
        return merged
    if isinstance(schema.get("type"), list):
        return [
            {"type": kind} if kind == "null" else schema | {"type": kind} for kind in schema["type"]
        ]
    return [schema]


def both(one: Node, other: Node) -> Node:
    properties = dict(one.get("properties", {}))
    for name, field in other.get("properties", {}).items():
        # A field that is mentioned again with no type keeps the one that it has.
        if name not in properties or field.keys() - {"description"}:
            properties[name] = field
    required = one.get("required", []) + other.get("required", [])
    return one | other | {"properties": properties, "required": required}


class Comparison:
    def __init__(self, released: Node, current: Node) -> None:
        self.released, self.current = released, current
        self.known: dict[tuple[int, int, bool], list[str]] = {}

    def breaks(self) -> Iterator[str]:
        for path, operations in self.released["paths"].items():
            for method, was in operations.items():
                now = self.current["paths"].get(path, {}).get(method)
                found = ["is gone"] if now is None else self.operation(was, now)
                yield from (f"{method.upper()} {path} {fault}" for fault in found)
        # Generated clients name their types after these.
        names = [document["components"]["schemas"] for document in (self.released, self.current)]
        yield from (f"the schema {name} is gone" for name in names[0] if name not in names[1])

    def operation(self, was: Node, now: Node) -> Iterator[str]:
        if was["operationId"] != now["operationId"]:
            yield "has another operationId"
        ways_in = [operation.get("security") or [{}] for operation in (was, now)]
        if {} not in ways_in[1] and any(way not in ways_in[1] for way in ways_in[0]):
            yield "asks for other credentials"
        before, after = inputs(was), inputs(now)
        for name, given in after.items():
            if given.get("required") and not before.get(name, {}).get("required"):
                yield f"{name} is now required"
        for name, given in before.items():
            yield from self.part(name, given, after.get(name), sent=True)
        for status, reply in was["responses"].items():
            yield from self.part(f"reply {status}", reply, now["responses"].get(status), sent=False)

    def part(self, name: str, was: Node, now: Node | None, sent: bool) -> Iterator[str]:
        """A parameter, a body, a reply, or one of a reply's headers or media types."""
        if now is None:
            yield f"{name} is gone"
            return
        if "schema" in was:
            found = self.schema(was["schema"], now.get("schema", {}), sent)
            yield from (f"{name} {fault.strip()}" for fault in found)
        for group in ("content", "headers"):
            for key, inner in was.get(group, {}).items():
                yield from self.part(f"{name} {key}", inner, now.get(group, {}).get(key), sent)

    def schema(self, was: Node, now: Node, sent: bool) -> list[str]:
        key = (id(was), id(now), sent)
        if key not in self.known:
            # A schema that holds itself is judged once.
            self.known[key] = []
            before, after = shapes(self.released, was), shapes(self.current, now)
            kinds = {shape.get("type") for shape in before}
            found: list[str] = []
            for shape in before:
                alike = [other for other in after if other.get("type") == shape.get("type")]
                faults = [list(self.shape(shape, other, sent)) for other in alike]
                if faults:
                    closest = min(faults, key=len)
                    found += closest
                elif sent or shape.get("type") != "null":
                    found.append(f" is no longer of type {shape.get('type')}")
            if not sent and None not in kinds:
                added = {shape.get("type") for shape in after} - kinds
                found += [f" may now be of type {kind}" for kind in added]
            self.known[key] = found
        return self.known[key]

    def shape(self, was: Node, now: Node, sent: bool) -> Iterator[str]:
        if was.get("format") != now.get("format"):
            yield " has another format"
        if "enum" in now and "enum" in was:
            yield from (f" has lost {value}" for value in was["enum"] if value not in now["enum"])
        if sent:
            yield from narrowings(was, now)
        required = set(was.get("required", [])), set(now.get("required", []))
        for name in sorted(required[1] - required[0] if sent else required[0] - required[1]):
            yield f"/{name} is now {'required' if sent else 'optional'}"
        for name, field in was.get("properties", {}).items():
            if name in now.get("properties", {}):
                found = self.schema(field, now["properties"][name], sent)
                yield from (f"/{name}{fault}" for fault in found)
            else:
                yield f"/{name} is gone"
        for inner in ("items", "additionalProperties"):
            if was.get(inner) and isinstance(was[inner], dict) and isinstance(now.get(inner), dict):
                yield from (f"/*{fault}" for fault in self.schema(was[inner], now[inner], sent))


def inputs(operation: Node) -> dict[str, Node]:
    named = {f"{one['in']} {one['name']}": one for one in operation.get("parameters", [])}
    return named | ({"body": operation["requestBody"]} if "requestBody" in operation else {})


def narrowings(was: Node, now: Node) -> Iterator[str]:
    for limit in UPPER_LIMITS + LOWER_LIMITS:
        sign = 1 if limit in UPPER_LIMITS else -1
        if limit in now and (limit not in was or sign * now[limit] < sign * was[limit]):
            yield f" has a tighter {limit}"
    if "enum" in now and "enum" not in was:
        yield " now takes only listed values"
    if now.get("additionalProperties") is False and was.get("additionalProperties") is not False:
        yield " now refuses unknown fields"
    for rule in ("pattern", "default"):
        if rule in now and now[rule] != was.get(rule) and (rule == "pattern" or rule in was):
            yield f" has another {rule}"


def main() -> int:
    here = Path(__file__).parent
    current = load(here / "../../openapi.yaml")
    releases = sorted(here.glob("*/openapi.yaml.gz"))
    found = [
        f"{release.parent.name}: {fault}"
        for release in releases
        for fault in Comparison(load(release), current).breaks()
    ]
    print(*found, f"{len(releases)} releases, {len(found)} breaking changes", sep="\n")
    return 1 if found or not releases else 0


if __name__ == "__main__":
    sys.exit(main())
