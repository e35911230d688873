import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { enterRound, heading, openMatch, save, sharedLink, showsTotals } from "./support/pad.js";
import { INSECURE_HOST, useStage } from "./support/stage.js";

const stage = useStage();
const NAMES = ["Müller", "Bjørn"];

test("from the first visit to the first saved round takes under 150 KB, all from the server", async (t) => {
  const phone = await stage.phone();
  await phone.visit("/");
  const transferred = async () => {
    const entries = await phone.page.evaluate(() =>
      ["navigation", "resource"].flatMap((type) =>
        performance.getEntriesByType(type).map((entry) => entry.toJSON()),
      ),
    );
    for (const { name } of entries) assert.equal(new URL(name).origin, stage.url);
    // The engine comes after the first screen, and has a limit of its own in `engine/build`.
    const pages = entries.filter(({ name }) => !/\.(wasm|ftl)$/.test(name));
    return pages.reduce((sum, { transferSize }) => sum + transferSize, 0);
  };
  const home = await transferred();
  await phone.tap("New match");
  await phone.type("Player 1", "Müller");
  await phone.tap("Start the match");
  await enterRound(phone, "Müller", "Hearts", 92, "Müller");
  await save(phone, 2);
  const all = await transferred();
  t.diagnostic(`start page ${home} bytes, to the first round ${all} bytes`);
  assert.ok(home > 0 && all < 150_000, `${all} bytes`);
});

test("the pad works over plain HTTP, as on a club's Wi-Fi", async () => {
  const phone = await stage.phone({ baseURL: stage.url.replace("127.0.0.1", INSECURE_HOST) });
  await phone.visit("/new");
  assert.equal(await phone.page.evaluate(() => isSecureContext), false);
  await phone.type("Player 1", "Müller");
  await phone.tap("Start the match");
  await enterRound(phone, "Müller", "Hearts", 92, "Müller");
  await save(phone, 2);
  assert.match(await sharedLink(phone, "Score"), new RegExp(`^http://${INSECURE_HOST}:`));
});

test("a refused access token is renewed unnoticed", async () => {
  const phone = await stage.phone();
  await openMatch(phone, "klaberjass", NAMES);
  await phone.page.evaluate(async (module) => {
    const { change } = (await import(module)).client.disk;
    await change("session", ({ tokens }) => ({ tokens: { ...tokens, access_token: "stale" } }));
  }, "/app/src/shell/client.js");
  await enterRound(phone, "Müller", "Hearts", 92, "Müller");
  await save(phone, 2);
  await showsTotals(phone, 102, 60);
});

test("Chromium finds the app installable", async () => {
  const { page } = await stage.phone({ serviceWorkers: "allow" });
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const tools = await page.context().newCDPSession(page);
  assert.deepEqual((await tools.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  // A test's browser context counts as a private window.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});

for (const [locale, round] of [
  ["de-CH", "Runde 1"],
  ["nb-NO", "Runde 1"],
  ["nl-NL", "Ronde 1"],
  ["fr-FR", "Donne 1"],
]) {
  test(`${locale} fits a small phone in large type`, async () => {
    const phone = await stage.phone({ locale, viewport: { width: 360, height: 740 } });
    await phone.visit("/account");
    await phone.page.getByRole("radio").nth(4).check();
    await phone.page.locator("html[data-type=large]").waitFor();
    await phone.audit(`${locale}-account`);
    await phone.visit("/new");
    await phone.audit(`${locale}-new`);
    await openMatch(phone, "schieber", ["Vreni Zgraggen", "Ueli", "Chloé", "Daan"]);
    await heading(phone, round);
    assert.equal(await phone.page.getByText("Declarer").count(), 0);
    await phone.audit(`${locale}-pad`);
    await phone.page.locator(".tools button").first().click();
    const melder = await phone.page.locator(".meld-row > span").first().boundingBox();
    assert.ok(melder.width > 60, "the name beside the melds has no room");
    await phone.visit("/referee");
    await phone.audit(`${locale}-desk`);
  });
}

test("a device keeps its language, colours and suits", async () => {
  const phone = await stage.phone();
  await phone.visit("/account");
  await phone.choose("Colours", "Dark");
  await phone.choose("Suits", "Swiss");
  await phone.front.getByLabel("Language").selectOption("Deutsch");
  await heading(phone, "Konto");
  await phone.page.reload();
  await openMatch(phone, "klaberjass", NAMES);
  await (await phone.group("Trumpf")).getByRole("radio", { name: "Schellen" }).waitFor();
  await phone.page.locator("html[data-theme=dark][lang=de]").waitFor();
  await phone.audit("pad-dark");
});

test("a guest registers, signs in elsewhere, takes the data and leaves", async () => {
  const [phone, laptop] = [await stage.phone(), await stage.desktop()];
  const enter = async (device, action, password) => {
    await device.type("Username", "müller");
    await device.type("Password", password);
    await device.tap(action);
  };
  await openMatch(phone, "klaberjass", NAMES);
  await phone.visit("/account");
  await phone.sees("Your data");
  await phone.survey("account-guest");
  await phone.tap("Register");
  await enter(phone, "Register", "x");
  await phone.front.locator("[name=password][aria-invalid]").waitFor();
  await phone.audit("account-register");
  await enter(phone, "Register", "trumpf buur nell");
  await phone.sees("Signed in as müller");

  await laptop.visit("/account");
  await laptop.tap("Sign in");
  await enter(laptop, "Sign in", "trumpf buur nell");
  await laptop.sees("Signed in as müller");
  await laptop.tap("Play");
  await laptop.sees("Müller – Bjørn");

  await phone.page.reload();
  await phone.sees("This device");
  assert.equal(await phone.page.locator(".list li").count(), 2);
  await phone.survey("account");
  const download = phone.page.waitForEvent("download");
  await phone.tap("Download");
  const { matches } = JSON.parse(await readFile(await (await download).path(), "utf8"));
  assert.equal(matches.length, 1);

  await phone.tap("Change password");
  await phone.type("Password", "trumpf buur nell");
  await phone.type("New password", "stöck wys stich");
  await phone.tap("Change password");
  await phone.sees("Password changed");
  await laptop.tap("Account");
  await laptop.sees("This device was signed out");

  await phone.tap("Delete account");
  await phone.type("Password", "stöck wys stich");
  await phone.audit("account-delete");
  await phone.tap("Delete account");
  await phone.sees("You play as a guest");
  await laptop.tap("Sign in");
  await enter(laptop, "Sign in", "stöck wys stich");
  await laptop.front.locator(".error").waitFor();
});
