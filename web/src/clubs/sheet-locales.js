// The ways in which spreadsheets write lists, numbers and dates.

import { language, locale } from "../shell/i18n.js";

const LOCALES = ["en-GB", "en-US", "de-DE", "de-CH", "nl-NL", "fr-FR", "nb-NO"];

export function localeOptions() {
  const names = new Intl.DisplayNames(language(), {
    type: "language",
    languageDisplay: "standard",
  });
  return LOCALES.map((value) => ({ value, label: names.of(value) ?? value }));
}

export const likelyLocale = () =>
  LOCALES.find((tag) => tag === locale()) ?? LOCALES.find((tag) => tag.startsWith(language()));
