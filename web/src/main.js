import { routes } from "./routes.js";
import { drawBanner } from "./shell/banner.js";
import { client, startClient } from "./shell/client.js";
import { ignoreDoubleTaps, keepClicks } from "./shell/controls.js";
import { loadMessages } from "./shell/i18n.js";
import { drawMasthead } from "./shell/masthead.js";
import { applyPreferences } from "./shell/preferences.js";
import { installWorker, lookForUpdate, release } from "./shell/release.js";
import { redraw, startRouter } from "./shell/router.js";
import { keysStarting } from "./shell/store.js";

applyPreferences();
ignoreDoubleTaps();
keepClicks();
await loadMessages("app");
if (["session", "outbox.", "copy.match."].flatMap(keysStarting).length > 0) {
  await import("./shell/carry-over.js").then(({ carryOver }) => carryOver()).catch(console.warn);
}
await startRouter(routes, (tab) => {
  drawMasthead(tab);
  drawBanner();
});
startClient();
client.rules.load();
client.account.resume().then((isKnown) => (isKnown ? redraw() : undefined), console.warn);

// An update restarts the server, which ends every feed.
client.subscribe((news) =>
  news === "account" ? drawBanner() : news === "reconnected" && lookForUpdate(),
);
addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
release.addEventListener("change", drawBanner);
installWorker();
