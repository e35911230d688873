import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { tableRows } from "./support/club.js";
import { startDemo } from "./support/server.js";
import { useStage } from "./support/stage.js";

/** @import { Device } from "./support/device.js" */

const stage = useStage(startDemo);

/** @param {Device} device */
async function followLink(device) {
  await device.page.goto(stage.link);
  await device.page.locator("form button").click();
  await device.page.locator(".hero + div .item").first().waitFor();
  return (await device.api("get", "/v1/clubs")).items[0].id;
}

/** In the page: words that are split over two lines, and boxes that cut off their content. */
function blemishes() {
  const found = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (node.parentElement.closest(".spoken")) continue;
    for (const word of node.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (range.getClientRects().length > 1) found.push(`splits ${word[0]}`);
    }
  }
  for (const box of document.querySelectorAll("html, .tabs, .hero, .item, .scroll")) {
    if (box.scrollWidth > box.clientWidth + 10)
      found.push(`cuts off ${box.ariaLabel ?? box.className}`);
  }
  return [...new Set(found)];
}

test("the printed link leads to filled pages, on one device after another", async () => {
  await followLink(await stage.desktop());
  const visitor = await stage.phone();
  const club = await followLink(visitor);
  await visitor.sees("In play");
  await visitor.visit(`/clubs/${club}/members`);
  await visitor.sees("Ingrid");
  await visitor.sees("Valid until");
  await visitor.visit(`/clubs/${club}/tournaments`);
  assert.equal((await tableRows(visitor, "Season's table")).length, 13);
  await visitor.tap(/^Preisjassen/);
  await visitor.tap("Ranking");
  await visitor.sees("Talked across the table");
  await visitor.page.goto(stage.link);
  await visitor.sees("Password");
  await visitor.audit("sign-in-link");
});

for (const [locale, type, width] of [
  ["de-CH", "large", 360],
  ["fr-FR", "large", 360],
  ["nl-NL", "large", 390],
  ["de-CH", "normal", 360],
]) {
  test(`${type} type in ${locale} at ${width} pixels splits no word and cuts off nothing`, async () => {
    const phone = await stage.phone({ locale, viewport: { width, height: 740 } });
    await phone.page.addInitScript((type) => {
      localStorage.setItem("jasskeeper.preferences", JSON.stringify({ type }));
    }, type);
    const id = await followLink(phone);
    assert.equal(await phone.page.locator("html").getAttribute("data-type"), type);
    const first = async (path, query) => (await phone.api("get", path, query)).items[0].id;
    const club = `/clubs/${id}`;
    const evening = `/tournaments/${await first(`/v1${club}/tournaments`)}`;
    // The list of players is tightest while it offers "This is me".
    const { player } = await phone.api("get", `/v1${club}`);
    if (player) await phone.api("delete", `/v1${club}/players/${player}/claim`);
    const { tables } = await phone.api("get", `/v1${evening}/sessions/1`);
    const disputed = (await phone.api("get", "/v1/matches")).items.find((one) => one.disputed);
    const pages = {
      home: "/",
      new: "/new",
      referee: "/referee",
      account: "/account",
      clubs: "/clubs",
      match: `/matches/${await first("/v1/matches")}`,
      table: `/matches/${tables[0].match}`,
      scoreboard: `/matches/${tables[0].match}/board`,
      dispute: `/matches/${disputed.id}/disputes/1`,
      standings: club,
      season: `${club}?period=${await first(`/v1${club}/seasons`)}&order=points`,
      history: `${club}/history`,
      players: `${club}/players`,
      record: `${club}/players/${await first(`/v1${club}/players`)}`,
      members: `${club}/members`,
      files: `${club}/files`,
      settings: `${club}/settings`,
      tournaments: `${club}/tournaments`,
      tables: evening,
      entrants: `${evening}/entrants`,
      ranking: `${evening}/ranking`,
      board: `${evening}/board`,
      seating: `${evening}/sessions/1/seating`,
    };
    const found = [];
    for (const [name, path] of Object.entries(pages)) {
      await phone.visit(path);
      found.push(...(await phone.page.evaluate(blemishes)).map((one) => `${name} ${one}`));
      if (process.env.SHOTS) {
        await phone.page.screenshot({
          fullPage: true,
          path: join(process.env.SHOTS, `${type}-${locale}-${name}.png`),
        });
      }
    }
    assert.deepEqual(found, []);
  });
}
