/** Holds the styles to what the oldest supported Safari understands. */

import { OLDEST_SAFARI } from "./scripts/browser-support.js";

// A page works the same, and looks only a little plainer, where these are ignored.
const OPTIONAL = [
  "properties.-webkit-tap-highlight-color",
  "properties.resize",
  "properties.scrollbar-width",
  "properties.text-wrap",
  // Safari has these on grids, and lacks them only on flex boxes that wrap.
  "properties.align-content.flex_context.start_end",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      {
        browserslist: [`safari ${OLDEST_SAFARI}`, `ios_saf ${OLDEST_SAFARI}`],
        allow: { features: OPTIONAL, partialImplementation: true },
      },
    ],
    // The plugin does not notice the rest.
    "declaration-property-value-disallowed-list": {
      content: [/["')]\s*\/\s*["']/],
      "/^overflow/": ["clip"],
      "/./": [/\bsubgrid\b/, /(rgb|hsl|lab|lch|color)\(from\s/],
    },
    "function-disallowed-list": ["light-dark"],
    "max-nesting-depth": 0,
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
  },
};
