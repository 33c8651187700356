"use strict";

/** @param {string} text */
const report = (text) => (document.querySelector("output").textContent = text);
/**
 * @param {string} selector
 * @param {string} type
 * @param {EventListener} listener
 */
const on = (selector, type, listener) => document.querySelector(selector).addEventListener(type, listener);

on("#copy", "click", () => navigator.clipboard.writeText("copied text").catch(() => report("refused")));
on("#save", "click", () => {
  const href = URL.createObjectURL(new Blob(["saved text"]));
  Object.assign(document.createElement("a"), { href, download: "saved.txt" }).click();
});
on("#word", "input", ({ target }) => report(`word ${target.value}.`));
on("#file", "change", async ({ target }) => report(`${target.files[0].name} ${await target.files[0].text()}`));
on("select", "change", ({ target }) => report(`size ${target.value}`));

let down;
on("#pad", "pointerdown", (event) => (down = event));
on("#pad", "pointerup", ({ target, pointerType, x, y }) => {
  target.dataset.state = `${pointerType} ${Math.round(x - down.x)} ${Math.round(y - down.y)}`;
});

document.documentElement.dataset.ready = "";
