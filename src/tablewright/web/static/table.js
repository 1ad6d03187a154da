// A seat's page: what each tap does, and what each update from the table changes.

import { announceEntries, announceRequest } from "./announcer.js";
import { sendChat } from "./chat.js";
import { applyFilter } from "./filter.js";
import { commandOf, fetchForm, redraw, touched } from "./forms.js";
import * as log from "./log.js";
import { morph, parse } from "./morph.js";
import { openPalette } from "./palette.js";
import { Problem, send } from "./server.js";
import { Feed } from "./socket.js";
import { sendFile, sendPicture } from "./upload.js";

const byId = (id) => document.getElementById(id);
const composer = byId("composer");
const busy = new WeakMap();
let toastTimer;

const firstSheet = new URLSearchParams(location.search).get("sheet") ?? "";
const feed = new Feed({
  firstSheet,
  cursor: log.cursor,
  online(online, reason) {
    byId("offline").hidden = online;
    if (reason) toast(reason);
  },
  update({ regions, log: entries }) {
    for (const [name, html] of Object.entries(regions)) morph(byId(name), parse(html), touched);
    announceEntries(log.append(entries));
    announceRequest(byId("nudge").textContent);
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
  // The table's update can outrun its answer. A stepper then holds its next command already, and may be tapped again.
  const command = control.dataset.send ?? "";
  if (busy.get(control) === command) return;
  busy.set(control, command);
  byId("toast").hidePopover();
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    toast(error.message);
  } finally {
    if (busy.get(control) === command) busy.delete(control);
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

const TAPS = {
  why: toast,
  async send(command, button) {
    const { done } = button.dataset;
    await send(JSON.parse(command));
    if (done) toast(done);
  },
  palette: openPalette,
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
  byId("palette").close();
  attempt(button, () => TAPS[name](button.dataset[name], button));
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if ("native" in form.dataset) return;
  event.preventDefault();
  if (form.id === "chat") attempt(form, () => sendChat(form).then(log.scrollToNewest));
  else attempt(form, () => (form.dataset.upload ? sendFile : sendOffer)(form));
});

document.addEventListener("change", ({ target }) => {
  if (target.dataset.picture) attempt(target, () => sendPicture(target));
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "k" || !(event.ctrlKey || event.metaKey) || composer.open) return;
  event.preventDefault();
  attempt(byId("palette"), openPalette);
});

if (firstSheet) showTab("sheet");

composer.addEventListener("close", () => composer.open || byId("composer-form").replaceChildren());
