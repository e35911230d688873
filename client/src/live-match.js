// A match that an app shows: the server's last word with this device's waiting writes, kept current.

import { conflictOf, resolved } from "./conflict.js";
import { ignore } from "./http.js";
import { isUnborn } from "./kept.js";
import { uuid } from "./values.js";
import { isStep, replaced } from "./writes.js";

/** @import { BidStep, FinalTotals, JoinCode, Match, MatchRights, MeldStep } from "../schema.js" */
/** @import { NewDispute, PlayStep, Round, RoundCorrection, WatchLink } from "../schema.js" */
/** @import { Client } from "./client.js" */
/** @import { Choice } from "./conflict.js" */
/** @import { Table } from "./evening.js" */
/** @import { KeptMatch } from "./kept.js" */
/** @import { Command } from "./writes.js" */

/** @type {(may: boolean) => MatchRights} */
const allOrNothing = (may) => ({
  ...{ score: may, dispute: may, rule: may, totals: may, abandon: may, manage: may },
  ...{ account: "", confirm: false, mend: false, closed: false, locked_rounds: [], review: [] },
  ...{ redate: false, delete: false, hand_over: false, appoint: false, dismiss: false },
  ...{ rule_on: [], put_out: [], candidates: [] },
});

export class LiveMatch {
  /** @type {Match | undefined} */
  #last;
  #closing = new AbortController();
  /** Aborts when the match is closed. */
  signal = this.#closing.signal;

  /**
   * @param {Client} client
   * @param {string} id
   */
  constructor(client, id) {
    this.client = client;
    this.id = id;
  }

  /** What this device has stored. @type {KeptMatch} */
  get kept() {
    return this.client.kept.get(this.id);
  }

