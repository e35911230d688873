// The way from a phone to the test's server, which can be cut as in a cellar. Unlike a browser's
// offline switch, it works in every browser, also for the service worker and across a restart.

import { once } from "node:events";
import { connect, createServer } from "node:net";

/** @param {string} server its URL */
export async function startLink(server) {
  const { hostname, port } = new URL(server);
  /** @type {Set<import("node:net").Socket>} */
  const open = new Set();
  let isCut = false;
  const link = createServer((phone) => {
    if (isCut) return void phone.destroy();
    const onward = connect(Number(port), hostname);
    for (const [one, other] of [
      [phone, onward],
      [onward, phone],
    ]) {
      open.add(one);
      one.on("error", () => other.destroy()).on("close", () => open.delete(one));
      one.pipe(other);
    }
  }).listen(0, "127.0.0.1");
  await once(link, "listening");

  function cut() {
    isCut = true;
    for (const socket of open) socket.destroy();
  }

  return {
    url: `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (link.address()).port}`,
    cut,
    mend: () => void (isCut = false),
    async stop() {
      cut();
      await once(link.close(), "close");
    },
  };
}
