// The buttons that stand for function keys, and the settings.

import { all, byId, setText } from "../dom.js";
import { onHold } from "./hold.js";

/**
 * @import { Coverdisk } from "../core/coverdisk.js"
 * @import { State } from "../core/types.js"
 */

const SWITCHES = /** @type {const} */ (["wait", "flashing", "authentic"]);

/**
 * Gives the function that keeps them showing the machine's state.
 * @param {Coverdisk} coverdisk
 * @returns {(state: State) => void}
 */
export function connectCommands(coverdisk) {
  for (const button of all("[data-command]")) {
    const key = button.dataset.command ?? "";
    if (button.hasAttribute("data-held")) {
      onHold(button, { down: () => coverdisk.commandDown(key), up: () => coverdisk.commandUp(key), clickMs: 1000 });
    } else {
      button.addEventListener("click", () => coverdisk.command(key));
    }
  }

  const switches = SWITCHES.map((name) => ({ name, box: byId(name, HTMLInputElement) }));
  for (const { name, box } of switches) box.addEventListener("change", () => coverdisk.set(name, box.checked));

  return (state) => {
    for (const { name, box } of switches) box.checked = state[name];
    byId("sound").setAttribute("aria-pressed", `${!state.mute}`);
    setText(byId("display"), state.display);
    setText(byId("gif"), state.recording ? "Stop and save the GIF" : "Start a GIF");
  };
}
