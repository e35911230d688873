import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { foundClub, tableRows } from "./support/club.js";
import { useStage } from "./support/stage.js";

/** @import { Device } from "./support/device.js" */

const stage = useStage();
const MARKUP = "<img src=x onerror=alert(1)>";
const NAMES = ["Müller", "Bjørn", "Chloé", "Daan", "Vreni Zgraggen", "Ueli", "Marieke", MARKUP];

/** @type {(device: Device, number: number) => import("playwright-core").Locator} */
const table = (device, number) =>
  device.page.getByRole("group", { name: `Table ${number}`, exact: true });

/**
 * The names of each side.
 * @param {Device} device
 * @param {number} number
 */
async function sidesAt(device, number) {
  await table(device, number).waitFor();
  const sides = await table(device, number).locator("[data-side] .grow").allInnerTexts();
  return sides.map((side) => side.split(" & "));
}

/** @type {(device: Device, number: number, totals: number[]) => Promise<void>} */
async function handIn(device, number, totals) {
  await table(device, number).getByRole("button", { name: "Enter sheet" }).click();
  for (const [side, total] of totals.entries()) {
    await device.page.getByRole("dialog").getByRole("textbox").nth(side).fill(String(total));
  }
  await device.tap("Save");
}

/** @type {(device: Device, number: number) => Promise<void>} */
const finished = (device, number) => table(device, number).getByText("Finished").waitFor();

