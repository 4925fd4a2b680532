// Renaming, muting and removing someone, in a room or in a tournament.

/** @import { Subject } from "./types.js" */
import { h } from "../dom.js";
import { button, toggle } from "../screens/controls.js";
import { conclude, confirmFirst, dialog, nameForm, openDialog } from "./dialogs.js";
import { act } from "./requests.js";
import { words } from "./words.js";

/**
 * @typedef {object} Whereabouts
 * @property {string} path This person's, under `/api/`.
 * @property {"room" | "tournament"} place
 * @property {() => Subject | undefined} find This person as they are now, unless they have left.
 * @property {boolean} chats
 */

/** A TV comes without a name. @param {Subject} person */
export const nameOf = ({ name }) => name || words("member.nameless");

/** @param {Subject} subject @param {Whereabouts} whereabouts */
export function manage(subject, whereabouts) {
  const name = nameOf(subject);
  openDialog(() => {
    const person = whereabouts.find();
    return person
      ? personDialog(person, whereabouts)
      : dialog("person", name, h("p", {}, words("person.gone")));
  }, name);
}

/** @param {Subject} person @param {Whereabouts} whereabouts */
function personDialog(person, { path, place, chats }) {
  const name = nameOf(person);
  /** @param {string} typed */
  const rename = (typed) => conclude(`${path}/rename`, words("renamed"), { name: typed });
  const remove = () => conclude(`${path}/remove`, words("person.removed", { name }));
  const question = {
    title: words("person.remove.title", { name }),
    text: words(`person.remove.${place}.text`),
    verb: words("person.remove"),
  };
  return dialog(
    "person",
    name,
    nameForm(words("person.name"), words("rename"), rename),
    chats && toggle(words("person.mute"), person.muted, (on) => act(`${path}/mute`, { on })),
    h(
      "div.exits",
      {},
      button(words(`person.remove.${place}`), () => confirmFirst(question, remove)),
    ),
  );
}
