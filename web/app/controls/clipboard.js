// Copying and pasting games, by the usual keys or from a cartridge's menu.

/** @import { Coverdisk } from "../core/coverdisk.js" */

const IS_ON_A_MAC = /Mac|iPhone|iPad/.test(navigator.userAgent);

/**
 * `c` or `v`, if a key is the clipboard's. With the other of Ctrl and Cmd it is the machine's.
 * @param {KeyboardEvent} event
 */
export function clipboardKey({ key, code, ctrlKey, metaKey, shiftKey, altKey }) {
  if (!(IS_ON_A_MAC ? metaKey : ctrlKey) || shiftKey || altKey) return undefined;
  // On a keyboard with no Latin letters, shortcuts go by position.
  const letter = (key > "\u{36F}" ? code.replace("Key", "") : key).toLowerCase();
  return letter === "c" || letter === "v" ? letter : undefined;
}

/**
 * Gives a function to call each frame.
 * @param {Coverdisk} coverdisk
 */
export function connectClipboard(coverdisk) {
  // The browser's own paste needs no permission.
  document.addEventListener("paste", (event) => {
    event.preventDefault();
    const file = event.clipboardData?.files[0];
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (file && !text) coverdisk.openFile(file);
    else open(coverdisk, text);
  });
  document.addEventListener("keydown", (event) => {
    if (clipboardKey(event) !== "c" || event.repeat || getSelection()?.toString()) return;
    event.preventDefault();
    copy(coverdisk);
  });
  return () => {
    const command = coverdisk.takeClipboardCommand();
    if (command === "copy") copy(coverdisk);
    if (command === "copy-link") copy(coverdisk, coverdisk.friendsLink(), "link");
    if (command === "paste") paste(coverdisk);
  };
}

/** @param {Coverdisk} coverdisk */
async function copy(coverdisk, text = coverdisk.gameText(), what = "game") {
  if (!text) return coverdisk.tell(`There is no ${what} to copy`, true);
  try {
    await navigator.clipboard.writeText(text);
    coverdisk.tell(`The ${what} is copied`, false);
  } catch {
    prompt(`Copy this ${what}:`, text);
  }
}

/** @param {Coverdisk} coverdisk */
async function paste(coverdisk) {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    text = prompt("Paste a game or a link here:");
  }
  if (text !== null) open(coverdisk, text);
}

/**
 * @param {Coverdisk} coverdisk
 * @param {string} text
 */
function open(coverdisk, text) {
  if (text) coverdisk.openText(text);
  else coverdisk.tell("There is no text on the clipboard", true);
}
