import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { foundClub, tableRows } from "./support/club.js";
import { MARKUP, heading, openMatch, showsTotals, tapCards } from "./support/pad.js";
import { useStage } from "./support/stage.js";

const stage = useStage();

const TRICK = { cards: ["SA", "C6", "S7", "S8"] };
const renege = (proof) => ({ tricks: [TRICK, { cards: ["SK", proof, null, "S6"] }] });
const pageOf = (path) => path.replace("/v1", "");
const offered = (device, name) => device.front.getByRole("button", { name, exact: true }).count();

async function named(username) {
  const phone = await stage.phone();
  await phone.api("post", "/v1/auth/register", { username, password: "trumpf buur nell" });
  return phone;
}

async function admit(owner, club, phone, role) {
  const { code } = await owner.api("post", `/v1/clubs/${club}/invitations`, { role });
  await phone.api("post", "/v1/clubs/join", { code });
}

async function letIn(owner, match, phone) {
  const { code } = await owner.api("post", `${match}/join-code`, {});
  await phone.api("post", "/v1/join", { code });
}

/** Hans, in seat 2, opens a Schieber with one round, and lets Ueli in. */
async function quarrel(hans, ueli, more) {
  const match = await openMatch(hans, "schieber", ["Vreni", "Ueli", "Hans", "Daan"], {
    rounds: [{ declarer: 1, trump: "H", trick_points: [97, 60] }],
    ...more,
  });
  await letIn(hans, match, ueli);
  return match;
}

test("the loser cannot undo the referee's ruling, and the dispute prints as one page", async () => {
  const [hans, ueli, chloe] = [await named("hans"), await named("ueli"), await named("chloe")];
  const match = await quarrel(hans, ueli);
  await letIn(hans, match, chloe);
  await hans.api("put", `${match}/referee`, { username: "chloe" });
  // His form is open before the dispute is.
  await hans.tap(/^Round 1:/);
  await hans.tap("Strike");
  await ueli.api("post", `${match}/rounds/1/disputes`, { reason: MARKUP, evidence: renege("S9") });
  await hans.sees("It stays on the sheet");
  await hans.tap("Strike");
  await hans.sees("Ask: chloe.");

  await chloe.visit(`${pageOf(match)}/disputes/1`);
  await chloe.choose("Decision", "The offender forfeits it");
  await chloe.type("Reason", "Daan saw the nine too.");
  const accused = chloe.front
    .getByRole("group", { name: "Offender" })
    .locator("label:has(:checked)");
  assert.deepEqual(await accused.allInnerTexts(), ["Hans"]);

  await hans.tap("Round 1 is disputed");
  await hans.sees("has yet to rule");
  await hans.tap("Add evidence");
  await hans.choose("What is the argument?", "Tricks");
  await hans.choose("Who is speaking?", "Hans");
  await tapCards(hans, "Ace of Shields", "6 of Acorns", "7 of Shields", "8 of Shields");
  await tapCards(hans, "King of Shields", "9 of Bells");
  await hans.sees("Someone else remembers it differently.");
  await hans.tap("Add evidence");
  await heading(chloe, "Hans says");
  await heading(chloe, "ueli says");
  const verdicts = await chloe.page.locator(".verdict strong").allInnerTexts();
  assert.deepEqual(verdicts, ["Fault proved", "Undecided", "Undecided"]);
  assert.deepEqual(await accused.allInnerTexts(), []);
  await chloe.survey("dispute-accounts");
  await chloe.choose("Offender", "Hans");
  await chloe.tap("Give the ruling");

  await hans.sees("Daan saw the nine too.");
  await hans.sees(/^Referee: chloe · /);
  await hans.sees("The round now counts: Vreni & Hans 0, Ueli & Daan 157");
  assert.match(await hans.page.locator(".written").innerText(), /Vreni & Hans 97, Ueli & Daan 60$/);
  const path = process.env.SHOTS && join(process.env.SHOTS, "dispute.pdf");
  const paper = await hans.page.pdf({ format: "A4", path });
  assert.equal(paper.toString("latin1").match(/\/Type \/Page\b/g).length, 1);

  await hans.tap("Back to the match");
  await showsTotals(hans, 0, 157);
  assert.equal(await offered(hans, "Undo"), 0);
  await hans.tap(/^Round 1:/);
  await hans.sees("Ask the referee");
  assert.equal(await offered(hans, "Correct"), 0);
  await hans.tap("Versions of this round");
  await hans.sees("Round 1 written: 97 : 60");
  const newest = await hans.page.locator(".versions > li").first().innerText();
  assert.match(newest, /corrected from 97\s:\s60 to 0\s:\s157\s+chloe · .*\s+Daan saw the nine/);
  await hans.survey("round-history");
});

