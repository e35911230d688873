// Three phones score an evening through everything that goes wrong. The seed decides what the table
// does and what fails; feeds and retries run by themselves. `JASSKEEPER_SIMULATION=0..50` for more.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiError } from "../src/index.js";
import { PASSWORD, eventually, noAnswer, round, table, usePhones } from "./support/phone.js";

const stage = usePhones();
const [FIRST, END] = (process.env.JASSKEEPER_SIMULATION ?? "0..3").split("..").map(Number);
const MATCHES = 3;
const TARGET = 1001;
/** So many rounds cannot reach the target, in whichever order they arrive. */
const UNDECIDED = 6;

for (let seed = FIRST; seed < END; seed++) {
  test(`every round of evening ${seed} counts once`, async (t) => {
    const evening = new Evening(seed);
    await evening.play();
    await evening.check();
    t.diagnostic(JSON.stringify(evening.happened));
    for (const trouble of ["lost reply", "storage failure", "sign-in", "restore", "rematch"]) {
      assert.ok(evening.happened[trouble] > 0, `no ${trouble}`);
    }
  });
}

/** Mulberry32. */
function chance(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** What a table shrugs off. Anything else fails the test. */
function shrug(error) {
  const isExpected =
    error instanceof ApiError && (error.passing || [401, 404].includes(error.status));
  if (!isExpected) throw error;
}

class Evening {
  /** What was really played: each match with its deals, no two of them alike. */
  matches = [];
  happened = {};
  phones = [];
  #dealt = 0;
  #isCalm = true;
  /** Signing out forgets a phone's copies, so nobody does while they may be the only ones. */
  #backupIsOld = false;

  constructor(seed) {
    this.seed = seed;
    this.random = chance(seed);
  }

  note = (what) => void (this.happened[what] = (this.happened[what] ?? 0) + 1);
  below = (end) => Math.floor(this.random() * end);
  anyPhone = () => this.phones[this.below(this.phones.length)];

  get current() {
    return this.matches.at(-1);
  }

  async play() {
    await this.#sitDown();
    const backupAt = this.below(MATCHES * UNDECIDED - 1);
    const restoreAt = Math.min(backupAt + 1 + this.below(8), MATCHES * UNDECIDED - 1);
    for (let turn = 0; turn < MATCHES * UNDECIDED; turn++) {
      if (turn > 0 && turn % UNDECIDED === 0) await this.#finishAndGoOn();
      if (turn === backupAt) await this.#backUp();
      if (turn === restoreAt) await this.#restore();
      if (turn % UNDECIDED === 3) await this.#signOut(this.anyPhone());
      do await this.#mishap(this.anyPhone());
      while (!(await this.#deal(this.anyPhone())));
      // So the restore loses at least one round that has left every outbox.
      if (turn === backupAt) await this.#calmDown().then(() => (this.#isCalm = false));
    }
    // Whatever has failed so far, one phone gets to sign out, with all that it has not sent.
    const phone = this.anyPhone();
    this.#isCalm = true;
    phone.hasReception = true;
    await this.#signOut(phone);
  }

  async #sitDown() {
    for (let seat = 0; seat < 3; seat++) {
      const phone = await stage.phone();
      phone.username = `seed${this.seed}seat${seat}`;
      this.phones.push(await phone.register(phone.username));
      this.#spoil(phone, chance(this.seed * 3 + seat + 1000));
    }
    const [first, ...others] = this.phones;
    first.pad = await first.client.startMatch(table(undefined, undefined, { target: TARGET }));
    for (const phone of others) phone.pad = await phone.sitDownAt(first.pad);
    this.matches.push({ id: first.pad.id, deals: [] });
    this.#isCalm = false;
  }

  #spoil(phone, random) {
    const happens = (what, odds) => !this.#isCalm && random() < odds && !this.note(what);
    phone.storageFails = () => happens("storage failure", 0.04);
    phone.network = async (send) => {
      if (happens("lost request", 0.05)) return noAnswer();
      if (happens("login page", 0.03)) {
        const status = [200, 401, 404, 511][Math.floor(random() * 4)];
        return new Response("<h1>Wi-Fi</h1>", { status, headers: { "Content-Type": "text/html" } });
      }
      const response = await send();
      if (!happens("lost reply", 0.12)) return response;
      await response.body?.cancel();
      return noAnswer();
    };
  }

  /** The phone's pad on the match being played, if it can get there. */
  async #padOf(phone) {
    const { id } = this.current;
    if (phone.pad?.id === id && !phone.pad.signal.aborted && !phone.pad.isGone) return phone.pad;
    const before = phone.client.kept.standing(this.matches.at(-2)?.id).match;
    // Whoever has not heard of the rematch taps Rematch too.
    if (before?.status === "finished" && !phone.client.evenings.sequelOf(before)) {
      await phone.client.evenings.goOn(before, this.current.table).catch(shrug);
    }
    phone.pad?.close();
    return (phone.pad = await phone.client.openMatch(id).catch(shrug));
  }

  /** Whether the phone took the deal. One that it refused was never played. */
  async #deal(phone) {
    const pad = await this.#padOf(phone);
    if (!pad) return false;
    const deal = { points: 82 + (this.#dealt % 70), declarer: Math.floor(this.#dealt / 70) % 2 };
    deal.declarer = (deal.declarer + this.#dealt++) % 2;
    const outcome = await pad.record(round(deal.points, deal.declarer)).catch(shrug);
    if (!outcome) return false;
    this.note(outcome);
    this.current.deals.push(deal);
    return true;
  }

  async #mishap(phone) {
    const dice = this.random();
    if (dice < 0.3) phone.reception(!phone.hasReception);
    else if (dice < 0.4) await this.#reboot(phone);
    else if (dice < 0.45) await this.#signOut(phone);
    else await this.#putRight(phone);
  }

  async #reboot(phone) {
    this.note("killed app");
    await eventually(() => phone.boot());
  }

  async #signOut(phone) {
    if (this.#backupIsOld || !phone.client.account.isSignedIn) return;
    // A phone that has no account makes a guest, who is a stranger at this table.
    await phone.client.account.signOut().then(() => this.note("sign-out"), shrug);
  }

  /** Signs in again, and answers the questions as the table knows best: all was really played. */
  async #putRight({ client, username }) {
    const account = client.account.isSignedIn && (await client.api.get("/v1/account").catch(shrug));
    if (!client.account.isSignedIn || account?.username === null) {
      const credentials = { username, password: PASSWORD };
      await client.account
        .signIn(credentials, { takeAlong: true })
        .then(() => this.note("sign-in"), shrug);
    }
    for (const id of client.waiting) {
      const pad = await client.openMatch(id).catch(shrug);
      const choice = pad?.conflict?.choices.find((one) => ["append", "retry"].includes(one));
      if (pad?.conflict) assert.ok(choice, JSON.stringify(pad.conflict));
      if (choice) await pad.resolve(choice).then(() => this.note(choice), shrug);
      pad?.close();
    }
  }

  /** Good reception, until no phone has anything left to send. */
  async #calmDown() {
    this.#isCalm = true;
    for (const phone of this.phones) phone.reception(true);
    await eventually(async () => {
      for (const phone of this.phones) {
        await this.#putRight(phone);
        await phone.client.sync();
      }
      const left = this.phones.flatMap(({ client }) =>
        client.waiting.map((id) => client.kept.get(id).outbox),
      );
      assert.equal(JSON.stringify(left), "[]");
    });
  }

  /** One phone writes the rest of the match and the rematch, whatever its reception. */
  async #finishAndGoOn() {
    await this.#calmDown();
    const phone = this.anyPhone();
    await (await this.#padOf(phone)).fetch();
    this.#isCalm = false;
    phone.reception(this.random() < 0.5);
    while (phone.pad.match.status === "playing") {
      assert.deepEqual(phone.pad.left, [], "the engine has not scored a round");
      await this.#deal(phone);
    }
    const next = { ...table(undefined, undefined, { target: TARGET }), first_dealer: 0 };
    let id;
    while (!id) id = await phone.pad.goOn(next).catch(shrug);
    this.matches.push({ id, table: next, deals: [] });
    this.note("rematch");
  }

  async #backUp() {
    await stage.server.backUp();
    this.#backupIsOld = true;
  }

  async #restore() {
    await stage.server.restore();
    this.#backupIsOld = false;
    this.note("restore");
  }

  async check() {
    await this.#calmDown();
    for (const phone of this.phones) {
      const { items } = await phone.api.get("/v1/matches");
      assert.deepEqual(items.map(({ id }) => id).sort(), this.matches.map(({ id }) => id).sort());
    }
    for (const { id, deals } of this.matches) {
      const stored = await this.phones[0].api.get(`/v1/matches/${id}`);
      const counted = stored.rounds.filter((one) => one.counted);
      assert.deepEqual(
        counted.map(({ declarer, score }) => `${declarer}: ${score[declarer] - 10}`).sort(),
        deals.map(({ declarer, points }) => `${declarer}: ${points}`).sort(),
      );
      const totals = [0, 1].map((side) =>
        deals.reduce(
          (sum, { declarer, points }) => sum + (side === declarer ? points + 10 : 152 - points),
          0,
        ),
      );
      assert.deepEqual(stored.totals, totals);
      for (const { client } of this.phones) {
        const pad = await client.openMatch(id);
        await eventually(() => assert.deepEqual(pad.match.totals, totals));
        pad.close();
      }
    }
  }
}
