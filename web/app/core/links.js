// The address bar: a link opens a game or a position, and a reload comes back to the same game.

import { site } from "./site.js";

/** What follows the address's `#`. Escapes are undone as a form's are: `+` is a space, and a stray `%` stays. */
export function fragment() {
  return new URLSearchParams(`link=${location.hash.slice(1).replaceAll("&", "%26")}`).get("link") ?? "";
}

/** The whole address, if it is a link from a friend. */
export function friendsLink() {
  return /^(friend|post)=/i.test(fragment()) ? location.href : undefined;
}

/**
 * Leaves only the cartridge's name there. A position would be opened again by a reload, over the moves made since.
 * @param {string} cartridge
 */
export function showInAddress(cartridge) {
  const address = linkTo(cartridge, undefined, location.href);
  try {
    if (address !== location.href) history.replaceState(null, "", address);
  } catch {
    // A sandboxed frame has no history.
  }
}

/**
 * @param {string} cartridge
 * @param {string | undefined} gameLine
 * @param {string} page
 */
export function linkTo(cartridge, gameLine, page) {
  const url = new URL(page);
  const isAGame = site.roms.slice(1).some(({ name }) => name === cartridge);
  const line = gameLine && encodeURIComponent(gameLine).replaceAll("%20", "+").replaceAll("%3D", "=");
  url.hash = isAGame ? (line ?? cartridge) : "";
  return url.href;
}
