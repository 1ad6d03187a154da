// The dialogs that take a file: a report as soon as one is chosen, and then the command that takes it in.

import { parse } from "./morph.js";
import { commandId, Problem, upload } from "./server.js";

/** Each form's file, read once, so that what is taken in is what was reported on. */
const chosen = new WeakMap();

function post(form, more = {}) {
  const { name, content } = chosen.get(form);
  const query = new URLSearchParams({ ...Object.fromEntries(new FormData(form)), name, ...more });
  return upload(`files/${form.dataset.upload}?${query}`, content);
}

async function report(form, input) {
  const box = form.querySelector(".report");
  box.replaceChildren();
  if (input.type === "file") {
    const [file] = input.files;
    if (!file) return;
    chosen.set(form, { name: file.name, content: await file.arrayBuffer(), id: commandId() });
    for (const row of form.querySelectorAll("[data-for-spreadsheet]")) {
      row.hidden = !/\.(csv|tsv|txt)$/i.test(file.name);
      row.querySelector("select").value = "";
    }
  }
  try {
    box.replaceChildren(parse(await (await post(form)).text()));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    box.replaceChildren(
      Object.assign(document.createElement("p"), { className: "problem", textContent: error.message }),
    );
  }
}

export async function sendFile(form) {
  await post(form, { id: chosen.get(form).id });
  form.closest("dialog").close();
  form.reset();
  form.querySelector(".report").replaceChildren();
}

export async function sendPicture(input) {
  const [file] = input.files;
  try {
    if (file) await upload(`pictures/${input.dataset.picture}?id=${commandId()}`, file);
  } finally {
    input.value = "";
  }
}

document.addEventListener("change", ({ target }) => {
  const form = target.closest("form.upload");
  if (form && !target.closest(".report")) report(form, target);
});

// A file that was put right has the same name, and a browser would not tell of its being chosen again.
document.addEventListener("click", ({ target }) => {
  if (target.matches("form.upload [type=file]")) target.value = "";
});
