import assert from "node:assert/strict";
import { test } from "node:test";
import { foundClub, playSeason, tableRows } from "./support/club.js";
import { heading, openMatch, showsTotals } from "./support/pad.js";
import { useStage } from "./support/stage.js";

const stage = useStage();

const card = (device, number) =>
  device.page.getByRole("group", { name: `Table ${number}`, exact: true });
const tapAt = (device, table, name) => card(device, table).getByRole("button", { name }).click();
const closed = (device) => device.page.locator("dialog[open]").waitFor({ state: "detached" });

async function handIn(desk, table, totals) {
  await tapAt(desk, table, "Enter sheet");
  for (const [side, total] of totals.entries()) {
    await desk.front.getByRole("textbox").nth(side).fill(String(total));
  }
  await desk.tap("Save");
  await card(desk, table).getByText("Finished").waitFor();
}

async function draw(desk, number, day) {
  await desk.tap(`Draw session ${number}`);
  if (day) await desk.type("Date", day);
  await desk.tap("Draw");
  await desk.page
    .locator("#session option:checked", { hasText: `Session ${number} of` })
    .waitFor({ state: "attached" });
}

async function follow(desk) {
  await desk.tap("Public link");
  const link = await desk.front.getByLabel("Link", { exact: true }).inputValue();
  await desk.tap("Close");
  const screen = await stage.desktop();
  await screen.page.goto(link);
  return screen;
}

test("an evening of 15 with a filler, a walkover, a substitute and a dead phone", async () => {
  const desk = await stage.phone();
  const club = await foundClub(desk);
  const terms = { name: "Preisjassen", preset: "swiss_schieber", planned_sessions: 2 };
  const { id } = await desk.api("post", `/v1/clubs/${club}/tournaments`, terms);
  const names = [..."ABCDEFGHIJKLMNO"].map((letter) => `${letter}li`);
  await desk.visit(`/tournaments/${id}/entrants`);
  await desk.type("Names", names.join("\n"));
  await desk.tap("Add");
  await desk.sees("15 entrants present");
  await desk.type("Names", "Wirt");
  await desk.front.getByLabel("As fillers").check();
  await desk.tap("Add");
  await desk.sees("16 entrants present");
  await desk.tap("To the draw");
  await draw(desk, 1);
  const screen = await follow(desk);
  await screen.sees("4 tables are still playing");

  // Added up here from the sheets alone.
  const points = Object.fromEntries(names.map((name) => [name, 0]));
  const nameOf = ({ players }) => players[0].name;
  const credit = ({ entrants }, bySeat) =>
    entrants
      .map(nameOf)
      .forEach((name, seat) => name in points && (points[name] += bySeat[seat % bySeat.length]));
  const tablesOf = async (session) =>
    (await desk.api("get", `/v1/tournaments/${id}/sessions/${session}`)).tables;
  async function play(table, first) {
    await handIn(desk, table.number, [first, 1884 - first]);
    credit(table, [first, 1884 - first]);
  }

  const first = await tablesOf(1);
  await tapAt(desk, 1, "Someone is missing");
  await desk.front.getByRole("checkbox", { name: nameOf(first[0].entrants[0]) }).check();
  await desk.audit("tournament-absence");
  await desk.tap("Give the walkover");
  await closed(desk);
  credit(first[0], [0, 942, 942, 942]);
  await screen.sees(`Did not come: ${nameOf(first[0].entrants[0])}`);

  await tapAt(desk, 2, "Someone is missing");
  await desk.type("Substitute", "Sepp");
  await desk.tap("Seat the substitute");
  await closed(desk);
  await screen.sees(`Sepp (for ${nameOf(first[1].entrants[0])})`);
  await play(first[1], 1001);

  const phone = await stage.phone();
  await phone.api("post", "/v1/join", { code: first[2].join_code });
  await phone.api("post", `/v1/matches/${first[2].match}/rounds`, {
    trump: "H",
    trick_points: [100, 57],
  });
  await card(desk, 3).getByText("Round 2").waitFor();
  await play(first[2], 853);

  await desk.tap("Draw session 2");
  await desk.sees("1 table has not handed in its sheet yet.");
  await desk.tap("Close");
  await play(first[3], 1107);
  await draw(desk, 2);
  await screen.sees("Session 2 of 2");
  for (const table of await tablesOf(2)) await play(table, 900 + 31 * table.number);

  await desk.tap("Ranking");
  await desk.tap("Close the evening");
  await desk.tap("Close the evening");
  await heading(screen, "Final ranking");
  const rows = await tableRows(screen, "Ranking");
  const shown = rows.map((row) => [row[1].split(/\s/)[0], Number(row.at(-1).replace(",", ""))]);
  assert.deepEqual(Object.fromEntries(shown), points);
  assert.deepEqual(
    shown.map(([, total]) => total),
    Object.values(points).sort((a, b) => b - a),
  );
  await screen.audit("live-board");
  assert.equal(await screen.call("shell/session", "hasSession"), false);
  await desk.survey("tournament-final");

  await desk.tap("Public link");
  await desk.tap("Revoke");
  await desk.sees("stop working for good");
  await desk.tap("Revoke");
  await screen.page.getByRole("table").waitFor({ state: "detached" });
});

