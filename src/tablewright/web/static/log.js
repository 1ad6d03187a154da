// The log pane: new entries, earlier ones, and those that an undo has struck out.

import { parse } from "./morph.js";
import { ask } from "./server.js";

const log = document.getElementById("log");

export const cursor = () => log.lastElementChild?.dataset.id ?? "";

/** Returns the new entries. */
export function append(html) {
  const entries = [...parse(html).children];
  for (const entry of entries) entry.classList.add("fresh");
  log.append(...entries);
  strike();
  return entries;
}

log.addEventListener("animationend", ({ target }) => target.closest(".fresh")?.classList.remove("fresh"));

export async function showEarlier(button) {
  const before = log.firstElementChild.dataset.id;
  const page = await (await ask(`log?before=${before}`)).json();
  log.prepend(parse(page.log));
  button.hidden = !page.more;
  strike();
}

export function scrollToNewest() {
  document.getElementById("scroller").scrollTop = 0;
}

function strike() {
  for (const undo of log.querySelectorAll("[data-strikes]")) {
    for (const id of undo.dataset.strikes.split(" ")) document.getElementById(`entry-${id}`)?.classList.add("undone");
  }
}

strike();
