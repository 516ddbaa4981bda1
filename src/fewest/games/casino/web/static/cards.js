/** Card faces and backs. The wording comes from the server, which holds the decks. */

import { request } from "/static/api.js";
import { classes, el } from "/static/dom.js";
import { LANGUAGE, allOf, trc } from "/static/messages.js";

/** @import { Attributes, Child } from "/static/dom.js" */

/**
 * One of the game's `DATA_FILES`, in the page's language.
 * @param {string} name
 */
export function dataFile(name) {
  const folder = LANGUAGE === "en" ? "" : `../../locales/${LANGUAGE}/games/casino/`;
  return request(new URL(folder + name, import.meta.url).pathname);
}

/** @type {Record<string, {colour: "blue" | "red", name: string, title: string, caption: string, text: string}>} */
export const CARDS = await dataFile("cards.json");

const KINDS = { blue: trc("card", "ALGORITHM"), red: trc("card", "SPECIAL") };

/** @param {string} id */
export const cardName = (id) => CARDS[id].name;

/** @param {string[]} ids */
export const cardNames = (ids) => allOf(ids.map(cardName));

/**
 * A line of a face. Its style shrinks it until its longest word fits.
 * @param {string} name
 * @param {string} text
 */
function line(name, text) {
  const letters = Math.max(...text.split(/[ -]/).map((word) => word.length));
  return el("span", { class: name, "data-letters": Math.min(letters, 16) }, text);
}

/**
 * A card's face. It is a button if it has an `onclick`.
 * @param {string} id
 * @param {Attributes} attributes
 * @param {Child[]} extras
 */
export function face(id, attributes = {}, ...extras) {
  const { colour, title, caption, text } = CARDS[id];
  return el(
    attributes.onclick ? "button" : "span",
    {
      role: attributes.onclick ? null : "img",
      "aria-label": `${title} ${caption}`,
      title: text,
      "data-card": id,
      "data-band": KINDS[colour],
      ...attributes,
      class: classes("card", colour, String(attributes.class || "")),
    },
    line("card-title", title),
    " ",
    line("card-caption", caption),
    ...extras,
  );
}

/** @param {string} colour */
export const back = (colour) => el("span", { class: `card back ${colour}` });
