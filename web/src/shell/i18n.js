// Messages live in `web/locales/<language>/<area>.json`, and the id of one is `<area>.<key>`.

/** @type {Map<string, Record<string, string | Record<string, string>>>} */
const loaded = new Map();

/** The language of the page. */
export const language = () => document.documentElement.lang;

/** The language with the browser's region, where it has one: Swiss German writes 1’000. */
export const locale = () =>
  navigator.languages.find((tag) => tag.split("-")[0] === language()) ?? language();

/** @param {string[]} areas */
export async function loadMessages(...areas) {
  const missing = areas.map((area) => `${language()}/${area}`).filter((file) => !loaded.has(file));
  await Promise.all(
    missing.map(async (file) => {
      const response = await fetch(`/app/locales/${file}.json`);
      if (response.ok) loaded.set(file, await response.json());
    }),
  );
}

/**
 * A message with its `{placeholders}` filled. One with plural forms chooses by `count`.
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export function t(id, values = {}) {
  const [area, key] = id.split(".");
  const message = loaded.get(`${language()}/${area}`)?.[key];
  if (message === undefined) {
    console.error(`There is no message ${id}.`);
    return id;
  }
  const text =
    typeof message === "string"
      ? message
      : (message[new Intl.PluralRules(language()).select(Number(values.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export const formatNumber = (value, options) =>
  new Intl.NumberFormat(locale(), { useGrouping: "min2", ...options })
    .format(value)
    .replace("-", "−");

/**
 * @param {string} time RFC 3339, or a day such as `2026-12-25`
 * @param {Intl.DateTimeFormatOptions} [options]
 */
export function formatDate(time, options = { dateStyle: "medium" }) {
  // A bare day would be read as UTC and turn into the day before in the west.
  const date = new Date(time.length === 10 ? `${time}T12:00` : time);
  return new Intl.DateTimeFormat(locale(), options).format(date);
}

/** @param {string} time */
export const formatTime = (time) => formatDate(time, { dateStyle: "medium", timeStyle: "short" });
