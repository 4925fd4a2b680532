// Screens describe themselves with `h`; `patch` changes only the nodes that differ, so focus,
// scrolling and half-typed text survive. Strings become text nodes, never markup.

/** @typedef {Record<string, any>} Props */
/** @typedef {{ tag: string, props: Props, children: Sketch[] }} Shape */
/** @typedef {Shape | string} Sketch */
/** @typedef {Sketch | number | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Sketch>} */
const drawn = new WeakMap();

/**
 * Props are attributes, except `on…` handlers, `value`, and `key`, which replaces the element
 * when it changes. A child that is left out keeps its place, so its siblings keep their nodes.
 * @param {string} selector A tag and its classes: `p.hint`.
 * @param {Props} props `class` maps further class names to whether they apply.
 * @param {(Child | Child[])[]} children
 * @returns {Shape}
 */
export function h(selector, props, ...children) {
  const [tag, ...fixed] = selector.split(".");
  const classes = [...fixed, ...Object.keys(props.class ?? {}).filter((name) => props.class[name])];
  return {
    tag,
    props: { ...props, class: classes.join(" ") || null },
    children: children
      .flat()
      .map((child) => (typeof child === "number" ? String(child) : child || "")),
  };
}

/**
 * Make `parent`'s children look like `sketches`.
 * @param {Element} parent
 * @param {Sketch[]} sketches
 */
export function patch(parent, sketches) {
  sketches.forEach((sketch, index) => {
    /** @type {Node | undefined} */
    const old = parent.childNodes[index];
    const node = old && fits(drawn.get(old), sketch) ? old : create(sketch, parent);
    if (typeof sketch !== "string") {
      patchProps(/** @type {Element} */ (node), sketch.props);
      patch(/** @type {Element} */ (node), sketch.children);
    } else if (node.nodeValue !== sketch) node.nodeValue = sketch;
    drawn.set(node, sketch);
    if (!old) parent.append(node);
    else if (old !== node) parent.replaceChild(node, old);
  });
  while (parent.childNodes.length > sketches.length) parent.lastChild?.remove();
}

/** @param {Sketch | undefined} old @param {Sketch} sketch */
function fits(old, sketch) {
  if (typeof sketch === "string") return typeof old === "string";
  return typeof old === "object" && old.tag === sketch.tag && old.props.key === sketch.props.key;
}

/** @param {Sketch} sketch @param {Element} parent */
function create(sketch, parent) {
  if (typeof sketch === "string") return document.createTextNode("");
  const vector = sketch.tag === "svg" || parent.namespaceURI === SVG;
  return vector ? document.createElementNS(SVG, sketch.tag) : document.createElement(sketch.tag);
}

/** @param {Element} element @param {Props} props */
function patchProps(element, props) {
  const old = /** @type {Shape | undefined} */ (drawn.get(element))?.props ?? {};
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name] ?? null;
    if (name === "value" || name.startsWith("on")) {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    } else if (name !== "key" && value !== (old[name] ?? null)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }
}
