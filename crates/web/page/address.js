// Each game's address, and Back and Forward.

import { wake } from "./parlour.js";

/** The address that the game last followed or set. */
let known = "";
/** Whether that was set by the player, and not by the game. */
let isPlayers = true;

// A dialog has an entry in the history, so that Back closes it. No script can remove an entry, so
// one that is left over is used for the next place, or passed over by Back.
const DIALOG = "dialog";
let isOnDialogEntry = history.state === DIALOG;
let hasDialog = false;
let isDismissed = false;

export function followAddress() {
  addEventListener("hashchange", () => wake());
  addEventListener("popstate", () => {
    const hasLeft = isOnDialogEntry && history.state !== DIALOG && location.href === known;
    isOnDialogEntry = history.state === DIALOG;
    if (hasLeft && !hasDialog) history.back();
    isDismissed = hasLeft && hasDialog;
    wake();
  });
}

/** Whether Back has been pressed on a dialog since this was last asked. */
export function takeDismissal() {
  const was = isDismissed;
  isDismissed = false;
  return was;
}

export function takeAddress() {
  if (location.href === known) return undefined;
  [known, isPlayers] = [location.href, true];
  return known;
}

/** @param {string} key A game's, or empty for home. @param {string} title @param {boolean} isCovered */
export function showPlace(key, title, isCovered) {
  if (location.href !== known) return;
  if (location.hash.slice(1) !== key) {
    const address = new URL(location.href);
    address.hash = key;
    // An address that led somewhere else is not one to come back to.
    history[isPlayers || isOnDialogEntry ? "replaceState" : "pushState"](null, "", address);
  }
  if (isCovered && history.state !== DIALOG && !isDismissed) history.pushState(DIALOG, "");
  isOnDialogEntry = history.state === DIALOG;
  [known, isPlayers, hasDialog] = [location.href, false, isCovered];
  const wanted = title ? `${title} – Parlour` : "Parlour";
  if (document.title !== wanted) document.title = wanted;
}
