// The organiser's side of signing up: the link, who has come through it, and who has paid.

import { dayInput } from "../clubs/filters.js";
import { api } from "../shell/api.js";
import { button, field, select } from "../shell/controls.js";
import { confirmed, dialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { formatDate, t } from "../shell/i18n.js";
import { list, panel } from "../shell/page.js";
import { poll } from "../shell/poll.js";
import { linkToPass } from "../shell/qr.js";
import { redraw } from "../shell/router.js";
import { explain, toast } from "../shell/toast.js";
import { numberField } from "./fields.js";

/** @import { SignUp, SignUpEntry } from "../schema.js" */
/** @import { Evening } from "./frame.js" */

/** @param {SignUpEntry} entry */
export const entryStatus = ({ status, waiting_number, wants_partner }) =>
  t(`room.status_${status}`, { number: waiting_number ?? 0 }) +
  (wants_partner && status !== "withdrawn" ? ` · ${t("room.wants_partner")}` : "");

/**
 * @param {Evening} evening
 * @param {AbortSignal} signal
 */
export async function signUpPanel(evening, signal) {
  const [url, holder] = [`${evening.url}/sign-up`, h("div")];

  /** @param {SignUp} signUp */
  function show(signUp) {
    const { token, entries, places, free_places: count, closes_on, open } = signUp;
    holder.hidden = evening.status !== "open" && entries.length === 0;
    const placed = entries.filter((one) => one.status === "placed" && !one.wants_partner);
    const until = closes_on ? ` ${t("room.open_until", { day: formatDate(closes_on) })}` : "";
    const actions = h(
      "div",
      { class: "row" },
      token && button(t("room.link"), () => share(url, token), { kind: "small", icon: "qr" }),
      button(token ? t("room.terms") : t("room.open_sign_up"), () => editTerms(url, signUp), {
        kind: "small",
        id: "sign-up-terms",
      }),
    );
    fill(
      holder,
      panel(
        { title: t("room.sign_up_list"), actions },
        h(
          "p",
          { class: "muted" },
          open
            ? t("room.places_free", { count, places }) + until
            : t(token ? "room.sign_up_closed" : "room.sign_up_hint"),
        ),
        placed.length > 1 &&
          button(t("room.accept_all", { count: placed.length }), () => accept(url, placed), {
            kind: "primary",
          }),
        entries.length > 0 && list(entries.map((entry) => item(url, entry, entries))),
      ),
    );
  }

  await poll(() => api.get(url), show, signal);
  return holder;
}

/** @type {(url: string, entries: {id: string}[]) => Promise<void>} */
const accept = (url, entries) =>
  api.post(`${url}/accept`, { entries: entries.map(({ id }) => id) }).then(redraw);

/** @type {(url: string, entry: SignUpEntry, all: SignUpEntry[]) => Parameters<typeof list>[0][0]} */
function item(url, entry, all) {
  const [own, name] = [`${url}/entries/${entry.id}`, entry.names.join(" & ")];
  const paid = h("input", {
    type: "checkbox",
    id: `paid-${entry.id}`,
    checked: entry.paid,
    "aria-label": t("room.has_paid", { name }),
  });
  paid.onchange = () =>
    api.patch(own, { paid: paid.checked }).catch((error) => {
      paid.checked = !paid.checked;
      toast(explain(error), "bad");
    });
  async function remove() {
    const question = { title: name, text: t("room.remove_text"), action: t("room.remove") };
    if (await confirmed(question)) await api.delete(own).then(redraw);
  }
  const take = () => (entry.wants_partner ? givePartner(url, entry, all) : accept(url, [entry]));
  return {
    title: name,
    detail: entryStatus(entry),
    end: [
      h("label", { class: "presence" }, paid, t("room.paid")),
      isOpen(entry) && button(t("room.accept"), take, { kind: "small" }),
      entry.status !== "accepted" &&
        button(t("tournaments.remove", { name }), remove, { kind: "plain round", icon: "trash" }),
    ],
  };
}

/** @param {SignUpEntry} entry */
const isOpen = ({ status }) => status === "placed" || status === "waiting";

/** @type {(url: string, entry: SignUpEntry, all: SignUpEntry[]) => void} */
function givePartner(url, entry, all) {
  const options = all
    .filter((other) => other !== entry && other.wants_partner && isOpen(other))
    .map(({ id, names }) => ({ value: id, label: names[0] }));
  dialog(entry.names[0], (close) =>
    options.length === 0
      ? h("p", {}, t("room.no_partner"))
      : form(
          {
            submit: t("room.accept"),
            onSubmit: ({ partner }) => accept(url, [entry, { id: partner }]).then(close),
          },
          field({ label: t("tournaments.partner") }, select(options, null, { name: "partner" })),
        ),
  );
}

/** @type {(url: string, signUp: SignUp) => void} */
function editTerms(url, signUp) {
  const about = { label: t("room.places"), pointer: "/places", hint: t("room.places_hint") };
  const places = numberField(about, signUp.places || 32);
  /** @type {(values: Record<string, string>, close: () => void) => Promise<void>} */
  async function save({ day }, close) {
    const { token } = await api.put(url, { places: places.value() ?? 0, closes_on: day || null });
    close();
    await redraw();
    if (!signUp.token) await share(url, token);
  }
  dialog(t("room.sign_up_list"), (close) =>
    form(
      { submit: t("clubs.save"), onSubmit: (values) => save(values, close) },
      places.element,
      field(
        { label: t("room.closes_on"), pointer: "/closes_on", hint: t("room.closes_hint") },
        dayInput({ name: "day", value: signUp.closes_on }),
      ),
    ),
  );
}

/** @type {(url: string, token: string) => Promise<void>} */
async function share(url, token) {
  const link = await linkToPass(`/sign-up/${token}`, t("room.link_hint"));
  /** @param {() => void} close */
  async function end(close) {
    const action = t("room.end_link");
    if (!(await confirmed({ title: action, text: t("room.end_link_text"), action }))) return;
    await api.delete(url).then(close).then(redraw);
  }
  dialog(t("room.link"), (close) =>
    h(
      "div",
      { class: "stack share" },
      link,
      button(t("room.end_link"), () => end(close), { kind: "danger small" }),
    ),
  );
}
