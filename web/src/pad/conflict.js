// A waiting write that the server refused. Nothing is dropped or overwritten without asking.

import { roundForm } from "../round/form.js";
import { factsOf } from "../round/summary.js";
import { button, settle } from "../shell/controls.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { badge } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { uuid } from "../shell/store.js";
import { changeOutbox } from "./kept.js";
import { lastVersion, renumbered, replacing } from "./mending.js";
import { flush } from "./outbox.js";
import { standingOf } from "./slate.js";
import { replaced } from "./standing.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Write } from "./kept.js" */
/** @import { OpenMatch } from "./open-match.js" */

/**
 * @param {OpenMatch} open
 * @param {Write} refused
 */
export function conflict(open, refused) {
  if (refused.action === "create_match") return ofMatch(open, refused);
  return refused.number ? ofRound(open, refused, refused.number) : ofResult(open, refused);
}

/** @type {(open: OpenMatch, edit: (outbox: Write[]) => Write[]) => Promise<void>} */
async function mend({ match }, edit) {
  settle();
  await changeOutbox(match.id, edit);
  await flush(match.id);
}

/** @type {(open: OpenMatch) => Node} */
const retryButton = (open) =>
  button(t("app.retry"), () =>
    mend(open, (outbox) => outbox.map((one) => ({ ...one, problem: undefined }))),
  );

/** @type {(title: string, text: string | undefined, ...rest: Child[]) => Node} */
const question = (title, text, ...rest) =>
  h(
    "section",
    { class: "panel conflict" },
    h("h2", { tabindex: -1 }, title),
    h("p", {}, text),
    rest,
  );

/** @type {(title: string, facts: Child, ...actions: Child[]) => Node} */
const version = (title, facts, ...actions) =>
  h(
    "div",
    { class: "version" },
    h("h3", {}, title),
    h("div", {}, facts),
    h("div", { class: "stack" }, actions),
  );

/**
 * @param {OpenMatch} open
 * @param {Write} refused
 * @param {number} number
 */
function ofRound(open, refused, number) {
  const { match, table } = open;
  const { problem, action, seen } = refused;
  const { round, struck } = lastVersion(open.kept.outbox, refused);
  const isNew = action === "record_round";
  const theirs =
    ["round_conflict", "changed_meanwhile"].includes(problem?.code ?? "") &&
    match.rounds?.find((one) => one.number === number);

  /** @param {Omit<Write, "key">[]} wishes */
  const instead = (...wishes) => mend(open, (outbox) => replacing(outbox, refused, ...wishes));
  const useMine = () =>
    instead({
      action: struck ? "strike_round" : "correct_round",
      number,
      body: struck ? undefined : round,
      seen: replaced(match, number),
    });
  const discard = () =>
    isNew ? mend(open, (outbox) => renumbered(replacing(outbox, refused), number)) : instead();
  const deal = { dealer: match.next_dealer, seats: table.names.length };
  const append = () => mend(open, (outbox) => renumbered(outbox, match.next_round, deal));
  const edit = () =>
    dialog(t("pad.correct_round", { number }), (close) =>
      roundForm({
        table,
        draft: { ...round, ...{ reason: undefined } },
        submit: t("pad.save"),
        onSave: (body) => instead({ action, number, seen, body }).then(close),
      }),
    );

  const mark = () => badge("info", t("pad.struck"));
  const canAppend = isNew && !struck && match.status === "playing" && problem?.status === 409;
  return question(
    theirs ? t("pad.two_versions", { number }) : t("pad.refused", { number }),
    theirs ? t("pad.which_version") : problem?.detail,
    h(
      "div",
      { class: "columns" },
      theirs &&
        version(
          t("pad.on_server"),
          [
            theirs.struck && mark(),
            factsOf(table, theirs.entered.tricks || theirs.entered.piles ? theirs : theirs.entered),
          ],
          button(t("pad.keep_theirs"), () => instead()),
        ),
      version(
        t("pad.on_this_phone"),
        [struck && mark(), round && factsOf(table, round)],
        theirs ? button(t("pad.use_mine"), useMine) : button(t("pad.discard"), discard),
        problem?.status === 422 && round
          ? button(t("pad.correct"), edit, { kind: "primary" })
          : !theirs && retryButton(open),
      ),
    ),
    canAppend && button(t("pad.append", { number: match.next_round }), append),
  );
}

/**
 * Final totals, or giving up.
 * @param {OpenMatch} open
 * @param {Write} refused
 */
function ofResult(open, refused) {
  const { match, table } = open;
  const { action, body, problem } = refused;
  const wish = action === "resume_match" ? t("pad.resume") : t("pad.abandon");
  const useMine = () =>
    mend(open, (outbox) => replacing(outbox, refused, { action, body, seen: replaced(match) }));
  return question(
    t("pad.result_refused"),
    problem?.detail,
    h("p", {}, h("b", {}, body ? standingOf(table, body) : wish)),
    h(
      "div",
      { class: "form-end" },
      button(t("pad.discard"), () => mend(open, (outbox) => replacing(outbox, refused))),
      problem?.code === "changed_meanwhile"
        ? button(t("pad.use_mine"), useMine)
        : retryButton(open),
    ),
  );
}

/**
 * The server will not have the match as it was begun. It always takes one that stands alone.
 * @param {OpenMatch} open
 * @param {Write} refused
 */
function ofMatch(open, { problem }) {
  const { id, game, options, players, first_dealer, played_at } = open.match;
  async function keepApart() {
    const other = uuid();
    const names = players.map(({ name }) => ({ name }));
    const body = { game, options, players: names, first_dealer, played_at };
    const [, ...rest] = open.kept.outbox;
    await changeOutbox(other, () => [{ key: uuid(), action: "create_match", body }, ...rest]);
    navigate(`/matches/${other}`, { replace: true });
    await changeOutbox(id, () => []);
    await flush(other);
  }
  return question(
    t("pad.match_refused"),
    problem?.detail,
    button(t("pad.keep_apart"), keepApart, { kind: "primary" }),
    h(
      "div",
      { class: "form-end" },
      button(t("pad.discard"), () => changeOutbox(id, () => []), { kind: "danger" }),
      retryButton(open),
    ),
  );
}
