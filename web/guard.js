// Sees that loading ends in the game or in a message, in the visitor's language.
// The packer puts this into the page, and it is ES5, so that it runs where nothing else does.
"use strict";

(function () {
  var html = document.documentElement;
  var loader = (window.magicBoardLoader = window.magicBoardLoader || {});
  var STALL_SECONDS = 15;

  function each(selector, visit) {
    Array.prototype.forEach.call(document.querySelectorAll(selector), visit);
  }

  /** Makes the same choice as text.Choose. */
  function chooseLanguage(words) {
    var wanted = [].concat(navigator.languages || navigator.language);
    try {
      wanted.unshift(localStorage.getItem("magicboard:language") || "");
    } catch (blocked) {
      // The browser's languages decide.
    }
    return wanted.map(function (tag) {
      var language = tag.toLowerCase().split("-")[0];
      if (language !== "zh") return language;
      return /-(hant|tw|hk|mo)(-|$)/i.test(tag) && !/-hans/i.test(tag) ? "zh-Hant" : "zh-Hans";
    }).filter(Object.prototype.hasOwnProperty, words)[0] || "en";
  }

  function translate(words) {
    html.lang = chooseLanguage(words);
    each("[data-words]", function (element) {
      var label = element.getAttribute("aria-label");
      var translated = words[html.lang][words.en.indexOf(label || element.textContent)];
      if (label) element.setAttribute("aria-label", translated);
      else element.textContent = translated;
    });
  }

  // A checkout has no words until it is built.
  if (window.magicBoardWords) translate(window.magicBoardWords);

  /** What came last, in each engine, of all that the page needs. */
  function browserWillDo() {
    return window.WebAssembly && WebAssembly.compileStreaming && window.DecompressionStream &&
      CSS.supports("width", "1cqw") && CSS.supports("translate", "1px");
  }

  if (location.protocol === "file:") loader.failure = "file";
  else if (!browserWillDo()) loader.failure = "browser";

  var idleSeconds = 0;

  function show() {
    var cause = loader.failure || (idleSeconds >= STALL_SECONDS ? "stalled" : "");
    if (cause === (html.getAttribute("data-failed") || "")) return;
    if (cause) html.setAttribute("data-failed", cause);
    else html.removeAttribute("data-failed");
    document.getElementById("failure").hidden = !cause;
    each("[data-failure]", function (message) {
      message.hidden = message.getAttribute("data-failure") !== cause;
    });
  }

  /** The loader calls this on progress and on failure. A stalled download goes on, and may yet finish. */
  loader.report = function () {
    idleSeconds = 0;
    show();
  };
  show();

  var watch = setInterval(function () {
    if (html.hasAttribute("data-ready") || loader.failure) clearInterval(watch);
    idleSeconds = html.hasAttribute("data-ready") ? 0 : idleSeconds + 1;
    show();
  }, 1000);

  addEventListener("load", function () {
    if (!loader.begun) loader.failure = loader.failure || "load";
    show();
  });

  // A plain reload would take a damaged file from the browser's cache again.
  document.getElementById("reload").onclick = function () {
    var reload = location.reload.bind(location);
    if (loader.failure !== "load") return reload();
    var fresh = [];
    each("script[src], link[rel=stylesheet]", function (file) {
      fresh.push(fetch(file.src || file.href, { cache: "reload" }).then(function (response) { return response.blob(); }));
    });
    var timeUp = new Promise(function (resolve) { setTimeout(resolve, 3000); });
    Promise.race([Promise.allSettled(fresh), timeUp]).then(reload);
  };
})();
