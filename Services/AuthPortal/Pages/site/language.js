import { de } from "./texts/de.js";
import { en } from "./texts/en.js";

/** @typedef {typeof en} Texts */

const LANGUAGES = [en, de];

/** The texts in force. A choice is kept in the address, since the page stores nothing. */
export let t = find(new URLSearchParams(location.search).get("lang")) ?? find(document.documentElement.lang) ?? en;

export function otherLanguages() {
  return LANGUAGES.filter((texts) => texts !== t);
}

/** @param {Texts} texts */
export function choose(texts) {
  t = texts;
  const address = new URL(location.href);
  address.searchParams.set("lang", texts.code);
  history.replaceState(null, "", address);
}

/** @param {string | null} code */
function find(code) {
  return LANGUAGES.find((texts) => texts.code === code);
}
