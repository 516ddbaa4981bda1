/** ESLint rules that refuse what the oldest supported Safari lacks, made from MDN's compatibility data. */

import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const OLDEST_SAFARI = "15.4";
// Safari has these, but leaves them at 0 on pointer events before version 17.
const ALWAYS_ZERO = ["movementX", "movementY"];
const message = `Safari ${OLDEST_SAFARI} lacks this.`;

/** Whether Safari on a Mac and on an iPhone both have the feature, with no prefix or flag. */
function isSupported(feature) {
  return ["safari", "safari_ios"].every((browser) =>
    [feature.__compat.support[browser]].flat().some((entry) => {
      const since = parseFloat(String(entry.version_added).replace("≤", ""));
      const isPlain = !entry.prefix && !entry.alternative_name && !entry.flags;
      const until = parseFloat(entry.version_removed ?? Infinity);
      return isPlain && since <= Number(OLDEST_SAFARI) && Number(OLDEST_SAFARI) < until;
    }),
  );
}

const features = (parent) => Object.entries(parent).filter(([, feature]) => feature.__compat);

const globals = features({ ...data.api, ...data.javascript.builtins });
const members = globals
  .filter(([, owner]) => isSupported(owner))
  .flatMap(([object, owner]) =>
    features(owner).map(([name, feature]) => ({
      object,
      property: name.replace(/_static$/, ""),
      // The data names the static members of web APIs so. For the language, the spec link tells.
      isStatic: name.endsWith("_static") || isBuiltInStatic(object, name, feature),
      supported: isSupported(feature),
    })),
  );

function isBuiltInStatic(object, name, feature) {
  const anchor = [feature.__compat.spec_url].flat()[0]?.split("#")[1] ?? "";
  return anchor.toLowerCase() === `sec-${object}.${name}`.toLowerCase();
}

// ESLint knows no types, so a member is refused by name, when no supported object has that name.
const known = new Set(members.filter((one) => one.supported).map((one) => one.property));
const lacking = members.filter((one) => !one.supported);

export const missingGlobals = [
  ...globals.filter(([, owner]) => !isSupported(owner)).map(([name]) => name),
  ...lacking.filter((one) => one.object === "Window").map((one) => one.property),
].map((name) => ({ name, message }));

/** @param {string[]} ownNames Names that the pages' own objects use, and a newer web API too. */
export function missingProperties(ownNames) {
  const names = lacking
    .filter((one) => !one.isStatic && !known.has(one.property) && !ownNames.includes(one.property))
    .map((one) => one.property);
  return [
    ...lacking
      .filter((one) => one.isStatic)
      .map(({ object, property }) => ({ object, property, message })),
    ...[...new Set([...names, ...ALWAYS_ZERO])].map((property) => ({ property, message })),
  ];
}

export const missingSyntax = [
  "StaticBlock",
  "Literal[regex.pattern=/\\(\\?<[=!]/]",
  "Literal[value=/:(modal|popover-open|user-invalid)\\b/]",
].map((selector) => ({ selector, message }));
