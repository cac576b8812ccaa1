// The page's side of service-worker.js.

import { site, TOP } from "./site.js";

/** @import { PackedFile } from "./site.js" */

/** @type {Promise<ServiceWorkerRegistration | undefined>} */
let registration = Promise.resolve(undefined);

/** @param {Promise<unknown>} quiet Settles once what it fetches will hold nothing up. */
export function installServiceWorker(quiet) {
  registration = quiet.then(register);
  // An installed app is expected to work anywhere, at every level.
  if (matchMedia("(display-mode: standalone)").matches) keepEverything();
  addEventListener("appinstalled", keepEverything);
}

async function register() {
  try {
    await navigator.serviceWorker.register(new URL("service-worker.js", TOP));
    return await navigator.serviceWorker.ready;
  } catch {
    // There is none in a private window or without HTTPS, and the site works as well while it is online.
    return undefined;
  }
}

/** Fetches all the books and weights, and says whether they are now kept. */
export function keepEverything() {
  navigator.storage?.persist?.().catch(() => {});
  return keepOffline(Object.values(site.data));
}

/**
 * @param {PackedFile[]} files
 * @returns {Promise<boolean>}
 */
export async function keepOffline(files) {
  const { installing, waiting, active } = (await registration) ?? {};
  // Only the newest knows this version's files.
  const worker = installing ?? waiting ?? active;
  if (!worker) return false;
  const { port1, port2 } = new MessageChannel();
  const paths = files.map((file) => file.path);
  worker.postMessage(paths, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
