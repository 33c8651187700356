// Fetches the wasm and starts it. It comes early in the head so that the download begins at once.
"use strict";

(() => {
  const files = document.currentScript.dataset;

  /** Shared with guard.js and still.js, which may run first, and read by app/internal/browser. */
  const loader = Object.assign((window.magicBoardLoader ??= {}), { begun: true, storage: null, findStored, handOver });

  /** Resolves once the page is parsed and its deferred scripts, Go's glue among them, have run. */
  const parsed = new Promise((resolve) => {
    if (document.readyState === "complete" || (document.readyState === "interactive" && window.Go)) resolve();
    document.addEventListener("DOMContentLoaded", resolve);
    addEventListener("load", resolve);
  });

  /** Unpacking would hold up the still frame's first paint. A hidden page never paints, hence the timer. */
  const painted = parsed.then(() => new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 200);
  }));

  /** @param {"load" | "stopped"} cause */
  function fail(cause) {
    document.documentElement.removeAttribute("data-ready");
    loader.failure ??= cause;
    loader.report?.();
  }

  /**
   * A site that has brotli has brotliStream too, from web/brotli/stream.js.
   * @param {"gzip" | "brotli"} format
   */
  const unpacker = (format) => (format === "brotli" ? brotliStream(files.decoder) : new DecompressionStream(format));

  /**
   * @param {"gzip" | "brotli"} format
   * @param {RequestCache} cache
   * @returns {Promise<WebAssembly.Module>}
   */
  async function compile(format, cache) {
    if (loader.failure) throw new Error("the page cannot run here");
    const response = await fetch(files[format], { cache });
    if (!response.ok) throw new Error(`${files[format]}: ${response.status}`);
    await painted;
    const reader = response.body.getReader();
    let chunk = await reader.read();
    // The service worker and some hosts send it unpacked, and only then is its first byte 0.
    const packed = chunk.value[0] !== 0;
    // The wasm packs to about a fifth, which is near enough for a progress bar.
    const total = Number(files[`${format}Size`] ?? response.headers.get("Content-Length")) * (packed ? 1 : 5);
    let received = 0;
    const bytes = new ReadableStream({
      async pull(stream) {
        if (loader.failure) return reader.cancel().then(() => stream.close());
        if (chunk.done) return stream.close();
        stream.enqueue(chunk.value);
        received += chunk.value.length;
        if (total) document.getElementById("progress")?.setAttribute("value", received / total);
        loader.report?.();
        chunk = await reader.read();
      },
    });
    const unpacked = packed ? bytes.pipeThrough(await unpacker(format)) : bytes;
    // Hosts give the file any type.
    return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
  }

  /** go-app dies at a % that starts no escape. */
  function mendAddress() {
    const mended = location.href.replace(/%(?![0-9a-f]{2})/gi, "%25");
    if (mended !== location.href) history.replaceState(history.state, "", mended);
  }

  /**
   * As it starts and then each minute, go-app parses every value in the origin's storage and deletes some,
   * or dies if storage is blocked. So Go is shown an empty stand-in, and the app uses loader.storage.
   * @returns {Go}
   */
  function goWithoutStorage() {
    try {
      loader.storage = localStorage;
    } catch {
      // Blocked: the app says that it is not saving.
    }
    let depth = 0; // of calls into Go
    Object.defineProperty(window, "localStorage", { get: () => (depth > 0 ? {} : loader.storage), configurable: true });
    const inGo = (call) => {
      depth++;
      try {
        return call();
      } finally {
        depth--;
      }
    };
    // The glue enters Go by these two methods alone.
    class Shielded extends Go {
      run(instance) { return inGo(() => super.run(instance)); }
      _resume() { inGo(() => super._resume()); }
    }
    return new Shielded();
  }

  /**
   * Searches storage for the app, since each call from Go is slow.
   * @param {string} prefix
   * @param {string} [mention]
   * @returns {string[]} the keys that begin with prefix; given a mention, only those whose values contain it, each followed by its value
   */
  function findStored(prefix, mention) {
    const { storage } = loader;
    const found = [];
    for (let i = 0, count = storage.length; i < count; i++) {
      const key = storage.key(i);
      if (!key?.startsWith(prefix)) continue;
      if (mention === undefined) {
        found.push(key);
        continue;
      }
      const value = storage.getItem(key);
      if (value?.includes(mention)) found.push(key, value);
    }
    return found;
  }

  /** The app calls this when it can take the still frame's place. */
  function handOver() {
    loader.focus = document.activeElement.id;
    document.getElementById("still").remove();
    document.documentElement.classList.remove("starting");
    if (loader.focus) document.getElementById(loader.focus)?.focus({ preventScroll: true });
    document.documentElement.setAttribute("data-ready", "");
  }

  async function load() {
    // The second try goes past the browser's cache, which may have kept a damaged file.
    const module = await compile(files.brotli ? "brotli" : "gzip", "default").catch(() => compile("gzip", "reload"));
    if (loader.failure || !window.magicBoardDefinitions) throw new Error("the page is not whole");
    const go = goWithoutStorage();
    const instance = await WebAssembly.instantiate(module, go.importObject);
    loader.startWorker = () => {
      const started = new Worker(files.worker);
      started.postMessage({ module, glue: document.getElementById("glue").src });
      return started;
    };
    window.goappGetenv = () => "";
    mendAddress();
    // go-app replaces the body's first element. The still frame stays until the app has drawn its page.
    document.documentElement.classList.add("starting");
    document.body.prepend(document.createElement("div"));
    loader.report?.();
    // This settles only when the app has died.
    go.run(instance).finally(() => fail("stopped"));
  }

  load().catch(() => fail("load"));
})();
