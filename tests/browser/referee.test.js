import assert from "node:assert/strict";
import { test } from "node:test";
import { heading, openMatch, showsTotals, tapCards, tapTwice } from "./support/pad.js";
import { useStage } from "./support/stage.js";

const stage = useStage();

const argue = (device, about) => device.choose("What is the argument?", about);
const speak = (device, name) => device.choose("Who is speaking?", name);

test("a renege is found through gaps in the evidence, and ruled on", async () => {
  const phone = await stage.phone();
  await openMatch(phone, "schieber", ["Vreni", "Ueli", "Chloé", "Daan"], {
    rounds: [{ declarer: 1, trump: "H", trick_points: [97, 60] }],
  });
  await phone.tap(/^Round 1:/);
  await phone.tap("Dispute");
  await argue(phone, "Tricks");
  // Chloé discards on a lead of Shields, and plays one in the next trick.
  await tapCards(phone, "Ace of Shields", "6 of Acorns", "7 of Shields", "8 of Shields");
  await phone.sees("Undecided");
  await tapCards(phone, "King of Shields", "9 of Shields", null, "6 of Shields");
  await phone.sees("Fault proved");
  await phone.type("What happened?", "Chloé did not follow in the first trick.");
  await speak(phone, "Vreni");
  await phone.page.reload();
  await phone.sees("Fault proved");
  await phone.survey("dispute-evidence");
  await phone.tap("Open the dispute");

  await heading(phone, "Ruling");
  await phone.sees("Vreni says");
  const cardsIn = (selector) =>
    phone.page.locator(`${selector} .card`).evaluateAll((all) => all.map((one) => one.ariaLabel));
  assert.deepEqual(await cardsIn(".offending"), ["6 of Acorns"]);
  assert.deepEqual(await cardsIn(".allowed"), ["9 of Shields"]);
  assert.match(await phone.page.locator(".offending").innerText(), /Chloé/);
  await phone.sees(/^Chloé played/);
  assert.match(await phone.page.locator(".rule").innerText(), /follow/i);

  await phone.visit("/referee");
  await phone.tap(/Chloé did not follow/);
  await phone.type("Reason", "The nine proves it.");
  await phone.tap("Give the ruling");
  await phone.sees("Choose a decision.");
  await phone.page.reload();
  await phone.choose("Decision", "The offender forfeits it");
  await phone.survey("dispute-ruling");
  await phone.tap("Give the ruling");
  await phone.sees("The round was forfeited.");
  await phone.sees("The nine proves it.");
  await phone.audit("dispute-ruled");
  await phone.tap("Back to the match");
  await showsTotals(phone, 0, 157);
});

test("a player adds evidence, but only the owner rules", async () => {
  const [owner, player] = [await stage.phone(), await stage.phone()];
  const match = await openMatch(owner, "belote", ["Ann", "Ben", "Cas", "Dee"], {
    rounds: [{ declarer: 0, trump: "H", trick_points: [102, 60] }],
  });
  const { code } = await owner.api("post", `${match}/join-code`, {});
  await player.page.goto(`/#/join/${code}`);
  await player.tap(/^Round 1:/);
  await player.tap("Dispute");
  await player.type("What happened?", "They signalled.");
  await player.tap("Open the dispute");
  await player.sees("Say who is speaking.");
  await speak(player, "Ben");
  await player.tap("Open the dispute");
  await player.sees("has yet to rule");
  await player.tap("Change my evidence");
  await argue(player, "Tricks");
  await tapCards(player, "Ace of Spades");
  await player.tap("Save");
  await player.sees("has yet to rule");

  await owner.tap("Round 1 is disputed");
  await owner.front.getByRole("img", { name: "Ace of Spades" }).first().waitFor();
  await owner.choose("Decision", "Give penalty points");
  await owner.choose("Offender", "Ann");
  await owner.type("Points to take off", 50);
  await owner.type("Reason", "Seen by all.");
  await owner.tap("Give the ruling");
  await player.sees("Penalty points were given.");
  await player.tap("Back to the match");
  await showsTotals(player, 52, 60);
});

