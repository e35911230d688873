// Shows the page that the address names. Addresses are fragments (`/#/matches/…`), so a join code
// or watch link never reaches a proxy's log.

import { client } from "./client.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { ApiError } from "./http.js";
import { language, loadMessages, t } from "./i18n.js";
import { empty, page } from "./page.js";
import { isOutdated, release } from "./release.js";

/**
 * @typedef {object} Visit
 * @property {Record<string, string>} params
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the page is left or redrawn
 *
 * @typedef {(visit: Visit) => HTMLElement | Promise<HTMLElement>} Page
 *
 * @typedef {object} Area Pages that share a tab, messages and styles, fetched when first needed.
 * @property {string} tab
 * @property {string[]} messages names of files in `web/locales/<language>/`
 * @property {string[]} styles names of files in `web/styles/`
 * @property {Record<string, () => Promise<{default: Page}>>} pages
 */

/** @type {Area[]} */
let areas = [];
/** @type {(tab?: string) => void} */
let onShown;
let visit = new AbortController();
/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();
/** The language in which each page has been fetched. @type {Map<unknown, string>} */
const fetched = new Map();

/**
 * @param {Area[]} routes
 * @param {(tab?: string) => void} shown
 */
export function startRouter(routes, shown) {
  [areas, onShown] = [routes, shown];
  addEventListener("hashchange", () => show(true));
  return show(false);
}

/**
 * @param {string} path such as `/clubs`
 * @param {{replace?: boolean}} [options] `replace` leaves this page out of the history
 */
export function navigate(path, { replace = false } = {}) {
  if (location.hash === `#${path}`) redraw();
  else if (replace) location.replace(`#${path}`);
  else location.hash = path;
}

/** Draws the page again from fresh data, at the same scroll position. */
export const redraw = () => show(false);

/** @param {boolean} arrived */
async function show(arrived) {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const main = /** @type {HTMLElement} */ (document.getElementById("main"));
  const [path, query] = (location.hash.slice(1) || "/").split("?");
  const found = find(path);
  main.ariaBusy = "true";
  const content = found
    ? await draw(
        found,
        { params: found.params, query: new URLSearchParams(query), signal },
        arrived,
      )
    : failure(t("app.not_found"));
  if (signal.aborted) return;
  if (arrived) for (const open of document.querySelectorAll("dialog")) open.close();
  fill(main, content);
  main.ariaBusy = null;
  onShown(found?.area.tab);
  const heading = main.querySelector("h1");
  document.title = `${heading?.textContent} · Jasskeeper`;
  if (!arrived) return;
  scrollTo(0, 0);
  heading?.focus({ preventScroll: true });
}

/** @param {string} path */
function find(path) {
  for (const area of areas) {
    for (const [pattern, load] of Object.entries(area.pages)) {
      // Pages put these into API paths, so they admit no slash, dot segment or escape.
      const source = pattern.replace(/:(\w+)/g, "(?<$1>[\\w-][\\w.-]*)");
      const match = new RegExp(`^${source}$`).exec(path);
      if (match) return { area, load, params: { ...match.groups } };
    }
  }
  return undefined;
}

/**
 * @param {NonNullable<ReturnType<typeof find>>} found
 * @param {Visit} visit
 * @param {boolean} arrived from another page, so nothing half typed is lost by a reload
 */
async function draw({ area, load }, visit, arrived) {
  try {
    const fetches = fetched.size > 0 && fetched.get(load) !== language();
    if ((arrived && release.isOutdated) || (fetches && (await isOutdated()))) {
      location.reload();
      return h("div");
    }
    const [module] = await Promise.all([
      load(),
      client.disk.open(),
      loadMessages("app", ...area.messages),
      ...area.styles.map(loadStyle),
    ]);
    fetched.set(load, language());
    return await module.default(visit);
  } catch (error) {
    if (error instanceof ApiError) return failure(error.message, error.passing);
    console.error(error);
    return failure(t("app.failed"), true);
  }
}

/** @param {string} name */
function loadStyle(name) {
  if (!styles.has(name)) {
    const href = `/app/styles/${name}.css`;
    const loading = new Promise((done) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
    });
    styles.set(name, loading);
  }
  return styles.get(name);
}

/**
 * @param {string} text
 * @param {boolean} [passing]
 */
function failure(text, passing = false) {
  const retry = passing && button(t("app.retry"), () => location.reload(), { kind: "primary" });
  return page(
    { title: t("app.cannot_show") },
    empty("alert", text, retry, h("a", { class: "button", href: "#/" }, t("app.home"))),
  );
}
