import assert from "node:assert/strict";
import { test } from "node:test";
import { foundClub, tableRows } from "./support/club.js";
import {
  heading,
  openMatch,
  pickGame,
  save,
  saveCorrection,
  showsPreview,
  showsTotals,
  tapNumber,
} from "./support/pad.js";
import { useStage } from "./support/stage.js";

const stage = useStage();
const FOUR = ["Anna", "Beat", "Cla", "Dora"];

/** Types a number for each of the first sides. */
async function typeAll(phone, label, sides, numbers) {
  for (const [side, number] of numbers.entries())
    await phone.type(`${label}: ${sides[side]}`, number);
}

const count = (phone, sides, ...numbers) =>
  typeAll(phone, "Points with the last trick", sides, numbers);

test("Differenzler is picked, predicted unseen, and won by the lowest", async () => {
  const phone = await stage.phone();
  await phone.visit("/new");
  await pickGame(phone, "differenzler");
  await phone.type("Rounds", 2);
  for (const [seat, name] of FOUR.entries()) await phone.type(`Player ${seat + 1}`, name);
  await phone.tap("Start the match");
  await phone.sees("2 rounds, lowest wins");

  const boxes = phone.front.locator('[data-pointer="/predictions"] input');
  const predictions = () => boxes.evaluateAll((inputs) => inputs.map(({ value }) => value));
  await phone.choose("Trump", "Roses");
  await typeAll(phone, "Predictions", FOUR, [60, 40, 0, 45]);
  await boxes.last().press("Enter");
  assert.deepEqual(await predictions(), ["•••", "•••", "•••", "•••"]);
  await phone.page.reload();
  await heading(phone, "Round 1");
  await boxes.first().focus();
  assert.deepEqual(await predictions(), ["", "•••", "•••", "•••"]);
  await phone.audit("differenzler-unseen");
  await count(phone, FOUR, 66, 40, 0);
  assert.deepEqual(await predictions(), ["60", "40", "0", "45"]);
  await showsPreview(phone, 6, 0, 0, 6);
  await save(phone, 2);
  await phone.sees("6 behind");

  await typeAll(phone, "Predictions", FOUR, [30, 50, 40, 30]);
  await count(phone, FOUR, 32, 47, 48);
  await phone.tap("Save");
  await heading(phone, "Beat wins");
  await showsTotals(phone, 8, 3, 8, 6);
  await phone.survey("differenzler");

  await phone.visit("/new");
  assert.equal(await phone.front.getByLabel("Game", { exact: true }).inputValue(), "differenzler");
  await phone.audit("picker");
});

test("Handjass asks for a missing count, needs no noughts, and its sheet fits a phone", async () => {
  const phone = await stage.phone({ viewport: { width: 320, height: 640 } });
  const names = ["Vreni", "Hansruedi", "Chloé", "Daan"];
  await openMatch(phone, "handjass", names);
  await count(phone, names, 60, 40);
  await phone.tap("Save");
  await phone.page.locator("[aria-label$=Chloé][aria-invalid]:focus").waitFor();
  await tapNumber(phone, 7);
  await save(phone, 2);
  await phone.group("Trump");
  await phone.choose("Declarer", "Hansruedi");
  await phone.choose("Trump", "Obenabe");
  await count(phone, names, 100, 57);
  await save(phone, 3);
  await showsTotals(phone, 160, 97, 7, 50);
  const sheet = phone.page.locator(".score-sheet .scroll");
  assert.equal(await sheet.evaluate((box) => box.scrollWidth - box.clientWidth), 0);
  await phone.audit("handjass");
});

test("Coiffeur offers the open rows until its board is full, and shows a clash", async () => {
  const phone = await stage.phone();
  const rows = [
    { contract: "obenabe", factor: 2 },
    { contract: "joker", factor: 3 },
  ];
  await openMatch(phone, "coiffeur", FOUR, { options: { rows } });
  const sides = ["Anna & Cla"];
  async function enter(declarer, row) {
    await phone.choose("Declarer", declarer);
    await phone.choose("Row", row);
    await count(phone, sides, 100);
  }
  await enter("Anna", "Obenabe ×2");
  await save(phone, 2);
  await enter("Cla", "Joker ×3");
  assert.ok(await (await phone.group("Row")).getByLabel("Obenabe ×2").isDisabled());
  await phone.choose("Trump", "Bells");
  await phone.survey("coiffeur");
  await save(phone, 3);
  const board = async () => (await tableRows(phone, "The board")).map((row) => row.slice(1));
  assert.deepEqual(await board(), [
    ["200", "open"],
    ["300", "open"],
  ]);

  await phone.tap(/^Round 1:/);
  await phone.tap("Correct");
  await enter("Anna", "Joker ×3");
  await saveCorrection(phone);
  await phone.sees(/Round 2: This round does not count/);
  await showsTotals(phone, 300, 0);
  await phone.audit("coiffeur-clash");
  await phone.tap(/^Round 2:/);
  await phone.tap("Correct");
  await phone.choose("Row", "Obenabe ×2");
  await saveCorrection(phone);
  await showsTotals(phone, 500, 0);

  await enter("Beat", "Obenabe ×2");
  await save(phone, 4);
  await enter("Dora", "Joker ×3");
  await phone.tap("Save");
  await heading(phone, "Anna & Cla win");
  await showsTotals(phone, 500, 285);
});

