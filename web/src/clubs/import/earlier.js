// A club's imports so far. Each can be taken back whole.

import { api } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { confirmed } from "../../shell/dialog.js";
import { ApiError } from "../../shell/http.js";
import { formatTime, t } from "../../shell/i18n.js";
import { badge, list, panel } from "../../shell/page.js";
import { redraw } from "../../shell/router.js";

/** @param {import("../frame.js").OpenClub} club */
export async function earlierImports(club) {
  /** @type {import("../../schema.js").ClubImports} */
  const { items } = await api.get(`${club.url}/imports`);

  /** @param {typeof items[0]} item */
  function described({ created_at, file_name, games, author, matches, evenings }) {
    const names = games.map((id) => club.games.find((game) => game.id === id)?.name ?? id);
    const when = formatTime(created_at);
    const facts = [
      file_name && when,
      author,
      names.join(", "),
      t("import.contents", { matches, evenings }),
    ];
    return { title: file_name ?? when, detail: facts.filter(Boolean).join(" · ") };
  }

  /** @param {typeof items[0]} item */
  async function takeBack(item) {
    const { number } = item;
    const text = `${Object.values(described(item)).join(" · ")} ${t("import.take_back_hint")}`;
    const [url, title] = [`${club.url}/imports/${number}`, t("import.take_back")];
    if (!(await confirmed({ title, text, action: title }))) return;
    try {
      await api.delete(url, undefined, { patient: true });
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "import_changed")) throw error;
      if (!(await confirmed({ title, text: error.message, action: t("import.take_back_all") })))
        return;
      await api.delete(url, undefined, { patient: true, query: { with_changes: true } });
    }
    await redraw();
  }

  const shown = items.map((item) => ({
    ...described(item),
    end: item.taken_back
      ? badge("info", t("import.taken_back"))
      : button(t("import.take_back"), () => takeBack(item), { kind: "small", icon: "undo" }),
  }));
  return items.length > 0 && panel(t("import.earlier"), list(shown));
}
