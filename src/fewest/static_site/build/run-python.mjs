/** Runs a Python script on Pyodide: `node run-python.mjs PYODIDE_FOLDER APP_FOLDER SCRIPT`. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [build, app, script] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(build, "pyodide.mjs")).href);
  // With a fixed seed, the same source always compiles to the same bytes.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/build", build);
  pyodide.mountNodeFS("/app", app);
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  // The last line of a Python error names the cause.
  process.stderr.write(String(error.message).trim().split("\n").at(-1));
  process.exitCode = 1;
}