test("after a ruling, a new referee needs the other scorer to agree", async () => {
  const [hans, ueli] = [await stage.phone(), await stage.phone()];
  const [elin, daan] = [await named("elin2"), await named("daan")];
  const match = await quarrel(hans, ueli);
  await letIn(hans, match, elin);
  await hans.api("put", `${match}/referee`, { username: "elin2" });
  await ueli.api("post", `${match}/rounds/1/disputes`, { reason: "Renege" });
  await elin.api("post", `${match}/disputes/1/ruling`, {
    decision: "forfeit",
    seat: 2,
    reason: "So",
  });
  await letIn(hans, match, daan);
  await ueli.visit(pageOf(match));

  await hans.tap("Share");
  await hans.choose("Access", "Who is in");
  await hans.tap("Appoint as referee");
  await hans.tap("Withdraw the proposal");
  await hans.tap("Appoint as referee");
  await hans.sees("another scorer must agree");
  await hans.survey("referee-proposed");
  await ueli.sees("daan is proposed as the new referee.");
  await ueli.survey("referee-consent");
  await ueli.tap("Decline");
  assert.equal(await offered(ueli, "Agree"), 0);
  // He changes his mind.
  await ueli.tap("Share");
  await ueli.tap("Agree");
  await ueli.page.getByText("another scorer must agree").waitFor({ state: "hidden" });
  await elin.visit(`${pageOf(match)}/history`);
  await elin.sees("Referee dismissed");
  assert.equal((await daan.api("get", `${match}/rights`)).rule, true);
});

test("a match's day is corrected by the club's clock, wherever the phone is", async () => {
  const owner = await stage.phone({ timezoneId: "America/New_York" });
  const { id: club } = await owner.api("post", "/v1/clubs", {
    name: "Bären",
    time_zone: "Europe/Zurich",
  });
  const match = await openMatch(owner, "klaberjass", ["Anna", "Beat"], { club });
  await owner.tap("This match");
  await owner.tap("Correct day or players");
  await owner.type("Played at (Europe/Zurich)", "2025-03-30T03:30");
  await owner.survey("amend-day");
  await owner.tap("Save");
  await owner.sees(/Mar.*2025/);
  assert.equal((await owner.api("get", match)).played_at, "2025-03-30T01:30:00Z");
});

test("a card taken back is saved as previewed, and the club reviews a ruling from the table", async () => {
  const [hans, ueli, owner] = [await stage.phone(), await stage.phone(), await named("elin")];
  const club = await foundClub(owner);
  await admit(owner, club, hans, "member");
  const match = await quarrel(hans, ueli, { club });
  const evidence = { tricks: [TRICK, { cards: ["SK", "S9"] }] };
  await ueli.api("post", `${match}/rounds/1/disputes`, { reason: "Renege", evidence });
  await ueli.visit(`${pageOf(match)}/disputes/1`);
  await ueli.tap("Change my evidence");
  await ueli.sees("Fault proved");
  await ueli.choose("Trick", "2");
  await ueli.page.locator("#slot-1").click();
  await ueli.tap("Take back");
  await ueli.sees("Undecided");
  await ueli.choose("Who is speaking?", "Ueli");
  await ueli.tap("Save");
  await heading(ueli, "Ruling");
  assert.deepEqual(await ueli.page.locator(".verdict strong").allInnerTexts(), ["Undecided"]);
  await ueli.tap("Withdraw my evidence");
  await ueli.tap("Withdraw my evidence");
  await ueli.sees("Add evidence");

  const fine = { decision: "penalty", seat: 1, points: 50, reason: "Cheek" };
  await hans.api("post", `${match}/disputes/1/ruling`, fine);
  await ueli.sees("Ruled from the table");
  await owner.visit(`/clubs/${club}/changes`);
  await owner.sees("Penalty for Ueli & Daan: 50");
  await owner.survey("club-changes");
  await owner.tap(/Ruled from the table/);
  await owner.tap("Review the ruling");
  await owner.type("Reason", "His own case");
  await owner.tap("Set it aside");
  await ueli.sees("His own case");
  await owner.choose("Decision", "Let the round stand");
  await owner.type("Reason", "No proof");
  await owner.tap("Give the ruling");
  await ueli.sees(/^For the club: elin/);
  await ueli.audit("dispute-reviewed");
  await ueli.tap("Back to the match");
  await showsTotals(ueli, 97, 60);
});