test("an appointed referee corrects the count", async () => {
  const [owner, phone] = [await stage.phone(), await stage.phone()];
  await phone.api("post", "/v1/auth/register", { username: "chloé", password: "trumpf buur nell" });
  const match = await openMatch(owner, "klaberjass", ["Müller", "Bjørn"], {
    rounds: [{ declarer: 0, trump: "H", card_points: [92, 60], last_trick: 0 }],
  });
  await phone.api("post", "/v1/join", {
    code: (await owner.api("post", `${match}/join-code`, {})).code,
  });
  await owner.tap("Share");
  await owner.choose("Access", "Who is in");
  await owner.tap("Appoint as referee");
  await owner.sees("Dismiss");
  await owner.api("post", `${match}/rounds/1/disputes`, { reason: "I had 70." });
  await phone.tap("Referee");
  await phone.tap(/I had 70/);
  await phone.choose("Decision", "Correct the round");
  await phone.type("Reason", "Counted again.");
  await phone.tap("Give the ruling");
  await phone.type("Card points: Müller", 82);
  await phone.type("Card points: Bjørn", 70);
  await phone.tap("Give the ruling");
  await phone.tap("Back to the match");
  await showsTotals(phone, 92, 70);
});

test("the server's seats and sides become names in every language", async () => {
  for (const locale of ["en", "de", "nb", "nl", "fr"]) {
    const phone = await stage.phone({ locale });
    const match = await openMatch(phone, "schieber", ["Vreni", "Ueli", "Chloé", "Daan"], {
      rounds: [{ declarer: 1, trump: "H", trick_points: [7, 150] }],
    });
    const first = [{ cards: ["SA", "C6", "S7", "S8"] }, { cards: ["SK", "S9", "HJ", "S6"] }];
    // Vreni trumps a trick that holds more than her side's seven points.
    const evidence = { tricks: [...first, { cards: ["DA", "H6", "D10", "DK"] }] };
    const { id } = await phone.api("post", `${match}/rounds/1/disputes`, { reason: "?", evidence });
    await phone.visit(`${match.replace("/v1", "")}/disputes/${id}`);
    await phone.sees(/^Chloé \p{Ll}/u);
    await phone.sees(/\w [“«‘]\s?Vreni & Chloé\s?[”»’]/);
  }
});

test("the desk counts a pile against the written score, with no account", async () => {
  const phone = await stage.phone();
  await phone.visit("/referee");
  await phone.survey("desk");
  await phone.front.getByLabel("Game").selectOption("Klaverjas");
  await argue(phone, "Piles");
  await phone.choose("Declarer", "Player 2");
  await phone.choose("Trump", "Hearts");
  await tapCards(phone, "Ace of Spades", "10 of Spades", "King of Spades", "7 of Spades");
  await phone.front.getByLabel("The piles lie in the order taken").uncheck();
  await phone.front.getByText("Claims and the written score").click();
  await phone.front.getByRole("checkbox", { name: "Player 2 & Player 4" }).check();
  await phone.type("Score as written: Player 1 & Player 3", 35);
  await phone.type("Score as written: Player 2 & Player 4", 127);
  await phone.sees("Fault proved");
  await phone.sees("137");
  await phone.survey("desk-piles");
  assert.equal(await phone.page.evaluate(() => localStorage["jasskeeper.session"]), undefined);
});

const SUITS = { S: "Spades", H: "Hearts", D: "Diamonds", C: "Clubs" };
const RANKS = { A: "Ace", K: "King", Q: "Queen", J: "Jack" };
const named = (cards) =>
  cards.split(" ").map((card) => `${RANKS[card.slice(1)] ?? card.slice(1)} of ${SUITS[card[0]]}`);
const pick = (device, label, name) =>
  device.front.getByLabel(label, { exact: true }).last().selectOption({ label: name });

async function deskFor(game, about, declarer, trump) {
  const phone = await stage.phone();
  await phone.visit("/referee");
  await phone.front.getByLabel("Game").selectOption({ label: game });
  await argue(phone, about);
  if (declarer) await phone.choose("Declarer", declarer);
  if (trump) await phone.choose("Trump", trump);
  return phone;
}

/** Player 3 trumps the ace of spades, and plays the ten of spades later. */
const PILES = [
  "SA H7 SJ S9 D8 DQ D9 D7 SK H10 S8 S10 CA C8 CJ C9",
  "HA HJ H9 HQ DJ S7 DK D10 H8 C7 DA HK SQ CK CQ C10",
];
const count = (device, text) => device.front.getByText(text).filter({ visible: true }).count();

/** Waits until the text is on the screen, and not only on the page. */
async function inSight(device, text) {
  const shown = device.front.getByText(text).filter({ visible: true }).first();
  await device.page.waitForFunction(
    (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    },
    await shown.elementHandle(),
  );
}

