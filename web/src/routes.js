/**
 * Every page. `:name` in a path arrives in the page's `params`.
 * @type {import("./shell/router.js").Area[]}
 */
export const routes = [
  {
    tab: "play",
    messages: [],
    styles: [],
    pages: {
      "/": () => import("./pad/home.js"),
    },
  },
];
