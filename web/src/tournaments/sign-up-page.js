// What a sign-up link shows. It needs no account: a secret in this browser says whose an entry is.

import { button, field } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { json, send } from "../shell/http.js";
import { formatDate, t } from "../shell/i18n.js";
import { list, notice, page, panel } from "../shell/page.js";
import { redraw } from "../shell/router.js";
import { recall, remember, uuid } from "../shell/store.js";
import { entryStatus } from "./sign-up-list.js";

/** @import { SignUpEntry, SignUpPage } from "../schema.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default async function signUpPage({ params: { token }, query }) {
  const key = query.get("key") ?? recall(`sign-up.${token}`) ?? uuid();
  /** @type {(path: string, more?: object) => Promise<SignUpPage>} */
  const ask = (path, more) =>
    send("POST", `/v1/sign-up${path}`, { body: { token, key, ...more } }).then(json);
  const offer = await ask("/look");

  /** @param {Record<string, string>} values */
  async function signUp({ name, partner }) {
    remember(`sign-up.${token}`, key);
    await ask("", { names: partner?.trim() ? [name, partner] : [name] });
    await redraw();
  }

  /** @param {SignUpEntry} entry */
  function own(entry) {
    const names = entry.names.join(" & ");
    async function withdraw() {
      const question = { title: names, text: t("room.withdraw_text"), action: t("room.withdraw") };
      if (await confirmed(question)) await ask("/withdraw", { entry: entry.id }).then(redraw);
    }
    return {
      title: names,
      detail: [entryStatus(entry), entry.paid && ` · ${t("room.paid")}`],
      end: button(t("room.withdraw"), withdraw, { kind: "small" }),
    };
  }

  const ownLink = h("input", {
    readonly: true,
    value: `${location.origin}/#/sign-up/${token}?key=${key}`,
    onfocus: () => ownLink.select(),
  });
  const places = offer.free_places
    ? t("room.places_free", { count: offer.free_places, places: offer.places })
    : t("room.places_taken", { count: offer.waiting });
  return page(
    { title: offer.name, subtitle: `${offer.club} · ${formatDate(offer.day)}` },
    offer.entries.length > 0 &&
      panel(
        t("room.own_entries"),
        list(offer.entries.map(own)),
        field({ label: t("room.own_link"), hint: t("room.own_link_hint") }, ownLink),
      ),
    offer.open
      ? panel(
          offer.entries.length ? t("room.sign_up_another") : t("room.sign_up"),
          h(
            "p",
            {},
            places,
            offer.closes_on && ` ${t("room.open_until", { day: formatDate(offer.closes_on) })}`,
          ),
          form(
            {
              submit: offer.free_places ? t("room.sign_up") : t("room.join_waiting_list"),
              onSubmit: signUp,
            },
            field(
              { label: t("clubs.name"), pointer: "/names/0" },
              h("input", { name: "name", required: true, maxlength: 100, autocomplete: "name" }),
            ),
            offer.in_pairs &&
              field(
                {
                  label: t("tournaments.partner"),
                  pointer: "/names/1",
                  hint: t("room.partner_hint"),
                },
                h("input", { name: "partner", maxlength: 100, autocomplete: "off" }),
              ),
          ),
        )
      : notice("info", t("room.sign_up_closed")),
  );
}
