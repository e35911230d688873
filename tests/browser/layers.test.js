import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { test } from "node:test";

const ROOT = join(import.meta.dirname, "../..");

/**
 * What each part imports, types aside.
 * @param {string} folder
 * @param {(file: string) => string} partOf
 */
function importsIn(folder, partOf) {
  const parts = new Map();
  const files = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => name.endsWith(".js"))) {
    const source = readFileSync(join(ROOT, folder, file), "utf8");
    const used = parts.get(partOf(file)) ?? new Set();
    for (const [, path] of source.matchAll(/^(?:import|export|\}) [^;]*?from "(\.[^"]+)";$/gm)) {
      used.add(partOf(relative(".", join(dirname(file), path))));
    }
    used.delete(partOf(file));
    parts.set(partOf(file), used);
  }
  return parts;
}

function assertNoCircle(parts) {
  const done = new Set();
  const visit = (part, path) => {
    assert.ok(!path.includes(part), [...path, part].join(" imports "));
    if (!done.has(part)) for (const used of parts.get(part) ?? []) visit(used, [...path, part]);
    done.add(part);
  };
  for (const part of parts.keys()) visit(part, []);
}

test("no folders of the app import each other in a circle", () => {
  const parts = importsIn("web/src", (file) => file.split(sep)[0]);
  assert.ok(parts.get("pad").has("shell"));
  assertNoCircle(parts);
});

test("the client imports nothing from outside, and in no circle", () => {
  const parts = importsIn("client/src", (file) => file);
  assert.ok(parts.get("client.js").has("outbox.js"));
  for (const used of parts.values()) assert.ok([...used].every((file) => parts.has(file)));
  assertNoCircle(parts);
});
