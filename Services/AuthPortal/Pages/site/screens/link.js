// Where a mailed link lands. Mail scanners open links and run scripts, so only the button spends the token.

import { CODES, Refusal, isRefusal } from "../api.js";
import { t } from "../language.js";
import { leaveAddress } from "../navigation.js";
import { copyable, element, link, paragraph } from "../view/elements.js";
import { owner, passwordField } from "../view/fields.js";
import { form } from "../view/form.js";
import { load, show } from "../view/shell.js";
import { begin, forget } from "../visit.js";
import { backToLogin } from "./login.js";
import { lostPassword, lostSecret } from "./recovery.js";
import { proveAndSetUp } from "./setup.js";

/** @typedef {import("../view/shell.js").Screen} Screen */
/** @typedef {keyof typeof t.links} Purpose */

/** Where another link of each purpose is asked for. */
const PLACES = { confirm_email: "resend", lost_password: "lost-password", lost_tfa: "lost-2fa" };

/**
 * @param {Screen} [obstacle] Why this browser cannot handle keys. It may still confirm an address.
 * @returns {Screen}
 */
export function mailedLink(obstacle) {
  const query = new URLSearchParams(location.search);
  const [named, token] = [query.get("purpose"), query.get("token") ?? ""];
  const purpose = named === "lost_password" || named === "lost_tfa" ? named : "confirm_email";
  if (!token) return deadLink(purpose);
  const forApps = () =>
    purpose !== "confirm_email" && element("details", {}, element("summary", {}, t.tokenForApp), copyable(token));
  if (obstacle && purpose !== "confirm_email") {
    return (signal) => ({ ...obstacle(signal), content: [...obstacle(signal).content, forApps()] });
  }
  return () => ({
    title: t.links[purpose].title,
    content: [
      paragraph(t.links[purpose].text),
      form({ submit: t.links[purpose].submit, action: () => spend(token, purpose, !obstacle) }),
      forApps(),
    ],
  });
}

/**
 * @param {string} token
 * @param {Purpose} purpose
 * @param {boolean} canSign
 */
async function spend(token, purpose, canSign) {
  try {
    const { visit, body } = await begin("confirm_token", { token });
    leaveAddress();
    if (body.purpose === "lost_password") return load(() => lostPassword(visit));
    if (body.purpose === "lost_tfa") return show(lostSecret(visit));
    if (canSign) return show(continueHere(visit));
    forget();
    show(confirmed);
  } catch (error) {
    if (!(error instanceof Refusal && error.problems.some((one) => one.parameter_name === "token"))) throw error;
    leaveAddress();
    show(isRefusal(error, CODES.mailConfirmed) ? confirmed : deadLink(purpose));
  }
}

/** @type {Screen} */
const confirmed = () => ({ title: t.confirmed.title, content: [paragraph(t.confirmed.goBack), backToLogin()] });

/**
 * @param {import("../visit.js").Visit} visit
 * @returns {Screen}
 */
function continueHere(visit) {
  /** @param {import("../view/form.js").Values} values */
  const action = ({ password }) => proveAndSetUp(visit, password);
  return () => ({
    title: t.confirmed.title,
    content: [
      paragraph(t.confirmed.goBack, " ", t.confirmed.orHere),
      form({ fields: [owner(visit.email), passwordField()], submit: t.proceed, progress: t.progress.opening, action }),
    ],
  });
}

/**
 * @param {Purpose} purpose
 * @returns {Screen}
 */
function deadLink(purpose) {
  return () => ({
    title: t.deadLink.title,
    content: [
      paragraph(t.deadLink.text),
      link(PLACES[purpose], t.deadLink.another, { class: "button" }),
      backToLogin(),
    ],
  });
}
