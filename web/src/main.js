import { carryOver } from "./pad/carry-over.js";
import { startOutbox } from "./pad/outbox.js";
import { routes } from "./routes.js";
import { ignoreDoubleTaps } from "./shell/controls.js";
import { opened } from "./shell/disk.js";
import { loadEngine } from "./shell/engine.js";
import { loadMessages } from "./shell/i18n.js";
import { drawMasthead } from "./shell/masthead.js";
import { applyPreferences } from "./shell/preferences.js";
import { installWorker } from "./shell/release.js";
import { redraw, startRouter } from "./shell/router.js";
import { resumeSession } from "./shell/session.js";
import { drawSignedOut, watchSignedOut } from "./shell/signed-out.js";

applyPreferences();
ignoreDoubleTaps();
await Promise.all([loadMessages("app"), opened.then(carryOver).catch(console.warn)]);
await startRouter(routes, (tab) => {
  drawMasthead(tab);
  drawSignedOut();
});
watchSignedOut();
startOutbox();
loadEngine();
resumeSession().then((isKnown) => (isKnown ? redraw() : undefined), console.warn);
installWorker();
