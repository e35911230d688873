// Pictures of the pad for every game, a sheet for each width and colour scheme, to look over:
// `node tests/browser/contact-sheets.js FOLDER`.

import { join } from "node:path";
import { heading, openMatch, roundOf } from "./support/pad.js";
import { Stage } from "./support/stage.js";

const NAMES = ["Vreni", "Hansruedi", "Chloé", "Daan"];
const SCREENS = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 430, height: 820 },
];

const stage = new Stage();
try {
  await stage.start();
  const phone = await stage.phone();
  /** @type {Record<string, string[]>} */
  const sheets = {};
  async function shoot() {
    for (const screen of SCREENS) {
      await phone.page.setViewportSize(screen);
      for (const colorScheme of ["light", "dark"]) {
        await phone.page.emulateMedia({ colorScheme });
        const picture = await phone.page.screenshot();
        (sheets[`${screen.width}-${colorScheme}`] ??= []).push(picture.toString("base64"));
      }
    }
  }
  for (const game of (await phone.api("get", "/v1/games")).items) {
    const layout = game.tables.find(({ seats }) => seats === game.default_seats);
    const rounds = [roundOf(game, layout)];
    await openMatch(phone, game.id, NAMES.slice(0, layout.seats), { rounds });
    await heading(phone, "Round 2");
    await phone.front.locator(`[data-pointer="/${game.count_field}"] input`).first().fill("97");
    await shoot();
  }
  const options = { target: 2500, multipliers: { S: 2, D: 2, obenabe: 3, undenufe: 3 } };
  const rounds = [..."HSDHCSD"].map((trump, at) => ({ trump, trick_points: [60 + 9 * at, null] }));
  await openMatch(phone, "schieber", NAMES, { options, rounds });
  await heading(phone, "Round 8");
  await shoot();
  await phone.tap("Slate with the Z");
  await shoot();

  const { page } = await stage.desktop();
  for (const [name, pictures] of Object.entries(sheets)) {
    await page.setViewportSize({ width: 5 * (parseInt(name) + 8), height: 600 });
    const images = pictures.map((data) => `<img hspace=4 src="data:image/png;base64,${data}">`);
    await page.setContent(`<body style="margin: 0; background: gray">${images.join("")}`);
    await page.screenshot({ path: join(process.argv[2], `${name}.png`), fullPage: true });
  }
  await stage.clear();
} finally {
  await stage.stop();
}
