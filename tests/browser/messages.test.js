import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

const WEB = join(import.meta.dirname, "../../web");

/**
 * The placeholders of each message, by id.
 * @param {string} language
 */
function placeholders(language) {
  const folder = join(WEB, "locales", language);
  return new Map(
    readdirSync(folder).flatMap((file) =>
      Object.entries(JSON.parse(readFileSync(join(folder, file), "utf8"))).map(([key, message]) => {
        const text = typeof message === "string" ? message : message.other;
        assert.ok(text, `${language}/${file}: ${key} is empty`);
        return [`${file.replace(".json", "")}.${key}`, new Set(text.match(/\{\w+\}/g))];
      }),
    ),
  );
}

const english = placeholders("en");
const source = readdirSync(join(WEB, "src"), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".js"))
  .map((file) => readFileSync(join(WEB, "src", file), "utf8"))
  .join("\n");

for (const language of ["de", "nb", "nl", "fr"]) {
  test(`${language} has every message, with the same placeholders`, () => {
    assert.deepEqual(placeholders(language), english);
  });
}

test("every message that the code names exists", () => {
  const named = [...source.matchAll(/\bt\(\s*"([^"]+)"/g)].map(([, id]) => id);
  assert.ok(named.length > 0);
  assert.deepEqual(
    named.filter((id) => !english.has(id)),
    [],
  );
});

test("every message is used", () => {
  const families = [...source.matchAll(/\bt\(\s*`([^`]+)`/g)].map(
    ([, id]) => new RegExp(`^${id.replace(/\$\{[^}]+\}/g, "[\\w-]+")}$`),
  );
  const unused = [...english.keys()].filter(
    (id) => !source.includes(`"${id}"`) && !families.some((family) => family.test(id)),
  );
  assert.deepEqual(unused, []);
});
