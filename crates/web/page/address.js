// Each game's address, and Back and Forward.

import { wake } from "./parlour.js";

/** The address that the game has yet to follow. @type {string | undefined} */
let unread;
/** Whether the address was last set by the player, and not by the game. */
let isPlayers = true;

export function followAddress() {
  unread = location.href;
  addEventListener("hashchange", () => {
    unread = location.href;
    isPlayers = true;
    wake();
  });
}

export function takeAddress() {
  const address = unread;
  unread = undefined;
  return address;
}

/** @param {string} key A game's, or empty for home. @param {string} title */
export function showPlace(key, title) {
  if (unread !== undefined) return;
  if (location.hash.slice(1) !== key) {
    const address = new URL(location.href);
    address.hash = key;
    // An address that led somewhere else is not one to come back to.
    history[isPlayers ? "replaceState" : "pushState"](null, "", address);
  }
  isPlayers = false;
  const wanted = title ? `${title} – Parlour` : "Parlour";
  if (document.title !== wanted) document.title = wanted;
}
