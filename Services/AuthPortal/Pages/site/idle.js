// A tab that nobody uses logs out, since it may be showing the 24 words or a 2FA secret.

import { t } from "./language.js";
import { element } from "./view/elements.js";
import { current, logOut } from "./visit.js";

const WARN_MILLISECONDS = 13 * 60_000;
const LOG_OUT_MILLISECONDS = 15 * 60_000;
const CHECK_MILLISECONDS = 5000;
const SIGNS_OF_LIFE = ["pointerdown", "pointermove", "click", "wheel", "keydown", "input"];

/** It goes by the clock, since a sleeping device runs no timers, and looks before it counts the input that woke it. */
export function logOutWhenIdle() {
  const warning = element("p", { class: "callout warning idle", role: "alert" });
  let lastUsed = Date.now();

  function check() {
    const idle = Date.now() - lastUsed;
    if (!current || idle < WARN_MILLISECONDS) return;
    if (idle >= LOG_OUT_MILLISECONDS) return logOut("idle");
    if (warning.isConnected) return;
    warning.textContent = t.stillThere;
    document.body.append(warning);
  }

  function noteUse() {
    check();
    lastUsed = Date.now();
    // Not at once, or a tap on it would fall on what it covers.
    if (warning.isConnected) setTimeout(() => warning.remove(), 500);
  }

  setInterval(check, CHECK_MILLISECONDS);
  document.addEventListener("visibilitychange", check);
  for (const type of SIGNS_OF_LIFE) addEventListener(type, noteUse, { capture: true, passive: true });
}
