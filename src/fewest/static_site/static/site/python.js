/** Loads Pyodide, and Fewest's own Python into it. */

import { ROOT } from "./root.js";

/** @type {{runtime: string, size: number, lock: object}} Filled in when the site is written. */
const BUILD = JSON.parse("{{BUILD}}");

// A reload joins a shared worker's download, so only the worker can give up on one that has stalled.
const STALLED_MS = 60_000;

// `watchPyodide` replaces `fetch`, and a catalogue is no part of the download that it counts.
const plainFetch = fetch;

/** The download failed, as opposed to the browser being unable to run what it got. */
export class NotDownloaded extends Error {}

/** @param {unknown} cause */
function notDownloaded(cause) {
  throw cause instanceof TypeError ? new NotDownloaded() : cause;
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onBytes
 */
async function readThrough(response, onBytes) {
  if (!response.ok || !response.body) throw new NotDownloaded();
  const reader = response.body.getReader();
  let chunk = await reader.read();
  // Some hosts and Wi-Fi portals answer any address with a web page.
  if (!chunk.value || /^\s*</.test(new TextDecoder().decode(chunk.value.subarray(0, 64))))
    throw new NotDownloaded();
  for (; !chunk.done; chunk = await reader.read()) onBytes(chunk.value.length);
}

/**
 * Pyodide tells nothing of its downloads or its compiling, and waits for ever if either fails. So
 * both are watched on their way through the browser's own functions.
 * @param {(progress: number) => void} onProgress
 * @returns {Promise<never>} Rejected on a failure.
 */
function watchPyodide(onProgress) {
  const { instantiateStreaming } = WebAssembly;
  /** @type {Promise<unknown>[]} */
  const downloads = [];
  let [received, reported, timer] = [0, 0, 0];

  return new Promise((_, reject) => {
    /** @param {number} bytes */
    function count(bytes) {
      received += bytes;
      const percent = Math.min(100, Math.floor((100 * received) / BUILD.size));
      if (percent > reported) onProgress((reported = percent) / 100);
      clearTimeout(timer);
      if (percent < 100) timer = setTimeout(() => reject(new NotDownloaded()), STALLED_MS);
    }
    count(0);

    globalThis.fetch = async (...request) => {
      const pending = plainFetch(...request);
      const download = pending.then((response) => readThrough(response.clone(), count));
      downloads.push(download.catch(() => reject(new NotDownloaded())));
      const response = await pending;
      const isMislabelled =
        response.url.endsWith(".wasm") &&
        response.headers.get("content-type") !== "application/wasm";
      const headers = { "content-type": "application/wasm" };
      return isMislabelled ? new Response(response.body, { headers }) : response;
    };

    WebAssembly.instantiateStreaming = (...given) => {
      const compiling = instantiateStreaming(...given);
      // A broken download fails to compile too, and is then the reason to give.
      compiling.catch((error) => Promise.all(downloads).then(() => reject(error)));
      return compiling;
    };
  });
}

/** @returns {Promise<any>} The module `fewest.static_site.worker.app`. */
async function load() {
  const indexURL = new URL(ROOT + BUILD.runtime, import.meta.url).href;
  const archive = fetch(new URL("fewest.zip", import.meta.url))
    .then((reply) => reply.arrayBuffer())
    .catch(notDownloaded);
  const createPyodideModule = import(`${indexURL}pyodide.asm.js`).catch(notDownloaded);
  const { loadPyodide } = await import(`${indexURL}pyodide.js`).catch(notDownloaded);
  const pyodide = await loadPyodide({
    indexURL,
    lockFileContents: BUILD.lock,
    createPyodideModule: (await createPyodideModule).default,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  pyodide.unpackArchive(await archive, "zip", { extractDir: "/app" });
  pyodide.runPython("import sys; sys.path.insert(0, '/app')");
  return pyodide.pyimport("fewest.static_site.worker.app");
}

/** @param {(progress: number) => void} onProgress How much is downloaded, from 0 to 1. */
export const loadPython = (onProgress) => Promise.race([watchPyodide(onProgress), load()]);

/** The messages that Python needs to speak a language. @param {string} language */
export async function fetchCatalogue(language) {
  const reply = await plainFetch(new URL(`../locales/${language}/messages.mo`, import.meta.url));
  await readThrough(reply.clone(), () => {});
  return new Uint8Array(await reply.arrayBuffer());
}
