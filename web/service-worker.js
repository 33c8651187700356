// Keeps one whole release in a cache and answers from it. The packer publishes
// this file as sw.js, with `release` filled in.
//
// Old and new files cannot mix: a release takes over only when all of it is
// cached, and a page names every other file by its hash. Taking over reloads
// nothing, and older caches stay while a page that may need them is open.
"use strict";

/** @type {{id: string, assets: string[]}} */
const release = { id: "", assets: [] };

const scope = self.registration.scope;
// Caches belong to the whole origin, which may hold other apps and other copies of this one.
const cachePrefix = `magicboard ${scope} `;
const cacheName = cachePrefix + release.id;
// web/judge/worker.js fills this one, on the first test, and itself drops what a release has changed.
const judgeCacheName = `${cachePrefix}judge`;
const hashInName = /\.([0-9a-f]{12})\.[a-z.]+$/;
// The page has just downloaded most files, so the browser's own cache is tried first.
const cacheModes = ["force-cache", "reload"];

const gzipWasm = release.assets.find((name) => name.endsWith(".gzip.wasm"));
const brotliWasm = release.assets.find((name) => name.endsWith(".brotli.wasm"));
const brotliDecoder = release.assets.find((name) => name.includes("/decoder."));

// The manifests and large icons serve only to install the app, which keeps its own copy.
const assets = release.assets.filter((name) => !/\.(wasm|png|webmanifest)$/.test(name));

self.addEventListener("install", (event) => {
  event.waitUntil(fillCache().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (isPage(request.url)) {
    event.respondWith(answer(request, caches.match(scope, { cacheName })));
  } else if (request.url.startsWith(scope) && hashInName.test(request.url)) {
    event.respondWith(answer(request, findAsset(request.url)));
  }
});

// Each page reports its release once it is running, and again when its worker changes.
self.addEventListener("message", (event) => {
  if (event.data === release.id) {
    // Filling again mends a cache that something else has emptied.
    event.waitUntil(Promise.allSettled([dropOlderCaches(), fillCache(), learnRedirect()]));
  } else {
    event.source.postMessage("outdated");
  }
});

/** @param {string} url */
function isPage(url) {
  const address = url.split(/[?#]/)[0];
  return address === scope || address === `${scope}index.html`;
}

/**
 * @param {Request} request
 * @param {Promise<Response | undefined>} cached
 */
async function answer(request, cached) {
  // Storage that fails is as good as empty.
  const response = await cached.catch(() => undefined);
  return response ?? fetch(request);
}

async function ownCacheNames() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(cachePrefix));
}

/**
 * Looks in the judge's cache too, and in every release's, since an old page may ask for an old file.
 * @param {string} url
 */
async function findAsset(url) {
  const current = await caches.match(url, { cacheName });
  if (current) return current;
  const names = await ownCacheNames();
  const others = await Promise.all(names.map((name) => caches.match(url, { cacheName: name })));
  return others.find(Boolean);
}

async function fillCache() {
  const cache = await caches.open(cacheName);
  /**
   * @param {string} url
   * @param {(url: string) => Promise<Response>} obtain
   */
  const keep = async (url, obtain) => {
    if (await cache.match(url)) return;
    const response = await obtain(url);
    await cache.put(url, response);
  };
  await Promise.all([
    keep(scope, obtainPage),
    keep(scope + (brotliWasm ?? gzipWasm), obtainWasm),
    ...assets.map((name) => keep(scope + name, obtainAsset)),
  ]);
}

/**
 * The page is the one file whose name does not change, so a host may still be sending another release's.
 * @param {string} url
 */
async function obtainPage(url) {
  for (const cache of cacheModes) {
    const response = await fetch(url, { cache });
    const html = await response.text();
    // A copy, because a response that was redirected cannot answer a navigation.
    if (response.ok && html.includes(release.id)) return new Response(html, { headers: response.headers });
  }
  throw new Error(`${url} is not release ${release.id}`);
}

/**
 * The wasm is kept unpacked, so the gzip will do in place of a brotli that the host spoils.
 * @param {string} url the form that the loader asks for
 */
function obtainWasm(url) {
  return obtainAsset(url).catch(() => obtainAsset(scope + gzipWasm));
}

/** @param {string} url */
async function obtainAsset(url) {
  const kept = await findAsset(url);
  if (kept) return kept;
  for (const cache of cacheModes) {
    const response = await fetch(url, { cache });
    const sound = response.ok && (await soundAsset(url, response));
    if (sound) return sound;
  }
  throw new Error(`${url} is missing or damaged`);
}

/**
 * Catches a half-finished upload, or an error page sent as a success, before it is kept for good.
 * @param {string} url
 * @param {Response} response
 * @returns {Promise<Response | null>} what to keep
 */
async function soundAsset(url, response) {
  const bytes = new Uint8Array(await response.clone().arrayBuffer());
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const matchesName = hex.startsWith(url.match(hashInName)[1]);
  if (!url.endsWith(".wasm")) return matchesName ? response : null;

  // The wasm is kept unpacked, which saves that work on every visit. Some hosts send it so.
  const headers = { "Content-Type": "application/wasm" };
  if (!matchesName) return WebAssembly.validate(bytes) ? new Response(bytes, { headers }) : null;
  const unpacker = url.endsWith(".brotli.wasm") ? await brotliStream(scope + brotliDecoder) : new DecompressionStream("gzip");
  const unpacked = new Response(response.body.pipeThrough(unpacker));
  return new Response(await unpacked.blob(), { headers });
}

/**
 * The site's address without its final slash is outside this worker's scope. Asking for it leaves
 * the host's redirect in the browser's own cache, which then answers it offline.
 */
async function learnRedirect() {
  if (new URL(scope).pathname !== "/") await fetch(scope.slice(0, -1), { redirect: "manual" });
}

/** Called for a page of this release. If it is the only page, nothing can need the others. */
async function dropOlderCaches() {
  const names = await ownCacheNames();
  const others = names.filter((name) => name !== cacheName && name !== judgeCacheName);
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const newerOnItsWay = self.registration.installing || self.registration.waiting;
  if (newerOnItsWay || windows.filter(({ url }) => isPage(url)).length > 1) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}
