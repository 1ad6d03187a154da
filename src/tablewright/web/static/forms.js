// Offer forms: reading one as a command, and redrawing it with fresh odds as it is filled in.

import { morph, parse } from "./morph.js";
import { ask } from "./server.js";

/** The latest redraw asked for, by each form that someone has touched. */
const redraws = new WeakMap();

const READERS = {
  choice: (control) => JSON.parse((control.querySelector(":checked") ?? control.querySelector("[value]")).value),
  number: (control) => control.value === "" ? "" : Number(control.value),
  flag: (control) => control.checked,
  several: (control) => [...control.querySelectorAll(":checked")].map((box) => JSON.parse(box.value)),
  text: (control) => control.value,
  faces: (control) => control.value,
};

/** The command that a form spells out. Fields that depend on the choice `changed` are left to their new defaults. */
export function commandOf(form, changed) {
  const command = JSON.parse(form.dataset.command);
  for (const control of form.querySelectorAll("[data-type]")) {
    if (control.dataset.under.split(" ").includes(changed)) continue;
    command[control.getAttribute("name")] = READERS[control.dataset.type](control);
  }
  if (form.querySelector("[data-anyway]")) command.anyway = true;
  if ("remembers" in form.dataset) {
    command.remember = form.closest("[data-prompt]").querySelector(".remember input").checked;
  }
  return command;
}

export const touched = (node) => redraws.has(node);

export async function fetchForm(command) {
  return parse(await (await ask("form", command)).text());
}

export async function redraw(form, changed) {
  const turn = (redraws.get(form)?.turn ?? 0) + 1;
  // Until a changed choice has brought its own fields, the old ones on the page must not be sent in their place.
  const pending = changed ?? redraws.get(form)?.pending;
  redraws.set(form, { turn, pending });
  form.ariaBusy = "true";
  // A form that can no longer be drawn stays as it is. Sending it will say why.
  const fresh = await fetchForm(commandOf(form, pending)).catch(() => null);
  if (redraws.get(form).turn !== turn) return;
  redraws.set(form, { turn });
  form.ariaBusy = null;
  if (fresh) morph(form, fresh.firstElementChild);
}

document.addEventListener("input", ({ target }) => {
  const form = target.closest("form.offer");
  if (form) redraw(form, target.closest("[data-type=choice]") ? target.name : undefined);
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step], [data-face]");
  if (!button) return;
  const input = button.parentElement.querySelector("input");
  if (button.dataset.step) input.stepUp(Number(button.dataset.step));
  else if (button.dataset.face) input.value = `${input.value} ${button.dataset.face}`.trim();
  else input.value = input.value.replace(/[\s,]*[^\s,]+[\s,]*$/, "");
  input.dispatchEvent(new Event("input", { bubbles: true }));
});
