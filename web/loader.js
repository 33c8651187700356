// Fetches the wasm and starts it. It comes early in the head so that the download begins at once.
"use strict";

(() => {
  const { wasm, worker, size } = document.currentScript.dataset;

  /** Resolves once the page is parsed and its deferred scripts, Go's glue among them, have run. */
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  /** What app/internal/browser reads. web/still.js sets scramble. */
  const loader = (window.magicBoardLoader = { scramble: false, moves: "", focus: "", storage: null, startWorker: null });

  /** @param {"file" | "browser" | "load" | "stopped"} cause */
  async function fail(cause) {
    await parsed;
    document.documentElement.removeAttribute("data-ready");
    document.documentElement.dataset.failed = cause;
    document.getElementById("failure").hidden = false;
    document.querySelector(`[data-failure=${cause}]`).hidden = false;
    document.getElementById("reload").onclick = () => location.reload();
  }

  /**
   * Hosts give the file any type, and some unpack it on the way, so only its first byte is believed.
   * @returns {Promise<WebAssembly.Module>}
   */
  async function compile() {
    const response = await fetch(wasm);
    if (!response.ok) throw new Error(`${wasm}: ${response.status}`);
    const reader = response.body.getReader();
    let chunk = await reader.read();
    const packed = chunk.value[0] === 0x1f;
    // The wasm packs to about a fifth, which is near enough for a progress bar.
    const total = (Number(size) || Number(response.headers.get("Content-Length"))) * (packed ? 1 : 5);
    let received = 0;
    const bytes = new ReadableStream({
      async pull(stream) {
        if (chunk.done) return stream.close();
        stream.enqueue(chunk.value);
        received += chunk.value.length;
        if (total) document.getElementById("progress")?.setAttribute("value", received / total);
        chunk = await reader.read();
      },
    });
    const unpacked = packed ? bytes.pipeThrough(new DecompressionStream("gzip")) : bytes;
    return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
  }

  /** go-app dies at a % that starts no escape. */
  function mendAddress() {
    const mended = location.href.replace(/%(?![0-9a-f]{2})/gi, "%25");
    if (mended !== location.href) history.replaceState(history.state, "", mended);
  }

  /**
   * go-app dies if storage is blocked, and otherwise parses every value on the origin, deleting some.
   * It is shown an empty stand-in while it starts.
   * @param {() => Promise<void>} start
   */
  function withoutStorage(start) {
    const real = Object.getOwnPropertyDescriptor(window, "localStorage");
    try {
      loader.storage = localStorage;
    } catch {
      // Blocked: the app says that it is not saving.
    }
    Object.defineProperty(window, "localStorage", { value: {}, configurable: true });
    const running = start();
    if (real) Object.defineProperty(window, "localStorage", real);
    else delete window.localStorage;
    return running;
  }

  async function load() {
    const [module] = await Promise.all([compile(), parsed]);
    const go = new Go();
    const instance = await WebAssembly.instantiate(module, go.importObject);
    loader.startWorker = () => {
      const started = new Worker(worker);
      started.postMessage({ module, glue: document.getElementById("glue").src });
      return started;
    };
    loader.focus = document.activeElement.id;
    window.goappGetenv = () => "";
    mendAddress();
    // This settles only when the app has died.
    withoutStorage(() => go.run(instance)).finally(() => fail("stopped"));
  }

  if (location.protocol === "file:") fail("file");
  else if (!window.WebAssembly?.compileStreaming || !window.DecompressionStream) fail("browser");
  else load().catch(() => fail("load"));
})();
