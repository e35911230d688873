import { api } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { json, send } from "../shell/http.js";
import { t } from "../shell/i18n.js";
import { notice, panel } from "../shell/page.js";
import { redraw } from "../shell/router.js";
import { endSession, hasSession, startSession } from "../shell/session.js";
import { toast } from "../shell/toast.js";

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
      button(t("account.sign_in"), signIn),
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

function signIn() {
  dialog(t("account.sign_in"), (close) =>
    signInForm(hasSession(), () => {
      close();
      return redraw();
    }),
  );
}

/**
 * @param {boolean} leavesGuest
 * @param {() => unknown} onSignedIn
 */
export const signInForm = (leavesGuest, onSignedIn) =>
  form(
    {
      submit: t("account.sign_in"),
      async onSubmit(body) {
        const tokens = await json(await send("POST", "/v1/auth/login", { body }));
        await endSession();
        await startSession(tokens);
        await onSignedIn();
      },
    },
    leavesGuest && notice("warn", t("account.guest_is_left")),
    usernameField(),
    passwordField("password", t("account.password"), "current-password"),
  );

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
