// The pad against a slate and a piece of chalk: its taps are counted, and its screen is measured.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { chalk } from "../../web/src/round/z.js";
import { foundClub } from "./support/club.js";
import {
  heading,
  meld,
  openMatch,
  pickGame,
  roundOf,
  save,
  sharedLink,
  showsTotals,
  tapNumber,
  tapTwice,
} from "./support/pad.js";
import { useStage } from "./support/stage.js";

const stage = useStage();
const SMALL = { viewport: { width: 360, height: 640 } };
const FOUR = ["Vreni", "Ueli", "Chloé", "Daan"];
const COUNT = "Points with the last trick: Vreni & Chloé";
const ROUND = { trick_points: [97, 60] };

const tapBox = (phone, label) => phone.front.getByLabel(label, { exact: true }).click();

/** The taps that the page gets meanwhile, besides those on digits. */
async function tapsOf({ page }, act) {
  await page.evaluate(() => {
    window.taps = [];
    window.note ??= ({ target }) => window.taps.push(target.closest(".key")?.textContent ?? "");
    addEventListener("pointerdown", window.note, true);
  });
  await act();
  return (await page.evaluate(() => window.taps)).filter((key) => !/\d/.test(key)).length;
}

test("a Schieber round takes two taps besides its digits, and a Klaberjass round four", async () => {
  const phone = await stage.phone(SMALL);
  await openMatch(phone, "schieber", FOUR);
  const schieber = await tapsOf(phone, async () => {
    await tapBox(phone, COUNT);
    await tapNumber(phone, 110);
    await save(phone, 2);
  });
  await showsTotals(phone, 110, 47);

  await openMatch(phone, "klaberjass", ["Müller", "Bjørn"]);
  const klaberjass = await tapsOf(phone, async () => {
    await phone.choose("Declarer", "Müller");
    await tapBox(phone, "Card points: Müller");
    await tapNumber(phone, 92);
    await phone.choose("Last trick", "Müller");
    await save(phone, 2);
  });
  await showsTotals(phone, 102, 60);
  assert.deepEqual({ schieber, klaberjass }, { schieber: 2, klaberjass: 4 });
});

test("in every game the totals, the entry, the last round and Undo share one screen", async () => {
  const phone = await stage.phone(SMALL);
  for (const game of (await phone.api("get", "/v1/games")).items) {
    const layout = game.tables.at(-1);
    await openMatch(phone, game.id, FOUR.slice(0, layout.seats), {
      rounds: [roundOf(game, layout)],
    });
    await heading(phone, "Round 2");
    const parts = ".slate .total, #last-round, #undo, .entry :is(input, button):visible";
    const unreachable = await phone.page.locator(parts).evaluateAll((all) =>
      all.flatMap((part) => {
        const { x, y, width, height, bottom } = part.getBoundingClientRect();
        const top = document.elementFromPoint(x + width / 2, y + height - 4);
        const isLarge = height >= (part.closest("form") ? 40 : 30);
        return bottom <= innerHeight && part.contains(top) && isLarge ? [] : part.outerHTML;
      }),
    );
    assert.deepEqual(unreachable, [], game.id);
    assert.equal(await phone.page.locator("#last-round, #undo").count(), 2);
  }
});

test("at 320 pixels in large type no score is cut off, and no name breaks", async () => {
  const phone = await stage.phone({ viewport: { width: 320, height: 568 } });
  await phone.visit("/account");
  await phone.choose("Type size", "Large");
  const names = ["Annemarie", "Hansruedi", "Bartholomäus", "Wilhelmina"];
  await openMatch(phone, "free", names, {
    options: { target: 50_000 },
    rounds: [{ points: [1234, -2345, 3456, 9876] }],
  });
  await showsTotals(phone, 1234, -2345, 3456, 9876);
  const misfits = await phone.page.locator(".slate .total, .slate .who").evaluateAll((all) =>
    all.flatMap((part) => {
      const text = document.createRange();
      text.selectNodeContents(part);
      const lines = new Set([...text.getClientRects()].map(({ y }) => y)).size;
      const isCut = part.matches(".total") && part.scrollWidth > part.clientWidth;
      return isCut || lines > 1 ? part.textContent : [];
    }),
  );
  assert.deepEqual(misfits, []);
  await phone.audit("large-type");
});