test("a stranger with a table's code leaves the final ranking as it is", async () => {
  const [organiser, stranger] = [await named("vreni"), await stage.phone()];
  const club = await foundClub(organiser);
  const terms = { name: "Cup", game: "klaberjass", options: { rounds: 1 }, planned_sessions: 1 };
  const evening = `/tournaments/${(await organiser.api("post", `/v1/clubs/${club}/tournaments`, terms)).id}`;
  const entrants = ["Anna", "Beat", "Chloé", "Daan"].map((name) => ({ players: [{ name }] }));
  await organiser.api("post", `/v1${evening}/entrants`, { entrants });
  const seats = [1, 3].map((first) => [first, first + 1]);
  const { tables } = await organiser.api("post", `/v1${evening}/sessions`, { tables: seats });
  const [onPaper, onPhone] = tables.map(({ match }) => `/v1/matches/${match}`);
  const unseeing = { headers: { "If-Match": "*" } };
  await organiser.api("put", `${onPaper}/totals`, { totals: [40, 122] }, unseeing);
  const round = { declarer: 0, trump: "H", card_points: [90, 62], last_trick: 0 };
  await organiser.api("post", `${onPhone}/rounds`, round);

  await stranger.api("post", "/v1/join", { code: tables[1].join_code });
  await organiser.visit(`${evening}/ranking`);
  await heading(organiser, "Ranking so far");
  await organiser.tap("Close the evening");
  await organiser.tap("Close the evening");
  await heading(organiser, "Final ranking");
  const ranking = await tableRows(organiser, "Ranking");
  await organiser.audit("evening-closed");

  for (const { join_code } of tables) {
    await stranger.page.goto(`/#/join/${join_code}`);
    await stranger.sees("This result is closed.");
    for (const name of ["Correct totals", "Void the match", "Undo"]) {
      assert.equal(await offered(stranger, name), 0);
    }
    await stranger.visit("/");
  }
  const rewrite = stranger.api("put", `${onPaper}/totals`, { totals: [162, 0] }, unseeing);
  await assert.rejects(rewrite, /You may see this match/);
  const recount = { ...round, card_points: [100, 52] };
  // At the other table he had joined before the closing.
  await assert.rejects(stranger.api("put", `${onPhone}/rounds/1`, recount, unseeing), /Ask: vreni/);
  await stranger.visit(pageOf(onPhone));
  await stranger.tap(/^Round 1:/);
  await stranger.tap("Dispute");
  await stranger.choose("Who is speaking?", "Someone else");
  await stranger.type("What happened?", "I had 70.");
  await stranger.tap("Open the dispute");
  await organiser.sees("but not final");
  await heading(organiser, "Ranking so far");
  assert.deepEqual(await tableRows(organiser, "Ranking"), ranking);

  const ruling = { decision: "correct", round: { ...round, card_points: [82, 70] }, reason: "So" };
  const confirming = { headers: { "Change-Closed": "true" } };
  await organiser.api("post", `${onPhone}/disputes/1/ruling`, ruling, confirming);
  await heading(organiser, "Final ranking");
  await organiser.visit(`${evening}/board`);
  await organiser.front.getByRole("group", { name: "Table 2" }).getByText("Changed").waitFor();
  const marked = (await tableRows(organiser, "Ranking")).map(([, name]) => /Changed/.test(name));
  assert.deepEqual(marked, [false, true, true, false]);
  await organiser.survey("board-changed");
  await stranger.tap("Back to the match");
  await stranger.tap("Changed: see who, when and why");
  await stranger.sees("Round 1 corrected from 100 : 62 to 92 : 70");
});

test("a club confirms a result, closes a season and puts a guest out; a match is resumed", async () => {
  const [owner, member] = [await stage.phone(), await stage.phone()];
  const club = await foundClub(owner);
  await admit(owner, club, member, "member");
  await owner.visit(`/clubs/${club}/settings`);
  await owner.front.getByLabel(/must be confirmed/).check();
  await owner.tap("Save");
  await owner.sees("Saved.");

  await openMatch(member, "klaberjass", ["Hans", "Ueli"], { club });
  await member.tap("This match");
  await member.tap("Abandon the match");
  await member.tap("Abandon the match");
  await member.tap("Resume the match");
  await heading(member, "Round 1");

  const old = { club, played_at: "2020-06-01T20:00:00Z", totals: [510, 300] };
  await openMatch(member, "klaberjass", ["Hans", "Ueli"], old);
  await member.sees("counts once the club has confirmed it");
  await owner.tap("Changes");
  await owner.tap(/^510/);
  await owner.tap("Confirm the result");
  await member.sees("This result is closed.");

  const days = { name: "2020", from: "2020-01-01", to: "2020-12-31" };
  const season = await owner.api("post", `/v1/clubs/${club}/seasons`, days);
  await owner.visit(`/clubs/${club}?period=${season.id}`);
  await owner.tap("Close the season");
  await owner.tap("Close the season");
  await owner.sees(/^Final\. Closed on/);
  assert.equal((await tableRows(owner, "Standings")).length, 2);

  const { id } = await member.api("get", "/v1/account");
  const remove = `Remove Guest ${id.slice(-4).toUpperCase()}`;
  await owner.tap("Members");
  await owner.tap(remove);
  await owner.sees("Revoke the open invitation too");
  await owner.audit("remove-member");
  await owner.tap(remove);
  await owner.page.locator("dialog").waitFor({ state: "detached" });
  assert.deepEqual((await owner.api("get", `/v1/clubs/${club}/invitations`)).items, []);
  assert.equal((await owner.api("get", `/v1/clubs/${club}/members`)).items.length, 1);
});
