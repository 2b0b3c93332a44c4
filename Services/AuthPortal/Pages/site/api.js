// Calls to the portal, and the one token that goes with them. It lives in this module's memory and nowhere else.

import { root } from "./configuration.js";
import { t } from "./language.js";

/** @typedef {{ error_code: number, parameter_name?: string, user_error_message_key?: string }} Problem */
/** @typedef {{ mail_confirmed: boolean, tfa_confirmed: boolean, mnemonic_confirmed: boolean }} Status */
/** @typedef {{ tfa_secret: string, tfa_qr_image: string }} Secret */

const REFRESH_MILLISECONDS = 5 * 60_000;
const TIMEOUT_MILLISECONDS = 30_000;
/** @type {Record<string, string>} */
const PREFIXES = { partial: "auth", reset: "auth2", full: "dashboard" };

export const CODES = { mailConfirmed: 1008, tfaConfirmed: 1009, mailUnconfirmed: 1010, tfaUnconfirmed: 1012 };

export class Unreachable extends Error {}

/** The session that a call belonged to is over, so nobody waits for its answer. */
export class SessionOver extends Error {}

export class Refusal extends Error {
  /**
   * @param {Response} response
   * @param {unknown} body
   */
  constructor(response, body) {
    super(`The portal answered ${response.status}.`);
    this.status = response.status;
    /** @type {Problem[]} */
    this.problems = Array.isArray(body) ? body : [];
    this.isCodeLock = body instanceof Object && "lockout_minutes" in body;
    this.minutesToWait = Math.ceil(Number(response.headers.get("Retry-After")) / 60) || 1;
  }
}

/**
 * @param {unknown} error
 * @param {number} code
 */
export function isRefusal(error, code) {
  return error instanceof Refusal && error.problems.some((problem) => problem.error_code === code);
}

/** It sends `unread` when that count changes, and `expired` when the server has ended it. */
export class Session extends EventTarget {
  unread = 0;
  #token;
  #timer;

  /** @param {string} token */
  constructor(token) {
    super();
    this.#token = token;
    this.#timer = setInterval(() => this.refresh(), REFRESH_MILLISECONDS);
  }

  /** `partial`, `reset` or `full`; empty once it is closed. */
  get level() {
    const claims = this.#token.split(".")[1]?.replaceAll("-", "+").replaceAll("_", "/");
    return claims ? String(JSON.parse(atob(claims)).lvl) : "";
  }

  /**
   * Each route is asked under the prefix of the token's level.
   * @param {string} route
   */
  get(route) {
    return this.#call(route);
  }

  /**
   * @param {string} route
   * @param {object} [fields]
   */
  post(route, fields = {}) {
    return this.#call(route, fields);
  }

  /** A failure is left for the next turn: a token lasts an hour. */
  refresh() {
    this.get("refresh").catch(() => {});
  }

  close() {
    clearInterval(this.#timer);
    this.#token = "";
  }

  /**
   * @param {string} route
   * @param {object} [fields]
   */
  async #call(route, fields) {
    const level = this.level;
    if (!level) throw new SessionOver();
    const answer = await send(`portal/user/${PREFIXES[level]}/${route}`, fields, this.#token).catch((error) => {
      if (!(error instanceof Refusal && error.status === 401)) throw error;
      if (this.level) this.dispatchEvent(new Event("expired"));
      this.close();
    });
    if (!answer || !this.level) throw new SessionOver();
    // A refresh that was overtaken by a rise in level must not undo it.
    if (answer.token && this.level === level) this.#token = answer.token;
    if (level === "full" && answer.unread !== this.unread) {
      this.unread = answer.unread;
      this.dispatchEvent(new Event("unread"));
    }
    return answer.body;
  }
}

/**
 * A route that needs no token: by POST if there are fields.
 * @param {string} route
 * @param {object} [fields]
 */
export function anonymous(route, fields) {
  return send(`portal/user/${route}`, fields);
}

export async function stellarTOML() {
  const { text } = await send(".well-known/stellar.toml");
  const value = (/** @type {string} */ name) => String(JSON.parse(text.match(`(?:^|\n)${name}=(.*)`)?.[1] ?? '""'));
  return { signingKey: value("SIGNING_KEY"), network: value("NETWORK_PASSPHRASE") };
}

/**
 * @param {string} path
 * @param {object} [fields]
 * @param {string} [token]
 */
async function send(path, fields, token) {
  const headers = new Headers({ "Accept-User-Language": t.code });
  if (fields) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MILLISECONDS);
  const request = { method: fields ? "POST" : "GET", headers, body: JSON.stringify(fields), signal: timeout.signal };
  let response, text;
  try {
    response = await fetch(new URL(path, root), request);
    text = await response.text();
  } catch {
    throw new Unreachable();
  } finally {
    clearTimeout(timer);
  }
  const body = response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : undefined;
  if (!response.ok) throw new Refusal(response, body);
  return {
    text,
    body,
    token: response.headers.get("Authorization")?.replace("Bearer ", "") ?? "",
    unread: Number(response.headers.get("X-MessageCount")),
  };
}
