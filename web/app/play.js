// Joins the machine to the page: the picture, the sound, the labels, and every way to play.

import { connectClipboard } from "./controls/clipboard.js";
import { connectCommands } from "./controls/commands.js";
import { connectFiles, download } from "./controls/files.js";
import { Fullscreen } from "./controls/fullscreen.js";
import { showNotice } from "./controls/notices.js";
import { Panels } from "./controls/panels.js";
import { TouchPanel } from "./controls/touch-panel.js";
import { start } from "./core/start.js";
import { BoardZoom } from "./display/board-zoom.js";
import { Screen } from "./display/screen.js";
import { byId } from "./dom.js";
import { onChange, runWhileVisible } from "./frame-loop.js";
import { Aim } from "./input/aim.js";
import { Gamepads } from "./input/gamepads.js";
import { connectKeys } from "./input/keys.js";
import { connectMouse } from "./input/mouse.js";
import { TouchInput } from "./input/touch.js";
import { LabelElements } from "./labels/elements.js";
import { Speaker } from "./sound/speaker.js";

/** @param {{ onProgress: (fraction: number) => void, onCrash: (error: unknown) => void }} listeners */
export async function play({ onProgress, onCrash }) {
  const coverdisk = await start({ onProgress, onDownload: download });
  const screen = new Screen(coverdisk);
  const boardZoom = new BoardZoom(screen);
  const speaker = new Speaker(coverdisk);
  const gamepads = new Gamepads(coverdisk);
  const fullscreen = new Fullscreen(coverdisk);
  const labelElements = new LabelElements(coverdisk, screen);
  const panels = new Panels(
    () => labelElements.focus(),
    () => {
      coverdisk.closePanels();
      // The side must be there at once, to take the focus.
      showState();
    },
  );
  const aim = new Aim(coverdisk, screen, () => touchPanel.show(coverdisk.labels()));
  const touchPanel = new TouchPanel(coverdisk, aim);
  const touch = new TouchInput(coverdisk, screen, aim);
  const showSettings = connectCommands(coverdisk, panels);
  connectKeys(coverdisk, panels, fullscreen);
  connectMouse(coverdisk, screen);
  connectFiles(coverdisk, panels);
  const followClipboard = connectClipboard(coverdisk);

  const showState = onChange(
    () => coverdisk.state(),
    (state) => {
      showSettings(state);
      screen.show(state);
      fullscreen.show(state);
    },
  );
  const showLabels = onChange(
    () => coverdisk.labels(),
    (labels) => {
      labelElements.show(labels);
      boardZoom.follow(labels);
      aim.follow(labels);
      touchPanel.show(labels);
    },
  );

  runWhileVisible({
    onResume: () => coverdisk.resume(),
    onCrash,
    onFrame() {
      gamepads.poll();
      if (coverdisk.tick() > 0) speaker.feed();
      followClipboard();
      showState();
      if (screen.draw()) touch.redrawLoupe();
      showLabels();
      coverdisk.takeNotices().forEach(showNotice);
    },
  });

  byId("toolbar").inert = false;
  labelElements.focus();
  // For the browser's console, the tests and the benchmark.
  Object.assign(globalThis, { coverdisk });
}
