// Runs the page's own wasm as the worker of app/internal/search.
"use strict";

/** Messages that came before the program could take them. @type {string[]} */
const waiting = [];

/** The program calls this once it has started. @param {(message: string) => void} receive */
self.serve = (receive) => {
  self.onmessage = (event) => receive(event.data);
  queueMicrotask(() => waiting.forEach((message) => receive(message)));
};

/** @param {MessageEvent<{module: WebAssembly.Module, glue: string}>} event */
self.onmessage = async ({ data: { module, glue } }) => {
  self.onmessage = (event) => waiting.push(event.data);
  self.goappGetenv = () => "";
  try {
    importScripts(glue);
    const go = new Go();
    await go.run(await WebAssembly.instantiate(module, go.importObject));
  } finally {
    // The program ends only by failing, as when memory runs out.
    postMessage(null);
  }
};
