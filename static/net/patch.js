/**
 * A copy of `state` with new values at the given JSON Pointers. Untouched parts are shared.
 * @template State
 * @param {State} state
 * @param {Record<string, unknown>} patch
 * @returns {State}
 */
export function applyPatch(state, patch) {
  return Object.entries(patch).reduce(
    (patched, [pointer, value]) => put(patched, pointer.split("/").slice(1), value),
    state,
  );
}

/** @param {any} node @param {string[]} path @param {unknown} value @returns {any} */
function put(node, [step, ...rest], value) {
  if (step === undefined) return value;
  const key = step.replace(/~1/g, "/").replace(/~0/g, "~");
  const copy = Array.isArray(node) ? [...node] : { ...node };
  copy[key] = put(node[key], rest, value);
  return copy;
}
