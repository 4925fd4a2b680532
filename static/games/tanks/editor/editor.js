// The map editor's screen.

/** @import { Room } from "../../../types.js" */
import { h } from "../../../dom.js";
import { model } from "../../../model.js";
import { inMatch } from "../../../room.js";
import { button, tool } from "../../../screens/controls.js";
import { language, refusalText } from "../../../strings/language.js";
import { closeLayer } from "../lobby/layers.js";
import { dialog, fileInput, openFileSheet } from "./dialogs.js";
import { draft, rename } from "./draft.js";
import { alike, BLANK } from "./drawing.js";
import { easel } from "./easel.js";
import { LONGEST_NAME } from "./naming.js";
import { isSaved, isSending, play, save } from "./outlets.js";
import { sign } from "./signs.js";
import { toolbox } from "./toolbox.js";
import { verdictOn } from "./verdict.js";
import { words } from "./words.js";

export { openMap } from "./sources.js";

/** @param {Room} room */
export function editorScreen(room) {
  const verdict = verdictOn(draft.rows);
  const disabled = isSending();
  return [
    h("h1.unseen", { tabindex: -1 }, words("title")),
    header(room),
    easel(verdict.reply?.faults?.[0]),
    verdictLine(verdict),
    toolbox(),
    h(
      "div.map-outlets",
      {},
      button(words(isSaved() ? "save.same" : "save"), save, { disabled }),
      button(words("play"), () => play(room), { look: "primary", disabled }),
    ),
    h("p.hint.map-help", { id: "map-keys" }, words("keys")),
    fileInput(),
    dialog(room),
  ];
}

/** @param {Room} room */
function header(room) {
  const playing = inMatch(room);
  return h(
    "div.map-header",
    {},
    tool(
      words(playing ? "close.match" : "close"),
      [sign("back"), playing && h("span.unread", {}, "!")],
      () => closeLayer("editor"),
    ),
    h("input", {
      value: draft.name,
      oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => rename(target.value),
      onkeydown: (/** @type {KeyboardEvent & { target: HTMLElement }} */ { key, target }) =>
        void (key === "Enter" && target.blur()),
      "aria-label": words("name"),
      placeholder: words("name.blank"),
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      enterkeyhint: "done",
    }),
    button(words("file"), openFileSheet, { "aria-haspopup": "dialog" }),
  );
}

/** @param {ReturnType<typeof verdictOn>} verdict */
function verdictLine({ reply, fresh }) {
  const [mood, text] = appraisal(reply);
  return h(
    `p.map-verdict.map-${mood}`,
    { "aria-live": "polite", "aria-busy": !fresh },
    sign(mood),
    h("span", {}, text),
  );
}

/**
 * @param {ReturnType<typeof verdictOn>["reply"]} reply
 * @returns {["free" | "good" | "bad", string]}
 */
function appraisal(reply) {
  if (model.link === "offline" || reply?.status === 0) return ["bad", words("verdict.offline")];
  if (alike(draft.rows, BLANK)) return ["free", words("verdict.blank")];
  if (!reply) return ["free", words("verdict.checking")];
  if (!reply.faults) return ["bad", refusalText(reply)];
  const [fault] = reply.faults;
  return fault ? ["bad", fault.wording[language()]] : ["good", words("verdict.good")];
}
