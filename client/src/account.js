// Who this device is. Nobody signs up to play: the first request makes a guest.

import { ApiError, ignore } from "./http.js";

/** @import { Tokens } from "../schema.js" */
/** @import { Disk } from "./disk.js" */
/** @import { Http, Options } from "./http.js" */

/**
 * One record, so the device goes from one account to the next in one step, and is never nobody
 * in between.
 * @typedef {object} Session
 * @property {{access_token: string, refresh_token: string}} [tokens]
 * @property {string} [account] its id
 * @property {boolean} [signedOut] no guest is made until the user has decided who to be
 */

const COOKIE = "/v1/auth/cookie";

export class Account {
  /** @type {Promise<string> | undefined} */
  #renewal;
  /** @type {Promise<boolean> | undefined} */
  #resumption;
  #http;
  #disk;
  #settings;

  /**
   * @param {Http} http
   * @param {Disk} disk
   * @param {object} settings
   * @param {boolean} [settings.cookie]
   * @param {() => boolean} settings.hasWaitingWrites
   * @param {(everything?: boolean) => Promise<void>} settings.leave forgets what the account
   *   could read
   */
  constructor(http, disk, settings) {
    this.#http = http;
    this.#disk = disk;
    this.#settings = settings;
  }

  /** @returns {Session} */
  get #session() {
    return this.#disk.get("session") ?? {};
  }

  get id() {
    return this.#session.account;
  }

  /** Whether the device has an account yet, be it a guest's. */
  get isSignedIn() {
    return this.#session.tokens !== undefined;
  }

  /** Writes wait until `signIn`, `recover` or `playAsGuest`. */
  get wasSignedOut() {
    return this.#session.signedOut === true;
  }

  /**
   * A request as this account.
   * @param {string} method
   * @param {string} path
   * @param {Options} [options]
   */
  request = async (method, path, options = {}) => {
    /** @param {string} token */
    const attempt = (token) =>
      this.#http.send(method, path, {
        ...options,
        headers: { Authorization: `Bearer ${token}`, ...options.headers },
      });
    const token = await this.token();
    return (await attempt(token).catch(ignore(401))) ?? attempt(await this.#renew(token));
  };

  /** An access token, which may have expired. */
  async token() {
    await this.#disk.open();
    return this.#session.tokens?.access_token ?? this.#renew();
  }

  /**
   * Gives this device's guest a name and a password.
   * @param {{username: string, password: string}} credentials
   */
  async register(credentials) {
    const options = { body: credentials };
    await this.#start(
      await this.request("POST", "/v1/auth/register", options).then(this.#http.json),
    );
    // The guest's session would linger in the list as a second device.
    await this.request("DELETE", "/v1/account/devices").catch(ignore());
  }

  /**
   * @param {{username: string, password: string}} credentials
   * @param {{takeAlong?: boolean}} [options] whether the guest's matches and clubs come along
   */
  signIn = (credentials, options) => this.#enter("login", credentials, options);

  /**
   * @param {{recovery_code: string, password?: string}} proof
   * @param {{takeAlong?: boolean}} [options]
   */
  recover = (proof, options) => this.#enter("recover", proof, options);

  /** Writes that wait stay, for whoever signs in next. */
  async signOut() {
    await this.request("POST", "/v1/auth/logout").catch(ignore(401));
    await this.#end({ signedOut: this.#settings.hasWaitingWrites() });
  }

  /** After a sign-out: what waits is sent as a new guest. */
  playAsGuest = () => this.#end({});

  /**
   * Deletes the account, on the server and on this device.
   * @param {object} body of `POST /v1/auth/delete-account`
   */
  async delete(body) {
    await this.request("POST", "/v1/auth/delete-account", { body });
    await this.#settings.leave(true);
    await this.#end({});
  }

  /**
   * Signs a guest in again by cookie, after the browser has cleared its storage.
   * @returns {Promise<boolean>} whether the server knew this browser
   */
  resume = () =>
    (this.#resumption ??= this.#resume().finally(() => (this.#resumption = undefined)));

  async #resume() {
    await this.#disk.open();
    if (!this.#settings.cookie || this.#disk.get("session")) return false;
    const tokens = await this.#http.ask("POST", COOKIE).catch(ignore(401));
    if (tokens === null) return false;
    if (tokens) await this.#start(tokens, (now) => !now);
    else await this.#disk.change("session", (now) => now ?? { signedOut: true });
    return true;
  }

  /** @type {(way: string, proof: object, options?: {takeAlong?: boolean}) => Promise<void>} */
  async #enter(way, proof, { takeAlong } = {}) {
    await this.#disk.open();
    const { tokens, account } = this.#session;
    const body = { ...proof, guest_refresh_token: takeAlong ? tokens?.refresh_token : undefined };
    await this.#start(await this.#http.ask("POST", `/v1/auth/${way}`, { body }));
    if (this.id !== account) await this.#settings.leave();
  }

  /**
   * @param {Tokens} granted
   * @param {(now?: Session) => boolean} [isStillWanted] false where a sign-in has overtaken it
   */
  async #start({ access_token, refresh_token, account_id }, isStillWanted = () => true) {
    const session = { tokens: { access_token, refresh_token }, account: account_id };
    await this.#disk.change("session", (now) => (isStillWanted(now) ? session : now));
    if (!this.#settings.cookie || this.#session.tokens?.access_token !== access_token) return;
    // Every refresh sets the cookie anew, which makes good a failure here.
    const headers = { Authorization: `Bearer ${access_token}` };
    this.#http.send("PUT", COOKIE, { headers }).catch(ignore());
  }

  /** @param {Session} after */
  async #end(after) {
    if (this.#settings.cookie) await this.#http.send("DELETE", COOKIE).catch(ignore());
    await this.#disk.change("session", () => after);
    await this.#settings.leave();
  }

  /**
   * A token in place of one that the server refused. All requests share one renewal, because a
   * spent refresh token signs the device out.
   * @param {string} [refused]
   */
  #renew(refused) {
    const renewal = () => this.#disk.lock(() => this.#renewAlone(refused));
    return (this.#renewal ??= renewal().finally(() => (this.#renewal = undefined)));
  }

  /** @param {string} [refused] */
  async #renewAlone(refused) {
    // From the storage: another tab's news may still be on its way.
    await this.#disk.change("session", (same) => same);
    await this.resume();
    for (;;) {
      const { tokens, signedOut } = this.#session;
      // A request that was under way at a sign-out is no reason to make a guest.
      if (signedOut || (refused && !tokens)) throw this.#http.own("signed_out", 401);
      if (tokens && tokens.access_token !== refused) return tokens.access_token;
      const { refresh_token } = tokens ?? {};
      /** @param {Session} [now] */
      const isAsBefore = (now) => !now?.signedOut && now?.tokens?.refresh_token === refresh_token;
      try {
        const [way, body] = tokens ? ["refresh", { refresh_token }] : ["guest"];
        await this.#start(await this.#http.ask("POST", `/v1/auth/${way}`, { body }), isAsBefore);
        // Within one second the server makes the same access token again.
        refused = undefined;
      } catch (error) {
        if (!(tokens && error instanceof ApiError && error.status === 401)) throw error;
        await this.#disk.change("session", (now) => (isAsBefore(now) ? { signedOut: true } : now));
        if (this.wasSignedOut) await this.#settings.leave();
      }
    }
  }
}
