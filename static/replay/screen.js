/** @import { Child } from "../dom.js" */
/** @import { Scene } from "./types.js" */
/** @import { Film } from "./viewer.js" */
import { invitationUrl, MAIN_ROOM, root } from "../address.js";
import { h } from "../dom.js";
import { model, rerender } from "../model.js";
import { nameAt, seatMark } from "../room.js";
import { button, card, copyLink, heading } from "../screens/controls.js";
import { preferences } from "../screens/preferences.js";
import { gameTitle, refusalText, t as shell } from "../strings/language.js";
import { sceneOf } from "./playback.js";
import { summons, wayBack } from "./table.js";
import { transport } from "./transport.js";
import { viewer } from "./viewer.js";
import { ended, narration, outcome, players, t } from "./words.js";

/** @typedef {Record<"match" | "review", () => unknown>} Retries */

export function tabTitle() {
  const match = viewer.film?.match;
  if (!match) return `${t("title")} — ${shell("brand")}`;
  return `${players(match).join(" — ")} · ${gameTitle(match.game)}`;
}

/** @param {Retries} retries */
export function screen(retries) {
  const { film } = viewer;
  const { notice } = model;
  return [
    h(
      "div.replay",
      {},
      h("header", {}, wayBack(), summons(), film && playbill(film), preferences(rerender)),
      film ? theatre(film, retries) : h("main.interval", { key: "interval" }, interval(retries)),
    ),
    h("div.notices", { role: "alert" }, notice && h("p", { key: notice }, notice)),
    h("div.unseen", { role: "status" }, film && spoken(film)),
  ];
}

/** @param {Retries} retries @returns {Child[]} */
function interval(retries) {
  const { obstacle } = viewer;
  if (!obstacle) return [heading(t("loading"))];
  if (typeof obstacle === "string") {
    return [
      heading(t(obstacle)),
      h("p", {}, t(`${obstacle}.why`)),
      h("a.button.primary", { href: root.href }, t("toGames")),
    ];
  }
  return [
    heading(t("away")),
    h("p", {}, refusalText(obstacle)),
    button(t("retry"), retries.match, { look: "primary" }),
  ];
}

/** @param {Film} film */
function playbill({ match }) {
  const crowded = match.lineup.length > 2;
  // More names than four would each be cut to a letter.
  const unseen = players(match).length > 4;
  const names = match.lineup.flatMap((player, seat) =>
    player
      ? [
          crowded ? " " : " — ",
          seatMark(match, seat),
          h("span", { class: { unseen } }, nameAt(match.lineup, seat)),
        ]
      : [],
  );
  return h(
    "div.playbill",
    { class: { crowded } },
    heading(...names.slice(1)),
    h("p", {}, h("b", {}, outcome(match)), ` · ${gameTitle(match.game)} · ${ended(match)}`),
  );
}

/** @param {Film} film @param {Retries} retries */
function theatre(film, retries) {
  const scene = sceneOf(film);
  const { name, deed, aside } = narration(scene, film.recap);
  const commentary = h(
    "div.commentary",
    {},
    h("p.deed", {}, name && h("span", {}, name), name && ": ", deed),
    h("p.aside", {}, aside),
  );
  return h(
    "main",
    {},
    h("div.theatre", {}, film.recap.position(scene, commentary), transport()),
    review(film, scene, retries),
    share(scene),
  );
}

/** While it plays by itself, speech could not keep up. @param {Film} film */
function spoken(film) {
  if (viewer.playing) return null;
  const { moment } = viewer;
  const { name, deed, aside } = narration(sceneOf(film), film.recap);
  const count = t("moment", { moment, total: film.steps.length });
  return h("p", { key: moment }, `${count}. ${name && name + ": "}${deed}. ${aside}`.trim());
}

/** @param {Film} film @param {Scene} scene @param {Retries} retries */
function review({ recap }, scene, retries) {
  const { reviewing } = viewer;
  if (scene.review) return card("review", t("review"), recap.appraisal?.(scene));
  if (!reviewing) return null;
  if (reviewing === "awaited") return card("review", t("review"), h("p.working", {}, t("working")));
  const why = h("p", {}, `${t("noReview")} ${refusalText(reviewing)}`);
  return card("review", t("review"), why, button(t("retry"), retries.review));
}

/** @param {Scene} scene */
function share({ match, moment }) {
  const base = model.info ? invitationUrl(MAIN_ROOM, model.info) : root.href;
  return card(
    "share",
    t("share"),
    h("p.hint", {}, t("share.why")),
    h("p.url", { id: "url" }, `${base}replay/${match.id}${moment ? `#${moment}` : ""}`),
    button(t("copy"), () => copyLink(t("copied"))),
  );
}
