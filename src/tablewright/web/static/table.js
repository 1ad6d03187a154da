// A seat's page: what each tap does, and what each update from the table changes.

import { applyFilter } from "./filter.js";
import { commandOf, fetchForm, redraw, touched } from "./forms.js";
import * as log from "./log.js";
import { morph, parse } from "./morph.js";
import { Problem, send } from "./server.js";
import { Feed } from "./socket.js";
import { sendFile } from "./upload.js";

const byId = (id) => document.getElementById(id);
const composer = byId("composer");
const busy = new WeakSet();
let toastTimer;

const feed = new Feed({
  cursor: log.cursor,
  online: (online) => byId("offline").hidden = online,
  update({ regions, log: entries }) {
    for (const [name, html] of Object.entries(regions)) morph(byId(name), parse(html), touched);
    log.append(entries);
    if ("sheet" in regions) applyFilter();
    if ("order" in regions) showWhoIsUp();
    if (!Object.keys(regions).length) return;
    // Forms that are being filled in were left alone, but their choices and odds may have moved.
    for (const form of document.querySelectorAll("form.offer")) {
      if (touched(form) || composer.contains(form)) redraw(form);
    }
  },
});

function showWhoIsUp() {
  byId("order").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
}

function toast(message) {
  const box = byId("toast");
  box.textContent = message;
  box.hidePopover();
  box.showPopover();
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.hidePopover(), 3000 + message.length * 40);
}

/** Run what a control asks for, ignoring further taps on it meanwhile, and say why if it fails. */
async function attempt(control, action) {
  if (busy.has(control)) return;
  busy.add(control);
  byId("toast").hidePopover();
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    toast(error.message);
  } finally {
    busy.delete(control);
  }
}

function showTab(name) {
  byId("room").dataset.tab = name;
  for (const tab of document.querySelectorAll(".tabs > button")) {
    tab.ariaCurrent = tab.dataset.tab === name ? "page" : null;
  }
}

async function compose(command) {
  byId("composer-form").replaceChildren(await fetchForm(command));
  composer.showModal();
  // An empty blank in the sentence is what needs doing first. Otherwise Enter sends the form as it stands.
  const blank = [...composer.querySelectorAll(".sentence > [type=text]")].find((input) => !input.value);
  (blank ?? composer.querySelector(".send")).focus({ preventScroll: true });
}

async function sendOffer(form) {
  const command = commandOf(form);
  await send(command);
  if (!composer.contains(form)) return;
  composer.close();
  if (command.anyway || !("stays" in form.dataset)) showTab("table");
  log.scrollToNewest();
}

async function sendChat(form) {
  const { text, secret } = form.elements;
  const typed = text.value;
  if (!typed.trim()) return;
  const [, prefix, expression] = typed.match(/^\s*\/(r|roll|gmroll)\s+(.*)/is) ?? [];
  const audience = secret.checked || prefix?.toLowerCase() === "gmroll" ? "gm" : "all";
  await send(prefix ? { kind: "roll", expression, audience } : { kind: "say", text: typed, audience });
  if (text.value.startsWith(typed)) text.value = text.value.slice(typed.length);
  log.scrollToNewest();
}

const TAPS = {
  why: toast,
  send: (command) => send(JSON.parse(command)),
  open: (command) => compose(JSON.parse(command)),
  tab: showTab,
  dialog: (id) => byId(id).showModal(),
  close: (_, button) => button.closest("dialog").close(),
  sheet(id) {
    feed.showSheet(id);
    showTab("sheet");
    byId("sheet").scrollTop = 0;
  },
};

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button.id === "earlier") return attempt(button, () => log.showEarlier(button));
  const name = Object.keys(TAPS).find((key) => key in button.dataset);
  if (!name) return;
  byId("menu").hidePopover();
  attempt(button, () => TAPS[name](button.dataset[name], button));
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  attempt(form, () => (form.id === "chat" ? sendChat : form.dataset.upload ? sendFile : sendOffer)(form));
});

composer.addEventListener("close", () => composer.open || byId("composer-form").replaceChildren());
