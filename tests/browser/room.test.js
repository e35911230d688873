// The evening in the room: signing up, the desk for sheets, and what players and visitors see.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { foundClub, playSeason, tableRows } from "./support/club.js";
import { useStage } from "./support/stage.js";

const stage = useStage();
const MARKUP = "<img src=x onerror=alert(1)>";

const card = (device, number) =>
  device.page.getByRole("group", { name: `Table ${number}`, exact: true });

async function evening(organiser, count, terms = { preset: "swiss_schieber" }) {
  const club = await foundClub(organiser);
  const request = { name: "Preisjassen", ...terms };
  const { id } = await organiser.api("post", `/v1/clubs/${club}/tournaments`, request);
  const entrants = Array.from({ length: count }, (_, index) => ({
    players: [{ name: index === 0 ? "Chloé" : `Player ${index}` }],
  }));
  const [url, path] = [`/v1/tournaments/${id}`, `/tournaments/${id}`];
  if (count) await organiser.api("post", `${url}/entrants`, { entrants });
  return { url, path, draw: () => organiser.api("post", `${url}/sessions`, {}) };
}

const handIn = (organiser, { match }, totals) =>
  organiser.api("put", `/v1/matches/${match}/totals`, { totals }, { headers: { "If-Match": "*" } });

test("40 people sign up for 32 places", async () => {
  const organiser = await stage.phone();
  const { path } = await evening(organiser, 0);
  await organiser.visit(`${path}/entrants`);
  await organiser.tap("Make a sign-up link");
  await organiser.type("Places", 32);
  await organiser.tap("Save");
  const link = await organiser.front.getByLabel("Link", { exact: true }).inputValue();
  await organiser.tap("Close");

  async function signUp(name, button) {
    const phone = await stage.phone();
    await phone.page.goto(link);
    await phone.type("Name", name);
    await phone.tap(button);
    await phone.sees("You have signed up");
    return phone;
  }
  const first = await signUp(MARKUP, "Sign up");
  for (let number = 2; number < 40; number++) {
    const entry = { token: link.split("/").pop(), key: randomUUID(), names: [`Guest ${number}`] };
    const body = JSON.stringify(entry);
    assert.ok((await fetch(`${stage.url}/v1/sign-up`, { method: "POST", body })).ok);
  }
  const last = await signUp("Vreni", "Join the waiting list");
  await last.sees("Number 8 on the waiting list");
  await last.audit("sign-up");
  assert.equal(await last.page.getByText("Guest").count(), 0);

  await organiser.sees("Number 8 on the waiting list");
  await organiser.tap("Accept the 32 that have a place");
  await organiser.sees("32 entrants present");
  await organiser.front.getByLabel("Guest 2 has paid").check();

  // The first withdraws from another device, and the list moves up.
  const laptop = await stage.desktop();
  await laptop.page.goto(await first.front.getByLabel("Your own link").inputValue());
  await laptop.sees("Accepted");
  await laptop.tap("Withdraw");
  await laptop.sees("The place goes to the next");
  await laptop.tap("Withdraw");
  await organiser.sees("31 entrants present");
  await organiser.sees("Has a place, not yet accepted");
  assert.ok(await organiser.front.getByLabel("Guest 2 has paid").isChecked());
  await organiser.audit("sign-up-list");
  await last.page.reload();
  await last.sees("Number 7 on the waiting list");
});

test("eight sheets take at most ten keys each, and none waits for the one before", async (t) => {
  const desk = await stage.desktop();
  const { url, path, draw } = await evening(desk, 32);
  await draw();
  await desk.visit(path);
  await desk.sees("Still missing: 1, 2, 3, 4, 5, 6, 7, 8");
  await desk.front.getByLabel("Table number").focus();
  let keys = 0;
  async function type(...words) {
    for (const key of words.flatMap((word) => [...String(word), "Enter"])) {
      await desk.page.keyboard.press(key);
      keys += 1;
    }
  }
  const totals = [1000, 942, 1210, 640, 1884, 905, 1101, 999];
  for (const table of [3, 1, 8, 2, 6, 5]) await type(table, totals[table - 1]);
  await desk.sees("Still missing: 4, 7");
  for (const table of [7, 4]) await type(table, totals[table - 1]);
  await desk.sees("All tables have finished");
  t.diagnostic(`${keys} keys`);
  assert.ok(keys <= 80, `${keys} keys`);
  const stored = async () =>
    (await desk.api("get", `${url}/sessions/1`)).tables.map((table) => table.totals);
  assert.deepEqual(
    await stored(),
    totals.map((total) => [total, 1884 - total]),
  );

  // A correction types over the old number. A wrong sum is told after the typist has gone on.
  await type(2);
  await desk.sees("You are correcting it.");
  await desk.audit("sheet-desk");
  await type(924);
  await desk.page
    .getByRole("status")
    .getByText(/^Table 2: .* 924, .* 960$/)
    .waitFor();
  await type(9);
  await desk.sees("This session has no such table.");
  await type(1);
  await desk.page.keyboard.press("Tab");
  await type(894);
  await desk.sees(/Table 1 is not saved.*10 too many/);
  assert.deepEqual((await stored()).slice(0, 2), [
    [1000, 884],
    [924, 960],
  ]);
});

