// Storage in a folder, for one Node process at a time.

import { mkdir, open, readFile, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { textStorage } from "./storage.js";

const ENDING = ".json";

/** @param {string} folder holds the device's tokens, so only its owner may read it */
export function fileStorage(folder) {
  /** @param {string} key */
  const fileOf = (key) => join(folder, encodeURIComponent(key) + ENDING);

  /** @type {(path: string, text?: string) => Promise<void>} */
  async function sync(path, text) {
    const file = await open(path, text === undefined ? "r" : "w", 0o600);
    try {
      if (text !== undefined) await file.writeFile(text);
      await file.sync();
    } finally {
      await file.close();
    }
  }

  return textStorage(
    {
      async getAllKeys() {
        await mkdir(folder, { recursive: true, mode: 0o700 });
        const names = (await readdir(folder)).filter((name) => name.endsWith(ENDING));
        return names.map((name) => decodeURIComponent(name.slice(0, -ENDING.length)));
      },
      getItem: (key) =>
        readFile(fileOf(key), "utf8").catch((error) =>
          error.code === "ENOENT" ? null : Promise.reject(error),
        ),
      // A crash leaves the old file or the new one, never half of either.
      async setItem(key, text) {
        await sync(`${fileOf(key)}.new`, text);
        await rename(`${fileOf(key)}.new`, fileOf(key));
        // Windows cannot sync a folder.
        if (process.platform !== "win32") await sync(folder);
      },
      removeItem: (key) => rm(fileOf(key), { force: true }),
    },
    "",
  );
}
