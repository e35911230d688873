// The scorepad and the referee's desk, as a table works them.

import assert from "node:assert/strict";
import { patiently } from "./webdriver.js";

export const MARKUP = "<img src=x onerror=alert(1)>";

/** Sets up a match through the API and opens its pad. Returns its path in the API. */
export async function openMatch(device, game, names, more = {}) {
  const players = names.map((name) => ({ name }));
  const { id } = await device.api("post", "/v1/matches", { game, players, ...more });
  await device.visit(`/matches/${id}`);
  await device.loadEngine();
  return `/v1/matches/${id}`;
}

/** A round for any game, from its description. */
export function roundOf({ fields, count_field, promise }, { sides, every_count_needed }) {
  const counts = every_count_needed || count_field === "points" ? [70, 30, 25, 9] : [90, 40, 12];
  const values = {
    [count_field]: Array.from({ length: sides }, (_, side) =>
      counts.length === 3 && side === sides - 1 ? null : counts[side],
    ),
    ...{ declarer: 0, trump: "H", row: 1, last_trick: 0, tricks_won: [5, 4] },
    ...{ tricks_bid: 1, points_bid: promise?.bids[0], predictions: Array(sides).fill(40) },
  };
  return Object.fromEntries(
    fields.filter(({ required }) => required).map(({ name }) => [name, values[name]]),
  );
}

/** The usual round of Klaberjass, counted by Müller, not yet saved. */
export async function enterRound(device, declarer, trump, points, lastTrick) {
  await device.choose("Declarer", declarer);
  await device.choose("Trump", trump);
  await device.type("Card points: Müller", points);
  await device.choose("Last trick", lastTrick);
}

/** Writes a player's meld by its worth, in a game that calls them Weis. */
export async function meld(device, player, points) {
  const row = (await device.group("Weis")).getByRole("group", { name: player, exact: true });
  await row.getByRole("button", { name: new RegExp(`, ${points}$`) }).click();
}

/** Taps a number into the pad's own keypad. */
export async function tapNumber(device, number) {
  const keypad = device.front.getByRole("group", { name: "Keypad" });
  for (const key of String(number)) {
    await keypad.getByRole("button", { name: key === "-" ? "Minus" : key, exact: true }).click();
  }
}

export const pickGame = (device, game) =>
  device.ready.getByLabel("Game", { exact: true }).selectOption(game);

export const heading = (device, name) =>
  device.ready.getByRole("heading", { name, exact: true }).waitFor();

/** Saves the round, and waits for the form of the next. */
export async function save(device, next) {
  await device.tap("Save");
  await heading(device, `Round ${next}`);
}

/** The totals change before the server answers, and the dialog takes every tap until it has. */
export async function saveCorrection(device) {
  await device.tap("Save");
  await device.page.getByRole("dialog").waitFor({ state: "hidden" });
}

export const showsTotals = (device, ...totals) => shows(device, ".slate .total", totals);

export const showsPreview = (device, ...score) => shows(device, ".preview b", score);

/** Waits until the elements end in these numbers. */
async function shows(device, selector, numbers) {
  const read = async () =>
    (await device.page.locator(selector).allTextContents()).map((text) =>
      Number(text.replace("−", "-").match(/-?\d+(?=\s*$)/)),
    );
  await patiently(async () => assert.deepEqual(await read(), numbers));
}

/** Two taps on one spot, whatever stands there by the second. */
export async function tapTwice(device, name) {
  const button = device.ready.getByRole("button", { name, exact: true }).first();
  await button.click({ trial: true });
  // The page sees that trial as a tap, and would take the first real one for its second half.
  await device.page.locator("html:not(.tapped)").waitFor();
  const { x, y, width, height } = await button.boundingBox();
  // Sent together, so that the second is in time on the slowest machine.
  await device.page.mouse.dblclick(x + width / 2, y + height / 2);
}

/** Taps cards into the evidence; `null` leaves a gap. */
export async function tapCards(device, ...names) {
  for (const name of names) {
    if (name === null) await device.tap("Leave a gap");
    else await device.ready.getByRole("toolbar").getByRole("button", { name }).click();
  }
}

/** The link that the share dialog offers for scoring or for watching. */
export async function sharedLink(device, purpose) {
  await device.tap("Share");
  await device.choose("Access", purpose);
  return device.front.getByLabel("Link", { exact: true }).inputValue();
}
