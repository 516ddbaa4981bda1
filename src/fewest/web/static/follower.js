/** Follows something on the server by socket, across lost connections. */

import { Refused, request } from "./api.js";

const LONGEST_RETRY_MS = 3000;
// A socket can die without a word, as when a phone changes network.
const CHECK_MS = 20_000;
export const DEAD_MS = 4000;

/** @template State */
export class Follower {
  connected = false;
  retry = 250;
  timer = 0;
  /** @type {WebSocket | null} */
  socket = null;

  /**
   * @param {string} path
   * @param {(trouble: unknown) => void} onLink Gets null when all is well.
   */
  constructor(path, onLink, query = "") {
    this.path = path;
    this.query = query;
    this.onLink = onLink;
    for (const type of ["online", "visibilitychange"]) addEventListener(type, () => this.check());
    setInterval(() => this.check(), CHECK_MS);
  }

  /** @type {(state: State, by: "start" | "socket" | "reply") => void} */
  accept() {}

  /** @type {(state: State) => void} Gives the socket time to bring what a reply has shown. */
  expect() {}

  /** Starts afresh. Asking over HTTP as well keeps the page going where sockets are blocked. */
  async open() {
    clearTimeout(this.timer);
    this.disconnect();
    try {
      this.accept(await request(this.path + this.query), "start");
      this.onLink(null);
    } catch (error) {
      this.onLink(error);
    }
    this.connect();
  }

  connect() {
    this.disconnect();
    const origin = location.origin.replace(/^http/, "ws");
    this.socket = new WebSocket(`${origin}${this.path}/live${this.query}`);
    this.socket.onmessage = (event) => {
      const state = JSON.parse(event.data);
      if (state.error) return;
      if (!this.connected) this.onLink(null);
      this.connected = true;
      this.retry = 250;
      this.accept(state, "socket");
    };
    this.socket.onclose = () => {
      this.connected = false;
      this.retry = Math.min(this.retry * 2, LONGEST_RETRY_MS);
      // After a restart, a class should not all come back in the same instant.
      this.timer = setTimeout(() => this.open(), this.retry * (0.5 + Math.random() / 2));
    };
  }

  disconnect() {
    this.connected = false;
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  async check() {
    if (document.hidden || !this.connected) return;
    const state = await request(this.path + this.query).catch(() => null);
    if (state) this.replied(state);
  }

  /** @param {State} state */
  replied(state) {
    if (this.connected) this.expect(state);
    else this.accept(state, "reply");
  }

  /**
   * @param {string} action
   * @param {object} body
   */
  async post(action, body = {}) {
    this.replied(await request(`${this.path}/${action}`, body));
  }
}

/**
 * What to tell the person about a follower's trouble. What is gone has a page that says so.
 * @param {unknown} trouble
 */
export function troubleInWords(trouble) {
  const status = trouble instanceof Refused ? trouble.status : 0;
  if (status === 404) location.reload();
  if (trouble instanceof Refused && status > 0 && status < 500) return trouble.message;
  return "The server does not answer. Your game is saved, and goes on when it is back.";
}
