// The form that announces a tournament.

/** @import { Option } from "../types.js" */
import { h } from "../dom.js";
import { describeGame, loadedGame, loadGame } from "../games/catalogue.js";
import { model, rerender } from "../model.js";
import { randomId } from "../net/http.js";
import { choices, form, toggle } from "../screens/controls.js";
import { valueText } from "../screens/options.js";
import { gameTitle, phrase, t } from "../strings/language.js";
import { desk } from "./desk.js";
import { conclude, dialog, openDialog, typedField } from "./dialogs.js";
import { words } from "./words.js";

/** @typedef {Option & { default?: unknown }} Setting */

const MINUTES = { usual: 15, min: 1, max: 180 };
/** Without a limit, one slow player would hold up a rival for the whole tournament. */
const TURN = { name: "turnSeconds", presets: [15, 30, 60, 120], default: 30 };

/** @type {{ game: string, options: Record<string, unknown>, requestId: string }} */
let draft = { game: "", options: {}, requestId: "" };

export function offerTournament() {
  draft = { game: "", options: {}, requestId: randomId() };
  model.info?.games.forEach(describeGame);
  openDialog(tournamentDialog, String(MINUTES.usual));
}

/** Only a game that is played in turns has a time for each. @param {string} game */
const isTurnBased = (game) => model.options[game]?.some(({ name }) => name === TURN.name);

function tournamentDialog() {
  const all = model.info?.games ?? [];
  const games = all.filter(isTurnBased);
  const game = draft.game || games[0];
  const title = words("tournament.new");
  if (!game) return dialog("tournament", title, h("p", {}, words("loading")));
  queueMicrotask(() => loadGame(game)); // for the names of its options
  const { min, max } = MINUTES;
  const minutes = { type: "number", inputmode: "numeric", required: "", min, max };
  const fields = form(
    "form",
    () => announce(game),
    choices(t("game.other"), games, game, gameTitle, (one) => amend({ game: one, options: {} })),
    typedField(words("tournament.minutes"), minutes),
    h(
      "div.options",
      {},
      settingsOf(game).map((setting) => settingRow(game, setting)),
    ),
    h("button.button.primary", {}, words("tournament.create")),
  );
  return dialog("tournament", title, fields);
}

/** @param {Partial<typeof draft>} changes */
function amend(changes) {
  draft = { ...draft, ...changes, requestId: randomId() };
  rerender();
}

/** Those that take one tap. Plain numbers keep the game's own values. @param {string} game @returns {Setting[]} */
function settingsOf(game) {
  const own = model.options[game].filter(
    (one) => one.name !== TURN.name && (one.type === "boolean" || one.choices || one.presets),
  );
  return [{ ...TURN, type: "integer" }, ...own];
}

/** @param {string} id @param {Setting} setting */
function settingRow(id, setting) {
  const { name } = setting;
  const game = loadedGame(id);
  const key = `option.${name}`;
  const title =
    name === "botLevel" ? words("tournament.bot") : (game?.label?.(key) ?? phrase(key) ?? name);
  const value = draft.options[name] ?? setting.default;
  /** @param {unknown} chosen */
  const set = (chosen) => amend({ options: { ...draft.options, [name]: chosen } });
  if (setting.type === "boolean") return toggle(title, Boolean(value), set);
  /** @type {unknown[]} */
  const values = setting.choices ?? setting.presets ?? [];
  return choices(title, values, value, (one) => valueText(game, name, one), set);
}

/** @param {string} game */
async function announce(game) {
  const minutes = Number(desk.typed);
  const options = { [TURN.name]: TURN.default, ...draft.options };
  const requestId = `${draft.requestId}-${minutes}`;
  const body = { game, minutes, options, requestId };
  if (await conclude("admin/tournaments", words("tournament.created"), body))
    document.querySelector(".admin-share")?.scrollIntoView({ block: "nearest" });
}
