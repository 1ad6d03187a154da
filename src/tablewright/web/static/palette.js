// The command palette: everything that this seat can do, narrowed as it is typed.

import { parse } from "./morph.js";
import { ask } from "./server.js";

const SHOWN_AT_MOST = 40;

const dialog = document.getElementById("palette");
const box = dialog.querySelector("input");
const list = dialog.querySelector("ul");
let lines = [];

export async function openPalette() {
  if (dialog.open) return;
  [box.value, lines] = ["", []];
  list.replaceChildren();
  dialog.showModal();
  list.ariaBusy = "true";
  try {
    lines = [...parse(await (await ask("palette")).text()).children];
  } finally {
    list.ariaBusy = null;
  }
  narrow();
}

/** Lines with every word in their name come before those that only mention them. */
function narrow() {
  const words = box.value.toLowerCase().split(/\s+/);
  const holdsAll = (node) => words.every((word) => node.textContent.toLowerCase().includes(word));
  const named = lines.filter((line) => holdsAll(line.querySelector("b")));
  const found = [...new Set([...named, ...lines.filter(holdsAll)])];
  list.replaceChildren(...found.slice(0, SHOWN_AT_MOST));
  const more = found.length - SHOWN_AT_MOST;
  dialog.querySelector("[role=status]").textContent = more > 0
    ? `${more} more. Type to narrow the list.`
    : found.length || list.ariaBusy
    ? ""
    : "Nothing that you can do just now has those words.";
}

box.addEventListener("input", narrow);

dialog.addEventListener("keydown", (event) => {
  const stops = [box, ...list.querySelectorAll("button")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops[stops.indexOf(document.activeElement) + step]?.focus();
  else if (event.key === "Enter" && event.target === box) stops[1]?.click();
  else return;
  event.preventDefault();
});
