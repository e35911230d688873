import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PASSWORD,
  eventually,
  noAnswer,
  round,
  showsTotals,
  table,
  usePhones,
} from "./support/phone.js";

const stage = usePhones();
const count = (phone, request) => phone.asked.filter((one) => one === request).length;

function spoilAccessToken(phone) {
  return phone.client.disk.change("session", (session) => ({
    ...session,
    tokens: { ...session.tokens, access_token: "stale" },
  }));
}

for (const [username, signOut] of [
  ["by-the-server", (phone) => phone.api.post("/v1/auth/logout")],
  ["by-the-user", (phone) => phone.client.account.signOut()],
]) {
  test(`signed out ${username} with a round waiting, signing in makes no guest`, async () => {
    const phone = await (await stage.phone()).register(username);
    const pad = await phone.client.startMatch(table());
    phone.network = (send, request) => (request === "POST /v1/sync" ? noAnswer() : send());
    await pad.record(round(92));
    await signOut(phone);
    phone.network = (send) => send();
    await eventually(() => assert.ok(phone.client.account.wasSignedOut));

    await phone.client.account.signIn({ username, password: PASSWORD });
    await phone.sent();
    await phone.client.startMatch(table());
    assert.equal(count(phone, "POST /v1/auth/guest"), 1);
    assert.equal((await phone.api.get("/v1/account")).username, username);
    const { items } = await phone.api.get("/v1/matches");
    assert.deepEqual(
      items.map(({ totals }) => totals),
      [
        [0, 0],
        [102, 60],
      ],
    );
  });
}

for (const way of ["guest", "refresh"]) {
  test(`a late answer from /v1/auth/${way} does not undo a sign-in`, async () => {
    await (await stage.phone()).register(`late-${way}`);
    const phone = await stage.blank().boot({ running: false });
    if (way === "refresh") await phone.client.account.token().then(() => spoilAccessToken(phone));
    phone.network = async (send, request) => {
      const response = await send();
      if (request === `POST /v1/auth/${way}`) {
        await phone.client.account.signIn({ username: `late-${way}`, password: PASSWORD });
      }
      return response;
    };
    assert.equal((await phone.api.get("/v1/account")).username, `late-${way}`);
  });
}

test("requests share one refresh, and one whose reply is lost signs nobody out", async () => {
  const phone = await stage.blank().boot({ running: false });
  const { id } = await phone.api.get("/v1/account");
  await spoilAccessToken(phone);
  phone.network = (send, request) =>
    request.endsWith("/refresh") ? send().then(noAnswer) : send();
  await assert.rejects(phone.api.get("/v1/account"), { code: "offline" });
  phone.network = (send) => send();
  const accounts = await Promise.all([1, 2, 3].map(() => phone.api.get("/v1/account")));
  assert.deepEqual(
    accounts.map((one) => one.id),
    [id, id, id],
  );
  assert.equal(count(phone, "POST /v1/auth/refresh"), 2);
});

test("a round that another account was refused passes once its own is back", async () => {
  await (await stage.phone()).register("stranger");
  const phone = await (await stage.phone()).register("regular");
  const pad = await phone.client.startMatch(table());
  await phone.api.post("/v1/auth/logout");
  await pad.record(round(92));
  await phone.client.account.signIn({ username: "stranger", password: PASSWORD });
  await eventually(() =>
    assert.equal(phone.client.kept.get(pad.id).outbox[0].problem?.status, 404),
  );
  await phone.client.account.signIn({ username: "regular", password: PASSWORD });
  await phone.sent();
  await showsTotals(pad, 102, 60);
});

test("signing out leaves no match on the device, and deleting no waiting write either", async () => {
  const phone = await (await stage.phone()).register("leaver");
  const { id } = await phone.client.startMatch(table());
  await phone.client.account.signOut();
  assert.deepEqual(phone.client.matches, []);
  // An open match must not make a guest of a phone that has just signed out.
  await phone.client.sync();
  assert.equal(phone.client.account.isSignedIn, false);

  await phone.client.account.signIn({ username: "leaver", password: PASSWORD });
  phone.network = (send, request) => (request === "POST /v1/sync" ? noAnswer() : send());
  await (await phone.client.openMatch(id)).record(round(92));
  await phone.client.account.delete({ password: PASSWORD });
  assert.doesNotMatch([...phone.texts.values()].join(), /Müller|token/);
});
