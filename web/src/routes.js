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
  {
    tab: "clubs",
    messages: ["clubs", "games"],
    styles: ["clubs"],
    pages: {
      "/clubs": () => import("./clubs/list.js"),
      "/invitation/:code": () => import("./clubs/join.js"),
      "/clubs/:club": () => import("./clubs/standings.js"),
      "/clubs/:club/history": () => import("./clubs/history.js"),
      "/clubs/:club/players": () => import("./clubs/players.js"),
      "/clubs/:club/players/:player": () => import("./clubs/record.js"),
      "/clubs/:club/members": () => import("./clubs/members.js"),
      "/clubs/:club/files": () => import("./clubs/files.js"),
      "/clubs/:club/settings": () => import("./clubs/settings.js"),
    },
  },
];
