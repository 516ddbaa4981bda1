/** Loads Pyodide, and Fewest's own Python into it. */

import { ROOT } from "./root.js";

/** @type {{runtime: string, size: number, lock: object}} Filled in when the site is written. */
const BUILD = JSON.parse("{{BUILD}}");

/** The download failed, as opposed to the browser being unable to run what it got. */
export class NotDownloaded extends Error {}

/**
 * Pyodide tells nothing of its downloads, so they are counted on their way through `fetch`.
 * @param {(progress: number) => void} onProgress
 * @returns {Promise<never>} Rejected if a download fails, after which Pyodide would wait for ever.
 */
function watchDownloads(onProgress) {
  const plainFetch = fetch;
  let [received, reported] = [0, 0];

  /** @param {Response} response */
  async function count(response) {
    if (!response.ok || !response.body) throw new NotDownloaded();
    const reader = response.body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      received += chunk.value.length;
      const percent = Math.min(100, Math.floor((100 * received) / BUILD.size));
      if (percent > reported) onProgress((reported = percent) / 100);
    }
  }

  return new Promise((_, reject) => {
    globalThis.fetch = async (...request) => {
      const pending = plainFetch(...request);
      pending.then((response) => count(response.clone())).catch(() => reject(new NotDownloaded()));
      const response = await pending;
      const isMislabelled =
        response.url.endsWith(".wasm") &&
        response.headers.get("content-type") !== "application/wasm";
      const headers = { "content-type": "application/wasm" };
      return isMislabelled ? new Response(response.body, { headers }) : response;
    };
  });
}

/** @param {unknown} cause */
function notDownloaded(cause) {
  throw cause instanceof TypeError ? new NotDownloaded() : cause;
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
export const loadPython = (onProgress) => Promise.race([watchDownloads(onProgress), load()]);