test("the same table starts with one tap the next week", async () => {
  const phone = await stage.phone(SMALL);
  const played_at = new Date(Date.now() - 7 * 24 * 3600_000).toISOString();
  await openMatch(phone, "schieber", FOUR, { played_at, options: { target: 90 }, rounds: [ROUND] });
  // As Safari does after a week, while the account's cookie stays.
  await phone.visit("/");
  await phone.page.evaluate(async (module) => {
    const { kept } = (await import(module)).client;
    await kept.forget(kept.ids[0]);
  }, "/app/src/shell/client.js");
  await phone.page.reload();
  await phone.sees("Schieber: Vreni, Ueli, Chloé, Daan");
  await phone.audit("home-again");
  const taps = await tapsOf(phone, async () => {
    await phone.tap(/^The same table again/);
    await heading(phone, "Round 1");
  });
  assert.equal(taps, 1);
  await phone.sees("To 90 points");
  await phone.sees("Vreni & Chloé");
});

test("a Weis reaches every phone and the scoreboard at once, counts once, and can go out", async () => {
  const [phone, other, board] = [
    await stage.phone(SMALL),
    await stage.phone(),
    await stage.desktop(),
  ];
  const match = await openMatch(phone, "schieber", FOUR, { options: { target: 200 } });
  await other.page.goto(await sharedLink(phone, "Score"));
  await phone.tap("Close");
  await board.page.goto(await sharedLink(phone, "Watch"));
  await phone.tap("Close");
  const allShow = (...totals) =>
    Promise.all([phone, other, board].map((device) => showsTotals(device, ...totals)));

  await phone.group("Weis");
  await tapTwice(phone, "Run of 4, 50");
  await allShow(50, 0);
  await other.tick("Stöck", "Daan");
  await allShow(50, 20);
  await phone.tap("Undo");
  await allShow(50, 0);
  await other.type(COUNT, 97);
  await save(other, 2);
  await heading(phone, "Round 2");
  await allShow(147, 60);

  await meld(phone, "Chloé", 100);
  await allShow(247, 60);
  await phone.audit("going-out");
  await phone.tap("Go out now: Vreni & Chloé");
  await heading(other, "Vreni & Chloé win");
  assert.deepEqual((await phone.api("get", match)).totals, [247, 60]);
});

test("without reception a Weis counts at once too, and is multiplied once trump is known", async () => {
  const phone = await stage.phone(SMALL);
  const match = await openMatch(phone, "schieber", FOUR, { options: { multipliers: { D: 2 } } });
  await phone.page.context().setOffline(true);
  await meld(phone, "Ueli", 50);
  await showsTotals(phone, 0, 50);
  await phone.choose("Trump", "Bells ×2");
  await showsTotals(phone, 0, 100);
  await phone.type(COUNT, 97);
  await save(phone, 2);
  await showsTotals(phone, 194, 220);
  await phone.sees("waits for reception");
  await phone.page.context().setOffline(false);
  await phone.front.locator(".standing .notice").waitFor({ state: "hidden" });
  assert.deepEqual((await phone.api("get", match)).totals, [194, 220]);
});

