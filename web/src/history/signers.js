// Who did something in a match, by name.

import { api } from "../shell/api.js";
import { ApiError } from "../shell/http.js";
import { formatTime, t } from "../shell/i18n.js";
import { nameOf } from "../shell/people.js";

/** @import { LedgerEntry, Person } from "../schema.js" */

export class Signers {
  /** @type {Person[]} */
  #people = [];
  #open;
  /** The version of the match for which the names were fetched. */
  #version = 0;

  /** @param {import("../games/open-match.js").OpenMatch} open */
  constructor(open) {
    this.#open = open;
  }

  /** Without reception, the page goes on with the names that it has. */
  async renew() {
    const { match, path } = this.#open;
    if (match.version === this.#version) return;
    try {
      this.#people = (await api.get(`${path}/people`)).items;
      this.#version = match.version;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }

  /** @param {string | null} [account] */
  name(account) {
    const person = this.#people.find((one) => one.account === account);
    if (!person) return t("history.unknown");
    const name = nameOf(person.account, person.name);
    const isHost = !person.name && account === this.#open.match.owner;
    return isHost ? t("history.host", { name }) : name;
  }

  /**
   * Who and when.
   * @param {LedgerEntry | undefined} entry
   * @param {string | null} [author] where the entry names one
   */
  signature(entry, author) {
    const name = this.name(author ?? entry?.by);
    return entry ? `${name} · ${formatTime(entry.at)}` : name;
  }
}
