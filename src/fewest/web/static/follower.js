/** Keeps a table or a room up to date: by socket, and by polling whenever no socket is working. */

import { Refused, request } from "./api.js";
import { tr } from "./messages.js";
import { IS_LOCAL, openSocket } from "./transport.js";

const LONGEST_RETRY_MS = 3000;
const POLL_MS = 2000;
// A socket can die without a word, as when a phone changes network.
const CHECK_MS = 20_000;
export const DEAD_MS = 4000;

/** @template State */
export class Follower {
  connected = false;
  retry = 250;
  retryTimer = 0;
  pollTimer = 0;
  /** @type {WebSocket | null} */
  socket = null;

  /**
   * @param {string} path
   * @param {(state: State) => void} onState
   * @param {(trouble: unknown) => void} onLink Gets null when all is well.
   */
  constructor(path, onState, onLink) {
    this.path = path;
    this.onState = onState;
    this.onLink = onLink;
    for (const type of ["online", "visibilitychange"]) addEventListener(type, () => this.check());
    setInterval(() => this.check(), CHECK_MS);
  }

  /** @type {(state: State, by: "start" | "socket" | "reply") => void} */
  accept() {}

  /** @type {(state: State) => void} Waits briefly, so that the socket can deliver the updates that a reply has revealed. */
  expect() {}

  /** @returns {Promise<State>} */
  load() {
    return request(this.path);
  }

  socketPath() {
    return `${this.path}/live`;
  }

  /** @param {any} message */
  received(message) {
    this.accept(message, "socket");
  }

  /** Starts afresh, with a new socket. */
  async open() {
    this.disconnect();
    await this.poll("start");
    this.connect();
  }

  /**
   * Asks over HTTP, and goes on asking until a socket has brought something. Some networks block
   * sockets, and others leave them connecting for ever.
   * @param {"start" | "reply"} by
   */
  async poll(by) {
    clearTimeout(this.pollTimer);
    const state = await this.load().catch((error) => {
      if (!this.connected) this.onLink(error);
    });
    clearTimeout(this.pollTimer);
    if (!this.connected) this.pollTimer = setTimeout(() => this.poll("reply"), POLL_MS);
    if (!state) return;
    if (by === "start") this.accept(state, by);
    else this.replied(state);
    this.onLink(null);
  }

  connect() {
    this.disconnect();
    this.socket = openSocket(this.socketPath());
    this.socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      if (message.error) return;
      if (!this.connected) this.onLink(null);
      clearTimeout(this.pollTimer);
      this.connected = true;
      this.retry = 250;
      this.received(message);
    };
    this.socket.onclose = () => {
      this.connected = false;
      this.retry = Math.min(this.retry * 2, LONGEST_RETRY_MS);
      // After a restart, a class should not all come back in the same instant.
      this.retryTimer = setTimeout(() => this.open(), this.retry * (0.5 + Math.random() / 2));
    };
  }

  disconnect() {
    const { socket } = this;
    clearTimeout(this.retryTimer);
    this.connected = false;
    this.socket = null;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    // Closing a socket that is still connecting can leave Safari unable to open another.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }

  async check() {
    if (document.hidden || !this.connected) return;
    const state = await this.load().catch(() => null);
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
 * Describes a connection problem. If the table or room is gone, its page says so on reloading.
 * @param {unknown} trouble
 */
export function connectionMessage(trouble) {
  const status = trouble instanceof Refused ? trouble.status : 0;
  if (status === 404) location.reload();
  if (trouble instanceof Refused && status > 0 && (status < 500 || IS_LOCAL))
    return trouble.message;
  return tr("The server does not answer. This page will carry on when it is back.");
}
