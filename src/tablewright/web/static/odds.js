// The Odds page works as a plain form. This redraws it in place when a setting changes, and copies its link.

import { morph } from "./morph.js";

const form = document.getElementById("rolls");
let latest = 0;

const address = () => `/odds?${new URLSearchParams([...new FormData(form)].filter(([, value]) => value.trim()))}`;

async function redraw() {
  const turn = ++latest;
  const asked = address();
  const response = await fetch(asked).catch(() => null);
  if (!response?.ok) return location.assign(asked);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (turn !== latest) return;
  morph(document.getElementById("results"), page.getElementById("results"));
  history.replaceState(null, "", asked);
  // If more has been typed meanwhile, the form is left as it is.
  if (address() !== asked) return;
  morph(form, page.getElementById("rolls"));
  form.reset();
}

form.addEventListener("change", ({ target }) => target.name === "roll" || form.requestSubmit());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  redraw();
});

document.addEventListener("click", async ({ target }) => {
  if (target.id !== "share") return;
  // The clipboard is closed to pages on plain http, which is how phones reach a table at home.
  const link = document.getElementById("link");
  link.value = location.href;
  link.hidden = false;
  link.select();
  await navigator.clipboard?.writeText(link.value).then(() => target.textContent = "Copied", () => {});
});
