/** @type {Record<keyof typeof import("./ru.js").default, import("../../../strings/language.js").Entry>} */
export default {
  map: "Map",
  picture: "Plan of the map “{name}”",
  unlisted: "This map has left the list, but this room can still play it.",
  choose: "Choose a map",
  browse: "All maps",
  draw: "Draw your own",
  resume: "Keep drawing",
  kept: "The match has begun. Your drawing waits in the editor.",
  home: "Back to the common room",

  gallery: "Maps",
  "gallery.owner": "Tap a map to play on it. The pencil opens it in the editor.",
  "gallery.guest": "The host picks the map. Tap any to redraw it your way.",
  "gallery.editor": "The map takes the place of your drawing. You can undo that.",
  "gallery.loading": "Fetching the maps…",
  "gallery.retry": "Try again",
  "gallery.blank": "Blank field",
  "gallery.edit": "Open in the editor: {name}",
  "kind.own": "Mine",
  "kind.shipped": "Built in",
  "kind.permanent": "Permanent",
  "kind.drawn": "Drawn",
  limit: {
    one: "Only the newest {count} drawn map is kept.",
    other: "Only the newest {count} drawn maps are kept.",
  },
};
