import { api } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { h, spoken } from "../shell/dom.js";
import { form } from "../shell/form.js";
import { t } from "../shell/i18n.js";
import { badge, empty, list, notice, panel } from "../shell/page.js";
import { nameOf } from "../shell/people.js";
import { redraw } from "../shell/router.js";
import { clubPage, openClub, playerLink } from "./frame.js";
import { editPlayer, isAnother } from "./player-editor.js";

/** @import { ClubPlayer } from "../schema.js" */

/** @param {import("../shell/router.js").Visit} visit */
export default async function playersPage({ params }) {
  const club = await openClub(params.club);
  const url = `${club.url}/players`;
  /** @type {{items: ClubPlayer[]}} */
  const { items: players } = await api.get(url, { archived: true });
  const waits = (/** @type {ClubPlayer} */ player) => !!player.account && !player.claim_confirmed;
  /** @type {import("../schema.js").ClubMember[]} */
  const members =
    club.keeps && players.some(waits) ? (await api.get(`${club.url}/members`)).items : [];

  /** @param {ClubPlayer} player */
  function item(player) {
    const { id, name } = player;
    const isMine = id === club.player;
    const claim = () => api.post(`${url}/${id}/claim`).then(redraw);
    const edit = () => editPlayer(club, player, players);
    const claimant = waits(player) && members.find(({ account }) => account === player.account);
    const who = claimant ? nameOf(claimant.account, claimant.username) : "";
    async function confirmClaim() {
      const [text, action] = [
        t("clubs.confirm_claim_text", { who, name }),
        t("clubs.confirm_claim"),
      ];
      if (!(await confirmed({ title: name, text, action }))) return;
      await api.post(`${url}/${id}/claim`, { account: player.account });
      await redraw();
    }
    return {
      title: playerLink(club, player),
      detail: claimant
        ? t("clubs.claimed_by", { who })
        : isMine && waits(player) && t("clubs.claim_waits"),
      end: [
        isMine && badge("good", t("clubs.you")),
        player.archived && badge("info", t("clubs.archived")),
        !club.player &&
          !player.account &&
          button([t("clubs.claim"), spoken(`: ${name}`)], claim, { kind: "small" }),
        claimant &&
          button([t("clubs.confirm_claim"), spoken(`: ${name}`)], confirmClaim, { kind: "small" }),
        (club.keeps || isMine) &&
          button(t("clubs.edit", { name }), edit, { kind: "plain round", icon: "edit", id }),
      ],
    };
  }

  const activeFirst = players.toSorted((a, b) => Number(a.archived) - Number(b.archived));
  /** @param {Record<string, string>} values */
  async function onSubmit({ name }) {
    const added = await api.post(url, { name });
    if (players.some(({ id }) => id === added.id) && (await isAnother(added.name))) {
      await api.post(url, { name, namesake: true });
    }
    await redraw();
  }
  return clubPage(
    club,
    "players",
    !club.player && notice("info", t("clubs.claim_hint")),
    h(
      "div",
      { class: "columns" },
      panel(
        t("clubs.tab_players"),
        players.length ? list(activeFirst.map(item)) : empty("clubs", t("clubs.no_players")),
      ),
      panel(
        t("clubs.add_player"),
        form(
          { submit: t("clubs.add"), onSubmit },
          field(
            { label: t("clubs.name"), pointer: "/name", hint: t("clubs.add_player_hint") },
            h("input", { id: "new-player", name: "name", autocomplete: "off" }),
          ),
        ),
      ),
    ),
  );
}