test("a tap on the Z writes a Weis, and the Z shows the ledger in strokes", async () => {
  const phone = await stage.phone(SMALL);
  const match = await openMatch(phone, "schieber", FOUR, { rounds: [{ trick_points: [125, 32] }] });
  await phone.tap("Slate with the Z");
  const strokes = (side, name) =>
    phone.front.getByRole("region", { name: side }).getByRole("img", { name }).waitFor();
  await strokes("Vreni & Chloé", "1 × 100, 0 × 50, 1 × 20, 5");
  assert.equal(await tapsOf(phone, () => phone.tap("Daan 50, Weis")), 1);
  await strokes("Ueli & Daan", "0 × 100, 1 × 50, 1 × 20, 12");
  await phone.tap("Chloé Stöck");
  await strokes("Vreni & Chloé", "1 × 100, 0 × 50, 2 × 20, 5");
  await phone.audit("z");
  const taps = await tapsOf(phone, async () => {
    await phone.tap("Write the count of Ueli & Daan");
    await tapNumber(phone, 100);
    await phone.tap("Save");
    await strokes("Ueli & Daan", "1 × 100, 1 × 50, 1 × 20, 12");
  });
  assert.equal(taps, 2);
  const { totals, rounds } = await phone.api("get", match);
  assert.deepEqual([totals, rounds[1].melds[0].seat, rounds[1].bela], [[202, 182], 3, 2]);
});

test("the strokes of a Z add up to its total, whatever is written", () => {
  const amounts = [157, 19, -40, 20, 257, -500, 63, 50, 0, 771];
  for (let step = 1; step < amounts.length; step++) {
    const written = amounts.map((_, at) => amounts[(at * step) % amounts.length]);
    for (const some of written.map((_, at) => written.slice(0, at + 1))) {
      const slate = chalk(some);
      const total = some.reduce((sum, one) => sum + one);
      assert.equal(100 * slate[100] + 50 * slate[50] + 20 * slate[20] + slate.rest, total);
      assert.ok(slate.rest < 20 && (slate.rest >= 0 || slate.rest === total), String(some));
    }
  }
});

test("a free slate takes any numbers, and so do totals from paper", async () => {
  const phone = await stage.phone(SMALL);
  await phone.visit("/new");
  await pickGame(phone, "free");
  await phone.choose("Number of players", "3");
  for (const seat of [1, 2, 3]) await phone.type(`Player ${seat}`, "Anna");
  await phone.tap("Start the match");
  await phone.sees("3 players are called Anna");
  await phone.tap("Cancel");
  await phone.type("Player 2", "Beat");
  await phone.type("Player 3", "Cla");
  await phone.front.getByLabel("Way of playing").selectOption("free_lowest");
  await phone.tap("Start the match");
  await phone.sees("12 rounds, lowest wins");
  await tapBox(phone, "Points: Anna");
  await tapNumber(phone, -119);
  await phone.tap("Delete a digit");
  await phone.tap("Next box");
  await tapNumber(phone, 40);
  await save(phone, 2);
  await showsTotals(phone, -11, 40, 0);

  await phone.tap("This match");
  await phone.tap("Enter totals from paper");
  for (const total of [12, -30, 7]) {
    await phone.tap("Next box");
    await tapNumber(phone, total);
  }
  await phone.audit("paper-totals");
  await phone.tap("Save");
  await heading(phone, "Beat wins");
  await showsTotals(phone, 12, -30, 7);
});

test("the way of playing is named only while the rules are just those", async () => {
  const phone = await stage.phone();
  await phone.visit("/new");
  await pickGame(phone, "coiffeur");
  const way = () => phone.front.locator("#way-of-playing option:checked").textContent();
  assert.equal(await way(), "Eight rows");
  await phone.front.getByText("House rules", { exact: true }).click();
  await phone.front.getByLabel("9.").selectOption("slalom");
  assert.equal(await way(), "Your own rules");
});

