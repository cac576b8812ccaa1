// The buttons that stand for function keys.

import { all, byId, setText } from "../dom.js";
import { onHold } from "./hold.js";

/**
 * @import { Coverdisk } from "../core/coverdisk.js"
 * @import { State } from "../core/types.js"
 * @import { Panels } from "./panels.js"
 */

/**
 * Gives the function that keeps them showing the machine's state.
 * @param {Coverdisk} coverdisk
 * @param {Panels} panels
 * @returns {(state: State) => void}
 */
export function connectCommands(coverdisk, panels) {
  for (const button of all("[data-command]")) {
    const name = button.dataset.command ?? "";
    if (button.hasAttribute("data-held")) {
      onHold(button, { down: () => coverdisk.commandDown(name), up: () => coverdisk.commandUp(name), clickMs: 1000 });
    } else {
      button.addEventListener("click", () => coverdisk.command(name));
    }
  }

  const showKeys = all("[data-command], [data-key]").map(keyShower);
  let wasSettingUp = false;

  return (state) => {
    for (const show of showKeys) show(state.keys);
    const hasPanel = state.keyboard || state.setUp;
    document.body.classList.toggle("has-panel", hasPanel);
    if ((hasPanel && panels.open) || (state.setUp && !wasSettingUp)) panels.close();
    wasSettingUp = state.setUp;
    byId("keyboard").setAttribute("aria-expanded", `${state.keyboard}`);
    byId("set-up").setAttribute("aria-expanded", `${state.setUp}`);
    byId("sound").setAttribute("aria-pressed", `${!state.mute}`);
    setText(byId("display"), state.display);
    setText(byId("gif"), state.recording ? "Stop and save the GIF" : "Start a GIF");
  };
}

/**
 * Gives the function that shows a button's key, which the person may have changed.
 * @param {HTMLElement} button
 * @returns {(keys: State["keys"]) => void}
 */
function keyShower(button) {
  const { title, dataset } = button;
  const kbd = button.querySelector("kbd");
  return (keys) => {
    const key = keys[dataset.command ?? dataset.key ?? ""] ?? "";
    if (kbd) setText(kbd, key);
    else if (title) button.title = key ? `${title} (${key})` : title;
  };
}
