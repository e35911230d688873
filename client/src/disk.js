// What must outlast a killed app: tokens, matches and waiting writes. Reads come from a mirror in
// memory, and a change shows there only once the storage has it.

import { pause } from "./values.js";

/** @import { Http } from "./http.js" */

/**
 * Values are plain data. A failure is a rejected promise, and changes nothing.
 * @typedef {object} Storage
 * @property {(key?: string) => Promise<Map<string, any>>} read everything, or that key alone
 * @property {(key: string, edit: (value: any) => any) => Promise<any>} change reads, edits and
 *   writes as one step, and gives the new value once it is safe; `undefined` is no value
 * @property {(listener: (key?: string) => void) => void} [onChange] tells of changes by others
 *   that share the storage, such as other tabs
 * @property {<Value>(work: () => Promise<Value>) => Promise<Value>} [lock] runs the work while
 *   none of those others does
 */

/** Safari's IndexedDB fails now and then, and works on the next try. */
const PAUSES_MS = [50, 250, 1000];

export class Disk {
  /** @type {Map<string, any>} */
  #mirror = new Map();
  /** @type {Promise<void> | undefined} */
  #opening;
  #storage;
  #http;
  #onChange;

  /**
   * @param {Storage} storage
   * @param {Http} http
   * @param {(key: string) => void} onChange
   */
  constructor(storage, http, onChange) {
    this.#storage = storage;
    this.#http = http;
    this.#onChange = onChange;
    storage.onChange?.((key) => this.#reread(key).catch(console.warn));
  }

  /** Settles when `get` can be asked. A storage that fails is never taken for an empty one. */
  open() {
    /** @type {(tries: number) => Promise<void>} */
    const attempt = (tries) =>
      this.#reread().catch((cause) => {
        if (tries in PAUSES_MS) return pause(PAUSES_MS[tries]).then(() => attempt(tries + 1));
        this.#opening = undefined;
        throw this.#failure(cause);
      });
    return (this.#opening ??= attempt(0));
  }

  /** @type {(key: string) => any} */
  get = (key) => this.#mirror.get(key);

  /** @param {string} start */
  keys = (start) => [...this.#mirror.keys()].filter((key) => key.startsWith(start));

  /**
   * Fails, with nothing changed, where `edit` throws or the storage fails.
   * An edit that gives `undefined` forgets the value.
   * @type {(key: string, edit: (value: any) => any) => Promise<any>}
   */
  change = async (key, edit) => {
    await this.open();
    /** @type {unknown} */
    let refusal;
    /** @param {unknown} before */
    function editOrLeave(before) {
      try {
        return edit(before);
      } catch (error) {
        refusal = error;
        return before;
      }
    }
    const value = await this.#storage.change(key, editOrLeave).catch((cause) => {
      throw this.#failure(cause);
    });
    this.#show(key, value);
    if (refusal) throw refusal;
    return value;
  };

  /**
   * @template Value
   * @param {() => Promise<Value>} work
   */
  lock(work) {
    return this.#storage.lock?.(work) ?? work();
  }

  /** @param {string} [only] a key */
  async #reread(only) {
    const found = await this.#storage.read(only);
    const asked = only ? [only] : new Set([...this.#mirror.keys(), ...found.keys()]);
    for (const key of asked) this.#show(key, found.get(key));
  }

  /** @type {(key: string, value: unknown) => void} */
  #show(key, value) {
    if (value === undefined) this.#mirror.delete(key);
    else this.#mirror.set(key, value);
    this.#onChange(key);
  }

  /** @param {any} cause */
  #failure(cause) {
    const code = cause?.name === "NotSupportedError" ? "storage_missing" : "storage_failed";
    return Object.assign(this.#http.own(code), { cause });
  }
}