  get #standing() {
    return this.client.kept.standing(this.id, this.kept);
  }

  /** As it stands with the waiting writes in it; once it is gone, as it last stood. */
  get match() {
    return /** @type {Match} */ (this.#last = this.#standing.match ?? this.#last);
  }

  /** It was deleted, or this account may no longer see it. */
  get isGone() {
    return !this.#standing.match;
  }

  get path() {
    return `/v1/matches/${this.id}`;
  }

  get online() {
    return this.client.online;
  }

  /** Until the server has the match, whoever began it may do what an owner does at the table. */
  get rights() {
    // An earlier release has stored fewer of them.
    return { ...allOrNothing(!this.kept.match && !this.kept.rights), ...this.kept.rights };
  }

  /** The writes that the server does not have yet. */
  get waiting() {
    return this.kept.outbox.filter(({ taken }) => !taken);
  }

  /** The waiting writes that `match` does not hold: there is no engine, or one was refused. */
  get left() {
    return this.#standing.left;
  }

  /** The rounds among them. @type {(Round & {number: number})[]} */
  get unscored() {
    return this.left.filter(({ action }) => action === "record_round").map(({ body }) => body);
  }

  /** The round and the step that are written next, after those that wait. */
  get next() {
    return this.#next(this.kept);
  }

  /** @param {KeptMatch} kept */
  #next(kept) {
    const { match = this.match, left } = this.client.kept.standing(this.id, kept);
    let { next_round: number, next_dealer: dealer } = match;
    let step = (match.current?.steps.length ?? 0) + 1;
    for (const write of left.filter((write) => Number(write.number) >= match.next_round)) {
      if (write.step) step = write.step + Number(isStep(write));
      if (write.action !== "record_round") continue;
      [number, step] = [Number(write.number) + 1, 1];
      dealer = ((write.body.dealer ?? dealer) + 1) % match.players.length;
    }
    return { number, step, dealer };
  }

  /** The refused write that holds the others back, until `resolve` is called. */
  get conflict() {
    return conflictOf(this.kept.outbox, this.match);
  }

  /** The table's matches up to this one, oldest first. */
  get evening() {
    return this.client.evenings.upTo(this.match);
  }

  /** The id of the match that the table went on to. */
  get sequel() {
    return this.client.evenings.sequelOf(this.match);
  }

  /** @param {() => void} listener called now, and whenever a screen of the match would change */
  subscribe(listener) {
    const { client } = this;
    let shown = "";
    const show = () => {
      const { isGone, match, waiting, left, rights, sequel, online, kept } = this;
      const evening = this.evening.slice(0, -1).map(({ id }) => client.kept.get(id).at);
      const device = [online, client.outbox.hindrance?.code, client.account.wasSignedOut];
      const state = [isGone, match, waiting, left, rights, sequel, kept.overruled, evening, device];
      if (shown !== (shown = JSON.stringify(state))) listener();
    };
    client.subscribe(show, this.signal);
    show();
  }

  close = () => this.#closing.abort();

  /** Fetches the match. Where that fails, the device's copy stands. */
  refresh = () => this.fetch().catch(ignore());

  /** @param {Match} [whole] with which a feed has opened */
  async fetch(whole) {
    const { outbox, puller } = this.client;
    const sending = outbox.flush(this.id);
    if (isUnborn(this.kept)) await sending;
    if (!isUnborn(this.kept) || this.kept.outbox[0].lost) await puller.pull(this.id, whole);
    await outbox.flush(this.id);
  }

  /** @type {import("./feed.js").Listener["connect"]} */
  connect(options) {
    const { isSignedIn, request } = this.client.account;
    return isSignedIn && request("GET", `${this.path}/events`, options);
  }

  /** A club's member also sees matches that are not among the account's changes. */
  get needsOwnFeed() {
    return Boolean(this.match.club);
  }

  /**
   * Any write, with or without reception. The methods below are its usual forms.
   * @param {Command} command
   */
  write = (command) => this.client.outbox.write(this.id, command);

  /**
   * How the match would stand after a write, where the engine can tell. Throws where it refuses.
   * @param {Command} command
   */
  trial = (command) => this.client.outbox.trial(this.id, command);

  /** @param {Round} round the next, unless it has a `number` */
  record = (round) =>
    this.client.outbox.write(this.id, (kept) => {
      const number = round.number ?? this.#next(kept).number;
      return { action: "record_round", number, body: { ...round, number } };
    });

  /** @param {BidStep} bid */
  bid = (bid) => this.#step("record_bid", bid);

  /** @param {MeldStep} meld */
  meld = (meld) => this.#step("record_meld", meld);

  /** @param {PlayStep} play */
  play = (play) => this.#step("record_play", play);

  /** @type {(action: Command["action"], body: BidStep | MeldStep | PlayStep) => ReturnType<LiveMatch["write"]>} */
  #step = (action, body) =>
    this.client.outbox.write(this.id, (kept) => {
      const next = this.#next(kept);
      const [number, step] = [body.number ?? next.number, body.step ?? next.step];
      return { action, number, step, body: { ...body, number, step } };
    });

  /** @param {number} [step] taken back with those after it; the last, unless given */
  undoSteps = (step = this.next.step - 1) =>
    this.write({ action: "undo_steps", number: this.next.number, step, seen: this.seen({ step }) });

  /**
   * What a change would replace. Take it when a form opens and pass it on saving, so that another
   * phone's change in between is asked about.
   * @param {{number?: number, step?: number}} [place] none for final totals
   */
  seen(place = {}) {
    const entered = this.unscored.findLast(({ number }) => number === place.number);
    return entered ? { entered, struck: false } : replaced(this.match, place);
  }

  /** @type {(number: number, round: RoundCorrection, seen?: unknown) => ReturnType<LiveMatch["write"]>} */
  correct = (number, round, seen = this.seen({ number })) =>
    this.write({ action: "correct_round", number, body: round, seen });

  /**
   * Even a waiting round is struck and not removed: the server may have it, its reply being lost.
   * @type {(number: number, seen?: unknown) => ReturnType<LiveMatch["write"]>}
   */
  strike = (number, seen = this.seen({ number })) =>
    this.write({ action: "strike_round", number, seen });

  /** @type {(totals: FinalTotals, seen?: unknown) => ReturnType<LiveMatch["write"]>} */
  enterTotals = (totals, seen = this.seen()) =>
    this.write({ action: "enter_totals", body: totals, seen });

  /** @type {(number: number, dispute: NewDispute) => ReturnType<LiveMatch["write"]>} */
  dispute = (number, dispute) => this.write({ action: "open_dispute", number, body: dispute });

  abandon = () => this.write({ action: "abandon_match" });

  resume = () => this.write({ action: "resume_match" });

  /** @param {string[]} names by seat. To change seats, exchange them */
  rename = (names) =>
    this.write({ action: "rename_players", body: names.map((one) => one.trim()) });

  /**
   * Answers the `conflict`.
   * @param {Choice} choice one of its `choices`
   * @param {Round} [corrected] for `correct`
   * @returns {Promise<string>} the match's id, which `keep_apart` changes
   */
  async resolve(choice, corrected) {
    const { kept, outbox } = this.client;
    const asked = this.conflict;
    if (!asked?.choices.includes(choice)) return this.id;
    let { id } = this;
    if (choice === "keep_apart") {
      const { game, options, players, first_dealer, played_at } = this.match;
      const names = players.map(({ name }) => ({ name }));
      const body = { game, options, players: names, first_dealer, played_at };
      // The refused write's key is the new id, so a second try makes no second match.
      const writes = [{ action: asked.write.action, body }, ...this.kept.outbox.slice(1)];
      const fresh = writes.map((write) => ({ ...write, key: uuid(), problem: undefined }));
      await kept.change((id = asked.write.key), (now) => (now.at ? now : { outbox: fresh }));
    }
    await kept.change(this.id, (now) => {
      const { match = this.match } = kept.standing(this.id, now);
      const conflict = conflictOf(now.outbox, match);
      // A second tap, or another tab, may have answered already.
      if (conflict?.write.key !== asked.write.key) return now;
      return { ...now, outbox: resolved(now.outbox, conflict, match, choice, corrected) };
    });
    await outbox.flush(id);
    return id;
  }

  /**
   * Opens the table's next match: a rematch, but for what `table` changes.
   * @param {Partial<Table>} [table]
   * @returns {Promise<string>} its id
   */
  goOn(table = {}) {
    const { game, options, players, next_dealer: first_dealer } = this.match;
    return this.client.evenings.goOn(this.match, {
      ...{ game, first_dealer, players: players.map(({ name }) => ({ name })) },
      ...((table.game ?? game) === game && { options }),
      ...table,
    });
  }

  /**
   * What lets another phone score. It needs reception.
   * @returns {Promise<JoinCode>}
   */
  joinCode = () => this.#sent().then((api) => api.post(`${this.path}/join-code`, {}));

  /** @returns {Promise<WatchLink>} */
  async watchLink() {
    const api = await this.#sent();
    const { watch_links: links } = await api.get(`${this.path}/access`);
    return links[0] ?? api.post(`${this.path}/watch-links`);
  }

  /**
   * Changes what only the server can decide, unless someone has changed the match since `version`.
   * @param {"put" | "patch" | "delete" | "post"} method
   * @param {string} path below the match
   * @param {{body?: unknown, version?: number}} [change]
   */
  async amend(method, path, { body, version } = {}) {
    const api = await this.#sent();
    const headers = { "If-Match": `"${version ?? this.match.version}"` };
    try {
      await api[method](this.path + path, body, { headers });
    } finally {
      await this.refresh();
    }
  }

  /** Deletes the match for good, with the writes that wait for it. */
  async delete() {
    const { follows } = this.match;
    await (await this.#sent()).delete(this.path);
    await this.client.kept.change(this.id, () => ({ outbox: [] }));
    if (follows) await this.client.puller.pull(follows).catch(ignore());
  }

  async #sent() {
    await this.client.outbox.flush(this.id);
    return this.client.api;
  }
}

