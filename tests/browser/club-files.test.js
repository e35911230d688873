import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { foundClub, tableRows } from "./support/club.js";
import { useStage } from "./support/stage.js";

const stage = useStage();
const manual = await readFile(join(import.meta.dirname, "../../docs/clubs.md"), "utf8");
const sheet = manual.split("```csv\n")[1].split("```")[0];

test("the manual's sheet is previewed, imported, ranked as it says, and exported", async () => {
  const device = await stage.phone();
  const club = await foundClub(device);
  const winter = { name: "Winter", from: "2025-10-01", to: "2026-03-31" };
  const season = await device.api("post", `/v1/clubs/${club}/seasons`, winter);
  /** @param {string} text */
  const choose = (text) =>
    device.front
      .getByLabel("File", { exact: true })
      .setInputFiles({ name: "sheet.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

  await device.visit(`/clubs/${club}`);
  await device.tap("Import your old sheet");
  await device.sees("You see a preview first.");
  await device.front.getByLabel("Game", { exact: true }).selectOption("Klaberjass");
  await choose(sheet.replace("512", "5l2"));
  await device.sees("The file has 1 problem.");
  await device.sees("Row 3, Total 1");
  await device.audit("club-import-problems");

  await choose(sheet);
  await device.sees("New matches: 4.");
  await device.audit("club-import-preview");
  assert.deepEqual((await device.api("get", "/v1/matches", { club })).items, []);
  await device.tap("Add 4 matches");
  await device.sees("4 matches added.");

  await device.visit(`/clubs/${club}?period=${season.id}`);
  await device.page.locator(".change").first().waitFor();
  const shown = (await tableRows(device, "Standings")).map((row) => row.slice(0, 4));
  const promised = manual
    .match(/^\[\d,.*\]$/gm)
    ?.map((line) => JSON.parse(line).slice(0, 4).map(String));
  assert.deepEqual(shown, promised);
  await device.audit("club-season-table");

  await device.tap("Files");
  await device.front.getByLabel("Language of your Excel").selectOption("de-DE");
  await device.front.getByLabel("Contents").selectOption("Standings");
  await device.front.getByLabel("Period").selectOption("Winter");
  const [download] = await Promise.all([device.page.waitForEvent("download"), device.tap("CSV")]);
  assert.match(download.suggestedFilename(), /\.csv$/);
  const [heading, first] = (await readFile(await download.path(), "utf8")).split("\r\n");
  assert.ok(heading.startsWith("\uFEFF"));
  assert.match(first, /^1;Müller;2;2;.*1073;.*\d,\d/);
});
