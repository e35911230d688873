import assert from "node:assert/strict";
import { test } from "node:test";
import { openMatch, showsTotals } from "./support/pad.js";
import { useStage } from "./support/stage.js";

const stage = useStage();
const ROUND = { declarer: 0, trump: "H", card_points: [92, 60], last_trick: 0 };

/** Two touches on one spot, the second as soon as the page has answered the first. */
async function touchTwice({ page, front }, name) {
  const button = front.getByRole("button", { name, exact: true }).first();
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  // The page's clock stands still, so the second touch is in time on the slowest machine.
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.touchscreen.tap(x + 0.75 * width, y + height / 2);
  await page.touchscreen.tap(x + 0.75 * width + 6, y + height / 2 - 4);
  await page.clock.resume();
}

for (const [menu, name, question] of [
  ["This match", "Delete the match", "It is deleted for good"],
  ["This match", "Abandon the match", "It ends without a winner"],
  [undefined, "Undo", "It stays on the sheet"],
]) {
  test(`a double tap on “${name}” leaves its question open`, async () => {
    const phone = await stage.phone({ viewport: { width: 360, height: 640 } });
    await phone.page.clock.install();
    const match = await openMatch(phone, "klaberjass", ["Müller", "Bjørn"], { rounds: [ROUND] });
    await showsTotals(phone, 102, 60);
    if (menu) await phone.tap(menu);
    await touchTwice(phone, name);
    await phone.sees(question);
    await phone.tap("Cancel");
    const { status, totals } = await phone.api("get", match);
    assert.deepEqual([status, totals], ["playing", [102, 60]]);
  });
}

test("a click counts although news draws its button again before the mouse is up", async () => {
  const desktop = await stage.desktop();
  const match = await openMatch(desktop, "klaberjass", ["Müller", "Bjørn"], { rounds: [ROUND] });
  await desktop.page.locator("#undo").hover();
  await desktop.page.mouse.down();
  await desktop.api("post", `${match}/rounds`, ROUND);
  await showsTotals(desktop, 204, 120);
  await desktop.page.mouse.up();
  await desktop.sees("It stays on the sheet");
  assert.equal(await desktop.page.locator("dialog").count(), 1);
});
