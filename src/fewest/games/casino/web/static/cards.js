/** Card faces and backs. The wording comes from the server, which holds the decks. */

import { request } from "/static/api.js";
import { classes, el } from "/static/dom.js";

/** @import { Attributes, Child } from "/static/dom.js" */

/** @type {Record<string, {colour: "blue" | "red", title: string, caption: string, text: string}>} */
export const CARDS = await request(new URL("cards.json", import.meta.url).pathname);

/**
 * Several red cards share a title, so their names need the case as well.
 * @param {string} id
 */
export function cardName(id) {
  const { title, caption } = CARDS[id];
  return caption.endsWith(" case") ? `${title} ${caption}` : title;
}

/** @param {string[]} ids */
export const cardNames = (ids) => new Intl.ListFormat("en-GB").format(ids.map(cardName));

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
      ...attributes,
      class: classes("card", colour, String(attributes.class || "")),
    },
    el("span", { class: "card-title" }, title),
    " ",
    el("span", { class: "card-caption" }, caption),
    ...extras,
  );
}

/** @param {string} colour */
export const back = (colour) => el("span", { class: `card back ${colour}` });
