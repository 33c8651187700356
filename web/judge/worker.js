// Fetches the page's judge when a job first needs it, keeps its files for offline use, and runs it.
// The messages are those of solver/cmd/pagejudge/wire, as JSON.
"use strict";

/** @typedef {{name: string, size: number}} Part one file on the host, named by its hash */
/** @typedef {Record<string, Part[]>} Group the parts of each file, as app/cmd/site lists them */

/** @type {{site: string, files: string, glue: string}} */
let page;

/** @type {{judge?: Group, compiler?: Group} | undefined} */
let list;

/** Parts that the browser would not keep, as in a private window. @type {Map<string, Blob>} */
const unkept = new Map();

/** Ends the download of the latest request. */
let latest = new AbortController();

/** Hands a request to the Go, once that is running. @type {((json: string, file?: File) => void) | undefined} */
let judge;

/** @type {Promise<void> | undefined} */
let judgeStarted;

/** @type {Promise<void> | undefined} */
let compilerOffered;

self.onmessage = ({ data }) => {
  page = data;
  self.onmessage = (event) => answer(event.data);
  // If the list cannot be had, the first job says so.
  tellStock().catch(() => {});
};

const reply = (message) => postMessage({ json: JSON.stringify(message) });
const addressOf = (name) => new URL(name, page.site).href;
const partsOf = (...groups) => groups.flatMap((group) => Object.values(group ?? {}).flat());
const sizeOf = (parts) => parts.reduce((sum, part) => sum + part.size, 0);

/** @param {{json: string, file?: File}} message */
async function answer({ json, file }) {
  const { ID, Test, Mark, Pack } = JSON.parse(json);
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  judge?.("{}"); // which ends the earlier job now, and not only after this one's download
  if (!Test && !Mark && !Pack) return;

  let fault = "download-failed";
  try {
    const groups = await groupsFor(Boolean(Pack));
    if (groups.includes(undefined)) return reply({ ID, Fault: { Kind: "not-offered" } });
    await download(partsOf(...groups), signal, (Done, Total) => reply({ ID, Progress: { Stage: "downloading", Done, Total } }));

    fault = "died";
    reply({ ID, Progress: { Stage: "starting" } });
    judgeStarted ??= startJudge();
    if (!Pack) compilerOffered ??= offerCompiler();
    await Promise.all([judgeStarted, compilerOffered]);
    if (!signal.aborted) judge(json, file);
  } catch {
    if (fault === "died") postMessage(null);
    else if (!signal.aborted) reply({ ID, Fault: { Kind: fault } });
  }
}

/**
 * @param {boolean} packing
 * @returns {Promise<(Group | undefined)[]>} what a job needs; a group that the site lacks is undefined
 */
async function groupsFor(packing) {
  if (!list) {
    const response = await fetch(addressOf(page.files));
    list = await response.json();
  }
  return packing ? [list.judge] : [list.judge, list.compiler];
}

async function tellStock() {
  const need = async (packing) => {
    const groups = await groupsFor(packing);
    const wanted = await missing(partsOf(...groups));
    return { Offered: !groups.includes(undefined), Missing: sizeOf(wanted) };
  };
  reply({ Stock: { Testing: await need(false), Packing: await need(true) } });
}

/**
 * The service worker knows this cache's name: it spares it from one release to the next, and answers from it.
 * @returns {Promise<Cache | undefined>} none over plain HTTP, or where storage is blocked
 */
async function openCache() {
  return self.caches?.open(`magicboard ${addressOf(".")} judge`).catch(() => undefined);
}

/** @param {Part[]} parts */
async function missing(parts) {
  const cache = await openCache();
  const kept = await cache?.keys();
  return parts.filter(({ name }) => !unkept.has(name) && !kept?.some(({ url }) => url === addressOf(name)));
}

/**
 * Each part is kept as it arrives, so that a download that fails need not begin again.
 * @param {Part[]} parts
 * @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} progress
 */
async function download(parts, signal, progress) {
  const wanted = await missing(parts);
  if (wanted.length === 0) return;
  const total = sizeOf(wanted);
  let done = 0;
  let toldAt = performance.now();
  const count = (bytes) => {
    done += bytes;
    if (performance.now() - toldAt < 100) return;
    toldAt = performance.now();
    progress(done, total);
  };
  progress(0, total);
  try {
    await dropOtherReleases();
    for (const part of wanted) {
      const blob = await fetchPart(part, signal, count);
      await keep(part, blob);
    }
  } finally {
    await tellStock();
  }
}

async function dropOtherReleases() {
  const cache = await openCache();
  const current = partsOf(list.judge, list.compiler).map(({ name }) => addressOf(name));
  for (const request of (await cache?.keys()) ?? []) {
    if (!current.includes(request.url)) await cache.delete(request);
  }
}

/** A download that has brought nothing for this long has failed. */
const stallMilliseconds = 60_000;

/**
 * @param {Part} part
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} count
 */
async function fetchPart({ name, size }, signal, count) {
  signal.throwIfAborted();
  const fetching = new AbortController();
  const giveUp = () => fetching.abort();
  signal.addEventListener("abort", giveUp);
  let stall = setTimeout(giveUp, stallMilliseconds);
  const chunks = [];
  try {
    // The browser's own cache would hold a second copy, or go on giving a damaged one.
    const response = await fetch(addressOf(name), { cache: "no-store", signal: fetching.signal });
    const reader = response.body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(stall);
      stall = setTimeout(giveUp, stallMilliseconds);
      chunks.push(chunk.value);
      count(chunk.value.length);
    }
  } finally {
    clearTimeout(stall);
  }
  const blob = new Blob(chunks, { type: name.endsWith(".js") ? "text/javascript" : "application/wasm" });
  if (blob.size !== size || !(await matchesName(blob, name))) throw new Error(`${name} is missing or damaged`);
  return blob;
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
async function matchesName(blob, name) {
  // Plain HTTP has no digests, and no cache either, in which a damaged part could last.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  const hex = Array.from(digest.subarray(0, 6), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return name.includes(`.${hex}.`);
}

/**
 * @param {Part} part
 * @param {Blob} blob
 */
async function keep({ name }, blob) {
  try {
    const cache = await openCache();
    await cache.put(addressOf(name), new Response(blob));
  } catch {
    unkept.set(name, blob);
  }
}

/** @param {Part[]} parts */
async function joined(parts) {
  const cache = await openCache();
  const read = async ({ name }) => {
    if (unkept.has(name)) return unkept.get(name);
    const response = await cache.match(addressOf(name));
    return response.blob();
  };
  return new Blob(await Promise.all(parts.map(read)));
}

/** Settles once the Go takes requests. */
async function startJudge() {
  importScripts(page.glue);
  const go = new Go();
  const packed = await joined(list.judge["pagejudge.wasm"]);
  const wasm = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(wasm, go.importObject);
  await new Promise((resolve) => {
    self.serve = (receive) => {
      judge = receive;
      resolve();
    };
    // The program ends only by failing, as when memory runs out.
    go.run(instance).finally(() => postMessage(null));
  });
}

/** Leaves for the Go the scripts of the workers that it starts, and Clang's own files, still packed. */
async function offerCompiler() {
  self.compiler = { scripts: {}, files: {} };
  for (const [name, parts] of Object.entries(list.compiler)) {
    if (name.endsWith(".js")) self.compiler.scripts[name] = addressOf(parts[0].name);
    else self.compiler.files[name] = await joined(parts);
  }
}
