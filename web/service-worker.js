// Keeps the site for playing offline.
//
// The page itself comes from the network whenever that answers, so a reload brings a new version. Its scripts and
// files have their checksums in their paths, so versions never mix. The kept page is replaced only once all that the
// new one needs is kept too.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * `cargo xtask web` fills this in.
 * @type {{ app: string, always: string[], onDemand: string[] }}
 */
const version = JSON.parse("{}");

const PAGE = "index.html";
/** How long a poor connection may keep the page waiting. */
const PATIENCE_MS = 3000;

const { scope } = worker.registration;
/** Sites in other folders of the same host have their own. */
const openCache = () => caches.open(`coverdisk ${scope}`);
/** @param {string} path */
const hasChecksum = (path) => /^(app-[0-9a-f]{8}|files)\//.test(path);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const paths = version.onDemand.filter((path) => event.data.includes(path));
  const kept = Promise.all(paths.map(keep)).then(
    () => true,
    () => false,
  );
  event.waitUntil(kept.then((isKept) => event.ports[0]?.postMessage(isKept)));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  if (hasChecksum(path)) event.respondWith(keptOrFetched(request));
  else if (version.always.includes(path)) event.respondWith(fetchedOrKept(request, path));
});

async function install() {
  const page = await fetch(scope, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(version.app)) throw new Error("the site is still being published");
  await Promise.all(version.always.filter((path) => path !== PAGE).map(keep));
  await (await openCache()).put(PAGE, page);
  await worker.skipWaiting();
}

/** Clears out earlier versions, unless another tab may still be running one. */
async function activate() {
  await worker.clients.claim();
  if ((await worker.clients.matchAll()).length > 1) return;
  const cache = await openCache();
  const wanted = new Set([...version.always, ...version.onDemand].map((path) => scope + path));
  const stale = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(stale.map((request) => cache.delete(request)));
}

/** @param {string} path */
async function keep(path) {
  const cache = await openCache();
  if (hasChecksum(path) && (await cache.match(path))) return;
  await cache.add(new Request(path, { cache: hasChecksum(path) ? "force-cache" : "no-cache" }));
}

/** @param {string | Request} request */
async function kept(request) {
  try {
    return await (await openCache()).match(request);
  } catch {
    return undefined;
  }
}

/** @param {Request} request */
async function keptOrFetched(request) {
  return (await kept(request)) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function fetchedOrKept(request, path) {
  const copy = await kept(path);
  if (!copy) return fetch(request);
  const options = { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) };
  try {
    const response = await fetch(request.url, /** @type {RequestInit} */ (options));
    // The body is read within the time limit too, so that a page is never cut short.
    await response.clone().arrayBuffer();
    return response.ok || response.type === "opaqueredirect" ? response : copy;
  } catch {
    return copy;
  }
}
