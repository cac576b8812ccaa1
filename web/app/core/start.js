// Fetches the machine and its cartridges, and switches on.

import init, { Session, Startup } from "../generated/page.js";
import { Coverdisk } from "./coverdisk.js";
import { Engines } from "./engines.js";
import { Files } from "./files.js";
import { fetchGames } from "./games.js";
import { fragment, friendsLink } from "./links.js";
import { Modem } from "./modem.js";
import { installServiceWorker } from "./offline.js";
import { Outputs } from "./outputs.js";
import { download, site } from "./site.js";

/** @import { Download } from "./types.js" */

/**
 * If it fails, the error's message is for the person.
 * @param {{ onProgress?: (fraction: number) => void, onDownload: (download: Download) => void }} listeners
 */
export async function start({ onProgress, onDownload }) {
  if (typeof DecompressionStream === "undefined") throw new Error("This browser is too old to run Coverdisk.");
  // The menu needs only the games' headers, but a link may lead to any of them.
  const [link, fromFriend, files] = [fragment(), friendsLink(), new Files()];
  const modem = new Modem(files);
  // A game with a friend must be there from its cartridge's first frame.
  const modemArrived = fromFriend || (link && modem.hasSeats()) ? modem.load() : undefined;
  const needed = link ? site.roms : site.roms.slice(0, 1);
  const [module, ...roms] = await downloadAll([site.page, ...needed.map((rom) => rom.file)], onProgress);
  const { memory } = await init({ module_or_path: /** @type {Uint8Array<ArrayBuffer>} */ (module) }).catch((cause) => {
    throw new Error("This browser can't run Coverdisk's WebAssembly, which needs SIMD.", { cause });
  });

  const startup = new Startup();
  for (const [n, { name, header }] of site.roms.entries()) startup.addRom(name, roms[n] ?? new Uint8Array(header));
  for (const [name, value] of new URLSearchParams(location.search)) startup.addOption(name, value);
  const engines = new Engines((problem) => session.tell(problem, true));
  const outputs = new Outputs(Session.sampleRate() / 2, onDownload);
  await modemArrived;
  const session = startup.switchOn(fromFriend ? "" : link, files, engines, outputs, Math.random() * 2 ** 32);
  session.plugIn(modem);
  if (fromFriend) session.paste(fromFriend);
  // What else there is to fetch waits until the first picture is on its way.
  const started = new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const gamesArrived = link ? Promise.resolve() : started.then(() => fetchGames(session));
  installServiceWorker(Promise.all([started, gamesArrived]));
  return new Coverdisk(session, memory, engines, outputs, gamesArrived);
}

/**
 * @param {import("./site.js").PackedFile[]} files
 * @param {(fraction: number) => void} [onProgress]
 */
async function downloadAll(files, onProgress) {
  const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);
  const [total, arrived] = [sum(files.map((file) => file.packedBytes)), files.map(() => 0)];
  const downloads = files.map((file, n) =>
    download(file, (fraction) => {
      arrived[n] = fraction * file.packedBytes;
      onProgress?.(sum(arrived) / total);
    }),
  );
  return Promise.all(downloads).catch((cause) => {
    throw new Error(`Coverdisk could not be loaded: ${cause.message}.`, { cause });
  });
}