/** Counts the taps that the page receives, and the keys, during `work`. */
async function tapsOf({ page }, work) {
  await page.evaluate(() => {
    window.taps = 0;
    for (const kind of ["pointerdown", "keydown"])
      addEventListener(kind, () => window.taps++, true);
  });
  await work();
  return page.evaluate(() => window.taps);
}

test("two piles raise a suspicion, and only the table's yes makes it a fault", async () => {
  const phone = await deskFor("Belote", "Piles", "Player 2", "Hearts");
  await phone.choose("Dealer", "Player 1");
  await tapCards(phone, ...named(PILES[0]));
  await phone.sees("16 cards are still to be entered");
  await phone.choose("Whose pile", "Player 2 & Player 4");
  await phone.page.reload();
  await tapCards(phone, ...named(PILES[1]));
  await inSight(phone, "A suspicion");
  await inSight(phone, /^Was it played so\? Player 2 led the ace of spades/);
  assert.equal(await phone.front.locator(".question .trick-cards").count(), 2);
  assert.equal(await count(phone, /Fault proved|tricks are missing/), 0);
  await phone.survey("desk-suspicion");
  await phone.tap("No");
  await phone.sees(/Undecided|does not fit/);
  await phone.tap("Take the last answer back");
  await phone.tap("Yes");
  await inSight(phone, "Fault proved");
  await phone.survey("desk-piles-in-order");
  await phone.page.reload();
  await phone.sees(/^Player 3 played the seven of hearts/);
});

test("a pile that was entered from its end is asked about, and suspects nobody", async () => {
  const phone = await deskFor("Belote", "Piles", "Player 2", "Hearts");
  await phone.choose("Dealer", "Player 1");
  await tapCards(phone, ...named(PILES[0]).reverse());
  await phone.choose("Whose pile", "Player 2 & Player 4");
  await tapCards(phone, ...named(PILES[1]));
  await inSight(phone, "One pile begins with the nine of clubs. In which order does it run?");
  assert.equal(await count(phone, /A suspicion|Fault proved/), 0);
  await phone.audit("desk-which-end");
  await phone.tap("Last trick first, each from its last card");
  await phone.tap("Yes");
  await phone.sees(/^Player 3 played the seven of hearts/);
});

test("a deal that was stopped before one side had a trick accuses nobody", async () => {
  const phone = await deskFor("Coinche", "Piles", "Player 3", "Hearts");
  await phone.choose("Dealer", "Player 3");
  await phone.choose("Whose pile", "Player 2 & Player 4");
  await tapCards(phone, ...named("H8 S7 HJ SJ"));
  await phone.front.getByLabel("the deal was stopped").check();
  await phone.sees("Undecided");
  await phone.front.getByLabel("a pile is gone").check();
  await phone.sees(/A suspicion|The referee has a question/);
  assert.equal(await count(phone, "Fault proved"), 0);
});

test("a renege is found from two memories and one answered question", async () => {
  const phone = await deskFor("Klaberjass", "Memories", "Player 2", "Hearts");
  const deckTop = () => phone.page.locator(".deck").evaluate((deck) => deck.offsetTop);
  const top = await deckTop();
  await tapCards(phone, ...named("SA SA H7"));
  assert.equal(await deckTop(), top);
  await pick(phone, "Led by", "Player 1");
  await phone.tap("A single card");
  await tapCards(phone, ...named("S10"));
  await pick(phone, "Played by", "Player 2");
  const second = phone.front.getByRole("group", { name: "Memory 2" });
  await second.getByLabel("Later than").selectOption({ label: "Memory 1" });
  await phone.sees("Was the seven of hearts played before the talon ran out?");
  assert.equal(await count(phone, /tricks are missing/), 0);
  await phone.survey("desk-memories");
  await phone.tap("No");
  await phone.sees("Fault proved");
  await phone.sees(/^Player 2 played the seven of hearts/);
});

const enteredTricks = (phone) =>
  phone.page.evaluate(() =>
    JSON.parse(localStorage["jasskeeper.draft.desk"]).draft.tricks.map((one) =>
      one.cards.join(" "),
    ),
  );

