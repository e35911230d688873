// What a browser, a Wi-Fi and an evening's changes of mind do to the pad. `client/test` has the rest.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { test } from "node:test";
import { heading, openMatch, showsTotals } from "./support/pad.js";
import { useStage } from "./support/stage.js";

const stage = useStage();
const NAMES = ["Müller", "Bjørn"];
const ROUND = { declarer: 0, trump: "H", card_points: [92, null], last_trick: 0 };
const WON = { options: { target: 100 }, rounds: [ROUND] };
const idOf = (path) => path.split("/").at(-1);
const isAt = (phone, id) => phone.page.waitForURL(new RegExp(`/matches/${id}$`));

/** Writes a round as the form does. */
const record = (phone, match) =>
  phone.page.evaluate(
    async ([module, id, round]) => {
      const pad = await (await import(module)).client.openMatch(id);
      return pad.record(round).finally(pad.close);
    },
    ["/app/src/shell/client.js", idOf(match), ROUND],
  );

async function withWaitingRound(phone) {
  const match = await openMatch(phone, "klaberjass", NAMES);
  const loginPage = { contentType: "text/html", body: "<h1>Wi-Fi</h1>" };
  await phone.page.route("/v1/sync", (route) => route.fulfill(loginPage));
  assert.equal(await record(phone, match), "waiting");
  await showsTotals(phone, 102, 60);
  await heading(phone, "Round 2");
  return match;
}

const follow = async (phone, match, more = {}) =>
  (
    await phone.api("post", "/v1/matches", {
      ...{ game: "klaberjass", players: NAMES.map((name) => ({ name })), follows: idOf(match) },
      ...more,
    })
  ).id;

test("signing in again sends the waiting round as that account, and Waiting goes", async () => {
  const phone = await stage.phone();
  const credentials = { username: "müller", password: "trumpf buur nell" };
  await phone.api("post", "/v1/auth/register", credentials);
  await withWaitingRound(phone);
  await phone.api("post", "/v1/auth/logout");
  await phone.sees("This device was signed out");
  await phone.visit("/account");
  await phone.tap("Sign in");
  await phone.type("Username", credentials.username);
  await phone.type("Password", credentials.password);
  await phone.tap("Sign in");
  await phone.sees("Signed in as müller");
  await phone.tap("Play");
  await phone.sees("Waiting");
  await phone.page.unrouteAll();
  await phone.front.getByText("Waiting").waitFor({ state: "hidden" });
  assert.equal((await phone.api("get", "/v1/account")).username, "müller");
  assert.deepEqual((await phone.api("get", "/v1/matches")).items[0].totals, [102, 60]);
});

test("an IndexedDB that fails is tried again, and one that stays away is named", async () => {
  const phone = await stage.phone();
  await withWaitingRound(phone);
  await phone.page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...parameters) {
      if (sessionStorage.failures-- > 0) throw new DOMException("Connection lost", "UnknownError");
      return open.apply(this, parameters);
    };
  });
  async function reload(failures) {
    await phone.page.evaluate((failures) => (sessionStorage.failures = failures), failures);
    await phone.page.reload();
  }
  await reload(3);
  await showsTotals(phone, 102, 60);
  await reload(1000);
  await phone.sees("This browser’s storage does not answer");
  await phone.audit("storage-failed");
  await phone.page.addInitScript(() => delete window.indexedDB);
  await phone.page.reload();
  await phone.sees("has switched off the storage (IndexedDB)");
});

test("a phone catches up with the evening, can look back, and returns from a deleted match", async () => {
  const [phone, other] = [await stage.phone(), await stage.phone()];
  const first = await openMatch(phone, "klaberjass", NAMES, WON);
  const { code } = await phone.api("post", `${first}/join-code`, {});
  await other.api("post", "/v1/join", { code });
  await phone.page.context().setOffline(true);
  const second = await follow(other, first, WON);
  const third = await follow(other, second);
  await phone.page.context().setOffline(false);
  await isAt(phone, third);

  await other.api("delete", `/v1/matches/${second}/rounds/1`, undefined, {
    headers: { "If-Match": "*" },
  });
  await phone.sees("An earlier match is open again");
  await phone.audit("evening-reopened");
  await phone.tap("The match before");
  await heading(phone, "Round 2");
  await phone.page.reload();
  await phone.tap("To the next match");
  await isAt(phone, third);
  await phone.page.goBack();
  await heading(phone, "Round 2");
  await phone.tap("To the next match");
  await heading(phone, "Round 1");

  await phone.api("delete", `/v1/matches/${third}`);
  await isAt(phone, second);
});

test("other players are not lost where another phone has tapped Rematch", async () => {
  const phone = await stage.phone();
  const first = await openMatch(phone, "klaberjass", NAMES, WON);
  await phone.tap("Other players or game");
  await phone.type("Player 2", "Eva");
  await follow(phone, first);
  await phone.tap("Start the match");
  await phone.sees("Another phone has already started the next match");
  await phone.audit("already-followed");
  await phone.tap("Abandon it, and play mine");
  await heading(phone, "Round 1");
  const [latest] = (await phone.api("get", "/v1/matches")).items;
  assert.deepEqual(
    latest.players.map(({ name }) => name),
    ["Müller", "Eva"],
  );
  await isAt(phone, latest.id);
});

test("an app that a worker serves says when it is ready, and notices an update", async (t) => {
  const { version } = await (await fetch(`${stage.url}/app/release.json`)).json();
  let served = version;
  // Stands for a server that is updated: every file that names the release then names another.
  const proxy = createServer((asked, reply) => {
    const isStamped = ["/", "/worker.js", "/app/release.json"].includes(asked.url);
    const options = { method: asked.method, headers: isStamped ? {} : asked.headers };
    const onward = request(stage.url + asked.url, options, async (answer) => {
      if (!isStamped) return answer.pipe(reply.writeHead(answer.statusCode, answer.headers));
      const text = Buffer.concat(await answer.toArray()).toString();
      reply.writeHead(200, {
        "Content-Type": answer.headers["content-type"],
        "Cache-Control": "no-cache",
      });
      reply.end(text.replaceAll(version, served));
    });
    asked.pipe(onward.on("error", () => reply.destroy()));
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  t.after(() => proxy.close().closeAllConnections());

  const baseURL = `http://127.0.0.1:${proxy.address().port}`;
  const phone = await stage.phone({ baseURL, serviceWorkers: "allow" });
  await phone.visit("/");
  await phone.sees("now opens without reception");
  const listening = phone.page.waitForResponse(/\/v1\/changes/);
  await phone.api("get", "/v1/account");
  await listening;
  served = "newer";
  proxy.closeAllConnections();
  await phone.sees("A new version of the app is ready");
  await phone.audit("updated");
  await phone.tap("Referee");
  await phone.page.locator("meta[name=release][content=newer]").waitFor({ state: "attached" });
});
