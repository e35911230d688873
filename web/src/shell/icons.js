import { svg } from "./dom.js";

const PATHS = {
  account: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4 21a8 7 0 0 1 16 0",
  add: "M12 5v14M5 12h14",
  alert: "M12 3 2 20h20zM12 10v4M12 17v.1",
  back: "m15 5-7 7 7 7",
  board: "M3 4h18v12H3zM12 16v4M8 20h8",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  check: "m5 13 4 4L19 7",
  close: "M6 6l12 12M18 6 6 18",
  clubs:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 6M19 15q3 2 3 5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11m-5-4 5 5 5-5M4 20h16",
  edit: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  erase: "M9 5h12v14H9l-7-7zM12 9l6 6m0-6-6 6",
  more: "M12 4.5v1M12 11.5v1M12 18.5v1",
  next: "m9 5 7 7-7 7",
  offline: "M3 3l18 18M2 9q2-2 4-3m4-1q7-1 12 4M6 13q2-2 5-2m5 1 2 1M9 16q3-2 6 0M12 20v.1",
  play: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M14 20h.1M18 18h2v2h-2z",
  referee: "M12 4v16M8 20h8M5 7h14M5 7l-3 7q3 3 6 0zM19 7l-3 7q3 3 6 0z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4 6M17 6h4q0 6-4 6M12 15v5M8 20h8",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  upload: "M12 16V5M7 9l5-5 5 5M4 20h16",
  z: "M5 5h14L5 19h14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
