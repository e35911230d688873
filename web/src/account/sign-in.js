import { api } from "../shell/api.js";
import { client } from "../shell/client.js";
import { button, field } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { notice, panel } from "../shell/page.js";
import { redraw } from "../shell/router.js";
import { hasSession } from "../shell/session.js";
import { toast } from "../shell/toast.js";

/** @typedef {"none" | "comes" | "stays"} Guest what is offered for this device's guest */

/**
 * @param {string} name
 * @param {string} label
 * @param {"current-password" | "new-password"} autocomplete
 */
export const passwordField = (name, label, autocomplete) =>
  field(
    { label, pointer: `/${name}` },
    h("input", { type: "password", name, autocomplete, required: true }),
  );

const usernameField = () =>
  field(
    { label: t("account.username"), pointer: "/username" },
    h("input", {
      name: "username",
      autocomplete: "username",
      autocapitalize: "none",
      required: true,
    }),
  );

export const signInPanel = () =>
  panel(
    t("account.guest"),
    h("p", { class: "muted" }, t("account.guest_text")),
    h(
      "div",
      { class: "form-end" },
      button(t("account.recover"), () => enter(t("account.recover"), recoveryForm)),
      button(t("account.sign_in"), () => enter(t("account.sign_in"), signInForm)),
      button(t("account.register"), register, { kind: "primary" }),
    ),
  );

/** @param {string} name */
export const signedInPanel = (name) =>
  panel(
    t("account.signed_in", { name }),
    h(
      "div",
      { class: "form-end" },
      button(t("account.change_password"), changePassword),
      button(t("account.sign_out"), signOut),
    ),
  );

function register() {
  dialog(t("account.register"), (close) =>
    form(
      {
        submit: t("account.register"),
        async onSubmit({ username, password }) {
          await client.account.register({ username, password });
          close();
          await redraw();
        },
      },
      usernameField(),
      passwordField("password", t("account.password"), "new-password"),
      h("p", { class: "muted" }, t("account.older_ways_end")),
    ),
  );
}

/**
 * @param {string} title
 * @param {(guest: Guest, onSignedIn: () => unknown) => Node} wayIn
 */
function enter(title, wayIn) {
  dialog(title, (close) =>
    wayIn(hasSession() ? "comes" : "none", () => {
      close();
      return redraw();
    }),
  );
}

/**
 * @param {Guest} guest
 * @param {() => unknown} onSignedIn
 */
export const signInForm = (guest, onSignedIn) =>
  form(
    {
      submit: t("account.sign_in"),
      onSubmit: ({ username, password, along }) =>
        client.account.signIn({ username, password }, { takeAlong: !!along }).then(onSignedIn),
    },
    usernameField(),
    passwordField("password", t("account.password"), "current-password"),
    takeAlong(guest),
  );

/** @type {typeof signInForm} */
const recoveryForm = (guest, onSignedIn) =>
  form(
    {
      submit: t("account.sign_in"),
      onSubmit: ({ recovery_code, password, along }) =>
        client.account
          .recover({ recovery_code, password: password || undefined }, { takeAlong: !!along })
          .then(onSignedIn)
          .then(() => toast(t("account.recovered"))),
    },
    field(
      { label: t("account.recovery_code"), pointer: "/recovery_code" },
      h("input", {
        name: "recovery_code",
        required: true,
        autocomplete: "off",
        autocapitalize: "characters",
      }),
    ),
    field(
      { label: t("account.new_password"), hint: t("account.forgotten"), pointer: "/password" },
      h("input", { type: "password", name: "password", autocomplete: "new-password" }),
    ),
    takeAlong(guest),
  );

/** @param {Guest} guest */
function takeAlong(guest) {
  if (guest === "none") return null;
  const tick = h("input", { type: "checkbox", name: "along", checked: guest === "comes" });
  const warning = h("div");
  tick.onchange = warn;
  function warn() {
    fill(warning, !tick.checked && notice("warn", t("account.guest_is_left")));
  }
  warn();
  return h("div", {}, field({ label: t("account.take_along") }, tick), warning);
}

function changePassword() {
  dialog(t("account.change_password"), (close) =>
    form(
      {
        submit: t("account.change_password"),
        async onSubmit(passwords) {
          await api.post("/v1/auth/password", passwords);
          close();
          toast(t("account.password_changed"));
          await redraw();
        },
      },
      passwordField("current_password", t("account.password"), "current-password"),
      passwordField("new_password", t("account.new_password"), "new-password"),
      h("p", { class: "muted" }, t("account.older_ways_end")),
    ),
  );
}

async function signOut() {
  await client.account.signOut();
  await redraw();
}