test("a league of seven pairs over seven dates is ranked by average", async () => {
  const desk = await stage.phone();
  const club = await foundClub(desk);
  await desk.visit(`/clubs/${club}/tournaments/new`);
  await desk.type("Name", "Winterliga");
  await desk.choose("Format", "League");
  await desk.front.getByLabel("Game").selectOption({ label: "Klaverjas" });
  await desk.front.getByLabel("Style").selectOption("Rotterdam");
  await desk.tap("Create the tournament");
  const pairs = [..."ABCDEFG"].map((letter) => `${letter}nna & ${letter}ert`);
  await desk.type("Names", pairs.join("\n"));
  await desk.tap("Add");
  await desk.tap("To the draw");
  const url = `/v1${new URL(desk.page.url()).hash.slice(1)}`;

  const scores = pairs.map(() => []);
  const met = new Set();
  for (let number = 1; number <= 7; number++) {
    await draw(desk, number, `2026-0${number}-15`);
    for (const table of (await desk.api("get", `${url}/sessions/${number}`)).tables) {
      const [one, other] = table.entrants.map((entrant) => entrant.number - 1);
      met.add(String([one, other].sort()));
      const totals = [1296 + 40 * (one - other), 1296 + 40 * (other - one)];
      // The last evening's final match is put off, so not all have played as often.
      if (number === 7 && table.number === 3) continue;
      if (number === 1) await handIn(desk, table.number, totals);
      else
        await desk.api(
          "put",
          `/v1/matches/${table.match}/totals`,
          { totals },
          { headers: { "If-Match": "*" } },
        );
      [one, other].forEach((pair, side) => scores[pair].push(totals[side]));
    }
  }
  assert.equal(met.size, 21);
  await desk.tap("Ranking");
  const expected = scores
    .map((own, pair) => [
      pairs[pair],
      own.length,
      Number((own.reduce((a, b) => a + b) / own.length).toFixed(2)),
    ])
    .sort((a, b) => b[2] - a[2]);
  const rows = await tableRows(desk, "Ranking");
  assert.deepEqual(
    rows.map((row) => [row[1].split("\n")[0], Number(row[2]), Number(row[3])]),
    expected,
  );
  await desk.survey("league-ranking");

  await desk.visit(`/clubs/${club}?order=average&period=days&from=2026-03-01&to=2026-03-31`);
  const screen = await follow(desk);
  assert.equal((await tableRows(screen, "Standings")).length, 12);
  await screen.audit("live-standings");
});

test("a secretary mends a match, voids it, and finds the place in the history again", async () => {
  const phone = await stage.phone();
  const club = await foundClub(phone);
  await playSeason(phone, club, 32);
  await phone.visit(`/clubs/${club}/history?game=schieber`);
  await phone.tap("Show older matches");
  const oldest = phone.page.locator(".history a").nth(31);
  await oldest.click();
  await phone.sees(/Jassclub Rössli · 3 Oct 2025/);
  await phone.tap("This match");
  await phone.tap("Correct day or players");
  await phone.type("Played at (Europe/Zurich)", "2025-10-02T20:00");
  await phone.type("Player 1", "Sepp");
  await phone.audit("match-amend");
  await phone.tap("Save");
  await phone.sees(/2 Oct 2025/);
  await phone.tap("This match");
  await phone.tap("Void the match");
  await phone.tap("Void the match");
  await showsTotals(phone, 0, 0);
  await phone.tap("Back");
  await oldest.getByText("Sepp").waitFor();
  await phone.page.waitForFunction(() => scrollY > 0);
  await phone.tap("Changes");
  await phone.sees(/Sepp in place of/);
});

test("a way of playing holds against the club's rule, and a wild sheet is questioned", async () => {
  const phone = await stage.phone();
  const club = await foundClub(phone);
  await phone.api("put", `/v1/clubs/${club}/house-rules/klaberjass`, { options: { target: 200 } });
  await phone.visit(`/new?club=${club}`);
  await phone.front.getByText("House rules", { exact: true }).click();
  await phone.page.locator("#way-of-playing").selectOption({ label: "To 500" });
  await phone.type("Player 1", "Anna");
  await phone.type("Player 2", "Beat");
  await phone.tap("Start the match");
  await phone.sees(/500 points · Jassclub Rössli/);

  await openMatch(phone, "belote", ["Ann", "Ben", "Cas", "Dee"]);
  await phone.tap("This match");
  await phone.tap(/totals/i);
  await phone.type("Ann & Cas", 10050);
  await phone.type("Ben & Dee", 870);
  await phone.tap("Save");
  await phone.sees("is far beyond the target");
});

test("other devices follow the next draw, and a reseated table is told so", async () => {
  const desk = await stage.phone();
  const club = await foundClub(desk);
  const { id } = await desk.api("post", `/v1/clubs/${club}/tournaments`, {
    name: "Cup",
    game: "klaberjass",
  });
  const url = `/v1/tournaments/${id}`;
  await desk.api("post", `${url}/entrants`, {
    entrants: [..."ABCD"].map((name) => ({ players: [{ name }] })),
  });
  const [{ match }] = (await desk.api("post", `${url}/sessions`, {})).tables;
  const anyVersion = { headers: { "If-Match": "*" } };
  await desk.api("put", `/v1/matches/${match}/totals`, { totals: [520, 400] }, anyVersion);
  await desk.visit(`/tournaments/${id}`);
  const { tables } = await desk.api("post", `${url}/sessions`, {
    tables: [
      [1, 2],
      [3, 4],
    ],
  });
  await desk.page
    .locator("#session option:checked", { hasText: "Session 2 of" })
    .waitFor({ state: "attached" });

  const phone = await stage.phone();
  await phone.visit(`/join/${tables[0].join_code}`);
  await heading(phone, "Table 1");
  await desk.api("put", `${url}/sessions/2`, {
    tables: [
      [1, 3],
      [2, 4],
    ],
  });
  await phone.sees("has seated this table anew");
  await phone.page.reload();
  await phone.sees("has seated this table anew");

  await desk.tap("Entrants");
  await desk.type("Names", "A");
  await desk.tap("Add");
  await desk.tap("Add another person");
  await desk.sees("A (2)");
});
