/** Requests to the server, and the seat tokens that this browser holds. */

import { randomHex } from "./line.js";

/** @typedef {Partial<Record<import("./types").Side, string>>} Tokens */

const PREFIX = "sandtable.seats.";
const CLAIM = "sandtable.claim.";
const PATIENCE = 30_000; // Milliseconds.

export class Refusal extends Error {
  /** @param {number} status 0 if the server did not answer. @param {string} message */
  constructor(status, message, rule = "") {
    super(message);
    this.status = status;
    this.rule = rule;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{body?: object, token?: string, signal?: AbortSignal}} [details]
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, token, signal } = {}) {
  const headers = {
    "Content-Type": "application/json",
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  let response, answer;
  signal ??= AbortSignal.timeout(PATIENCE);
  try {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    response = await fetch(`/api${path}`, { method, headers, body: sent, signal });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new Refusal(0, "The server did not answer. Is Sandtable still running?");
  }
  if (!response.ok) throw new Refusal(response.status, answer.reason ?? answer.detail, answer.rule);
  return answer;
}

/** Ask about a form, and again if it has changed meanwhile: a late answer would undo the change.
 * @param {string} path @param {() => object} read @returns {Promise<any>} */
export async function askAbout(path, read) {
  const asked = JSON.stringify(read());
  const answer = await request("POST", path, { body: read() });
  return JSON.stringify(read()) === asked ? answer : askAbout(path, read);
}

/** @param {string} id @returns {Tokens} */
export function tokensOf(id) {
  return JSON.parse(localStorage.getItem(PREFIX + id) ?? "{}");
}

/** @param {string} id @param {Tokens} tokens */
function keep(id, tokens) {
  if (Object.keys(tokens).length)
    localStorage.setItem(PREFIX + id, JSON.stringify({ ...tokensOf(id), ...tokens }));
}

/** @param {string} id */
export function forget(id) {
  localStorage.removeItem(PREFIX + id);
}

/** Return this browser's tokens for a game, asking the server for any that it may have.
 * @param {string} id @param {string[]} invites */
export async function takeSeats(id, invites = []) {
  // A claim is kept until it is answered, so that a lost answer does not lose the seat.
  const pending = JSON.parse(localStorage.getItem(CLAIM + id) ?? "{}");
  if (!invites.length && pending.invite) invites = [pending.invite];
  for (const invite of invites.length || Object.keys(tokensOf(id)).length ? invites : [null]) {
    const body = { invite, nonce: invite === pending.invite ? pending.nonce : randomHex(16) };
    // Showing a seat that it holds keeps a browser from spending its opponent's invitation.
    const token = invites.length === 1 ? Object.values(tokensOf(id))[0] : undefined;
    if (invite) localStorage.setItem(CLAIM + id, JSON.stringify(body));
    try {
      keep(id, (await request("POST", `/games/${id}/seats`, { body, token })).tokens);
      localStorage.removeItem(CLAIM + id);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status && error.status < 500) localStorage.removeItem(CLAIM + id);
      else error.message += " Load this page again to take your seat.";
      throw error;
    }
  }
  return tokensOf(id);
}

/** @returns {Promise<{games: import("./types").Summary[], more: boolean}>} */
export function myGames(offset = 0) {
  const held = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const ids = held.slice(0, 2000).map((key) => key.slice(PREFIX.length));
  return request("POST", "/games/list", { body: { ids, offset } });
}

/** Create a game or an aid, and go to it. @param {string} path @param {object} body */
export async function start(path, body) {
  enter(await request("POST", path, { body }));
}

/** Keep a new game's tokens, and go to it. @param {{id: string, tokens: Tokens}} made */
export function enter({ id, tokens }, fragment = "") {
  keep(id, tokens);
  location.assign(`/games/${id}${fragment}`);
}

/** @param {string} scenario @param {Record<string, string>} seats @param {Record<string, string>} options */
export const startGame = (scenario, seats, options) =>
  start("/games", { scenario, seats, options });

/** @param {string} game @returns {Promise<import("./types").GameModule>} */
export function loadGame(game) {
  return import(`/assets/${game}/game.js`);
}
