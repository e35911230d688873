import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { foundClub, tableRows } from "./support/club.js";
import { useStage } from "./support/stage.js";

const stage = useStage();
const manual = await readFile(join(import.meta.dirname, "../../docs/clubs.md"), "utf8");
const sheet = manual.split("```csv\n")[1].split("```")[0];

/** @type {(device: import("./support/device.js").Device, text: string) => Promise<void>} */
const choose = (device, text) =>
  device.front
    .getByLabel("File", { exact: true })
    .setInputFiles({ name: "sheet.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

test("the manual's sheet is previewed, imported, ranked as it says, and exported", async () => {
  const device = await stage.phone();
  const club = await foundClub(device);
  const winter = { name: "Winter", from: "2025-10-01", to: "2026-03-31" };
  const season = await device.api("post", `/v1/clubs/${club}/seasons`, winter);

  await device.visit(`/clubs/${club}`);
  await device.tap("Import your old sheet");
  await device.sees("You see a preview first.");
  await device.front.getByLabel("Game", { exact: true }).selectOption("Klaberjass");
  await choose(device, sheet.replace("512", "5l2"));
  await device.sees("The file has 1 problem.");
  await device.sees("Row 3, Total 1");
  await device.audit("club-import-problems");

  await choose(device, sheet);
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

test("what a sheet leaves open is asked once, beside the list that settles it", async () => {
  const device = await stage.phone();
  await device.visit(`/clubs/${await foundClub(device)}/files`);
  const header = "Datum;Spieler 1;Spieler 2;Spieler 3;Spieler 4;Punkte 1;Punkte 2\n";
  await choose(device, header + "03/04/2025;A;B;C;D;900;700\n".repeat(40));
  const list = (/** @type {string} */ name) => device.front.getByLabel(name, { exact: true });
  const question = (/** @type {string} */ name) =>
    list(name).locator("..").getByRole("alert").innerText();
  assert.match(await question("Dates and numbers"), /month may come first \(Row 2, Datum\)/);
  assert.match(await question("Partners"), /who of the four/);
  assert.doesNotMatch(await device.front.innerText(), /locale|partners=/);
  await device.audit("club-import-questions");

  await list("Dates and numbers").selectOption("en-GB");
  await list("Partners").selectOption("adjacent");
  await list("Game").selectOption("klaberjass");
  await device.sees("The file has 40 problems.");
  assert.equal((await tableRows(device, "Remark")).length, 1);
  await device.audit("club-import-alike");
  await list("Game").selectOption("schieber");
  await device.sees("New matches: 40.");
});

test("an imported match is corrected, and then voided", async () => {
  const device = await stage.phone();
  const club = await foundClub(device);
  await device.visit(`/clubs/${club}/files`);
  await choose(device, "Date;Player 1;Player 2;Total 1;Total 2\n4.3.2025;Anna;Beat;152;300");
  await device.tap("Add 1 match");
  await device.sees("1 match added.");
  await device.tap("History");
  await device.sees("Enter an old match");
  await device.tap(/^Anna/);
  await device.sees("Beat wins");
  await device.audit("pad-totals-only");
  await device.tap("Correct totals");
  await device.type("Anna", 512);
  await device.audit("pad-correct-totals");
  await device.tap("Save");
  await device.sees("Anna wins");
  await device.tap("Correct totals");
  await device.front.getByLabel("Winner").selectOption("Beat");
  await device.tap("Save");
  await device.sees("Beat wins");
  await device.tap("Correct totals");
  assert.equal(await device.front.getByLabel("Winner").inputValue(), "1");
  await device.tap("Close");

  await device.tap("Void the match");
  await device.tap("Void the match");
  await device.sees("Abandoned");
  await device.visit(`/clubs/${club}`);
  await device.sees("No finished match here yet.");
});
