import { startOutbox } from "./pad/outbox.js";
import { routes } from "./routes.js";
import { loadMessages } from "./shell/i18n.js";
import { drawMasthead } from "./shell/masthead.js";
import { applyPreferences } from "./shell/preferences.js";
import { startRouter } from "./shell/router.js";

applyPreferences();
await loadMessages("app");
await startRouter(routes, drawMasthead);
startOutbox();
installWorker();

/** Browsers offer service workers over HTTPS and on localhost only. */
function installWorker() {
  const address = "/worker.js";
  const policy = Reflect.get(window, "trustedTypes")?.createPolicy("worker", {
    createScriptURL: () => address,
  });
  navigator.serviceWorker?.register(policy?.createScriptURL("") ?? address).catch(console.warn);
}
