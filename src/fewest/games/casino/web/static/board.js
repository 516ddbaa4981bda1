/** The card table of SortingCasino. */

import { button, classes, el, redraw } from "/static/dom.js";
import { tr, trc, trn } from "/static/messages.js";
import { CARDS, back, cardName, face } from "./cards.js";
import { WindowClock } from "./clock.js";
import { placeOfPlayed, responseWindow, seatPlate, tally } from "./table-parts.js";
import { texts } from "./narration.js";
import { withTravel } from "./card-motion.js";
import { record, verdictPanel } from "./verdict.js";
import { bindEach, bindLetters, dock, runKey, shortcut, submit } from "/static/boards/controls.js";
import { draggable } from "/static/boards/drag.js";

/** @import { Board, Frame, Host } from "/static/table/types.js" */
/** @import { CasinoView, Taking } from "./narration.js" */

const HAND_KEYS = "abcd";
// Translators: each shortcut is one letter, an initial if possible. The rules must name the same.
const CONCEDE_KEYS = ["c", trc("shortcut for conceding", "C")];
const STACKS_BY_LETTER = {
  b: "blue",
  r: "red",
  [trc("shortcut for the blue stack", "B")]: "blue",
  [trc("shortcut for the red stack", "R")]: "red",
};
const TABLE_KEYS = "1234567890";

/** @type {Record<string, {name: string, draw: string, drawLast: string}>} */
const STACKS = {
  // Translators: "Last blue: end" is a button that draws the last blue card, which ends the game.
  blue: {
    name: trc("stack of cards", "blue"),
    draw: tr("Draw blue"),
    drawLast: tr("Last blue: end"),
  },
  red: { name: trc("stack of cards", "red"), draw: tr("Draw red"), drawLast: tr("Last red: end") },
};

/** @type {Record<string, string>} The buttons of an argument, by their moves. */
const ANSWERS = {
  concede: trc("card game button", "Concede"),
  insist: trc("card game button", "Insist"),
  referee: trc("card game button", "Call the referee"),
};

/**
 * What this person may say in an argument. Out of turn, a computer would be too quick for them.
 * @param {Frame<CasinoView>} frame
 */
function answersIn({ view, table, acting }) {
  const moves = view.window?.argument?.moves ?? [];
  if (acting || !moves.length) return moves;
  const [own, awaited] = [table.seats[view.seat ?? 0], table.seats[table.to_move[0]]];
  return own.out || !awaited || awaited.level || awaited.out ? [] : moves;
}

/**
 * Changes whenever the same button or key would make a different move. A seat's draws are all
 * alike, until one of them could end the game.
 * @param {Frame<CasinoView>} frame
 */
function meaningOfControls({ game, view, acting }) {
  const isLastCard = Math.min(...Object.values(view.stacks)) === 1;
  const moves = view.log.filter(({ move }) => move !== "pass").length;
  const step = view.phase === "draw" ? isLastCard : moves;
  return [game, view.seat, acting, view.phase, step].join("/");
}

/**
 * @param {string} className
 * @param {string} label
 */
const group = (className, label) => ({ class: className, role: "group", "aria-label": label });

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {Board<CasinoView>}
 */
