// Fits the still frame to the link, and plays a classic board until the app takes over.
"use strict";

(() => {
  const { solved, columns, moves } = window.magicBoardDefinitions;
  const loader = (window.magicBoardLoader ??= {});
  const still = document.getElementById("still");
  const scramble = document.getElementById("scramble");
  let board = null; // null while the frame cannot be sure of it

  /** Reads only a link as the app writes it, since a guess could show a wrong board. */
  function linkedPuzzle() {
    const [, query] = /^#\/board(?:\?(.+))?$/.exec(location.hash) ?? [null, "unknown"];
    const keys = [...new URLSearchParams(query)].filter(([key]) => key !== "embed");
    const isBoard = (tiles) => [...tiles].sort().join() === [...solved].sort().join();
    const plain = keys.every(([key, value]) => ["start", "goal"].includes(key) && isBoard(value));
    const given = Object.fromEntries(keys);
    // A history entry with a state holds a saved attempt, which only the app can read.
    if (!plain || Object.keys(given).length < keys.length || history.state) return null;
    return { start: solved, goal: solved, ...given };
  }

  function drawBoard() {
    for (const piece of still.querySelectorAll(".piece")) {
      const place = board.indexOf(piece.textContent);
      piece.style.setProperty("--x", place % columns);
      piece.style.setProperty("--y", Math.floor(place / columns));
    }
    still.querySelector("#moves-made").textContent = loader.moves.length;
  }

  function drawGoal(goal) {
    still.querySelectorAll(".mini .tile").forEach((tile, place) => {
      tile.textContent = tile.dataset.tile = goal[place];
    });
  }

  const mark = (element, name, value) => (value ? element.setAttribute(name, value) : element.removeAttribute(name));

  function fitAddress() {
    const [, page] = /^#?\/?([a-z]*)/.exec(location.hash.toLowerCase());
    for (const tab of still.querySelectorAll("nav a")) mark(tab, "aria-current", tab.id === `tab-${page || "board"}` && "page");

    const puzzle = linkedPuzzle();
    board = puzzle?.start ?? null;
    loader.moves = "";
    loader.scramble = false;
    still.classList.remove("moved", "scrambling");
    still.classList.toggle("embedded", /[?&]embed=1/.test(location.hash));
    still.dataset.shows = puzzle ? "board" : ["", "board", "daily"].includes(page) ? "blank" : "nothing";
    for (const button of still.querySelectorAll("[data-move]")) mark(button, "aria-disabled", !puzzle && "true");
    scramble.hidden = page === "daily";
    scramble.classList.toggle("primary", !puzzle || puzzle.start === puzzle.goal);
    if (puzzle) {
      drawGoal(puzzle.goal);
      drawBoard();
    }
  }

  function play(letter) {
    if (!board || !Object.hasOwn(moves, letter) || loader.scramble) return;
    board = moves[letter].map((source) => board[source]).join("");
    loader.moves += letter;
    still.classList.add("moved");
    drawBoard();
  }

  /** Reads the key as browser.Event.Letter does. A move also goes by its number. @param {KeyboardEvent} event */
  function onKey({ key = "", code = "", repeat, ctrlKey, metaKey, altKey }) {
    if (repeat || ctrlKey || metaKey || altKey) return;
    const letter = /^[a-z0-9]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, "");
    play(Object.keys(moves)[letter - 1] ?? letter);
  }

  const listening = new AbortController();
  function handOver() {
    listening.abort();
    const focused = Object.keys(moves).findIndex((letter) => loader.focus === `move-${letter}`);
    document.querySelectorAll(".moves button")[focused]?.focus({ preventScroll: true });
    // The app would show the last move a second time.
    if (loader.moves) for (const piece of document.querySelectorAll(".piece")) piece.getAnimations().forEach((slide) => slide.finish());
  }

  addEventListener("hashchange", fitAddress, { signal: listening.signal });
  addEventListener("keydown", onKey, { signal: listening.signal });
  new MutationObserver(handOver).observe(document.documentElement, { attributeFilter: ["data-ready"] });
  for (const button of still.querySelectorAll("[data-move]")) button.onclick = () => play(button.dataset.move);
  scramble.onclick = () => {
    loader.scramble = true;
    still.classList.add("scrambling");
  };
  fitAddress();
})();
