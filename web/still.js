// Fits the still frame of index.html to the link, and plays its puzzle until the app takes over.
// What it draws must have the shape that app/internal/ui/stage gives it, so that nothing jumps.
"use strict";

(() => {
  /**
   * @typedef {object} Puzzle  What the frame needs of a board or of relabel.
   * @property {string} start
   * @property {string} goal
   * @property {string} separator  between two moves in a link
   * @property {(position: string, move: string) => string} apply
   * @property {() => void} build  makes its elements
   * @property {() => void} draw  shows the position in them
   * @property {(letter: string, key: string) => void} press
   * @property {() => void} [handOver]  passes what is half done on to the app's elements
   */

  const { boards } = window.magicBoardDefinitions;
  const loader = (window.magicBoardLoader ??= {});
  const still = document.getElementById("still");
  const blankMain = still.querySelector("main").cloneNode(true);
  const find = (selector) => still.querySelector(selector);

  /** @type {Puzzle | null} It is null where the frame cannot be sure, since a guess could show a wrong puzzle. */
  let puzzle = null;
  let position = "";
  let made = [];
  let untaken = { from: "", moves: [], scramble: false }; // what the app has yet to hear of

  // Elements.

  function element(tag, className, ...children) {
    const created = Object.assign(document.createElement(tag), { className });
    created.append(...children);
    return created;
  }

  function tile(spelled, className = "") {
    const number = parseInt(spelled, 16);
    const drawn = element("span", `tile ${className}`, number);
    drawn.dataset.tile = number;
    return drawn;
  }

  function setVars(target, vars) {
    for (const [name, value] of Object.entries(vars)) target.style.setProperty(`--${name}`, value);
  }

  const mark = (target, name, value) => (value ? target.setAttribute(name, value) : target.removeAttribute(name));

  // A board.

  const sameTiles = (a, b) => [...a].sort().join() === [...b].sort().join();

  /** Reads a name such as 2x2-1234-r2143. Only the app works out such a board's gestures. */
  function customBoard(name) {
    const [, rows, columns, solved, rest] = /^(\d+)x(\d+)-([1-9a-e]+)((?:-[a-z][1-9a-e]+)+)$/.exec(name) ?? [];
    if (!solved || new Set(solved).size !== solved.length || rows * columns !== solved.length) return null;
    const moves = {};
    for (const move of rest.slice(1).split("-")) {
      const after = move.slice(1);
      if (!sameTiles(after, solved)) return null;
      moves[move[0].toUpperCase()] = [...after].map((moved) => solved.indexOf(moved));
    }
    return { solved, columns: Number(columns), moves, swipes: {}, taps: [] };
  }

  /** @returns {Puzzle | null} */
  function boardPuzzle(keys) {
    const name = keys.puzzle ?? "classic";
    const rules = Object.hasOwn(boards, name) ? boards[name] : customBoard(name);
    if (!rules) return null;
    const { solved, columns, moves, swipes, taps } = rules;
    const { start = solved, goal = solved } = keys;
    if (!sameTiles(start, solved) || !sameTiles(goal, solved)) return null;
    const rows = solved.length / columns;
    const letters = Object.keys(moves);
    const pairOf = (spelled) => goal.indexOf(spelled) % columns;

    function partnerTile(spelled) {
      const drawn = tile(spelled);
      if (rows === 2) Object.assign(drawn.dataset, { pair: pairOf(spelled), half: Math.floor(goal.indexOf(spelled) / columns) });
      return drawn;
    }

    /** 1 if the tile at a place has its partner below it, and -1 if above. */
    function joinOf(board, place) {
      const top = place % columns;
      if (rows !== 2 || pairOf(board[top]) !== pairOf(board[top + columns])) return 0;
      return place === top ? 1 : -1;
    }

    function buildGoal() {
      const tiles = [...goal].map(partnerTile);
      tiles.forEach((drawn, place) => (drawn.dataset.join = joinOf(goal, place)));
      find(".mini").replaceChildren(...tiles);
      find(".target").classList.toggle("tall", rows > 4);
      for (const part of [".target", ".mini", ".board", ".moves"]) setVars(find(part), { rows, cols: columns });
    }

    /** index.html has the classic board's buttons. Those of another wait for their pictures. */
    function buildButtons() {
      const row = find(".moves");
      if (name !== "classic") {
        const model = row.firstElementChild;
        model.querySelector("svg").replaceChildren();
        model.querySelector("svg").setAttribute("viewBox", `0 0 ${columns} ${rows}`);
        row.replaceChildren(...letters.map((letter) => {
          const button = model.cloneNode(true);
          button.id = `move-${letter}`;
          button.setAttribute("aria-label", model.getAttribute("aria-label").replace("A", letter));
          button.firstElementChild.textContent = letter;
          return button;
        }));
      }
      const across = Math.min(letters.length, 4, Math.max(1, Math.floor(21 / columns)));
      setVars(row, { across });
      row.classList.toggle("stacked", columns > 4 || (letters.length > 3 && columns > 2));
      row.classList.toggle("many", letters.length > across);
      letters.forEach((letter, i) => {
        row.children[i].removeAttribute("aria-disabled");
        row.children[i].onclick = () => play(letter);
      });
    }

    function hearGestures(board) {
      const SWIPE_LENGTH = 24;
      let pressed = null; // the event, until it has made a move
      board.onpointerdown = (event) => {
        if (!event.isPrimary || event.button > 0) return;
        pressed = event;
        board.setPointerCapture(event.pointerId);
      };
      board.onpointermove = (event) => {
        if (event.pointerId !== pressed?.pointerId) return;
        const dx = event.clientX - pressed.clientX;
        const dy = event.clientY - pressed.clientY;
        if (Math.hypot(dx, dy) < SWIPE_LENGTH) return;
        pressed = null;
        if (Math.abs(dx) > Math.abs(dy)) return swipes[dx > 0 ? "right" : "left"]?.forEach(play);
        // In a frame, a finger that goes up or down is scrolling the host page.
        const scrolling = event.pointerType === "touch" && still.matches(".embedded");
        if (!scrolling) swipes[dy > 0 ? "down" : "up"]?.forEach(play);
      };
      board.onpointerup = (event) => {
        board.onpointermove(event);
        if (event.pointerId !== pressed?.pointerId) return;
        const box = board.getBoundingClientRect();
        const column = Math.floor(((pressed.clientX - box.left) / box.width) * columns);
        const row = Math.floor(((pressed.clientY - box.top) / box.height) * rows);
        pressed = null;
        play(taps[row * columns + column]);
      };
      board.onpointercancel = () => (pressed = null);
    }

    return {
      start,
      goal,
      separator: "",
      apply: (board, letter) => moves[letter].map((source) => board[source]).join(""),
      build() {
        find(".grid").replaceChildren(...[...solved].map((spelled) => element("div", "piece", partnerTile(spelled))));
        buildGoal();
        buildButtons();
        hearGestures(find(".board"));
      },
      draw() {
        still.querySelectorAll(".piece").forEach((piece, i) => {
          const place = position.indexOf(solved[i]);
          setVars(piece, { x: place % columns, y: Math.floor(place / columns), join: joinOf(position, place) });
        });
      },
      // A move also goes by its number.
      press: (letter) => play(letters.find((name, i) => letter === name || letter === String(i + 1))),
    };
  }

  // Relabel.

  /** @returns {Puzzle | null} */
  function relabelPuzzle({ start = "", goal = "" }) {
    const { length } = start;
    if (!/^[1-6]{1,200}$/.test(start) || !/^[1-6]+$/.test(goal) || goal.length !== length) return null;
    let picked = Math.max(0, [...start].findIndex((digit, place) => digit !== goal[place]));
    let justOne = false;
    let everyWords = "";

    function pick(place, one) {
      if (place >= 0 && place < length) picked = place;
      justOne = one;
      draw();
    }

    function change(to) {
      if (to !== position[picked]) play(justOne ? `p${picked + 1}to${to}` : `r${position[picked]}to${to}`);
    }

    function build() {
      find(".target").replaceWith(find(".spare .score"));
      find(".board").replaceWith(find(".digits"));
      find(".moves").replaceWith(find(".picker"));
      const widest = length <= 12 ? 6 : length <= 32 ? 8 : 10;
      const rows = Math.ceil(length / widest);
      setVars(find(".digits"), { rows, cols: Math.ceil(length / rows) });
      find(".digits").append(...[...start].map((_, place) => {
        return Object.assign(element("button", "place"), { id: `place-${place + 1}`, tabIndex: -1, onclick: () => pick(place, justOne) });
      }));
      find(".values").append(...[..."123456"].map((to) => {
        const button = element("button", "button", element("small", "", "→"), to);
        button.dataset.tile = to;
        button.onclick = () => change(to);
        return button;
      }));
      const [every, one] = find(".switch").children;
      everyWords = every.textContent;
      every.onclick = () => pick(picked, false);
      one.onclick = () => pick(picked, true);
    }

    function draw() {
      still.querySelectorAll(".place").forEach((button, place) => {
        const digit = position[place];
        const wanted = digit === goal[place] ? element("span", "wanted", element("span", "icon icon-check")) : tile(goal[place], "wanted");
        button.replaceChildren(tile(digit, "now"), wanted);
        button.classList.toggle("changing", place === picked || (!justOne && digit === position[picked]));
        button.setAttribute("aria-pressed", place === picked);
      });
      for (const button of find(".values").children) mark(button, "aria-disabled", button.dataset.tile === position[picked] && "true");
      const [every, one] = find(".switch").children;
      every.textContent = everyWords.replace("{0}", position[picked]);
      every.setAttribute("aria-pressed", !justOne);
      one.setAttribute("aria-pressed", justOne);
      find(".score b").textContent = [...position].filter((digit, place) => digit !== goal[place]).length;
    }

    return {
      start,
      goal,
      separator: "-",
      build,
      draw,
      apply(digits, move) {
        const [, kind, which, to] = /^([pr])(\d+)to(\d)$/.exec(move);
        return kind === "r" ? digits.replaceAll(which, to) : digits.slice(0, which - 1) + to + digits.slice(which);
      },
      press(letter, key) {
        if (/^[1-6]$/.test(letter)) change(letter);
        else if (letter === "A") pick(picked, !justOne);
        else if (key === "ArrowLeft") pick(picked - 1, justOne);
        else if (key === "ArrowRight") pick(picked + 1, justOne);
      },
      handOver() {
        document.getElementById(`place-${picked + 1}`)?.click();
        if (justOne) document.querySelector(".picker .switch :last-child")?.click();
      },
    };
  }

  // The link.

  /** Undoes what chat and mail do to a link, as link.Read does. */
  function readLink() {
    let text = location.hash.slice(1);
    for (let times = 0; times < 3; times++) text = new URLSearchParams(`t=${text.replace(/[&+]/g, encodeURIComponent)}`).get("t");
    text = text.toLowerCase()
      .replace(/([^=/#])[\p{sc=Han}，。！？；：、）」』】》（「『【《～…“”].*/su, "$1")
      .replace(/[^\p{L}\p{N}]+$/u, "");
    const [route, ...fields] = text.split(/[?&#]/);
    const pairs = fields.map((field) => /^\s*(?:amp;)*([^=]*?)\s*=\s*(.+?)\s*$/.exec(field)?.slice(1)).filter(Boolean);
    // Of a key that comes twice, the first counts.
    return { page: route.replace(/^[/ ]+|[/ ]+$/g, ""), keys: Object.fromEntries(pairs.reverse()) };
  }

  function linkedPuzzle(page, keys) {
    // Only the app can read a saved attempt, which a history entry's state holds, or play back a link's moves.
    if (history.state || keys.moves) return null;
    if (page === "board") return boardPuzzle(keys);
    if (page === "relabel") return relabelPuzzle(keys);
    if (page !== "daily" || !keys.start) return null;
    return keys.puzzle === "relabel" ? relabelPuzzle(keys) : boardPuzzle({ start: keys.start });
  }

  // Play.

  /** The tab keeps the moves for a reload, unless it is a host page's or its storage is blocked. */
  function withKeptMoves(use) {
    try {
      if (top === self) use(sessionStorage, `magicboard:early:${location.hash}`);
    } catch {
      // The moves still reach the app.
    }
  }

  function play(move) {
    const won = position === puzzle.goal && puzzle.start !== puzzle.goal;
    if (!move || won || untaken.scramble) return;
    position = puzzle.apply(position, move);
    made.push(move);
    untaken.moves.push(move);
    loader.moves = made.join(puzzle.separator);
    withKeptMoves((storage, key) => storage.setItem(key, made.join(" ")));
    puzzle.draw();
    find("#moves-made").textContent = made.length;
  }

  /** The app calls this until it returns nothing new, and then takes over. */
  loader.takeInput = () => {
    const input = { ...untaken, moves: untaken.moves.join(puzzle?.separator) };
    untaken = { from: position, moves: [], scramble: false };
    return input;
  };

  function fitAddress() {
    const { page, keys } = readLink();
    for (const tab of still.querySelectorAll("nav a")) mark(tab, "aria-current", tab.id === `tab-${page || "board"}` && "page");
    const progress = find("progress");
    find("main").replaceWith(blankMain.cloneNode(true));
    find("progress").replaceWith(progress);

    puzzle = linkedPuzzle(page, keys);
    position = puzzle?.start ?? "";
    made = [];
    loader.moves = "";
    untaken = { from: position, moves: [], scramble: false };
    still.classList.remove("scrambling");
    still.classList.toggle("embedded", keys.embed === "1");
    still.dataset.shows = puzzle ? "puzzle" : ["", "board", "daily"].includes(page) ? "blank" : "nothing";

    const nothingToSolve = puzzle ? puzzle.start === puzzle.goal : !keys.start && !keys.goal && !history.state;
    find(".dealer").classList.toggle("unknown", page === "daily");
    find("#scramble").classList.toggle("primary", nothingToSolve);
    find("#scramble").onclick = () => {
      untaken.scramble = true;
      still.classList.add("scrambling");
    };
    if (!puzzle) return;
    puzzle.build();
    puzzle.draw();
    withKeptMoves((storage, key) => storage.getItem(key)?.split(" ").forEach(play));
  }

  /** Reads the key as browser.Event.Letter does. @param {KeyboardEvent} event */
  function onKey({ key = "", code = "", repeat, ctrlKey, metaKey, altKey }) {
    if (repeat || ctrlKey || metaKey || altKey) return;
    puzzle?.press(/^[a-z0-9]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, ""), key);
  }

  const listening = new AbortController();
  function handOver(_, observer) {
    observer.disconnect();
    listening.abort();
    withKeptMoves((storage) => {
      for (const key of Object.keys(storage)) if (key.startsWith("magicboard:early:")) storage.removeItem(key);
    });
    puzzle?.handOver?.();
    // The app would show the last move a second time.
    for (const moved of document.querySelectorAll(".piece, .now")) moved.getAnimations().forEach((slide) => slide.finish());
  }

  addEventListener("hashchange", fitAddress, { signal: listening.signal });
  addEventListener("keydown", onKey, { signal: listening.signal });
  new MutationObserver(handOver).observe(document.documentElement, { attributeFilter: ["data-ready"] });
  fitAddress();
})();