export function create(root, host) {
  /** @type {Frame<CasinoView>} */
  let frame;
  /** @type {number | null} The index in the hand of the card to play. */
  let chosen = null;
  /** @type {number[]} The indexes on the table of the cards to take. */
  let wanted = [];
  /** @type {string | null} The card whose full wording is shown. */
  let reading = null;
  let [moment, ruling] = ["", ""];
  const clock = new WindowClock(root, host, draw);
  const [felt, verdict, history, controls] = ["felt casino", "ruling", "history", "controls"].map(
    (name) => el("div", { class: name }),
  );
  root.append(
    el("div", { class: "room" }, el("div", { class: "play" }, felt, verdict, controls), history),
  );

  const isDoing = (/** @type {string} */ phase) => frame.acting && frame.view.phase === phase;
  const playedCard = () =>
    frame.view.window?.played ?? (chosen === null ? null : frame.view.hand[chosen]);
  const wantedCards = () => wanted.map((place) => frame.view.table[place]);

  /** @param {string} id */
  function mayTake(id) {
    const played = playedCard();
    if (frame.view.window) return frame.acting && frame.view.window.claimable.includes(id);
    return isDoing("play") && (played === null || CARDS[played].colour !== CARDS[id].colour);
  }

  /** @param {string} id */
  function read(id) {
    reading = id;
    host.keep?.({ move: { chosen, wanted } });
    host.say(`${cardName(id)}. ${CARDS[id].text}`);
    draw();
  }

  /** @param {number} place */
  function choose(place) {
    if (isDoing("play")) chosen = chosen === place ? null : place;
    wanted = wanted.filter((other) => mayTake(frame.view.table[other]));
    read(frame.view.hand[place]);
  }

  /** @param {number} place */
  function want(place) {
    const id = frame.view.table[place];
    if (wanted.includes(place)) wanted = wanted.filter((other) => other !== place);
    else if (mayTake(id)) wanted = [...wanted, place];
    read(id);
  }

  /**
   * @param {number} place
   * @param {string | null} target
   */
  function dropFromHand(place, target) {
    if (target === null) return;
    if (chosen !== place) choose(place);
    if (target !== "table" && !wanted.includes(Number(target))) want(Number(target));
  }

  function send() {
    const played = playedCard();
    if (isDoing("respond")) host.send(wanted.length ? `claim ${wantedCards().join(" ")}` : "pass");
    else if (played === null)
      host.warn(isDoing("draw") ? tr("Choose a stack.") : tr("Pick a card from your hand first."));
    else host.send([wanted.length ? "capture" : "place", played, ...wantedCards()].join(" "));
  }

  /** @param {Taking | undefined} taking */
  const dispute = (taking) => taking?.dispute && host.send(taking.dispute);

  /**
   * @param {Taking} taking
   * @param {string} titleId The element that names who took the cards.
   */
  function disputeButton(taking, titleId) {
    if (!frame.acting || !taking.disputable || !taking.dispute) return false;
    const key = taking.dispute.replace(" ", "-");
    return button(key, trc("card game button", "Dispute"), () => dispute(taking), "", {
      "aria-describedby": titleId,
    });
  }

  function tableCards() {
    const { view } = frame;
    const played = playedCard();
    return view.table.map((id, place) => {
      const takeable = mayTake(id);
      const valid = takeable && played !== null && view.valid?.[played]?.includes(id);
      const placed = place === placeOfPlayed(view);
      const attributes = {
        class: classes(
          valid && "valid",
          placed ? "played" : frame.acting && played !== null && !takeable && "apart",
        ),
        "aria-pressed": wanted.includes(place),
        "data-key": `table-${place}`,
        "data-drop": place,
        "data-from": `hand-${view.turn}`,
        "aria-description": valid ? tr("A valid capture") : null,
        onclick: () => want(place),
      };
      const hasKey = takeable && place < TABLE_KEYS.length;
      return face(id, attributes, hasKey && shortcut(TABLE_KEYS[place]));
    });
  }

  function handCards() {
    const { view, shared } = frame;
    // On a shared device everyone watches the responses and the computer's moves.
    if (shared && (!frame.acting || view.window)) return view.backs[view.seat ?? 0].map(back);
    return view.hand.map((id, place) => {
      const attributes = {
        "aria-pressed": place === chosen,
        "data-key": `hand-${place}`,
        "data-from": frame.before?.phase === "draw" ? `stack-${CARDS[id].colour}` : null,
        onclick: () => choose(place),
      };
      if (!isDoing("play")) return face(id, attributes);
      const card = face(id, attributes, shortcut(HAND_KEYS[place].toUpperCase()));
      return draggable(card, (target) => dropFromHand(place, target));
    });
  }

  /** @param {string} colour */
  function stack(colour) {
    const left = frame.view.stacks[colour];
    const key = `stack-${colour}`;
    const attributes = { class: "stack", "data-spot": key, "data-key": key };
    const content = [
      left > 0 && back(colour),
      el("b", {}, left),
      el("small", {}, STACKS[colour].name),
    ];
    if (!isDoing("draw")) return el("span", attributes, ...content);
    return el("button", { ...attributes, onclick: () => host.send(`draw ${colour}`) }, ...content);
  }

  function submitLabel() {
    if (isDoing("respond"))
      return wanted.length
        ? trn("Claim {count} card", "Claim {count} cards", wanted.length)
        : trc("card game button", "Pass");
    if (chosen === null) return tr("Play a card");
    return wanted.length
      ? trn("Capture {count} card", "Capture {count} cards", wanted.length)
      : tr("Place on the table");
  }

  function currentDock() {
    const answers = answersIn(frame).map((move) =>
      button(
        move,
        ANSWERS[move],
        () => host.send(move),
        classes("answer", move !== "concede" && "primary"),
      ),
    );
    if (answers.length) return dock([], answers);
    if (!frame.acting) return false;
    if (isDoing("draw")) {
      const buttons = Object.entries(frame.view.stacks).map(([colour, left]) => {
        const label = left === 1 ? STACKS[colour].drawLast : STACKS[colour].draw;
        const key = `draw-${colour}`;
        return button(key, label, () => host.send(`draw ${colour}`), `primary ${key}`);
      });
      return dock([], buttons);
    }
    return dock([], submit(submitLabel(), send));
  }

  function draw() {
    const { view, names } = frame;
    const isOver = view.phase === "over";
    const plates = [...names.keys()]
      .map((step) => ((view.seat ?? -1) + 1 + step) % names.length)
      .filter((seat) => seat !== view.seat)
      .map((seat) => seatPlate(frame, seat));
    const middle = {
      ...group("cards middle", trc("card game", "Table")),
      "data-empty": tr("The table is empty."),
      "data-zone": "table",
      "data-drop": "table",
    };
    const hand = { ...group("cards hand", tr("Your hand")), "data-zone": "hand" };
    const stacks = el("div", group("stacks", tr("Stacks")), stack("blue"), stack("red"));
    const ownPlate = view.seat !== null && !isOver && seatPlate(frame, view.seat);
    const wording = reading
      ? [el("b", {}, `${cardName(reading)}. `), CARDS[reading].text]
      : tr("Tap any card to read its exact wording.");
    redraw(
      felt,
      isOver ? tally(frame) : el("div", { class: "plates" }, plates),
      el("div", middle, tableCards()),
      responseWindow(frame, clock.parts(), disputeButton, read),
      !isOver && el("p", { class: "wording" }, wording),
      view.seat !== null && el("div", hand, handCards()),
      el("div", { class: "own" }, ownPlate, stacks),
    );
    redraw(controls, currentDock());
  }

  /** A ruling stays until it is closed, or until this person next plays a card or an argument begins. */
  function showRuling() {
    const { view, names, game } = frame;
    const place = view.log.findLastIndex((one) => one.verdict);
    const movedOn = view.log
      .slice(place)
      .some(
        ({ seat, move, argument }) =>
          argument || (seat === view.seat && /^(capture|place)/.test(move)),
      );
    const next =
      place < 0 || movedOn ? "" : [game, place, view.log[place].verdict?.reasons[0].why].join();
    if (next === ruling) return;
    ruling = next;
    redraw(verdict, next !== "" && verdictPanel(view.log[place], names, () => redraw(verdict)));
  }

  /** On a small screen, brings what needs attention into sight. */
  function reveal() {
    const next = frame.view.log.at(-1)?.verdict
      ? ".verdict"
      : frame.view.window
        ? ".window"
        : ".hand";
    if (frame.acting || next === ".verdict")
      root.querySelector(next)?.scrollIntoView({ block: "nearest" });
  }

  return {
    ...texts,
    show(next) {
      const { view } = (frame = next);
      const nextMoment = [next.game, view.seat, view.phase, view.table, view.hand].join("/");
      const unsent = next.unsent?.move;
      if (moment !== nextMoment)
        [chosen, wanted, reading] = [unsent?.chosen ?? null, unsent?.wanted ?? [], null];
      moment = nextMoment;
      root.dataset.moment = meaningOfControls(next);
      showRuling();
      clock.follow(next);
      if (next.before) withTravel(felt, draw);
      else draw();
      redraw(history, record(view.log, next.names, Boolean(history.querySelector("[open]"))));
      reveal();
    },
    close: () => clock.stop(),
    press(key) {
      const { view } = frame;
      if (isDoing("draw"))
        return runKey(
          key,
          bindLetters(STACKS_BY_LETTER, ["blue", "red"], (colour) => host.send(`draw ${colour}`)),
        );
      if (isDoing("argue")) {
        const [concede, standFirm] = answersIn(frame);
        return runKey(key, {
          ...bindEach(CONCEDE_KEYS, () => host.send(concede)),
          Enter: () => host.send(standFirm),
        });
      }
      const hand = isDoing("play") ? HAND_KEYS.slice(0, view.hand.length) : "";
      return runKey(key, {
        ...bindEach([...hand], (_, place) => choose(place)),
        ...bindEach([...TABLE_KEYS.slice(0, view.table.length)], (_, place) => want(place)),
        x: () => dispute(view.window?.takings.findLast((taking) => taking.disputable)),
        Backspace: () =>
          wanted.length ? want(wanted[wanted.length - 1]) : chosen !== null && choose(chosen),
        Enter: send,
      });
    },
  };
}
