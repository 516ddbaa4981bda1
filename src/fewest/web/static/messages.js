/**
 * Text for people, in the page's language. These functions match those of `core/messages.py`.
 * The page loads its language's catalogue before any module. An English page has none.
 */

/** @typedef {{form: (count: number) => number, messages: Record<string, string[]>}} Catalogue */
/**
 * The names in a text's braces.
 * @template {string} Text
 * @typedef {Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never} Names
 */
/**
 * @template {string} Name
 * @template Value
 * @typedef {[Name] extends [never] ? [values?: Record<string, Value>] : [values: Record<Name, Value> & Record<string, Value>]} Values
 */

/** @type {Catalogue} */
const catalogue = /** @type {any} */ (globalThis).fewestCatalogue ?? { messages: {} };

export const LANGUAGE = document.documentElement.lang;

/** For `Intl`. Fewest's English is British. */
export const LOCALE = LANGUAGE === "en" ? "en-GB" : LANGUAGE;

/** @type {Map<string, Intl.NumberFormat>} */
const numberFormats = new Map();

/**
 * @param {number} value
 * @param {"decimal" | "percent"} style
 * @param {number} [places] Without it, there are as many as are needed, up to three.
 */
function formatted(value, style, places) {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  const key = `${style} ${places}`;
  const format =
    numberFormats.get(key) ??
    new Intl.NumberFormat(LOCALE, { style, useGrouping: true, ...digits });
  numberFormats.set(key, format);
  return format.format(value || 0).replace("-", "−");
}

/** @type {(value: number, places?: number) => string} */
export const decimal = (value, places) => formatted(value, "decimal", places);

/** Writes 0.25 as 25%. @param {number} share */
export const percentage = (share, places = 0) => formatted(share, "percent", places);

/** @param {string[]} items */
export const allOf = (items) => new Intl.ListFormat(LOCALE).format(items);

/** @param {string[]} items */
export const anyOf = (items) => new Intl.ListFormat(LOCALE, { type: "disjunction" }).format(items);

/** @param {(string | false | null | undefined)[]} all Whole sentences, of which some may be absent. */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/** @type {(name: string, text: string) => string} French has a space before the colon. */
export const labelled = (name, text) => tr("{name}: {text}", { name, text });

/** @param {string[]} all */
export const clauses = (all) => all.join(trc("between clauses", "; "));

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toLocaleUpperCase(LOCALE) + text.slice(1);

/** @param {string} key */
const formsOf = (key) => (Object.hasOwn(catalogue.messages, key) ? catalogue.messages[key] : null);

/**
 * @param {string} pattern
 * @param {Record<string, string | number | Node>} values
 */
function filled(pattern, values = {}) {
  return pattern.split(/\{(\w+)\}/).map((part, place) => {
    const value = place % 2 ? values[part] : part;
    return typeof value === "number" ? decimal(value) : value;
  });
}

/** @type {(one: string, many: string, count: number) => string} */
const pluralPattern = (one, many, count) =>
  formsOf(one)?.[catalogue.form(Math.abs(count))] ?? (Math.abs(count) === 1 ? one : many);

/**
 * A whole sentence or label, as in `tr("{name} has won.", { name })`.
 * @type {<Text extends string>(text: Text, ...values: Values<Names<Text>, string | number>) => string}
 */
export const tr = (text, ...[values]) => filled(formsOf(text)?.[0] ?? text, values).join("");

/**
 * A sentence whose form depends on a number, which it may show as `{count}`.
 * @type {<Text extends string>(one: string, many: Text, count: number, ...values: Values<Exclude<Names<Text>, "count">, string | number>) => string}
 */
export const trn = (one, many, count, ...[values]) =>
  filled(pluralPattern(one, many, count), { ...values, count }).join("");

/**
 * As `tr`, for English that has more than one sense. The context says which is meant.
 * @type {<Text extends string>(context: string, text: Text, ...values: Values<Names<Text>, string | number>) => string}
 */
export const trc = (context, text, ...[values]) =>
  filled(formsOf(`${context}\u0004${text}`)?.[0] ?? text, values).join("");

/**
 * As `tr`, where a value may be an element. The result is a list of children.
 * @type {<Text extends string>(text: Text, values: Record<Names<Text>, string | number | Node>) => (string | Node)[]}
 */
export const trParts = (text, values) => filled(formsOf(text)?.[0] ?? text, values);

/**
 * As `trn`, where a value may be an element. That includes `count`, to show it in bold.
 * @type {(one: string, many: string, count: number, values: Record<string, string | number | Node>) => (string | Node)[]}
 */
export const trnParts = (one, many, count, values) =>
  filled(pluralPattern(one, many, count), { count, ...values });
