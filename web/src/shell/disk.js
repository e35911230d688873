// What must outlast a killed browser: tokens, matches and waiting writes. IndexedDB with strict
// durability has them on the disk when it says so; `localStorage` may take a minute.
// Reads come from a mirror in memory, which tabs keep current for each other.

const STORE = "kept";

/** @type {Map<string, any>} */
const mirror = new Map();
/** @type {Set<(key: string) => void>} */
const watchers = new Set();
const tabs = new BroadcastChannel("jasskeeper");
/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** Settles when `kept` can be asked. */
export const opened = reread().catch(console.warn);

/**
 * @param {string} key
 * @returns {any} `undefined` where nothing is kept
 */
export const kept = (key) => mirror.get(key);

/** @param {string} start */
export const keysKept = (start) => [...mirror.keys()].filter((key) => key.startsWith(start));

/**
 * Reads, edits and writes as one step that no other tab can come between. Settles once the value
 * is on the disk, and fails, with nothing changed, where `edit` throws or the browser has no room.
 * @template Value
 * @param {string} key
 * @param {(value: Value | undefined) => Value | undefined} edit `undefined` forgets it
 */
export async function change(key, edit) {
  /** @type {Value | undefined} */
  let value;
  let isNews = false;
  await transact("readwrite", async (store) => {
    const before = await result(store.get(key));
    value = edit(before);
    isNews = value !== before;
    if (isNews && value === undefined) store.delete(key);
    else if (isNews) store.put(value, key);
  });
  show(key, value);
  if (isNews) tabs.postMessage(key);
  return value;
}

/**
 * @param {(key: string) => void} watcher told of this tab's changes, and of other tabs'
 * @param {AbortSignal} [signal]
 */
export function watchDisk(watcher, signal) {
  if (signal?.aborted) return;
  watchers.add(watcher);
  signal?.addEventListener("abort", () => watchers.delete(watcher));
}

/** Asks the browser not to clear this site when it is short of room. Firefox asks the user. */
export const askToPersist = () => navigator.storage?.persist?.().catch(console.warn);

tabs.addEventListener("message", ({ data }) => reread(data).catch(console.warn));
// A page that was frozen has missed the messages.
addEventListener("pageshow", ({ persisted }) => persisted && reread().catch(console.warn));

/** @param {string} [only] a key */
function reread(only) {
  return transact("readonly", async (store) => {
    const [keys, values] = await Promise.all([
      result(store.getAllKeys(only)),
      result(store.getAll(only)),
    ]);
    const found = new Map(keys.map((key, index) => [String(key), values[index]]));
    const asked = only ? [only] : new Set([...mirror.keys(), ...found.keys()]);
    for (const key of asked) show(key, found.get(key));
  });
}

/** @type {(key: string, value: unknown) => void} */
function show(key, value) {
  if (value === undefined) mirror.delete(key);
  else mirror.set(key, value);
  // A watcher's fault is not the write's.
  for (const watcher of watchers) queueMicrotask(() => watcher(key));
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<void>} work
 */
async function transact(mode, work) {
  const begin = async () => (await connect()).transaction(STORE, mode, { durability: "strict" });
  // Phones close the connections of a page in the background.
  const transaction = await begin().catch(() => {
    connection = undefined;
    return begin();
  });
  const committed = new Promise((done, fail) => {
    transaction.oncomplete = done;
    transaction.onabort = () => fail(transaction.error);
  });
  await Promise.all([work(transaction.objectStore(STORE)), committed]);
}

function connect() {
  if (connection) return connection;
  const request = indexedDB.open("jasskeeper", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return (connection = result(request));
}

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
function result(request) {
  return new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}