for (const [game, trump, first, second] of [
  ["coinche", "Hearts", [104 + 100, 58], [204 + 162 + 2 * 120, 58]],
  ["sidi-barrani", "Roses", [104 + 100, 53], [204 + 60 + 2 * 120, 53 + 97]],
]) {
  test(`${game} is bid, doubled and played to its target`, async () => {
    const phone = await stage.phone();
    await openMatch(phone, game, FOUR, { options: { target: 500 } });
    async function enter(declarer, bid, points) {
      await phone.choose("Declarer", declarer);
      await phone.choose("Trump", trump);
      await phone.choose("Points bid", bid);
      await count(phone, ["Anna & Cla"], points);
    }
    await enter("Anna", "100", 104);
    await save(phone, 2);
    await showsTotals(phone, ...first);
    await enter("Beat", "120", 60);
    await phone.tick("Doubled", "×2");
    await phone.audit(game);
    await phone.tap("Save");
    await heading(phone, "Anna & Cla win");
    await showsTotals(phone, ...second);
    await phone.sees("Beat · 120 ×2");
  });
}

test("three play Bela to its target, which is not that of four", async () => {
  const phone = await stage.phone();
  await phone.visit("/new");
  await pickGame(phone, "bela");
  await phone.choose("Number of players", "3");
  for (const [seat, name] of FOUR.slice(0, 3).entries())
    await phone.type(`Player ${seat + 1}`, name);
  await phone.tap("Start the match");
  await phone.sees("To 701 points");
  for (const [round, points] of [75, 140, 140, 140, 140, 142].entries()) {
    await heading(phone, `Round ${round + 1}`);
    await phone.choose("Declarer", "Anna");
    await count(phone, FOUR, points, round === 0 ? 60 : 10);
    await phone.tap("Save");
  }
  await heading(phone, "Anna wins");
  await showsTotals(phone, 702, 110, 85);
});

test("Schieber's strokes stand beside the points, and the pad asks for the Berg", async () => {
  const phone = await stage.phone();
  const options = { target: 300, berg: 50, strokes: true, extra_contracts: ["slalom"] };
  await openMatch(phone, "schieber", FOUR, { options });
  await phone.choose("Trump", "Slalom from the top");
  await count(phone, ["Anna & Cla"], 100);
  await phone.tap("Save");
  await phone.sees("Both sides reach the Berg");
  await phone.tap("Beat & Dora");
  await heading(phone, "Round 2");
  await phone.choose("Trump", "Roses");
  await phone.tap("More");
  await phone.tick("All tricks", "Anna & Cla");
  await phone.tap("Save");
  await heading(phone, "Anna & Cla win");
  // Round 2 is theirs to declare: the match, the win and Schneider.
  assert.deepEqual(await phone.page.locator(".slate .strokes").allInnerTexts(), [
    "5 strokes",
    "1 stroke",
  ]);
  await phone.audit("strokes");
});

test("a Differenzler evening seats four singles and ranks the lowest first", async () => {
  const organiser = await stage.phone();
  const club = await foundClub(organiser);
  await organiser.visit(`/clubs/${club}/tournaments`);
  await organiser.tap("New tournament");
  await organiser.type("Name", "Differenzler");
  await organiser.choose("Format", "Your own");
  await organiser.front.getByLabel("Game", { exact: true }).selectOption("differenzler");
  await organiser.tap("Create the tournament");
  await organiser.type("Names", FOUR.join("\n"));
  await organiser.tap("Add");
  await organiser.tap("To the draw");
  await organiser.tap("Draw session 1");
  await organiser.tap("Draw");
  await organiser.front.locator("#sheet-1").click();
  for (const [at, total] of [120, 60, 130, 90].entries()) await organiser.type(FOUR[at], total);
  await organiser.tap("Save");
  await organiser.sees("Finished");
  await organiser.audit("four-singles");
  await organiser.tap("Ranking");
  const names = (await tableRows(organiser, "Ranking")).map((row) => row[1].slice(0, 4).trim());
  assert.deepEqual(names, ["Beat", "Dora", "Anna", "Cla"]);
});