test("a sheet that was not accepted does not swallow the next one", async () => {
  const desk = await stage.phone();
  const { url, path, draw } = await evening(desk, 8);
  const { tables } = await draw();
  await desk.visit(path);
  async function enter(number, totals) {
    await card(desk, number).getByRole("button", { name: "Enter sheet" }).click();
    await desk.front.getByRole("heading", { name: `Table ${number} · Session 1` }).waitFor();
    for (const [side, total] of totals.entries())
      await desk.front.getByRole("textbox").nth(side).fill(String(total));
  }

  await desk.page.context().setOffline(true);
  await enter(1, [1000, 894]);
  await desk.tap("Save");
  await desk.sees("1000 : 894 waits for reception");
  await desk.page.context().setOffline(false);
  await desk.sees("Sheet not accepted");
  await enter(1, [1000, 884]);
  await desk.tap("Save");
  await card(desk, 1).getByText("Finished").waitFor();

  // The table's phone saves a round while the dialog is open.
  await enter(2, [900]);
  const round = { trump: "H", trick_points: [100, 57] };
  await desk.api("post", `/v1/matches/${tables[1].match}/rounds`, round);
  await desk.tap("Save");
  await desk.front.locator(".error").waitFor();
  await desk.front.locator(".notice.warn").waitFor();
  await desk.audit("sheet-overtaken");
  await desk.tap("Save");
  await card(desk, 2).getByText("Finished").waitFor();
  const session = await desk.api("get", `${url}/sessions/1`);
  assert.deepEqual(
    session.tables.flatMap((table) => table.totals),
    [1000, 884, 900, 984],
  );
});

test("one of 82 players finds their table on a phone, and then the next", async () => {
  const organiser = await stage.desktop();
  const { url, draw } = await evening(organiser, 82);
  const sessions = [await draw(), await draw()];
  const seated = (session) => session.tables.flatMap(({ entrants }) => entrants);
  const { number, players } = seated(sessions[0]).find((one) =>
    seated(sessions[1]).some((other) => other.number === one.number),
  );
  const [now, next] = sessions.map(({ tables }) =>
    tables.find(({ entrants }) => entrants.some((one) => one.number === number)),
  );
  const { token } = await organiser.api("post", `${url}/watch-links`);

  const phone = await stage.phone();
  await phone.visit(`/live/${token}`);
  assert.equal(await phone.page.evaluate(() => document.documentElement.scrollHeight), 844);
  await phone.type("Find your name", "chloe");
  await phone.page.getByRole("heading", { name: "Chloé" }).waitFor();
  await phone.type("Find your name", players[0].name);
  const own = phone.page.locator(".finder section").first();
  await own.getByText(`Table ${now.number}`, { exact: true }).waitFor();
  await phone.audit("own-table");

  await handIn(organiser, now, [1000, 884]);
  await phone.page.reload();
  await own.getByText("Session 2").waitFor();
  await own.getByText(`Table ${next.number}`, { exact: true }).waitFor();
  await phone.page.getByLabel("Session", { exact: true }).selectOption("Session 2");
  await phone.sees(/Session 2 of/);
});

test("a penalty has its sign on the public link, and a second organiser sees it come", async () => {
  const organiser = await stage.desktop();
  const { url, path, draw } = await evening(organiser, 4, { game: "differenzler" });
  await handIn(organiser, (await draw()).tables[0], [71, 80, 95, 60]);
  await organiser.visit(`${path}/ranking`);
  await organiser.api("post", `${url}/penalties`, { entrant: 1, points: 25, reason: "Came late" });
  await organiser.sees("Came late");

  const phone = await stage.phone();
  await phone.visit(`/live/${(await organiser.api("post", `${url}/watch-links`)).token}`);
  await phone.sees("Penalties +25");
  await phone.sees("or they have a penalty");
  await phone.audit("public-penalty");
});

