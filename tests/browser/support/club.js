// A club to look at.

import assert from "node:assert/strict";
import { patiently } from "./webdriver.js";

/** @import { Device } from "./device.js" */

const NAMES = ["Müller", "Bjørn", "Chloé", "Daan", "Vreni Zgraggen", "Ueli", "Marieke"];

/**
 * @param {Device} device becomes the owner
 * @returns {Promise<string>} its id
 */
export async function foundClub(device) {
  const club = { name: "Jassclub Rössli", time_zone: "Europe/Zurich" };
  return (await device.api("post", "/v1/clubs", club)).id;
}

/**
 * Short matches of Schieber, one every five days, at changing tables.
 * @param {Device} device
 * @param {string} club
 * @param {number} matches
 */
export async function playSeason(device, club, matches) {
  for (let match = 0; match < matches; match++) {
    const name = (/** @type {number} */ seat) => NAMES[(match + seat * (1 + (match % 5))) % 7];
    await device.api("post", "/v1/matches", {
      club,
      game: "schieber",
      options: { rounds: 4 },
      played_at: new Date(Date.UTC(2025, 9, 3 + 5 * match, 19)).toISOString(),
      players: [0, 1, 2, 3].map((seat) => ({ name: name(seat) })),
      rounds: [0, 1, 2, 3].map((round) => ({
        declarer: (round + 1) % 4,
        trump: ["H", "S", "obenabe", "D", "C"][(match + round) % 5],
        trick_points: [40 + ((match * 37 + round * 53) % 80), null],
        melds: match % 3 === round ? [{ seat: round, kind: "run", length: 3 }] : undefined,
      })),
    });
  }
}

/**
 * The cells that can be seen.
 * @param {Device} device
 * @param {string} name of the table
 */
export async function tableRows(device, name) {
  const page = device.page.locator("body:not(:has(main[aria-busy]))");
  const rows = page.getByRole("table", { name, exact: true }).locator("tbody tr");
  return patiently(async () => {
    // In one step, since a live table is drawn anew at any moment.
    const cells = await rows.evaluateAll((all) =>
      all.map((row) =>
        [...row.querySelectorAll("td")].flatMap((td) => (td.offsetWidth ? td.innerText : [])),
      ),
    );
    assert.ok(cells.length > 0, `${name} has no rows`);
    return cells;
  });
}
