// The switches that hold for every room at once.

/** @import { House, Overview } from "./types.js" */
import { h } from "../dom.js";
import { card, toggle } from "../screens/controls.js";
import { act } from "./requests.js";
import { words } from "./words.js";

/** @param {Overview} overview */
export function houseCard({ house, public: isPublic }) {
  /** @param {keyof House} name */
  const lever = (name) =>
    h(
      "div.admin-lever",
      { class: { "admin-on": house[name] } },
      toggle(words(`house.${name}`), house[name], (on) => act("admin/house", { [name]: on })),
      h("p.hint", {}, words(`house.${name}.hint`)),
    );
  return card(
    "admin-house",
    words("house"),
    lever("paused"),
    lever("chatOff"),
    lever("joiningLocked"),
    isPublic && lever("open"),
  );
}
