// The Forecast page works as a plain form. This redraws its results for as long as the server is working on them.

import { morph, parse } from "./morph.js";

const PAUSE_MS = 300;
const results = document.getElementById("results");

// Enter in a section that has a button of its own presses that one, and not the form's first.
document.addEventListener("keydown", (event) => {
  const button = event.key === "Enter" && event.target.matches("details input") &&
    event.target.closest("details").querySelector("button");
  if (!button) return;
  event.preventDefault();
  button.click();
});

while (results.querySelector("[data-running]")) {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const response = await fetch(`${location.pathname}/results`).catch(() => null);
  if (response?.ok) morph(results, parse(await response.text()));
  else await new Promise((resolve) => setTimeout(resolve, 10 * PAUSE_MS));
}
