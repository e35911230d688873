import { t } from "./i18n.js";

/**
 * What an account is called. A guest has no name, so the end of its id tells it from the others.
 * @param {string} account
 * @param {string | null} [name]
 */
export const nameOf = (account, name) =>
  name ?? t("app.guest_tag", { tag: account.slice(-4).toUpperCase() });

/**
 * The sides alternate around the table.
 * @type {<One>(seated: One[], sides: number) => One[][]}
 */
export const bySide = (seated, sides) =>
  Array.from({ length: sides }, (_, side) => seated.filter((_, seat) => seat % sides === side));
