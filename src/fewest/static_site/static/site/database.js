/** Texts by key in IndexedDB. `worker/key_value.py` says what each function promises. */

import { ROOT } from "./root.js";

// Other sites may share this origin, as they do on GitHub Pages.
export const DATABASE_NAME = `fewest:${ROOT}`;
const STORE = "entries";

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE_NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // An open connection would stop the browser from deleting the site's data.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/**
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => () => Result} work Starts the requests, and returns a function
 *   that gives the result once the transaction is complete.
 * @returns {Promise<Result>}
 */
async function transact(mode, work) {
  const begin = async () =>
    (await (connection ??= open())).transaction(STORE, mode, { durability: "strict" });
  // Browsers close a connection when a page sleeps, or when the site's data is cleared.
  const transaction = await begin().catch(() => ((connection = null), begin()));
  return new Promise((resolve, reject) => {
    const result = work(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(result());
    transaction.onabort = () => ((connection = null), reject(transaction.error));
  });
}

/**
 * @param {string} key
 * @returns {Promise<string | null>}
 */
export const get = (key) =>
  transact("readonly", (store) => {
    const request = store.get(key);
    return () => request.result ?? null;
  });

/** @param {string} prefix */
export const scan = (prefix) =>
  transact("readonly", (store) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = [store.getAllKeys(range), store.getAll(range)];
    return () => Object.fromEntries(keys.result.map((key, place) => [key, values.result[place]]));
  });

/**
 * @param {Record<string, string | null>} expected
 * @param {Record<string, string | null>} changes
 */
export const commit = (expected, changes) =>
  transact("readwrite", (store) => {
    const checks = Object.keys(expected).map((key) => ({ key, found: store.get(key) }));
    const holds = () => checks.every(({ key, found }) => (found.result ?? null) === expected[key]);
    function write() {
      for (const [key, text] of holds() ? Object.entries(changes) : []) {
        if (text === null) store.delete(key);
        else store.put(text, key);
      }
    }
    // Requests finish in the order in which they were made.
    if (checks.length) checks[checks.length - 1].found.onsuccess = write;
    else write();
    return holds;
  });

export const clear = () => transact("readwrite", (store) => (store.clear(), () => null));
