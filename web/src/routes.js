/**
 * Every page. `:name` in a path arrives in the page's `params`.
 * @type {import("./shell/router.js").Area[]}
 */
export const routes = [
  {
    tab: "play",
    messages: ["pad", "games", "round"],
    styles: ["pad", "round"],
    pages: {
      "/": () => import("./pad/home.js"),
      "/new": () => import("./pad/new-match.js"),
      "/games/:game": () => import("./games/rules-page.js"),
      "/join/:code": () => import("./pad/join.js"),
      "/watch/:link": () => import("./pad/board.js"),
      "/matches/:match": () => import("./pad/match-page.js"),
      "/matches/:match/board": () => import("./pad/board.js"),
    },
  },
  {
    tab: "referee",
    messages: ["desk", "history", "pad", "games", "round"],
    styles: ["round", "desk", "history"],
    pages: {
      "/referee": () => import("./desk/desk.js"),
      "/matches/:match/rounds/:round/dispute": () => import("./desk/new-evidence.js"),
      "/matches/:match/disputes/:dispute": () => import("./desk/dispute.js"),
      "/matches/:match/disputes/:dispute/evidence": () => import("./desk/new-evidence.js"),
    },
  },
  {
    tab: "play",
    messages: ["history", "desk", "pad", "games", "round"],
    styles: ["round", "desk", "history"],
    pages: {
      "/matches/:match/history": () => import("./history/match-history.js"),
      "/matches/:match/rounds/:round/history": () => import("./history/match-history.js"),
    },
  },
  {
    tab: "clubs",
    messages: ["history", "desk", "clubs", "games"],
    styles: ["clubs"],
    pages: { "/clubs/:club/changes": () => import("./clubs/changes.js") },
  },
  {
    tab: "account",
    messages: ["account"],
    styles: [],
    pages: {
      "/account": () => import("./account/account.js"),
      "/recovery-code": () => import("./account/recovery-page.js"),
      "/sign-in": () => import("./account/sign-in-page.js"),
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
  {
    tab: "clubs",
    messages: ["tournaments", "regulations", "room", "clubs", "games"],
    styles: ["clubs", "tournaments"],
    pages: {
      "/sign-up/:token": () => import("./tournaments/sign-up-page.js"),
      "/live/:token": () => import("./tournaments/live.js"),
      "/clubs/:club/tournaments": () => import("./tournaments/list.js"),
      "/clubs/:club/tournaments/new": () => import("./tournaments/create.js"),
      "/clubs/:club/series/new": () => import("./tournaments/series-settings.js"),
      "/clubs/:club/series/:series": () => import("./tournaments/series.js"),
      "/clubs/:club/series/:series/settings": () => import("./tournaments/series-settings.js"),
      "/tournaments/:tournament": () => import("./tournaments/tables.js"),
      "/tournaments/:tournament/entrants": () => import("./tournaments/entrants.js"),
      "/tournaments/:tournament/ranking": () => import("./tournaments/ranking.js"),
      "/tournaments/:tournament/bracket": () => import("./tournaments/bracket-page.js"),
      "/tournaments/:tournament/event": () => import("./tournaments/event.js"),
      "/tournaments/:tournament/settings": () => import("./tournaments/settings.js"),
      "/tournaments/:tournament/board": () => import("./tournaments/board.js"),
      "/tournaments/:tournament/sessions/:session/seating": () =>
        import("./tournaments/seating-list.js"),
      "/tournaments/:tournament/sessions/:session/sheets": () =>
        import("./tournaments/table-sheets.js"),
    },
  },
];
