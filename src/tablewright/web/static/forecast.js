// The Forecast page works as a plain form. This redraws its results for as long as the server is working on them.

import { morph, parse } from "./morph.js";

const PAUSE_MS = 300;
const results = document.getElementById("results");

while (results.querySelector("[data-running]")) {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const response = await fetch(`${location.pathname}/results`).catch(() => null);
  if (response?.ok) morph(results, parse(await response.text()));
  else await new Promise((resolve) => setTimeout(resolve, 10 * PAUSE_MS));
}
