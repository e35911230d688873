// Two clubs' regulations, from the first entrant to the printed list.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { foundClub, tableRows } from "./support/club.js";
import { useStage } from "./support/stage.js";

/** @import { Device } from "./support/device.js" */

const stage = useStage();

/** @type {(desk: Device, label: string, option: string) => Promise<unknown>} */
const pick = (desk, label, option) =>
  desk.front.getByLabel(label, { exact: true }).selectOption({ label: option });

/** @type {(desk: Device, title: string) => Promise<void>} */
const unfold = (desk, title) => desk.page.locator("summary", { hasText: title }).click();

/** @type {(desk: Device, name: string) => Promise<void>} */
const arrivesAt = (desk, name) =>
  desk.page
    .locator("main:not([aria-busy])")
    .getByRole("heading", { name, level: 1, exact: true })
    .waitFor();

/**
 * The pages that it takes on paper. With `SHOTS`, they are kept.
 * @type {(desk: Device, name: string) => Promise<number | undefined>}
 */
async function print(desk, name) {
  const path = process.env.SHOTS && join(process.env.SHOTS, `${name}.pdf`);
  const pdf = await desk.page.pdf({ format: "A4", path });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

/**
 * Draws the next session, and hands in its sheets: the first at the desk, the others as phones do.
 * @param {Device} desk
 * @param {number} number
 * @param {(sides: string[][]) => number[]} totalsOf by the names on each side
 */
async function playSession(desk, number, totalsOf) {
  await desk.tap(`Draw session ${number}`);
  await desk.tap("Draw");
  await desk.page.waitForURL(new RegExp(`session=${number}`));
  const id = desk.page.url().match(/tournaments\/([\w-]+)/)?.[1];
  const { tables } = await desk.api("get", `/v1/tournaments/${id}/sessions/${number}`);
  for (const { match, entrants, number } of tables) {
    const names = entrants.map((/** @type {any} */ { players }) => players[0].name);
    const totals = totalsOf([0, 1].map((side) => names.filter((_, seat) => seat % 2 === side)));
    if (number > 1) {
      await desk.api(
        "put",
        `/v1/matches/${match}/totals`,
        { totals },
        { headers: { "If-Match": "*" } },
      );
      continue;
    }
    const card = desk.page.getByRole("group", { name: "Table 1", exact: true });
    await card.getByRole("button", { name: "Enter sheet" }).click();
    for (const [side, total] of totals.entries())
      await desk.front.getByRole("textbox").nth(side).fill(String(total));
    await desk.tap("Save");
    await card.getByText("Finished").waitFor();
  }
  await desk.sees("All tables have finished");
}

/** @type {<T>(items: T[], merit: (item: T) => number) => T[]} */
const bestFirst = (items, merit) => items.toSorted((one, other) => merit(other) - merit(one));

/** @type {(scores: number[], count?: number) => number} */
const sumOfBest = (scores, count = scores.length) =>
  bestFirst(scores, Number)
    .slice(0, count)
    .reduce((sum, score) => sum + score, 0);

test("36 pairs play two stages of pools and a knock-out", async () => {
  const desk = await stage.desktop();
  const club = await foundClub(desk);
  const names = Array.from({ length: 36 }, (_, index) => `Anna ${index + 1}`);
  /** @type {Record<string, number[]>[]} by stage and name */
  const scores = [];
  /** @type {Record<string, string[]>[]} */
  const met = [];
  let dice = 6;
  /** @type {(stage: number, sum: number) => (sides: string[][]) => number[]} */
  const sheet =
    (stage, sum) =>
    ([[one], [other]]) => {
      dice = (dice * 48271) % 2147483647;
      const totals = [300 + (dice % (sum - 600)), sum - 300 - (dice % (sum - 600))];
      [one, other].forEach((name, side) => {
        ((scores[stage] ??= {})[name] ??= []).push(totals[side]);
        ((met[stage] ??= {})[name] ??= []).push([other, one][side]);
      });
      return totals;
    };

  await desk.visit(`/clubs/${club}/tournaments/new`);
  await desk.type("Name", "Herbstturnier");
  await desk.choose("Format", "Pools, then knock-out");
  await desk.type("Number of pools", 6);
  await unfold(desk, "Ranking");
  await pick(desk, "Ranked by", "Points");
  await pick(desk, "Tie-break 1", "All sessions");
  await pick(desk, "Tie-break 2", "–");
  await pick(desk, "Tie-break 3", "–");
  await desk.type("Best sessions that count", 4);
  await desk.audit("regulations-new");
  await desk.tap("Create the tournament");
  await desk.type("Names", names.map((name, index) => `${name} & Beat ${index + 1}`).join("\n"));
  await desk.tap("Add");
  await desk.sees("36 entrants present");
  await desk.tap("To the draw");
  for (const number of [1, 2, 3, 4, 5]) await playSession(desk, number, sheet(0, 1884));
  await desk.tap("Ranking");
  await desk.sees("the best 4 count; ties by all sessions.");
  await desk.audit("regulations-pools");

  // This club plays a second stage of pools before the preset's knock-out.
  await desk.tap("Add a stage");
  await desk.type("Name", "Zwischenrunde");
  await desk.choose("Format", "Pools");
  await desk.type("Number of pools", 3);
  await unfold(desk, "House rules");
  await desk.page.locator("#option-rounds").fill("8");
  await desk.audit("regulations-stage");
  await desk.tap("Create the stage");
  await desk.sees("12 entrants present");
  await desk.audit("regulations-qualified");
  await desk.tap("Knock-out");
  await arrivesAt(desk, "Knock-out");
  await desk.tap("Settings");
  const from = desk.front.getByLabel("Entrants from");
  await from.selectOption({ label: await from.getByText("Zwischenrunde").innerText() });
  await desk.type("To place", 1);
  await desk.type("And the best of the next", 1);
  await desk.front.getByLabel("Two of one pool do not meet").uncheck();
  await unfold(desk, "Sessions and games");
  await desk.type("Length of each session", "8, 8");
  await desk.tap("Save");
  await desk.sees("The entrants come from Zwischenrunde, once that has finished.");
  await desk.tap("Zwischenrunde");
  await arrivesAt(desk, "Zwischenrunde");
  await desk.tap("Tables");
  for (const number of [1, 2, 3]) await playSession(desk, number, sheet(1, 1256));
  await desk.tap("Knock-out");
  await arrivesAt(desk, "Knock-out");
  await playSession(desk, 1, sheet(2, 1256));
  await desk.tap("Board");
  await desk.sees("For place 3");
  await desk.audit("regulations-board");
  await desk.tap("Back");
  await playSession(desk, 2, sheet(2, 1256));
  await desk.tap("Ranking");
  await desk.survey("regulations-bracket");
  await desk.tap("For the wall");
  await desk.page.locator(".wall-bracket").waitFor();
  assert.equal(await print(desk, "bracket"), 1);
  await desk.tap("Back");
  await desk.tap("Overall ranking");

  // The same list from the sheets alone: by stage reached, by place in the pool, and by points.
  /** @type {(stage: number, merit: (name: string) => number) => string[]} */
  const byPlace = (stage, merit) => {
    const ahead = (/** @type {string} */ name) =>
      met[stage][name].filter((other) => merit(other) > merit(name));
    return bestFirst(bestFirst(Object.keys(scores[stage]), merit), (name) => -ahead(name).length);
  };
  const first = byPlace(
    0,
    (name) => 1e5 * sumOfBest(scores[0][name], 4) + sumOfBest(scores[0][name]),
  );
  const second = byPlace(1, (name) => sumOfBest(scores[1][name]));
  assert.deepEqual(second.toSorted(), first.slice(0, 12).toSorted());
  assert.ok(second.every((name) => met[1][name].every((other) => !met[0][name].includes(other))));
  assert.deepEqual([met[2][second[0]][0], met[2][second[1]][0]], [second[3], second[2]]);
  const won = (/** @type {string} */ name) =>
    scores[2][name].reduce((sum, score) => 2 * sum + Number(score > 628), 0);
  const expected = [...bestFirst(second.slice(0, 4), won), ...second.slice(4), ...first.slice(12)];
  const rows = await tableRows(desk, "Overall ranking");
  assert.deepEqual(
    rows.map(([rank, name]) => [Number(rank), name.split(" & ")[0]]),
    expected.map((name, index) => [index + 1, name]),
  );
  await desk.tap("Close all stages");
  await desk.tap("Close all stages");
  await desk.sees("Final ranking");
  await desk.audit("regulations-event");
  assert.ok(Number(await print(desk, "event")) <= 2);
});

test("a season counts its best five periods, and a period its best four weeks", async () => {
  const phone = await stage.phone();
  const club = await foundClub(phone);
  const names = ["Aad", "Bep", "Cor", "Dirk", "Els", "Fenna"];
  /** @type {Record<string, number[]>[]} by period and name */
  const scores = [];
  let dice = 11;
  /** @type {(period: number) => (sides: string[][]) => number[]} */
  const sheet = (period) => (sides) => {
    dice = (dice * 48271) % 2147483647;
    const totals = [1000 + (dice % 800), 1792 - (dice % 800)];
    sides.forEach((side, at) =>
      side.forEach((name) => ((scores[period] ??= {})[name] ??= []).push(totals[at])),
    );
    return totals;
  };

  /** The first evening is run on the screens. The other 41 differ only in who comes. */
  async function firstEvening() {
    await phone.tap("New tournament");
    await phone.type("Name", "Week 1");
    await phone.choose("Format", "Dutch Klaverjas drive");
    await phone.type("Sessions", 1);
    const style = phone.page.locator('[data-pointer="/options/style"] select');
    if (!(await style.isVisible())) await unfold(phone, "House rules");
    await style.selectOption("rotterdam");
    await phone.tap("Create the tournament");
    await phone.type("Names", names.slice(0, 4).join("\n"));
    await phone.tap("Add");
    await phone.tap("Edit Aad");
    await phone.audit("regulations-entrant");
    await phone.tap("Close");
    await phone.tap("To the draw");
    await playSession(phone, 1, sheet(0));
  }

  /** @type {(period: number, week: number, series?: string) => Promise<void>} */
  async function laterEvening(period, week, series) {
    const day = new Date(Date.UTC(2026, 0, 7 * week)).toISOString().slice(0, 10);
    const settings = {
      name: `Week ${week}`,
      day,
      preset: "klaverjas_drive",
      options: { style: "rotterdam" },
      planned_sessions: 1,
      series,
    };
    const url = `/v1/tournaments/${(await phone.api("post", `/v1/clubs/${club}/tournaments`, settings)).id}`;
    const came = [0, 1, 2, 3].map((seat) => names[(week + (week % 4) + seat) % 6]);
    await phone.api("post", `${url}/entrants`, {
      entrants: came.map((name) => ({ players: [{ name }] })),
    });
    const { tables } = await phone.api("post", `${url}/sessions`, { tables: [[1, 3, 2, 4]] });
    const totals = sheet(period)([came.slice(0, 2), came.slice(2)]);
    await phone.api(
      "put",
      `/v1/matches/${tables[0].match}/totals`,
      { totals },
      { headers: { "If-Match": "*" } },
    );
  }

  for (let period = 0; period < 7; period++) {
    await phone.visit(`/clubs/${club}/tournaments`);
    await phone.tap("New series");
    await phone.type("Name", `Periode ${period + 1}`);
    await phone.type("Best results that count", 4);
    await phone.tap("Save");
    await arrivesAt(phone, `Periode ${period + 1}`);
    const series = phone.page.url().split("/").pop();
    for (let week = 6 * period + 1; week <= 6 * period + 6; week++)
      await (week === 1 ? firstEvening() : laterEvening(period, week, series));
  }
  // Christmas counts for nothing.
  await laterEvening(7, 51);

  await phone.visit(`/clubs/${club}/tournaments`);
  await phone.tap("New series");
  await phone.type("Name", "Seizoen");
  await phone.type("Best results that count", 5);
  for (let period = 1; period <= 7; period++)
    await phone.front.getByLabel(`Periode ${period}`, { exact: true }).check();
  await phone.audit("regulations-series-new");
  await phone.tap("Save");
  await phone.sees("Ranked by points; the best 5 results count; ties by best result.");

  const total = (/** @type {string} */ name) =>
    sumOfBest(
      scores.slice(0, 7).map((period) => sumOfBest(period[name] ?? [], 4)),
      5,
    );
  const expected = bestFirst(names, total).map((name) => [name, total(name)]);
  const shown = async (/** @type {Device} */ device) =>
    (await tableRows(device, "Seizoen")).map(([, name, points]) => [
      name,
      Number(points.replace(/\D/g, "")),
    ]);
  assert.deepEqual(await shown(phone), expected);
  await phone.survey("regulations-series");
  await phone.tap("Close the series");
  await phone.tap("Close the series");
  await phone.sees("Final ranking");
  assert.equal(await print(phone, "series"), 1);

  await phone.tap("Public link");
  const link = await phone.front.getByLabel("Link", { exact: true }).inputValue();
  const onlooker = await stage.phone();
  await onlooker.page.goto(link);
  assert.deepEqual(await shown(onlooker), expected);
});

test("a knock-out on a phone gets past a level meeting, a second life and a withdrawal", async () => {
  const phone = await stage.phone();
  const club = await foundClub(phone);
  await phone.visit(`/clubs/${club}/tournaments/new`);
  await phone.type("Name", "Memorijal");
  await phone.choose("Format", "Knock-out");
  await phone.audit("regulations-knockout-new");
  await phone.tap("Create the tournament");
  const pairs = Array.from(
    { length: 27 },
    (_, index) => `Ivana Horvat ${index + 1} & Marko Kovač ${index + 1}`,
  );
  await phone.type("Names", pairs.join("\n"));
  await phone.tap("Add");
  await phone.sees("27 entrants present");
  await phone.tap("To the draw");
  await phone.tap("Draw session 1");
  await phone.tap("Draw");
  await phone.sees("11 tables are still playing");
  const path = `/tournaments/${phone.page.url().match(/tournaments\/([\w-]+)/)?.[1]}`;
  /** @type {(totals: (table: number) => number[] | false) => Promise<void>} */
  async function handIn(totals) {
    for (const { match, number, status } of (await phone.api("get", `/v1${path}/sessions/1`))
      .tables)
      if (status === "playing" && totals(number))
        await phone.api(
          "put",
          `/v1/matches/${match}/totals`,
          { totals: totals(number) },
          { headers: { "If-Match": "*" } },
        );
  }
  await handIn((table) => table !== 3 && (table < 3 ? [942, 942] : [1000, 884]));
  const card = (/** @type {string} */ name) => phone.page.getByRole("group", { name, exact: true });
  await card("Table 1").getByRole("button", { name: "Deciding game" }).click();
  await card("Table 1, game 2").waitFor();
  await phone.audit("regulations-level");
  await card("Table 2").getByRole("button", { name: "Who goes through?" }).click();
  await phone.tap(pairs[24]);
  await phone.sees(`Goes through: ${pairs[24]}`);
  await handIn((table) => table === 1 && [884, 1000]);

  await phone.tap("Entrants");
  await phone.tap(`Edit ${pairs[15]}`);
  await phone.front.getByLabel("Second life").check();
  await phone.tap("Save");
  await phone.tap(`Edit ${pairs[8]}`);
  await pick(phone, "Takes part", "Withdrawn");
  await phone.tap("Save");
  await phone.page.locator("main .badge", { hasText: "Withdrawn" }).waitFor();
  await phone.tap("Tables");
  await phone.sees("All tables have finished");
  await phone.tap("Draw session 2");
  await phone.tap("Draw");
  await phone.sees("8 tables are still playing");
  await phone.tap("Ranking");
  await phone.page.locator(".bracket-round").nth(1).getByText(pairs[15]).waitFor();
  await phone.survey("regulations-second-life");
  await phone.tap("For the wall");
  await phone.page.locator(".wall-bracket").waitFor();
  assert.equal(await print(phone, "large-bracket"), 1);
});

test("a sheet's marsen are ranked, a match is put off, and a filler is ranked after all", async () => {
  const desk = await stage.desktop();
  const club = await foundClub(desk);
  const settings = {
    name: "Drive",
    preset: "klaverjas_drive",
    options: { style: "rotterdam" },
    ranking: { all_tricks: true },
  };
  const path = `/tournaments/${(await desk.api("post", `/v1/clubs/${club}/tournaments`, settings)).id}`;
  const entrants = [..."ABCDEFGH"].map((name) => ({ players: [{ name }], filler: name === "C" }));
  await desk.api("post", `/v1${path}/entrants`, { entrants });
  await desk.api("post", `/v1${path}/sessions`, {
    tables: [
      [1, 2, 3, 4],
      [5, 6, 7, 8],
    ],
  });
  await desk.visit(path);
  const card = (/** @type {string} */ name) => desk.page.getByRole("group", { name, exact: true });
  await card("Table 1").getByRole("button", { name: "Enter sheet" }).click();
  await desk.type("A & C", 1700);
  await desk.type("B & D", 1192);
  await desk.type("All tricks: A & C", 2);
  await desk.audit("regulations-marsen");
  await desk.tap("Save");
  await card("Table 1").getByText("Finished").waitFor();
  await card("Table 2").getByRole("button", { name: "Someone is missing" }).click();
  await desk.type("Date", "2900-01-10");
  await desk.tap("Put the match off");
  await desk.sees(/Put off to .*2900/);

  await desk.tap("Entrants");
  await desk.tap("Edit C");
  await desk.front.getByLabel("Filler").uncheck();
  await desk.tap("Save");
  await desk.tap("Ranking");
  assert.deepEqual(await tableRows(desk, "All tricks"), [
    ["1", "A", "2"],
    ["1", "C", "2"],
  ]);
  await desk.audit("regulations-side-ranking");
});
