import assert from "node:assert/strict";
import { test } from "node:test";
import { enterRound, openMatch, save, sharedLink } from "./support/pad.js";
import { useStage } from "./support/stage.js";

const stage = useStage();
const PASSWORD = "trumpf buur nell";

/** Reads the code that is shown, and confirms it. */
async function writeDown(device) {
  const code = await device.page.locator("dialog[open] .code").textContent();
  await device.audit("account-recovery-code");
  await device.tap("I have written it down");
  await device.sees("This is your only code now");
  return code;
}

test("a guest's code brings the matches to a new phone, which keeps its own", async () => {
  const [lost, phone] = [await stage.phone(), await stage.phone()];
  await openMatch(lost, "klaberjass", ["Müller", "Bjørn"]);
  await lost.visit("/recovery-code");
  await lost.tap("Get a code");
  const code = await writeDown(lost);

  await openMatch(phone, "klaberjass", ["Chloé", "Daan"]);
  await phone.visit("/account");
  await phone.sees("Your data");
  await phone.tap("Use a recovery code");
  await phone.type("Recovery code", code.slice(1));
  await phone.tap("Sign in");
  await phone.sees("This recovery code opens no account");
  await phone.survey("account-recover");
  await phone.type("Recovery code", code.toLowerCase());
  await phone.tap("Sign in");
  await phone.sees("Your account is back on this device");
  await phone.sees("You have a code");
  await phone.tap("Play");
  await phone.sees("Müller – Bjørn");
  await phone.sees("Chloé – Daan");
});

test("a code replaces a forgotten password, and a guest signs in with their matches", async () => {
  const [laptop, tablet, phone] = [await stage.desktop(), await stage.phone(), await stage.phone()];
  await laptop.api("post", "/v1/auth/register", { username: "vreni", password: "soon forgotten" });
  await laptop.visit("/account");
  await laptop.tap("Get a code");
  await laptop.type("Password", "soon forgotten");
  await laptop.tap("Get a code");
  const code = await writeDown(laptop);

  await tablet.visit("/account");
  await tablet.tap("Use a recovery code");
  await tablet.type("Recovery code", code);
  await tablet.type("New password", PASSWORD);
  await tablet.tap("Sign in");
  await tablet.sees("Signed in as vreni");

  await openMatch(phone, "klaberjass", ["Müller", "Bjørn"]);
  // A link must not give a guest's matches to whoever made it.
  await phone.visit("/sign-in?username=vreni&along=on");
  await phone.sees("You will lose access");
  await phone.visit("/account");
  await phone.sees("Your data");
  await phone.tap("Sign in");
  await phone.type("Username", "vreni");
  await phone.type("Password", PASSWORD);
  await phone.audit("account-take-along");
  await phone.tap("Sign in");
  await phone.sees("Signed in as vreni");
  await tablet.tap("Play");
  await tablet.sees("Müller – Bjørn");
});

test("the owner hands a match over, and scores on", async () => {
  const [owner, heir] = [await stage.phone(), await stage.phone()];
  const path = await openMatch(owner, "klaberjass", ["Müller", "Bjørn"]);
  await heir.page.goto(await sharedLink(owner, "Score"));
  await heir.sees("Round 1");
  await owner.choose("Access", "Who is in");
  await owner.sees("Hand over");
  await owner.audit("pad-members");
  await owner.tap("Hand over");
  await owner.sees("The other phone will then decide");
  const handed = owner.page.waitForResponse(/\/owner$/);
  await owner.tap("Hand over");
  await handed;
  assert.equal((await heir.api("get", `${path}/rights`)).manage, true);
  await owner.page.reload();
  await enterRound(owner, "Müller", "Hearts", 92, "Müller");
  await save(owner, 2);
  await owner.tap("Share");
  await owner.sees("Leave");
});