test("a double tap, a reload and an unknown dealer accuse nobody", async () => {
  const phone = await deskFor("Belote", "Tricks", "Player 2", "Hearts");
  await pick(phone, "Led by", "Player 4");
  await tapCards(phone, ...named("SA SA S7 S8 S9 CA"));
  await inSight(phone, "Undecided");
  await phone.page.reload();
  // The verdict's bar arrives after the page, and could cover the spot that has been aimed at.
  await inSight(phone, "Undecided");
  await tapTwice(phone, "Leave a gap");
  await tapCards(phone, ...named("C7 C8"));
  assert.deepEqual(await enteredTricks(phone), ["SA S7 S8 S9", "CA  C7 C8"]);
  await phone.choose("Dealer", "Player 1");
  await phone.sees("Fault proved");

  await argue(phone, "Piles");
  await phone.sees("Also in force: Tricks");
  await phone.audit("desk-also-in-force");
  await phone.tap("Remove: Tricks");
  await phone.sees("The report appears with the first card.");
});

test("the cards come back after a fresh start or another game", async () => {
  const phone = await deskFor("Belote", "Tricks", "Player 2", "Hearts");
  await tapCards(phone, ...named("SA S7 S8 S9"));
  await phone.tap("Start again");
  await phone.sees("The report appears with the first card.");
  await phone.tap("Start again");
  await phone.tap("Bring the last cards back");
  await phone.sees("Undecided");
  await phone.front.getByLabel("Game").selectOption({ label: "Schieber" });
  await phone.sees("The report appears with the first card.");
  await phone.page.reload();
  await phone.tap("Bring the last cards back");
  await phone.sees("Undecided");
  assert.deepEqual(await enteredTricks(phone), ["SA S7 S8 S9"]);
  assert.equal(await phone.front.getByLabel("Game").inputValue(), "belote");
});

test("house rules add their contracts to the desk's choice of trump", async () => {
  const phone = await deskFor("Schieber", "Tricks");
  await phone.front.getByText("House rules", { exact: true }).click();
  await phone.front
    .getByRole("checkbox", { name: /^Slalom/ })
    .first()
    .check();
  await phone.front
    .getByRole("group", { name: "Trump" })
    .getByText(/^Slalom/)
    .first()
    .waitFor();
});

test("Klaverjas asks for the style before it convicts", async () => {
  const phone = await deskFor("Klaverjas", "Tricks", "Player 1", "Hearts");
  await phone.choose("Dealer", "Player 4");
  await tapCards(phone, ...named("SA S7 C7 S8 HA H8 H7 H10"));
  await phone.sees("A suspicion");
  await phone.tap("Amsterdam");
  await phone.sees("Undecided");
  await phone.tap("Take the last answer back");
  await phone.tap("Rotterdam");
  await phone.sees("Fault proved");
});

const BELOTE = ["Anne", "Bruno", "Chloé", "David"];

async function disputeOf(phone, about) {
  await phone.tap(/^Round 1:/);
  await phone.tap("Dispute");
  await argue(phone, about);
}

test("a renege takes nine taps from the match to the changed score", async () => {
  const phone = await stage.phone();
  const match = await openMatch(phone, "belote", BELOTE, {
    rounds: [{ declarer: 1, trump: "H", trick_points: [60, 102] }],
  });
  const taps = await tapsOf(phone, async () => {
    await disputeOf(phone, "A renege");
    await phone.choose("Who led?", "Anne");
    await phone.choose("Who is suspected?", "David");
    await tapCards(phone, ...named("SA H7 S10"));
    await inSight(phone, "David forfeits the round");
    await phone.survey("dispute-renege");
    await phone.tap("David forfeits the round");
    await showsTotals(phone, 162, 0);
  });
  assert.equal(taps, 9);
  const { ruling } = await phone.api("get", `${match}/disputes/1`);
  assert.match(ruling.reason, /^David played the seven of hearts/);
});