/** @param {Device} device */
async function printedPages(device) {
  const pdf = await device.page.pdf({ format: "Letter" });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

test("an organiser runs a small evening from the draw to the prize list", async () => {
  const organiser = await stage.phone();
  const club = await foundClub(organiser);
  await organiser.visit(`/clubs/${club}`);
  await organiser.tap("Tournaments");
  await organiser.tap("New tournament");
  await organiser.type("Name", "Preisjassen");
  await organiser.type("Sessions", 2);
  await organiser.audit("tournament-new");
  await organiser.tap("Create the tournament");
  await organiser.type("Names", NAMES.join("\n"));
  await organiser.tap("Add");
  await organiser.sees("8 entrants present");
  await organiser.audit("tournament-entrants");

  await organiser.tap("To the draw");
  await organiser.tap("Draw session 1");
  await organiser.type("Seed", 1884);
  await organiser.audit("tournament-draw");
  await organiser.tap("Draw");
  const [[[one]], [[other]]] = [await sidesAt(organiser, 1), await sidesAt(organiser, 2)];
  await organiser.tap("Change seats");
  await organiser.front.getByLabel("Who moves").selectOption({ label: one });
  await organiser.front.getByLabel("Swaps with").selectOption({ label: other });
  await organiser.audit("tournament-seats");
  await organiser.tap("Swap");
  await organiser.sees("Seated by hand.");
  assert.equal((await sidesAt(organiser, 1))[0][0], other);

  await organiser.tap("Seating list");
  const places = await tableRows(organiser, "Seating list");
  assert.equal(places.find(([name]) => name === one)?.[1], "2");
  await organiser.audit("tournament-seating-list");
  await organiser.tap("Back");
  await organiser.tap("Table sheets");
  const sheet = organiser.page.getByRole("region", { name: "Table 1" });
  await sheet.getByRole("img", { name: /QR code/ }).waitFor();
  await organiser.audit("tournament-sheets");
  assert.equal(await printedPages(organiser), 2);

  const player = await stage.phone();
  await player.visit(`/join/${await sheet.locator(".code").innerText()}`);
  await player.page.waitForURL(/matches/);
  const rounds = `/v1/matches/${player.page.url().split("/").pop()}/rounds`;
  await organiser.tap("Back");
  await organiser.sees("2 tables are still playing");
  for (let round = 0; round < 12; round++) {
    await player.api("post", rounds, { trump: "H", trick_points: [100, 57] });
  }
  await organiser.sees("1 table is still playing");
  await player.page.getByRole("heading", { name: "Table 1" }).waitFor();
  await player.sees("Preisjassen · Session 1");
  await player.sees(/ win$/);
  assert.equal(await player.page.getByRole("button", { name: "Rematch" }).count(), 0);
  await player.audit("tournament-pad");

  // The other table tries its phone, undoes the round and goes back to paper.
  await table(organiser, 2).getByRole("link", { name: "Open" }).click();
  await organiser.page.waitForURL(/matches/);
  const tried = `/v1/matches/${organiser.page.url().split("/").pop()}/rounds`;
  await organiser.api("post", tried, { trump: "H", trick_points: [100, 57] });
  await organiser.tap("Undo");
  await organiser.tap("Strike");
  await organiser.sees("Struck");
  await organiser.tap("Back");
  await handIn(organiser, 2, [1000, 894]);
  await organiser.sees("1000 + 894 is 1894, but the cards of all rounds hold 1884: 10 too many.");
  await organiser.audit("tournament-paper");
  await organiser.front.getByRole("textbox").last().fill("884");
  await organiser.tap("Save");
  await organiser.sees("All tables have finished");
  await organiser.audit("tournament-tables");

  /** @type {Map<string, number>} */
  const points = new Map();
  /** @type {(number: number, totals: number[]) => Promise<void>} */
  async function credit(number, totals) {
    for (const [side, names] of (await sidesAt(organiser, number)).entries()) {
      for (const name of names) points.set(name, (points.get(name) ?? 0) + totals[side]);
    }
  }
  await credit(1, [1200, 684]);
  await credit(2, [1000, 884]);

  await organiser.tap("Entrants");
  await organiser.front.getByLabel("Daan is present").uncheck();
  await organiser.sees("7 entrants present");
  await organiser.type("Names", "Latecomer");
  await organiser.tap("Add");
  await organiser.sees("8 entrants present");
  await organiser.tap("Tables");
  await organiser.tap("Draw session 2");
  await organiser.choose("Seating", "By standing");
  await organiser.tap("Draw");
  await organiser.sees("Seated by standing");
  for (const [index, totals] of [
    [950, 934],
    [800, 1084],
  ].entries()) {
    await credit(index + 1, totals);
    await handIn(organiser, index + 1, totals);
    await finished(organiser, index + 1);
  }

  await organiser.tap("Ranking");
  await organiser.sees("Nobody has been given a penalty.");
  await organiser.tap("Give a penalty");
  await organiser.front.getByLabel("Name").selectOption({ label: "Ueli" });
  await organiser.type("Points taken off", 50);
  await organiser.type("Reason", "Talked across the table");
  await organiser.audit("tournament-penalty");
  await organiser.tap("Save");
  await organiser.sees("Talked across the table");
  points.set("Ueli", Number(points.get("Ueli")) - 50);
  await organiser.tap("Close the evening");
  await organiser.tap("Close the evening");
  await organiser.sees("Final ranking");
  const ranking = await tableRows(organiser, "Ranking");
  assert.deepEqual(
    new Map(ranking.map(([, name, sum]) => [name.split(/\n| Changed/)[0], +sum])),
    points,
  );
  await organiser.audit("tournament-ranking");
  const [file] = await Promise.all([organiser.page.waitForEvent("download"), organiser.tap("CSV")]);
  assert.match(
    await readFile(await file.path(), "utf8"),
    /,Latecomer,1084,,1084,|,Latecomer,800,,800,/,
  );

  await organiser.tap("Back");
  const season = await tableRows(organiser, "Season's table");
  assert.deepEqual(new Map(season.map(([, name, sum]) => [name, +sum])), points);
  await organiser.audit("tournament-list");
});

test("the board follows the tables and turns its own pages", async () => {
  const organiser = await stage.desktop();
  const club = await foundClub(organiser);
  const request = { name: "Kerstdrive", preset: "klaverjas_drive" };
  const { id } = await organiser.api("post", `/v1/clubs/${club}/tournaments`, request);
  const url = `/v1/tournaments/${id}`;
  const entrants = Array.from({ length: 26 }, (_, index) => ({
    players: [{ name: `${NAMES[index % 7]} ${"ABCD"[Math.floor(index / 7)]}.` }],
  }));
  await organiser.api("post", `${url}/entrants`, { entrants });
  const projector = await stage.desktop();
  const { code } = await organiser.api("post", `/v1/clubs/${club}/invitations`, {});
  await projector.api("post", "/v1/clubs/join", { code });
  await projector.visit(`/tournaments/${id}/board`);
  await projector.sees("Nothing has been drawn yet.");

  const session = await organiser.api("post", `${url}/sessions`, { seed: 16 });
  await projector.sees("6 tables are still playing");
  await organiser.visit(`/tournaments/${id}`);
  await handIn(organiser, 3, [1730, 1302]);
  await projector.sees("5 tables are still playing");
  const [[winner]] = await sidesAt(projector, 3);
  const leaders = (await tableRows(projector, "Ranking")).slice(0, 2);
  assert.ok(leaders.some((row) => row.join() === `1,${winner},1730`));
  assert.ok(!(await projector.page.content()).includes(session.tables[0].join_code));
  await projector.audit("tournament-board");
  await organiser.audit("tournament-tables");
  const ranking = await projector.page.locator(".pane").last().elementHandle();
  await projector.page.waitForFunction((pane) => pane?.scrollTop, ranking);
  await projector.sees(/^Page 2 of \d$/);

  await projector.page.context().setOffline(true);
  await projector.sees("The server cannot be reached.");
  await projector.page.context().setOffline(false);
  await projector.page.getByRole("main").getByRole("alert").waitFor({ state: "hidden" });

  await organiser.tap("Settings");
  await organiser.front.getByLabel("Ranked by").selectOption("Wins");
  await organiser.audit("tournament-settings");
  await organiser.tap("Save");
  await projector.sees("Wins");
  await organiser.tap("Ranking");
  await organiser.sees(/^Ranked by wins;.* ties by points, difference, best session\./);
  // Two sit out, and have nothing for it while tables play.
  assert.ok(await organiser.front.getByText("Points in brackets").isHidden());
  await organiser.audit("tournament-ranking");
});

test("a club enters its players in pairs for a game of its own choice", async () => {
  const organiser = await stage.desktop({ colorScheme: "dark" });
  const club = await foundClub(organiser);
  for (const name of NAMES.slice(0, 2)) {
    await organiser.api("post", `/v1/clubs/${club}/players`, { name });
  }
  await organiser.visit(`/clubs/${club}/tournaments/new`);
  await organiser.type("Name", "Coupe");
  await organiser.choose("Format", "Your own");
  await organiser.front.getByLabel("Game", { exact: true }).selectOption("belote");
  await organiser.choose("Partners", "Fixed pairs");
  await organiser.audit("tournament-new");
  await organiser.tap("Create the tournament");
  await organiser.type("Names", "Chloé");
  await organiser.tap("Add");
  await organiser.sees("This tournament is entered in pairs.");
  await organiser.type("Names", "Chloé & Daan");
  await organiser.front.getByText("Pick from the club's players").click();
  await organiser.tap("Müller");
  await organiser.tap("Bjørn");
  await organiser.tap("Add");
  await organiser.sees("Müller & Bjørn");
  await organiser.audit("tournament-entrants");

  await organiser.tap("To the draw");
  await organiser.tap("Draw session 1");
  await organiser.tap("Draw");
  assert.deepEqual((await sidesAt(organiser, 1)).map(String).sort(), [
    "Chloé,Daan",
    "Müller,Bjørn",
  ]);
  await organiser.tap("Table sheets");
  await organiser.sees("The match is played to 1000.");
  assert.equal(await printedPages(organiser), 1);
  await organiser.tap("Back");
  await organiser.tap("Change seats");
  await organiser.tap("Take back the draw");
  await organiser.sees("Sheets that are printed no longer work.");
  await organiser.tap("Take back the draw");
  await organiser.sees("Nothing has been drawn yet.");
  await organiser.tap("Settings");
  await organiser.tap("Delete");
  await organiser.tap("Delete");
  await organiser.sees("The club has held no tournament yet.");
});
