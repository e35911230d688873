import assert from "node:assert/strict";
import { test } from "node:test";
import { foundClub, playSeason, tableRows } from "./support/club.js";
import { useStage } from "./support/stage.js";

const stage = useStage();
const MARKUP = "<img src=x onerror=alert(1)>";

test("a secretary founds a club, enters an old match and invites a member", async () => {
  const owner = await stage.phone({ timezoneId: "Pacific/Auckland" });
  await owner.visit("/clubs");
  await owner.audit("clubs-none");
  await owner.tap("Create the club");
  await owner.sees("A name cannot be empty.");
  await owner.type("Name of the club", "Jassclub Rössli");
  await owner.tap("Create the club");
  await owner.sees("No finished match here yet.");
  await owner.audit("club-empty");

  await owner.tap("History");
  await owner.tap("Enter an old match");
  await owner.type("Date", "2026-01-09");
  for (const [index, [name, points]] of [
    ["Müller", "512"],
    [MARKUP, "−40"],
  ].entries()) {
    const side = owner.front.getByRole("group", { name: `Side ${index + 1}` });
    await side.getByLabel("Player").fill(name);
    await side.getByLabel("Points").fill(points);
  }
  await owner.audit("club-old-match");
  await owner.tap("Save");
  await owner.sees("9 Jan 2026");
  await owner.tap("Standings");
  assert.deepEqual(await tableRows(owner, "Standings"), [
    ["1", "Müller", "1", "1", "27.6"],
    ["2", MARKUP, "1", "0", "22.4"],
  ]);

  await owner.tap("Members");
  await owner.tap("Make a code");
  const link = await owner.front.getByLabel("Link").inputValue();
  await owner.audit("club-code");
  const member = await stage.phone();
  await member.page.goto(link);
  await member.sees("You are invited");
  await member.audit("club-invitation");
  await member.tap("Join");
  await member.sees("Find your name");
  await member.audit("club-claim");
  await member.tap(/This is me ?: Müller/);
  await member.sees(/^You$/);
  assert.equal(await member.page.getByRole("link", { name: "Settings" }).count(), 0);

  await owner.page.reload();
  await owner.tap("Edit Müller");
  await owner.front.getByLabel("Role").selectOption("Referee");
  await owner.tap("Save");
  await owner.sees(/^Referee · since/);
  await owner.audit("club-members");
  await member.tap("Members");
  await member.tap("Leave the club");
  await member.tap("Leave the club");
  await member.sees("You do not belong to one yet.");
});

test("seasons, house rules and a merge are kept from the pages", async () => {
  const device = await stage.phone();
  const club = await foundClub(device);
  /** @type {(day: string, names: string[]) => Promise<unknown>} */
  const enter = (day, names) =>
    device.api("post", "/v1/matches", {
      club,
      game: "klaberjass",
      played_at: `${day}T19:00:00Z`,
      players: names.map((name) => ({ name })),
      totals: [510, 300],
    });
  await enter("2025-05-02", ["Bjørn", "Müller"]);
  await enter("2025-11-07", ["Müller", "Bjørn"]);
  await enter("2026-01-09", ["Mueller", "Bjørn"]);

  await device.visit(`/clubs/${club}/settings`);
  await device.tap("New season");
  await device.type("Name", "Winter");
  await device.type("From", "2025-10-01");
  await device.type("To", "2025-03-31");
  await device.tap("Save");
  await device.sees("The period ends before it begins.");
  await device.audit("club-season");
  await device.type("To", "2026-03-31");
  await device.tap("Save");
  await device.tap("Edit Klaberjass");
  await device.front.locator("#option-target").fill("750");
  await device.audit("club-house-rules");
  await device.tap("Save");
  await device.sees("Saved.");
  const { house_rules } = await device.api("get", `/v1/clubs/${club}`);
  assert.deepEqual(house_rules, { klaberjass: { target: 750 } });

  await device.tap("Players");
  await device.tap("Edit Mueller");
  await device.front.getByText("Entered twice?").click();
  const into = device.front.getByLabel("Is the same person as");
  await into.selectOption("Bjørn");
  await device.tap("Merge");
  await device.sees("sat in one match on 2026-01-09");
  await device.audit("club-merge");
  await into.selectOption("Müller");
  await device.tap("Merge");

  await device.tap("Standings");
  await device.front.getByLabel("Period").selectOption("Winter");
  await device.page.locator(".change").first().waitFor();
  const counts = (await tableRows(device, "Standings")).map((row) => row.slice(1, 4));
  assert.deepEqual(counts, [
    ["Müller", "2", "2"],
    ["Bjørn", "2", "0"],
  ]);
});

for (const size of /** @type {const} */ (["phone", "desktop"])) {
  test(`a season fills every page on a ${size}`, async () => {
    const device = await stage[size]({ colorScheme: size === "phone" ? "light" : "dark" });
    const club = await foundClub(device);
    await playSeason(device, club, 36);
    await device.visit(`/clubs/${club}`);
    await device.audit("club-standings");

    await device.tap("Müller");
    await device.page.locator(".chart polyline").waitFor();
    const [, played] = await device.page.locator(".figures dd").allInnerTexts();
    assert.notEqual((await tableRows(device, "Best partners")).length, 0);
    await device.audit("club-record");
    const matches = device.page.locator("main a.item");
    await device.tap("Matches");
    await device.sees("Enter an old match");
    assert.equal(await matches.count(), Number(played));
    await device.audit("club-history");
    await device.front.getByLabel("Player").selectOption("Everyone");
    await device.tap("Show older matches");
    await matches.nth(35).waitFor();
    assert.equal(await matches.count(), 36);

    for (const tab of ["Players", "Members", "Files", "Settings"]) {
      await device.tap(tab);
      await device.page.locator("[aria-current=page]", { hasText: tab }).waitFor();
      await device.audit(`club-tab-${tab.toLowerCase()}`);
    }
  });
}