test("in Klaberjass too, with the question about the talon, and a lost reply rules once", async () => {
  const phone = await stage.phone();
  const match = await openMatch(phone, "klaberjass", ["Müller", "Bjørn"], {
    rounds: [{ declarer: 1, trump: "H", card_points: [60, 92], last_trick: 1 }],
  });
  await phone.page.route("**/ruling", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  const taps = await tapsOf(phone, async () => {
    await disputeOf(phone, "A renege");
    await phone.choose("Who led?", "Müller");
    await tapCards(phone, ...named("SA H7 S10"));
    await phone.tap("No");
    await phone.tap("Bjørn forfeits the round");
    await showsTotals(phone, 162, 0);
  });
  assert.equal(taps, 9);
  assert.equal((await phone.api("get", match)).disputes.length, 1);
});

test("a pile's count grows with each card, and shows although the declarer fails", async () => {
  const phone = await deskFor("Belote", "Count it again", "Player 1", "Hearts");
  const tally = () => phone.page.locator(".tally b").allInnerTexts();
  await tapCards(phone, ...named("SA"));
  assert.deepEqual(await tally(), ["11", "141"]);
  await tapCards(phone, ...named("HJ S10 SK"));
  assert.deepEqual(await tally(), ["45", "107"]);
  assert.equal(await count(phone, /Fault|does not fit/), 0);
  await phone.choose("When the pile is complete: who took the last trick?", "Player 1 & Player 3");
  assert.deepEqual(await tally(), ["55", "107"]);
  await inSight(phone, "The score is 0 : 162");
  await phone.survey("desk-count");
});

test("a round that was written without its trump is counted again with it", async () => {
  const phone = await stage.phone();
  await openMatch(phone, "schieber", BELOTE, { rounds: [{ trick_points: [60, 97] }] });
  await disputeOf(phone, "Count it again");
  await phone.choose("Trump", "Roses");
  await tapCards(phone, "Ace of Shields", "Unter of Roses", "10 of Shields", "King of Shields");
  await phone.choose("When the pile is complete: who took the last trick?", "Bruno & David");
  await phone.tap("Correct the round to 45 : 112");
  await showsTotals(phone, 45, 112);
});

test("a miscount takes five taps beside the pile's cards", async () => {
  const phone = await stage.phone();
  await openMatch(phone, "belote", BELOTE, {
    rounds: [{ declarer: 1, trump: "H", trick_points: [60, 102] }],
  });
  const pile = named("SA HJ S10 SK");
  const taps = await tapsOf(phone, async () => {
    await disputeOf(phone, "Count it again");
    await tapCards(phone, ...pile);
    await phone.choose("When the pile is complete: who took the last trick?", "Bruno & David");
    await phone.sees("Correct the round to 45 : 117");
    await phone.audit("dispute-count");
    await phone.tap("Correct the round to 45 : 117");
    await showsTotals(phone, 45, 117);
  });
  assert.equal(taps - pile.length, 5);
});

const announce = (phone, name, meld) =>
  phone.front.getByRole("group", { name, exact: true }).getByRole("button", { name: meld }).click();

test("the higher meld is known after three taps, or when the top cards are", async () => {
  const phone = await stage.phone();
  await phone.visit("/referee");
  await phone.front.getByLabel("Game").selectOption({ label: "Schieber" });
  const taps = await tapsOf(phone, async () => {
    await argue(phone, "Whose meld is higher?");
    await announce(phone, "Player 1", /, 20$/);
    await announce(phone, "Player 2", /, 50$/);
    await inSight(phone, "Player 2 has the best meld. It is worth 50, and the other 20.");
  });
  assert.equal(taps, 3);
  await announce(phone, "Player 3", /, 50$/);
  await phone.sees("Give their top cards");
  await phone.front.getByLabel("Top card").nth(1).selectOption("K");
  await phone.front.getByLabel("Top card").nth(2).selectOption("A");
  await phone.sees("Say what was trump.");
  await phone.choose("Trump", "Undenufe");
  await phone.sees("Player 2 has the best meld. At equal points, the lower cards win");
  await phone.survey("desk-melds");
});

const mishap = (phone, group, name) =>
  phone.front
    .getByRole("group", { name: group, exact: true })
    .getByRole("checkbox", { name })
    .check();

async function disputeTheDeal(phone) {
  await phone.tap("This match");
  await phone.tap("Dispute the deal being played");
  await argue(phone, "A mishap");
}

test("a false claim takes six taps to its remedy", async () => {
  const phone = await stage.phone();
  const match = await openMatch(phone, "belote", BELOTE);
  const taps = await tapsOf(phone, async () => {
    await disputeTheDeal(phone);
    await mishap(phone, "What went wrong", "the rest is mine");
    await mishap(phone, "Who", "Bruno");
    await phone.sees(/^Bruno claimed the rest.*The remaining tricks go to the next opponent/);
    await phone.audit("dispute-mishap");
    await phone.tap("Note it, and play on");
    await showsTotals(phone, 0, 0);
  });
  assert.equal(taps, 6);
  assert.equal((await phone.api("get", `${match}/disputes/1`)).status, "ruled");
});

test("a card out of turn is disputed while the deal runs, and the referee sees it arrive", async () => {
  const [owner, player] = [await stage.phone(), await stage.phone()];
  const match = await openMatch(owner, "klaberjass", ["Müller", "Bjørn"]);
  await player.visit(`/join/${(await owner.api("post", `${match}/join-code`, {})).code}`);
  await owner.visit("/referee");
  await disputeTheDeal(player);
  await mishap(player, "What went wrong", "Out of turn");
  await mishap(player, "Who", "Müller");
  await player.sees("The card goes back into the hand");
  assert.equal(await count(player, "Note it, and play on"), 0);
  await speak(player, "Bjørn");
  await player.tap("Open the dispute");
  await owner.tap(/Müller played a card out of turn/);
  await owner.tap("Note it, and play on");
  await player.sees("The round stands.");
});

test("a Coiffeur misdeal is forfeited with the contract that the ruling gives", async () => {
  const phone = await stage.phone();
  const match = await openMatch(phone, "coiffeur", BELOTE);
  const evidence = { irregularities: [{ kind: "misdeal", seat: 1, noticed: "later" }] };
  await phone.api("post", `${match}/rounds/1/disputes`, { reason: "Ten cards", evidence });
  await phone.visit(`${match.replace("/v1", "")}/disputes/1`);
  await phone.tap("Bruno forfeits the round");
  await phone.sees("Say who declared.");
  await phone.choose("Declarer", "Anne");
  await phone.front.getByRole("radio", { name: /Obenabe/ }).check();
  await phone.audit("dispute-coiffeur");
  await phone.tap("Give the ruling");
  await phone.sees("The round was forfeited.");
});

test("a paper sheet is disputed in four taps and a reason, and its totals are corrected", async () => {
  const phone = await stage.phone();
  const match = await openMatch(phone, "belote", BELOTE);
  const unseeing = { headers: { "If-Match": "*" } };
  await phone.api("put", `${match}/totals`, { totals: [1010, 890] }, unseeing);
  await showsTotals(phone, 1010, 890);
  const taps = await tapsOf(phone, async () => {
    await phone.tap("This match");
    await phone.tap("Dispute the paper sheet");
    await speak(phone, "Bruno");
    await phone.type("What happened?", "The columns were swapped.");
    await phone.tap("Open the dispute");
  });
  assert.equal(taps, 4);
  await phone.choose("Decision", "Correct the totals");
  await phone.type("The right totals: Anne & Chloé", 890);
  await phone.type("The right totals: Bruno & David", 1010);
  await phone.type("Reason", "The sheet says so.");
  await phone.survey("dispute-paper");
  await phone.tap("Give the ruling");
  await phone.sees("The totals were corrected.");
  await phone.tap("Back to the match");
  await showsTotals(phone, 890, 1010);
});

test("two accounts of a whole Klaberjass deal print on one page", async () => {
  const [owner, player] = [await stage.phone(), await stage.phone()];
  const match = await openMatch(owner, "klaberjass", ["Müller", "Bjørn"], {
    rounds: [{ declarer: 1, trump: "D", card_points: [60, 92], last_trick: 1 }],
  });
  await player.visit(`/join/${(await owner.api("post", `${match}/join-code`, {})).code}`);
  const deck = ["S", "H", "C", "D"].flatMap((suit) =>
    ["A", "7", "10", "8", "K", "9", "Q", "J"].map((rank) => suit + rank),
  );
  const account = (told_by, cards) => ({
    told_by,
    tricks: Array.from({ length: 16 }, (_, at) => ({ cards: cards.slice(2 * at, 2 * at + 2) })),
  });
  const crooked = deck.with(23, deck[24]).with(24, deck[23]);
  await owner.api("post", `${match}/rounds/1/disputes`, {
    reason: "A renege",
    evidence: account(0, crooked),
  });
  await player.api("post", `${match}/disputes/1/evidence`, { evidence: account(1, deck) });
  await owner.visit(`${match.replace("/v1", "")}/disputes/1`);
  await owner.sees("Bjørn says");
  await owner.audit("dispute-two-deals");
  const path = process.env.SHOTS && `${process.env.SHOTS}/dispute-klaberjass.pdf`;
  const paper = await owner.page.pdf({ format: "A4", path });
  assert.equal(paper.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
});
