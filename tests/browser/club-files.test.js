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
  await device.tap("Yes, Klaberjass");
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

test("a file without headings is mapped by hand, imported, taken back and imported again", async () => {
  const device = await stage.phone();
  const club = await foundClub(device);
  await device.api("post", `/v1/clubs/${club}/players`, { name: "Müller" });
  const file =
    "874;1010;16.01.2025;Mueller;Urs;Silvia;Vera\n981;903;23.01.2025;Mueller;Silvia;Urs;Vera";
  const results = [
    ["Müller & Silvia – Urs & Vera", "1010 : 874"],
    ["Müller & Urs – Silvia & Vera", "903 : 981"],
  ];
  const previewed = async () => (await tableRows(device, "Matches")).map((row) => row.slice(2));
  const games = async () =>
    (await device.api("get", "/v1/matches", { club })).items.map(
      (/** @type {any} */ { game }) => game,
    );
  /** @type {(label: string, option: string) => Promise<void>} */
  async function pick(label, option) {
    await device.front.getByLabel(label, { exact: true }).selectOption({ label: option });
    await device.front.getByText("Reading the file…").waitFor({ state: "hidden" });
  }

  await device.visit(`/clubs/${club}/files`);
  await choose(device, file);
  await device.sees("guessed from the cells");
  await device.survey("club-import-guess");
  await pick("Column A", "Points 2");
  await pick("Column B", "Points 1");
  await pick("Partners", "1 with 3, 2 with 4");
  await device.tap("Yes, Müller");
  await device.sees("Müller & Silvia");
  assert.equal(await device.front.getByRole("button", { name: /^Add/ }).count(), 0);
  await pick("Game", "Belote");
  assert.deepEqual(await previewed(), results);
  await device.survey("club-import-mapped");
  await device.tap("Add 2 matches");
  await device.sees("2 matches added.");
  assert.deepEqual(await games(), ["belote", "belote"]);

  await device.tap("Files");
  await device.sees("sheet.csv");
  await device.sees("Belote · Matches: 2.");
  await device.tap("Take back");
  await device.sees("You can import the file again.");
  await device.tap("Take back");
  await device.sees("Taken back");
  assert.deepEqual(await games(), []);

  await choose(device, file);
  await device.sees("read as in an import that was taken back");
  await device.tap("It is right as shown");
  await device.tap("Yes, Müller");
  await pick("Game", "Schieber");
  assert.deepEqual(await previewed(), results);
  await device.tap("Add 2 matches");
  await device.front.getByRole("table", { name: "Standings" }).waitFor();
  assert.deepEqual(await games(), ["schieber", "schieber"]);
});

test("teams, days and a long preview are settled on the page", async () => {
  const device = await stage.phone();
  const club = await foundClub(device);
  await device.visit(`/clubs/${club}/files`);
  await device.front.getByLabel("Game", { exact: true }).selectOption("schieber");
  await choose(device, "Team 1;Team 2;Punkte 1;Punkte 2\n" + "Nell;Puur;1020;864\n".repeat(75));
  await device.type("On which day was this played?", "2025-11-15");
  await device.tap("Save");
  for (const [at, name] of ["Reto", "Silvia", "Urs", "Vera"].entries()) {
    await device.type(`${at < 2 ? "Nell" : "Puur"}: player ${(at % 2) + 1}`, name);
  }
  await device.audit("club-import-teams");
  await device.tap("Use these names");
  await device.sees("The first 20 of 75 are shown.");
  await device.tap("Show more");
  await device.front.getByText("The first 20 of 75").waitFor({ state: "hidden" });
  assert.equal((await tableRows(device, "Matches")).length, 75);

  await choose(
    device,
    "Preisjassen 15.11.2025\nName;1. Passe;2. Passe\nReto;1010;903\nUrs;874;981",
  );
  await device.sees("New evenings: 1.");
  await device.audit("club-import-evening");
  await device.tap("Add 1 evening");
  await device.tap(/^Preisjassen/);
  await device.audit("tournament-imported");
  await device.tap("Ranking");
  await device.sees("1913");
  await device.audit("tournament-imported-ranking");
});

