// The main flows in the two other engines: offline from the first tap, a reload, the sync, live
// updates and the referee's desk. And a page that the browser freezes for its Back button.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startLink } from "../support/link.js";
import { startServer } from "../support/server.js";
import { BROWSERS, patiently, startBrowser } from "../support/webdriver.js";

const named = (name) => `//*[self::a or self::button][normalize-space()="${name}"]`;
const labelled = (label) => `//input[@id=//label[.="${label}"]/@for]`;
const chip = (group, name) => `//fieldset[legend="${group}"]//label[contains(., "${name}")]/input`;
const text = (words) => `//*[contains(text(), "${words}")]`;
const COUNT = '//input[@aria-label="Card points: Müller"]';

for (const [name, kind] of Object.entries(BROWSERS)) {
  test(`${name} plays offline, syncs once, follows the feed and referees`, async (t) => {
    const server = await startServer();
    t.after(server.stop);
    const link = await startLink(server.url);
    t.after(link.stop);
    const browser = await startBrowser(kind);
    t.after(browser.stop);

    const shows = (totals) =>
      patiently(async () => {
        const script = "return [...document.querySelectorAll('.total')].map((e) => e.textContent)";
        assert.deepEqual((await browser.run(script)).map(Number), totals);
      });
    const api = (method, ...rest) =>
      browser.run(
        `return import("/app/src/shell/api.js").then(({ api }) => api.${method}(...arguments))`,
        ...rest,
      );
    async function play(points) {
      await browser.click(chip("Declarer", "Müller"));
      await browser.type(COUNT, points);
      await browser.click(chip("Last trick", "Müller"));
      await browser.click(named("Save"));
    }

    await browser.visit(link.url);
    await patiently(async () => {
      assert.ok(await browser.run("return Boolean(navigator.serviceWorker.controller)"));
    });
    link.cut();
    await browser.reload();
    await browser.click(named("New match"));
    await browser.type(labelled("Player 1"), "Müller");
    await browser.click(named("Start the match"));
    await play("192");
    await browser.waitFor(text("192 cannot be one"));
    await play("92");
    await shows([102, 60]);
    await browser.click('//*[@id="round-1"]');
    await browser.click(named("Correct"));
    await browser.waitFor(`//dialog${COUNT}`);
    await browser.type(COUNT, "100");
    await browser.click(named("Save"));
    await shows([110, 52]);
    await browser.reload();
    await shows([110, 52]);

    link.mend();
    const { id } = await patiently(async () => {
      const [match] = (await api("get", "/v1/matches")).items;
      assert.deepEqual([match.totals, match.version], [[110, 52], 3]);
      return match;
    });
    const round = { declarer: 1, trump: "D", card_points: [40, null], last_trick: 1 };
    await api("post", `/v1/matches/${id}/rounds`, round);
    await shows([150, 174]);

    link.cut();
    await browser.visit(`${link.url}/#/referee`);
    await browser.click(chip("What is the argument?", "Tricks"));
    await browser.click(chip("Declarer", "Player 1"));
    await browser.click(chip("Trump", "Hearts"));
    await browser.click(
      '//*[@role="toolbar"]//button[descendant-or-self::*[@aria-label="Ace of Spades"] or contains(., "Ace of Spades")]',
    );
    await browser.waitFor(text("Undecided"));
  });

  test(`${name} opens the pad after a page was left in the middle of a write`, async (t) => {
    const server = await startServer();
    t.after(server.stop);
    const browser = await startBrowser(kind);
    t.after(browser.stop);
    const withDisk = (code) =>
      browser.run(`return import("/app/src/shell/client.js").then(({ client: { disk } }) => {
        const count = () => disk.change("count", (before = 0) => before + 1);
        ${code}
      })`);

    await browser.visit(server.url);
    await browser.waitFor(named("New match"));
    await withDisk(`
      addEventListener("visibilitychange", count);
      addEventListener("pagehide", count);
      const goOn = () => count().then(goOn);
      return count().then(() => void goOn());`);
    await browser.visit(`${server.url}/?again`);
    await browser.waitFor(named("New match"));
    const counted = await withDisk("return count()");
    assert.ok(counted > 1, `${counted}`);

    await browser.back();
    await browser.waitFor(named("New match"));
    assert.ok((await withDisk("return count()")) > counted);

    await withDisk("return new Promise((held) => disk.lock(() => new Promise(() => held())))");
    await browser.visit(`${server.url}/?once-more`);
    await browser.waitFor(named("New match"));
    assert.ok((await withDisk("return disk.lock(count)")) > counted);
  });
}