/** Through a watch link, which needs no account and moves on with its table. */
export class WatchedMatch extends LiveMatch {
  /** @type {KeptMatch} */
  #kept;
  #token;

  /**
   * @param {Client} client
   * @param {string} token
   */
  constructor(client, token) {
    const copy = client.disk.get("watched");
    const match = copy?.token === token ? copy.match : undefined;
    super(client, match?.id ?? "");
    this.#kept = { match, outbox: [] };
    this.#token = token;
  }

  get kept() {
    return this.#kept;
  }

  get needsOwnFeed() {
    return true;
  }

  /** @param {Match} [whole] */
  async fetch(whole) {
    await this.#keep(whole ?? (await this.#look()).match);
  }

  /** @type {import("./feed.js").Listener["connect"]} */
  async connect(options) {
    const { match, ticket } = await this.#look();
    const path = `/v1/matches/${match.id}/events`;
    return this.client.http.send("GET", path, { ...options, query: { ticket } });
  }

  /** @returns {Promise<import("../schema.js").WatchedMatch>} */
  #look = () =>
    this.client.http
      .ask("POST", "/v1/watch", { body: { token: this.#token } })
      .catch(async (error) => {
        if (error.status === 404) await this.#keep(undefined);
        throw error;
      });

  /** @param {Match | undefined} match */
  async #keep(match) {
    const old = this.#kept.match;
    if (match && match.id === old?.id && match.version < old.version) return;
    [this.#kept, this.id] = [{ match, outbox: [] }, match?.id ?? this.id];
    this.client.tell("match");
    // The copy only bridges a reload without reception.
    await this.client.disk
      .change("watched", () => match && { token: this.#token, match })
      .catch(ignore());
  }
}
