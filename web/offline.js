// Names the installed app, hands the packed site to its service worker, and fires
// "update-ready" on window when a reload would give a newer release.
"use strict";

(() => {
  const html = document.documentElement;
  const manifest = document.querySelector("link[rel=manifest]");
  const followLanguage = () => {
    const wanted = window.magicBoardDefinitions?.languages[html.lang]?.manifest;
    if (wanted && wanted !== manifest.getAttribute("href")) manifest.setAttribute("href", wanted);
  };
  new MutationObserver(followLanguage).observe(html, { attributeFilter: ["lang"] });
  followLanguage();
})();

(async () => {
  // Only the packer sets these, so a checkout is never cached.
  const { serviceWorker: workerURL, release } = document.currentScript.dataset;
  if (!release) return;

  /** @returns {Promise<void>} settled once the app takes input */
  const appReady = () =>
    new Promise((resolve) => {
      const html = document.documentElement;
      const check = () => html.hasAttribute("data-ready") && resolve();
      new MutationObserver(check).observe(html, { attributeFilter: ["data-ready"] });
      check();
    });

  // Caching waits, so that it takes nothing from the first load.
  await appReady();
  try {
    const workers = navigator.serviceWorker;
    const reportRelease = () => workers.controller?.postMessage(release);
    workers.addEventListener("message", ({ data }) => {
      if (data === "outdated") window.dispatchEvent(new Event("update-ready"));
      // The preview server has taken this address over.
      if (data === "retired") location.reload();
    });
    workers.addEventListener("controllerchange", reportRelease);
    reportRelease();

    const registration = await workers.register(workerURL, { updateViaCache: "none" });
    // An installed app can stay open for weeks without a navigation to prompt a check.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch (reason) {
    // Plain HTTP, a private window or blocked storage: the game still plays online.
    console.info("Magic Board will not work offline:", reason);
  }
})();
