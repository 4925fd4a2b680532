// The keyboard's place, on a page that changes by itself.

/** @type {Element | null} Where the focus was before a dialog took it. */
let opener = null;

/**
 * Focus moves into a dialog and back out of it. If its element is gone, it goes to the heading.
 * @param {HTMLElement} page
 * @param {Element | null} focused Before the page was patched.
 */
export function keepFocus(page, focused) {
  const dialog = page.querySelector(".dialog");
  let target = null;
  if (dialog) {
    opener = opener ?? focused;
    // On a phone, a focused field would raise the keyboard over the dialog.
    const field = matchMedia("(hover: hover)").matches ? dialog.querySelector("input") : null;
    if (!dialog.contains(document.activeElement)) target = field ?? dialog;
  } else {
    if (focused && !focused.isConnected) target = successor(page, opener ?? focused);
    opener = null;
  }
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** A row that moves in its list is made anew, with the same id. @param {Element} page @param {Element} old */
function successor(page, old) {
  if (page.contains(old)) return old;
  return document.getElementById(old.id) ?? page.querySelector("h1");
}
