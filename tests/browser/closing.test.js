import assert from "node:assert/strict";
import { test } from "node:test";
import { foundClub, tableRows } from "./support/club.js";
import { useStage } from "./support/stage.js";

const stage = useStage();
const UNSEEING = { headers: { "If-Match": "*" } };

/** @typedef {import("./support/device.js").Device} Device */

/** @type {(owner: Device, club: string, role: string) => Promise<Device>} */
async function admit(owner, club, role) {
  const { code } = await owner.api("post", `/v1/clubs/${club}/invitations`, { role });
  const phone = await stage.phone();
  await phone.api("post", "/v1/clubs/join", { code });
  return phone;
}

/** @type {(device: Device, club: string, names: string[]) => Promise<{id: string}>} */
const enterWin = (device, club, names) =>
  device.api("post", "/v1/matches", {
    club,
    game: "klaberjass",
    played_at: "2020-06-01T20:00:00Z",
    players: names.map((name) => ({ name })),
    totals: [510, 300],
  });

test("a secretary is warned before a closed season changes, and everyone sees that it did", async () => {
  const owner = await stage.phone();
  const club = await foundClub(owner);
  const url = `/v1/clubs/${club}`;
  const { id } = await enterWin(owner, club, ["Fritz", "Beat"]);
  const players = ["Anna", "Beat"].map((name) => ({ name }));
  await owner.api("patch", `/v1/matches/${id}`, { players }, UNSEEING);
  await enterWin(owner, club, ["Anni", "Chloé"]);
  const cup = await owner.api("post", `${url}/tournaments`, { name: "Cup", game: "klaberjass" });
  const entrants = [{ players: [{ name: "Beat" }] }];
  await owner.api("post", `/v1/tournaments/${cup.id}/entrants`, { entrants });
  const fine = { entrant: 1, points: 50, reason: "Late" };
  await owner.api("post", `/v1/tournaments/${cup.id}/penalties`, fine);
  const days = { name: "2020", from: "2020-01-01", to: "2020-12-31" };
  const season = await owner.api("post", `${url}/seasons`, days);
  await owner.api("post", `${url}/seasons/${season.id}/close`);

  await owner.visit(`/clubs/${club}/players`);
  await owner.tap("Edit Anni");
  await owner.front.getByText("Entered twice?").click();
  await owner.front.getByLabel("Is the same person as").selectOption("Anna");
  await owner.tap("Merge");
  await owner.sees("This changes what has been closed: 2020.");
  await owner.audit("closed-warning");
  await owner.tap("Cancel");
  assert.equal((await owner.api("get", `${url}/standings?season=${season.id}`)).items.length, 4);
  await owner.tap("Merge");
  await owner.tap("Change it all the same");
  await owner.page.locator("dialog").waitFor({ state: "detached" });

  await owner.tap("Changes");
  await owner.sees("Anna in place of Fritz.");
  await owner.sees("Penalty for Beat in “Cup”: 50");
  await owner.sees(/2020: Beat 3.→.2, Chloé 3.→.2/);
  await owner.audit("closed-changes");
  await owner.tap(/^Merging a player into Anna/);
  await owner.sees(/^Final\. Closed on/);
  assert.deepEqual((await tableRows(owner, "Standings"))[0].slice(1, 4), ["Anna", "2", "2"]);

  // The pad sends its correction through the outbox.
  await owner.visit(`/matches/${id}`);
  await owner.tap("Correct totals");
  await owner.type("Beat", 600);
  await owner.tap("Save");
  await owner.sees("This changes what has been closed: 2020.");
  await owner.tap("Change it all the same");
  await owner.sees("Beat wins");
  await owner.visit(`/clubs/${club}/changes`);
  await owner.sees("A changed result went into a closed table");
});

test("a claim and a result wait for the secretary, and Settings is not a member's", async () => {
  const owner = await stage.phone();
  const club = await foundClub(owner);
  await owner.api("patch", `/v1/clubs/${club}`, { confirms_results: true });
  const member = await admit(owner, club, "member");
  await enterWin(member, club, ["Hans", "Ueli"]);
  await member.visit(`/clubs/${club}/history`);
  await member.sees("Not confirmed");
  assert.equal(await member.page.locator(".winner").count(), 0);
  await member.audit("history-unconfirmed");
  await member.visit(`/clubs/${club}/settings`);
  await member.sees("Only a secretary or owner changes");
  assert.equal(await member.page.locator("main form").count(), 0);

  await member.tap("Players");
  await member.tap(/This is me ?: Hans/);
  await member.sees("Not confirmed yet");
  await owner.visit(`/clubs/${club}/players`);
  await owner.sees("says: this is me");
  await owner.audit("claim-waits");
  await owner.tap(/Confirm ?: Hans/);
  await owner.sees("really Hans?");
  await owner.tap("Confirm");
  await owner.page.getByText("says: this is me").waitFor({ state: "detached" });
  await member.page.reload();
  await member.tap("Edit Hans");
  await member.type("Name", "Hans M.");
  await member.tap("Save");
  await member.sees("Hans M.");
});

test("demoting a secretary warns that links end, and a guest shuts the others out", async () => {
  const owner = await stage.phone();
  const club = await foundClub(owner);
  const secretary = await admit(owner, club, "secretary");
  const links = async () => (await owner.api("get", `/v1/clubs/${club}/watch-links`)).items.length;
  await owner.api("post", `/v1/clubs/${club}/watch-links`);
  const tag = (await secretary.api("get", "/v1/account")).id.slice(-4).toUpperCase();
  await owner.visit(`/clubs/${club}/members`);
  await owner.tap(`Edit Guest ${tag}`);
  await owner.front.getByLabel("Role").selectOption("Member");
  await owner.tap("Save");
  await owner.sees("All public links of the club end");
  assert.equal(await links(), 1);
  await owner.tap("Change the role");
  await owner.sees(/^Member · since/);
  assert.equal(await links(), 0);

  await owner.api("post", "/v1/auth/recovery-code", {});
  await owner.visit("/account");
  await owner.sees("You have a code");
  await owner.audit("account-devices");
  await owner.tap("Sign out everywhere else");
  await owner.tap("Sign out everywhere else");
  await owner.sees("A code on paper");
});