test("every row has a fate on the page, and no file needs editing", async () => {
  const device = await stage.phone();
  const club = await foundClub(device);
  const fate = (/** @type {number} */ row) =>
    device.front.getByLabel(`Row ${row}`, { exact: true });
  const rows = [
    "Datum;Spieler 1;Spieler 2;Punkte 1;Punkte 2;Ort;Notiz",
    "3.2.2025;Kari;?;512;340",
    ";Nils;H\x8el\x8fne;298;530",
    ";Kari;Nils;0;0",
    ";Kari;Freilos;500;0",
    ...Array.from({ length: 20 }, (_, at) => `10.2.2025;Kari;Nils;${501 + at};300`),
    "Kari;1513",
  ];
  await device.visit(`/clubs/${club}/files`);
  await device.front.getByLabel("Game", { exact: true }).selectOption("klaberjass");
  const buffer = Buffer.from(rows.join("\r"), "latin1");
  await device.front
    .getByLabel("File", { exact: true })
    .setInputFiles({ name: "mac.csv", mimeType: "text/csv", buffer });
  await device.front.getByLabel("Encoding").selectOption("macintosh");
  await device.sees("Hélène");
  await device.sees("26 rows: 21 in 21 matches, 1 heading, 2 left out, 2 open");
  await device.sees("The columns go on to G.");
  await device.survey("club-import-fates");

  await device.tap("Leave these rows out");
  await device.sees("3 left out, 1 open");
  await fate(26).selectOption({ label: "Leave out" });
  await device.sees("1 heading, 4 left out");
  assert.equal(await device.front.getByRole("button", { name: /^Add/ }).count(), 0);
  await device.tap("Leave out");
  await device.front.getByText("This row names a bye").waitFor({ state: "hidden" });
  await fate(4).selectOption({ label: "Count it" });
  await device.sees("22 in 22 matches");
  await device.type("From row", 20);
  await device.tap("Show rows");
  await fate(21).selectOption({ label: "Leave out, with all rows below" });
  await device.sees("26 rows: 17 in 17 matches, 1 heading, 8 left out");
  await fate(21).selectOption({ label: "Undo my choice" });
  await device.tap("Add 18 matches");
  await device.sees("18 matches added.");
  const oldest = (await device.api("get", "/v1/matches", { club, limit: 50 })).items.at(-1);
  assert.deepEqual(
    [oldest.played_at.slice(0, 10), oldest.players[1].name],
    ["2025-02-03", "Hélène"],
  );
});

test("worksheets are asked about one by one, and a winner needs no points", async () => {
  const device = await stage.phone();
  const club = await foundClub(device);
  const bring = (/** @type {string} */ name) =>
    device.front
      .getByLabel("File", { exact: true })
      .setInputFiles(join(import.meta.dirname, "../../importer/tests/pairs", name));
  await device.visit(`/clubs/${club}/files`);
  await device.front.getByLabel("Game", { exact: true }).selectOption("klaberjass");
  await bring("tabs-of-every-kind.ods");
  await device.sees("Rangliste: This worksheet has names and numbers");
  await device.audit("club-import-tabs");
  await device.tap("It is right as shown");
  await device.front.getByText("guessed from the cells").waitFor({ state: "hidden" });
  for (const name of ["Rangliste", "Alt"]) {
    const card = device.front.locator(".notice", { hasText: `${name}: ` });
    await card.getByRole("button", { name: "Leave the worksheet out" }).click();
    await card.waitFor({ state: "hidden" });
    await device.page.locator("html:not(.tapped)").waitFor();
  }
  await device.tap("Add 3 matches");
  await device.sees("3 matches added.");

  await device.tap("History");
  await device.tap("Enter an old match");
  await device.type("Date", "2025-01-07");
  for (const [at, name] of ["Femke", "Joost"].entries()) {
    await device.front.getByLabel("Player", { exact: true }).nth(at).fill(name);
  }
  await device.front.getByLabel("Winner", { exact: true }).selectOption("1");
  await device.audit("club-old-winner");
  await device.tap("Save");
  await device.sees("Femke");
  await device.audit("club-history-winner");
  await device.tap(/^Femke/);
  await device.sees("Joost wins");
  await device.audit("pad-winner-only");
});

test("a tournament's entrants are taken from a file", async () => {
  const device = await stage.phone();
  const evening = { name: "Preisjassen", game: "schieber" };
  const { id } = await device.api(
    "post",
    `/v1/clubs/${await foundClub(device)}/tournaments`,
    evening,
  );
  await device.visit(`/tournaments/${id}/entrants`);
  const buffer = Buffer.from("Name;Vorname\nAmrein;Reto\nBieri;Urs");
  await device.front
    .getByLabel("Or take them from a file")
    .setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await device.page.waitForFunction(() => document.getElementById("names").value !== "");
  await device.tap("Add");
  await device.front.getByRole("button", { name: "Remove Urs Bieri" }).waitFor();
  assert.equal((await device.api("get", `/v1/tournaments/${id}`)).entrants.length, 2);
});
