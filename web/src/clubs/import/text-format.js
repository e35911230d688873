// What a CSV file does not say about itself: its encoding and its separator.

import { field, select } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { t } from "../../shell/i18n.js";

const ENCODINGS = {
  "utf-8": "UTF-8",
  "utf-16le": "UTF-16",
  "windows-1252": "Windows (Western)",
  macintosh: "Mac OS Roman",
  "iso-8859-15": "ISO 8859-15",
  "windows-1250": "Windows (Central European)",
};
const SEPARATORS = { ";": ";", ",": ",", "\t": "Tab", "|": "|" };

/** @param {() => void} onChange */
export function textFormat(onChange) {
  const [encoding, separator] = [ENCODINGS, SEPARATORS].map((labels) => {
    const options = Object.entries(labels).map(([value, label]) => ({ value, label }));
    return select([{ value: "", label: t("clubs.from_file") }, ...options], "", {
      onchange: onChange,
    });
  });
  const element = h(
    "div",
    { class: "filters", hidden: true },
    field({ label: t("import.encoding") }, encoding),
    field({ label: t("import.separator") }, separator),
  );
  return {
    element,
    chosen: () => ({
      encoding: encoding.value || undefined,
      separator: separator.value || undefined,
    }),
    /** @param {File} [file] */
    offerFor(file) {
      element.hidden = !file || /\.(xlsx?|ods|json)$/i.test(file.name);
      encoding.value = separator.value = "";
    },
  };
}