test("a Klaverjas table chooses its style, and its names before the server has the match", async () => {
  const phone = await stage.phone(SMALL);
  await openMatch(phone, "schieber", FOUR);
  await phone.visit("/new");
  await pickGame(phone, "klaverjas");
  await phone.tap("Start the match");
  await phone.front.locator("select:invalid:focus").waitFor();
  await phone.audit("new-klaverjas");
  await phone.front.getByLabel("Style").selectOption("Amsterdam");
  await phone.page.context().setOffline(true);
  await phone.tap("Start the match");
  await phone.tap("This match");
  await phone.tap("Correct day or players");
  await phone.type("Player 1", "Daan");
  await phone.tap("Save");
  await phone.sees("Daan & Player 3");
  await phone.page.context().setOffline(false);
  await phone.front.locator(".standing .notice").waitFor({ state: "hidden" });
  await phone.page.evaluate(async (module) => {
    await (await import(module)).client.outbox.flushAll();
  }, "/app/src/shell/client.js");
  const { options, players } = await phone.api("get", `/v1/matches/${phone.page.url().slice(-36)}`);
  assert.deepEqual([options.style, players[0].name], ["amsterdam", "Daan"]);
});

test("a walkover is called one on its pad and in lists, and cannot be resumed", async () => {
  const phone = await stage.phone();
  const club = await foundClub(phone);
  const tournaments = `/v1/clubs/${club}/tournaments`;
  const { id } = await phone.api("post", tournaments, { name: "Cup", game: "klaberjass" });
  const evening = `/v1/tournaments/${id}`;
  const entrants = ["Anna", "Beat"].map((name) => ({ players: [{ name }] }));
  await phone.api("post", `${evening}/entrants`, { entrants });
  const { tables } = await phone.api("post", `${evening}/sessions`, {});
  const player = await stage.phone();
  await player.page.goto(tables[0].join_url);
  await heading(player, "Round 1");
  await phone.api("put", `${evening}/sessions/1/tables/1/walkover`, { absent: [1] });
  await player.visit("/");
  await player.front.getByRole("link", { name: /Walkover/ }).waitFor();
  await phone.visit(`/clubs/${club}/history`);
  await phone.front.getByRole("link", { name: /Walkover/ }).waitFor();
  await phone.visit(`/matches/${tables[0].match}`);
  await heading(phone, "Walkover");
  assert.equal(await phone.front.getByText("Changed").count(), 0);
  assert.equal(await phone.front.getByRole("button", { name: "Resume the match" }).count(), 0);
});

test("an evening is passed on as a picture, and moved into a club", async () => {
  const phone = await stage.phone(SMALL);
  const club = await foundClub(phone);
  await openMatch(phone, "schieber", FOUR, { options: { target: 90 }, rounds: [ROUND] });
  await phone.tap("Rematch");
  await phone.type(COUNT, 30);
  await phone.tap("Save");
  await heading(phone, "Ueli & Daan win");

  await phone.tap("Share");
  await phone.front.getByRole("img", { name: "Ueli & Daan 127, Vreni & Chloé 30" }).waitFor();
  await phone.audit("share-picture");
  const download = phone.page.waitForEvent("download");
  await phone.tap("Send the evening");
  assert.equal((await readFile(await (await download).path())).toString("latin1", 1, 4), "PNG");
  await phone.tap("Close");

  await phone.tap("This match");
  await phone.tap("Move into a club");
  await phone.sees("New to the club: Vreni, Ueli, Chloé, Daan");
  await phone.audit("move-into-club");
  await phone.tap("Move");
  await phone.sees(/Jassclub Rössli/);
  const { items } = await phone.api("get", `/v1/clubs/${club}/standings`);
  assert.deepEqual(
    items.map(({ played, won }) => [played, won]),
    Array(4).fill([2, 1]),
  );
});

test("the screen is kept awake from the first tap, where the browser wants one", async () => {
  const phone = await stage.phone();
  await phone.page.addInitScript(() => {
    window.locks = 0;
    addEventListener("pointerup", () => (window.isTouched = true));
    navigator.wakeLock.request = async () => {
      if (!window.isTouched) throw new DOMException("", "NotAllowedError");
      window.locks += 1;
      return { released: false, release() {} };
    };
  });
  await openMatch(phone, "schieber", FOUR);
  await tapBox(phone, COUNT);
  await tapNumber(phone, 97);
  assert.equal(await phone.page.evaluate(() => window.locks), 1);
});
