import { t } from "../language.js";
import { go } from "../navigation.js";
import { element, link, links, paragraph, warning, wordList } from "../view/elements.js";
import { codeField, newPasswordFields, owner, passwordField } from "../view/fields.js";
import { Field, form } from "../view/form.js";
import { show } from "../view/shell.js";
import { leave } from "../visit.js";
import { authenticator } from "./authenticator.js";

/** @typedef {import("../view/form.js").Values} Values */
/** @typedef {import("../view/shell.js").Screen} Screen */
/** @typedef {import("../visit.js").Visit} Visit */
/** @typedef {Awaited<ReturnType<Visit["unlock"]>>} OpenVault */

/**
 * @param {Visit} visit
 * @returns {Screen}
 */
export function settings(visit) {
  const action = async () => {
    await visit.post("logout", { all: true });
    leave("loggedOutEverywhere");
  };
  return () => {
    const rows = Object.entries(t.settings).map(([place, { title, summary }]) =>
      element("li", {}, link(place, title), element("span", { class: "hint" }, summary)));
    return {
      title: t.tabs.settings,
      tab: "settings",
      content: [
        element("ul", { class: "rows" }, ...rows),
        form({ submit: t.logOutEverywhere, look: "button quiet", action }),
      ],
    };
  };
}

/** @param {Visit} visit */
export function changePassword(visit) {
  return behindPassword(visit, "password", newPasswordFields, async ({ wallet, rewrap }, { new_password }) => {
    await visit.postSigned("change_password", wallet, await rewrap(new_password));
    go("settings", "passwordChanged");
  });
}

/** @param {Visit} visit */
export function changeSecret(visit) {
  /** @param {string} tfa_code */
  const confirm = async (tfa_code) => {
    await visit.post("confirm_new_2fa_secret", { tfa_code });
    go("settings", "secretChanged");
  };
  return behindPassword(visit, "2fa", () => [], async ({ wallet }) => {
    const secret = await visit.postSigned("new_2fa_secret", wallet);
    show(setting("2fa", () => authenticator(visit.email, secret, confirm)));
  });
}

/** @param {Visit} visit */
export function revealWords(visit) {
  return behindPassword(visit, "words", () => [], ({ wallet }) => {
    show(setting("words", () => [wordList(wallet.words), warning(t.setUp.words.warning)]));
  });
}

/** @param {Visit} visit */
export function deleteAccount(visit) {
  const fields = () => {
    const box = element("input", { name: "understood", type: "checkbox", value: "yes" });
    return [codeField(), new Field(t.settings.delete.understood, box)];
  };
  return behindPassword(visit, "delete", fields, async ({ wallet }, { tfa_code }) => {
    await visit.postSigned("delete_account", wallet, { tfa_code });
    leave("deleted");
  });
}

/**
 * @param {Visit} visit
 * @param {keyof typeof t.settings} name
 * @param {() => Field[]} moreFields
 * @param {(vault: OpenVault, values: Values) => unknown} proceed
 */
function behindPassword(visit, name, moreFields, proceed) {
  return setting(name, (signal) => {
    const [{ text, submit }, isFinal] = [t.settings[name], name === "delete"];
    const password = passwordField(name === "password" ? t.fields.currentPassword : t.fields.password);
    /** @param {Values} values */
    const action = async (values) => {
      const vault = await visit.unlock(values.password);
      // Whoever left while the vault was opening has changed their mind, or left the screen to somebody else.
      if (!signal.aborted) await proceed(vault, values);
    };
    return [
      isFinal ? warning(text) : paragraph(text),
      form({
        fields: [owner(visit.email), password, ...moreFields()],
        submit,
        look: isFinal ? "button danger" : "button",
        progress: t.progress.opening,
        action,
      }),
    ];
  });
}

/**
 * @param {keyof typeof t.settings} name
 * @param {(signal: AbortSignal) => Node[]} content
 * @returns {Screen}
 */
function setting(name, content) {
  return (signal) => ({
    title: t.settings[name].title,
    tab: "settings",
    content: [...content(signal), backToSettings()],
  });
}

export function backToSettings() {
  return links(link("settings", t.backToSettings));
}