test("the table stands in a frame on another site, and the app does not", async (t) => {
  const secretary = await stage.desktop();
  const club = await foundClub(secretary);
  await playSeason(secretary, club, 3);
  await secretary.visit(`/clubs/${club}?order=points&min_played=2`);
  const published = await tableRows(secretary, "Standings");
  await secretary.tap("Public link");
  const frame = await secretary.front.getByLabel("For the club’s website").inputValue();
  const link = await secretary.front.getByLabel("Link", { exact: true }).inputValue();

  const html = `<!doctype html><h1>Our club</h1>${frame}<iframe name="app" src="${link}"></iframe>`;
  const site = createServer((_, reply) => reply.setHeader("Content-Type", "text/html").end(html));
  await once(site.listen(0, "127.0.0.1"), "listening");
  t.after(() => site.close().closeAllConnections());
  const visitor = await stage.desktop();
  await visitor.page.goto(`http://localhost:${site.address().port}/`);
  const rows = visitor.page.frameLocator("[title=Jasskeeper]").locator("tbody tr");
  await rows.first().waitFor();
  const names = await rows.locator(".player").allInnerTexts();
  assert.deepEqual(
    names,
    published.map((row) => row[1].split("\n")[0]),
  );
  if (process.env.SHOTS) await visitor.page.screenshot({ path: `${process.env.SHOTS}/embed.png` });
  assert.match(visitor.faults.splice(0).join("\n"), /^[^\n]*frame-ancestors 'none'[^\n]*\n?$/);

  // The page's tabs keep what was published.
  await visitor.page.goto(link);
  await visitor.tap("Season's table");
  await visitor.page.getByLabel("Counted").waitFor();
  await visitor.tap("Standings");
  await visitor.page.getByRole("table", { name: "Standings" }).waitFor();
  assert.equal(new URL(visitor.page.url()).hash, new URL(link).hash);
});

test("the desk tells of an earlier session's missing sheets", async () => {
  const desk = await stage.desktop();
  const { path, draw } = await evening(desk, 8);
  await handIn(desk, (await draw()).tables[0], [1000, 884]);
  await draw();
  await desk.visit(path);
  await desk.sees("Sheets of session 2");
  await desk.audit("sheet-desk-earlier");
  await desk.page.getByRole("link", { name: /^Session 1 still has tables/ }).click();
  await desk.sees("Sheets of session 1");
  await desk.sees("Still missing: 2");
});

test("the organiser calls the room to the next session before any sheet is typed", async () => {
  const desk = await stage.phone();
  const { url, path, draw } = await evening(desk, 8);
  await draw();
  await draw();
  await desk.visit(`${path}?session=2`);
  await desk.sees("The board and the public link show session 1.");
  await desk.audit("call-the-room");
  await desk.tap("Call the room to session 2");
  await desk.page.locator("#call").waitFor({ state: "hidden" });
  assert.equal((await desk.api("get", `${url}/board`)).session.number, 2);
});

test("saved settings leave a preset's points for sitting out the preset's, until typed", async () => {
  const desk = await stage.desktop();
  const { url, path } = await evening(desk, 0);
  async function save() {
    await Promise.all([
      desk.page.waitForResponse((reply) => reply.request().method() === "PATCH"),
      desk.tap("Save"),
    ]);
    const { ranking, sit_out_by_preset } = await desk.api("get", url);
    return [ranking.sit_out_points, sit_out_by_preset];
  }
  await desk.visit(`${path}/settings`);
  assert.deepEqual(await save(), [942, true]);
  await desk.page.reload();
  await desk.page
    .locator("details", { hasText: "Points for sitting out" })
    .locator("summary")
    .click();
  await desk.type("Points for sitting out", 900);
  assert.deepEqual(await save(), [900, undefined]);
});

test("a preset's points for sitting out give way to another length", async () => {
  const desk = await stage.desktop();
  await desk.visit(`/clubs/${await foundClub(desk)}/tournaments/new`);
  await desk.page.locator("summary", { hasText: "House rules" }).click();
  for (const [deals, points] of Object.entries({ 8: "", 12: "942" })) {
    await desk.page.locator("#option-rounds").fill(deals);
    assert.equal(await desk.page.getByLabel("Points for sitting out").inputValue(), points);
  }
});

test("whatever ends a public link asks first", async () => {
  const owner = await stage.desktop();
  const club = await foundClub(owner);
  await playSeason(owner, club, 1);
  const winter = { name: "Winter", from: "2025-10-01", to: "2026-03-31" };
  await owner.api("post", `/v1/clubs/${club}/seasons`, winter);
  const links = async () => (await owner.api("get", `/v1/clubs/${club}/watch-links`)).items.length;
  await owner.visit(`/clubs/${club}`);
  await owner.tap("Public link");
  await owner.tap("Revoke");
  await owner.sees("stop working for good");
  assert.equal(await links(), 1);
  await owner.tap("Revoke");
  await owner.page.getByRole("dialog").first().waitFor({ state: "hidden" });
  assert.equal(await links(), 0);

  await owner.visit(`/clubs/${club}/settings`);
  await owner.tap("Edit Winter");
  await owner.tap("Delete");
  await owner.sees("Public links that show this season stop working.");
});

test("a member who opens a tournament's settings gets no form", async () => {
  const [owner, member] = [await stage.desktop(), await stage.phone()];
  const { url, path } = await evening(owner, 0);
  const { club } = await owner.api("get", url);
  const { code } = await owner.api("post", `/v1/clubs/${club}/invitations`, { role: "member" });
  await member.api("post", "/v1/clubs/join", { code });
  await member.visit(`${path}/settings`);
  await member.sees("Only a secretary or owner");
  assert.equal(await member.page.locator("form").count(), 0);
});
