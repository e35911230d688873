import { api } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { json, send } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { notice, panel } from "../shell/page.js";
import { redraw } from "../shell/router.js";
import { endSession, hasSession, refreshToken, startSession } from "../shell/session.js";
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
        async onSubmit(credentials) {
          // Sent with the guest's token, so that the guest's matches stay.
          await startSession(await api.post("/v1/auth/register", credentials));
          close();
          // The guest's session would linger in the list as a second device.
          await api.delete("/v1/account/devices").catch(console.warn);
          await redraw();
        },
      },
      usernameField(),
      passwordField("password", t("account.password"), "new-password"),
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
      onSubmit: (values) => changeAccount("/v1/auth/login", values).then(onSignedIn),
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
      onSubmit: ({ password, ...values }) =>
        changeAccount("/v1/auth/recover", { ...values, password: password || undefined }).then(
          onSignedIn,
        ),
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

/**
 * @param {string} path
 * @param {Record<string, string | undefined>} values
 */
async function changeAccount(path, { along, ...proof }) {
  const body = { ...proof, guest_refresh_token: along && refreshToken() };
  const tokens = await json(await send("POST", path, { body }));
  await endSession();
  await startSession(tokens);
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
    ),
  );
}

async function signOut() {
  await api.post("/v1/auth/logout");
  await endSession();
  await redraw();
}
