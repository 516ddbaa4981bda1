import js from "@eslint/js";
import globals from "globals";

import { missingGlobals, missingProperties, missingSyntax } from "./scripts/browser-support.js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build nodes with dom.js, so that text stays text.",
}));

// The pages' own objects have properties of these names, which newer web APIs have too.
const OWN_NAMES = ["hand", "touched"];

export default [
  { ignores: [".venv/", ".tools/", "dist/", "src/fewest/locales/compiled/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  {
    files: ["src/**/*.js", "examples/**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      "no-restricted-globals": ["error", ...missingGlobals],
      "no-restricted-properties": ["error", ...markup, ...missingProperties(OWN_NAMES)],
      "no-restricted-syntax": ["error", ...missingSyntax],
    },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["src/**/old-browser.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
];
