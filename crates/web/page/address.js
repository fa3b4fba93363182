// Each game's address, and Back and Forward.

import { wake } from "./parlour.js";

/** The address that the game last followed or set. */
let known = "";
/** Whether that was set by the player, and not by the game. */
let isPlayers = true;

export function followAddress() {
  addEventListener("hashchange", () => wake());
}

export function takeAddress() {
  if (location.href === known) return undefined;
  [known, isPlayers] = [location.href, true];
  return known;
}

/** @param {string} key A game's, or empty for home. @param {string} title */
export function showPlace(key, title) {
  if (location.href !== known) return;
  if (location.hash.slice(1) !== key) {
    const address = new URL(location.href);
    address.hash = key;
    // An address that led somewhere else is not one to come back to.
    history[isPlayers ? "replaceState" : "pushState"](null, "", address);
  }
  [known, isPlayers] = [location.href, false];
  const wanted = title ? `${title} – Parlour` : "Parlour";
  if (document.title !== wanted) document.title = wanted;
}
