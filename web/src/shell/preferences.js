import { recall, remember } from "./store.js";

/**
 * @typedef {object} Preferences
 * @property {string} language a tag of `LANGUAGES`
 * @property {string} theme `auto`, `light` or `dark`
 * @property {string} type `normal` or `large`
 * @property {string} suits `auto` (as the game is usually played), `french` or `swiss`
 * @property {string} bids `recorded` call by call, or `skipped`
 * @property {string} slate of a Swiss game: `keypad`, or the `z` as it is chalked
 */

/** Each language under its own name. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  nb: "Norsk",
  nl: "Nederlands",
  fr: "Français",
};

/** @type {Record<string, string>} */
const RELATED = { gsw: "de", no: "nb", nn: "nb" };

/** @returns {Preferences} */
export function preferences() {
  const tags = navigator.languages.map((tag) => tag.split("-")[0]);
  const language = tags.map((tag) => RELATED[tag] ?? tag).find((tag) => tag in LANGUAGES) ?? "en";
  return {
    language,
    theme: "auto",
    type: "normal",
    suits: "auto",
    bids: "skipped",
    slate: "keypad",
    ...recall("preferences"),
  };
}

/** @param {Partial<Preferences>} change */
export function prefer(change) {
  remember("preferences", { ...recall("preferences"), ...change });
  applyPreferences();
}

export function applyPreferences() {
  const { language, theme, type } = preferences();
  document.documentElement.lang = language;
  Object.assign(document.documentElement.dataset, { theme, type });
}
