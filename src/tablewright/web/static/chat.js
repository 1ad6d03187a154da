// The chat box, with its slash commands.

import { Problem, send } from "./server.js";

/** Names may hold spaces, so the longest one that the text begins with is meant. */
function whisper(rest) {
  const players = [...document.querySelectorAll("[data-player]")].map((row) => row.dataset);
  const [found] = [...players, { name: "gm" }]
    .filter(({ name }) => rest.toLowerCase().startsWith(`${name.toLowerCase()} `))
    .sort((a, b) => b.name.length - a.name.length);
  if (!found) {
    throw new Problem(
      `Write /w, a name and your message. You can whisper to ${["GM", ...players.map(({ name }) => name)].join(", ")}.`,
    );
  }
  const text = rest.slice(found.name.length);
  return { kind: "say", text, audience: found.player ? "whisper" : "gm", to: found.player };
}

function commandFor(typed, audience) {
  const [, slash, rest] = typed.match(/^\s*\/(r|roll|gmroll|w|whisper)(?:\s+|$)(.*)/is) ?? [];
  if (!slash) return { kind: "say", text: typed, audience };
  if (/^w/i.test(slash)) return whisper(rest);
  return { kind: "roll", expression: rest, audience: /^gm/i.test(slash) ? "gm" : audience };
}

export async function sendChat(form) {
  const { text, secret } = form.elements;
  const typed = text.value;
  if (!typed.trim()) return;
  await send(commandFor(typed, secret.checked ? "gm" : "all"));
  if (text.value.startsWith(typed)) text.value = text.value.slice(typed.length);
}
