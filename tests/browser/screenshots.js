// Makes the README's pictures: `npm run screenshots`.

import { join } from "node:path";
import { foundClub } from "./support/club.js";
import { enterRound, heading, openMatch, showsPreview } from "./support/pad.js";
import { Stage } from "./support/stage.js";

const FOLDER = join(import.meta.dirname, "../../docs/images");
const SCREEN = { viewport: { width: 390, height: 776 }, deviceScaleFactor: 1.5 };

async function scorepad(phone) {
  await openMatch(phone, "klaberjass", ["Müller", "Bjørn"], {
    rounds: [
      { declarer: 0, trump: "H", card_points: [92, 60], last_trick: 0, bela: 0 },
      { declarer: 0, trump: "S", card_points: [70, 82], last_trick: 1 },
      { declarer: 0, trump: "D", card_points: [108, 44], last_trick: 0 },
      { declarer: 1, trump: "C", card_points: [61, 91], last_trick: 0 },
    ],
  });
  await enterRound(phone, "Müller", "Hearts", 97, "Bjørn");
  await showsPreview(phone, 97, 65);
}

async function slate(phone) {
  const weis = (seat, length) => [{ seat, kind: "run", length }];
  await openMatch(phone, "schieber", ["Vreni", "Ueli", "Chloé", "Daan"], {
    rounds: [
      { trick_points: [112, 45], melds: weis(0, 4) },
      { trick_points: [38, 119], bela: 1 },
      { all_tricks: 0 },
      { trick_points: [71, 86], melds: weis(3, 5) },
      { trick_points: [104, 53], melds: weis(2, 3) },
      { trick_points: [60, 97], melds: weis(1, 4) },
    ],
  });
  await phone.tap("Slate with the Z");
}

async function referee(phone) {
  const match = await openMatch(phone, "schieber", ["Vreni", "Ueli", "Chloé", "Daan"], {
    rounds: [{ declarer: 1, trump: "H", trick_points: [97, 60] }],
  });
  const tricks = [{ cards: ["SA", "C6", "S7", "S8"] }, { cards: ["SK", "S9", null, "S6"] }];
  const { id } = await phone.api("post", `${match}/rounds/1/disputes`, {
    reason: "Chloé did not follow suit.",
    evidence: { tricks },
  });
  await phone.visit(`${match.replace("/v1", "")}/disputes/${id}`);
  await heading(phone, "Report");
  await phone.page.evaluate(() => {
    document.querySelector(".panel:has(.verdict)").scrollIntoView();
    scrollBy(0, -10);
  });
}

async function bracket(desk) {
  const settings = { name: "Herbstturnier", preset: "knockout", knockout: {} };
  const { id } = await desk.api("post", `/v1/clubs/${await foundClub(desk)}/tournaments`, settings);
  const url = `/v1/tournaments/${id}`;
  const pairs =
    "Vreni Chloé,Ueli Daan,Anna Beat,Reto Silvia,Urs Vera,Femke Joost,Kari Nils,Ivana Marko";
  const entrants = pairs
    .split(",")
    .map((pair) => ({ players: pair.split(" ").map((name) => ({ name })) }));
  await desk.api("post", `${url}/entrants`, { entrants });
  for (const counts of [[1043, 897, 1112, 968], [861, 1005], []]) {
    const { tables } = await desk.api("post", `${url}/sessions`, {});
    for (const [at, count] of counts.entries()) {
      const [totals, headers] = [[count, 1884 - count], { "If-Match": "*" }];
      await desk.api("put", `/v1/matches/${tables[at].match}/totals`, { totals }, { headers });
    }
  }
  await desk.visit(`/tournaments/${id}/bracket`);
}

const stage = new Stage();
try {
  await stage.start();
  for (const [scene, colorScheme] of [
    [scorepad, "light"],
    [slate, "light"],
    [referee, "dark"],
  ]) {
    const phone = await stage.phone({ ...SCREEN, colorScheme });
    await scene(phone);
    await phone.page.screenshot({ path: join(FOLDER, `${scene.name}.png`) });
  }
  const desk = await stage.desktop({
    viewport: { width: 1000, height: 900 },
    deviceScaleFactor: 1.5,
  });
  await bracket(desk);
  await desk.page.locator(".wall-bracket").screenshot({ path: join(FOLDER, "bracket.png") });
  await stage.clear();
} finally {
  await stage.stop();
}
