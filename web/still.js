// Fits the still frame to the visitor and the link before it is first painted.
"use strict";

(() => {
  /** Makes the same choice as text.Choose. @returns {"" | "hans" | "hant"} */
  function chineseScript() {
    const wanted = [...navigator.languages];
    try {
      wanted.unshift(localStorage.getItem("magicboard:language") ?? "");
    } catch {
      // Storage is blocked, so the browser's languages decide.
    }
    const tag = wanted.find((language) => /^(en|zh)(-|$)/i.test(language)) ?? "en";
    if (/^en/i.test(tag)) return "";
    return /-(hant|tw|hk|mo)(-|$)/i.test(tag) && !/-hans/i.test(tag) ? "hant" : "hans";
  }

  const script = chineseScript();
  if (script) {
    document.documentElement.lang = script === "hans" ? "zh-Hans" : "zh-Hant";
    for (const element of document.querySelectorAll("[data-hans]")) element.textContent = element.dataset[script];
  }

  const still = document.getElementById("still");

  /** Only a bare address opens on the solved board; any other shows no tiles until the app has read it. */
  function fitAddress() {
    const [, page, keys] = /^#?\/?([a-z]*)(.*)/.exec(location.hash.toLowerCase());
    const onBoard = !["relabel", "contest", "explore", "results"].includes(page);
    still.dataset.shows = !onBoard ? "nothing" : keys ? "blank" : "solved";
    for (const tab of still.querySelectorAll("nav a")) {
      tab.ariaCurrent = tab.id === `tab-${onBoard ? "board" : page}` ? "page" : null;
    }
  }
  fitAddress();
  addEventListener("hashchange", fitAddress);

  const scramble = document.getElementById("scramble");
  const remember = () => {
    window.magicBoardLoader.scramble = true;
    scramble.classList.add("waiting");
  };
  scramble.onclick = remember;
  document.getElementById("board").onclick = () => still.dataset.shows === "solved" && remember();
})();
