// Tournaments: the link that people scan, who has come, and the way from start to results.

/** @import { Entrant, Tournament } from "./types.js" */
import { qrUrl, root } from "../address.js";
import { clockFace } from "../clock.js";
import { h } from "../dom.js";
import { model } from "../model.js";
import { button, card } from "../screens/controls.js";
import { gameTitle, t } from "../strings/language.js";
import { desk } from "./desk.js";
import { conclude, confirmFirst } from "./dialogs.js";
import { offerTournament } from "./new-tournament.js";
import { manage } from "./people.js";
import { act } from "./requests.js";
import { downloadResults } from "./results.js";
import { sharedLink, sharedRoot } from "./sharing.js";
import { words } from "./words.js";

export function tournamentsTab() {
  const { tournaments } = desk;
  if (!tournaments) return [h("p", {}, words("loading"))];
  const open = tournaments.filter(({ phase }) => phase !== "FINISHED");
  const finished = tournaments.filter(({ phase }) => phase === "FINISHED");
  const look = tournaments.length > 0 ? undefined : "primary";
  const create = button(words("tournament.new"), offerTournament, { look, id: "new-tournament" });
  return [
    tournaments.length > 0
      ? h("div", {}, create)
      : card("admin-intro", words("tab.tournaments"), h("p", {}, words("tournament.how")), create),
    h("div.admin-tab", {}, [...open, ...finished].map(tournamentCard)),
  ];
}

/** @param {Tournament} tournament */
function tournamentCard(tournament) {
  const { code, game, phase } = tournament;
  const title = `${words("tournament.title", { code })} · ${gameTitle(game)}`;
  const url = `${sharedRoot()}t/${code}`;
  const isOpen = phase !== "FINISHED";
  return h(
    "section.card.admin-tournament",
    { key: code, class: { "admin-open": isOpen } },
    h(
      "div.admin-heading",
      {},
      h("h2", {}, title),
      h("p", {}, progress(tournament)),
      isOpen && lockWarning(),
    ),
    isOpen && model.info && sharedLink(`link-${code}`, url, qrUrl(url)),
    h("div.admin-contest", {}, orders(tournament), entrants(tournament)),
  );
}

/** Or a lock left from the last lesson would turn away everyone who scans. */
const lockWarning = () =>
  desk.overview?.house.joiningLocked && h("p.obstacle", {}, words("tournament.locked"));

/** @param {Tournament} tournament */
function progress({ phase, minutes, remainingMs, paused }) {
  const time = clockFace(Math.ceil(remainingMs / 1000));
  if (phase === "RUNNING") return words(paused ? "tournament.paused" : "tournament.left", { time });
  return `${words(`tournament.${phase}`)} · ${words("tournament.length", { count: minutes })}`;
}

/** @param {Tournament} tournament */
function orders({ code, phase, standings }) {
  const path = `admin/tournaments/${code}`;
  /** @param {"finish" | "delete"} order */
  function grave(order) {
    const verb = words(`tournament.${order}`);
    const title = words(`tournament.${order}.title`, { code });
    const proceed = () => conclude(`${path}/${order}`, words(`tournament.${order}.done`));
    const ask = () =>
      confirmFirst({ title, text: words(`tournament.${order}.text`), verb }, proceed);
    return button(verb, ask, { key: order, id: `${order}-${code}` });
  }
  const start = () => act(`${path}/start`);
  const tv = { href: `${root}tv?tournament=${code}`, target: "_blank", rel: "noopener" };
  return h(
    "div.admin-orders",
    {},
    phase === "GATHERING" &&
      button(words("tournament.start"), start, { look: "primary", disabled: !standings.length }),
    h("a.button", tv, t("lobby.tv")),
    phase !== "GATHERING" && button(words("tournament.results"), () => downloadResults(code)),
    grave(phase === "RUNNING" ? "finish" : "delete"),
  );
}

/** The list of an old tournament is folded away. @param {Tournament} tournament */
function entrants(tournament) {
  const { standings, phase } = tournament;
  if (!standings.length)
    return h("p.hint", {}, words(phase === "FINISHED" ? "entrants.never" : "entrants.none"));
  const unfolded = phase !== "FINISHED" || tournament === desk.tournaments?.[0];
  const rows = standings.map((one) => h("li", { key: one.id }, entrantRow(one, tournament)));
  return h(
    "details",
    { open: unfolded ? "" : null },
    h("summary", {}, words("entrants.count", { count: standings.length })),
    h("ul", {}, rows),
  );
}

/** @param {Entrant} entrant @param {Tournament} tournament */
function entrantRow(entrant, { code, phase }) {
  const { id, name, rank, points, status, muted, bot } = entrant;
  const isScored = phase !== "GATHERING";
  const isAway = phase !== "FINISHED" && (status === "away" || status === "resting");
  const notes = [
    bot && words("member.bot"),
    (phase === "RUNNING" || isAway) && words(`status.${status}`),
  ];
  const onclick = () =>
    manage(entrant, {
      path: `admin/tournaments/${code}/entrants/${id}`,
      place: "tournament",
      chats: phase !== "FINISHED",
      find: () =>
        desk.tournaments?.find((one) => one.code === code)?.standings.find((one) => one.id === id),
    });
  const props = { type: "button", id: `entrant-${code}-${id}`, "aria-haspopup": "dialog", onclick };
  return h(
    "button.admin-person",
    { ...props, class: { "admin-away": isAway, "admin-ranked": isScored } },
    isScored && h("span.admin-rank", {}, `${rank} `),
    h("b", {}, name),
    " ",
    h("span.hint", {}, notes.filter(Boolean).join(", ")),
    muted && h("span.admin-flag", {}, ` ${words("person.muted")}`),
    isScored && h("span.admin-points", {}, ` ${words("entrants.points", { count: points })}`),
  );
}
