// What a screen reader says. The log cannot do it, since a phone hides the log while another pane is up.

const KEPT = 6;

const announcer = document.getElementById("announcer");
const title = document.title;
let asked = "";

const tidy = (text) => text.replace(/\s+/g, " ").trim();

function announce(text) {
  announcer.append(Object.assign(document.createElement("p"), { textContent: tidy(text) }));
  while (announcer.children.length > KEPT) announcer.firstElementChild.remove();
}

export function announceEntries(entries) {
  const said = entries.slice(-KEPT * 2).flatMap((entry) => [...entry.querySelectorAll(":scope > p, .sum-total")]);
  if (said.length) announce(said.map((part) => part.textContent).join(" "));
}

/** Also marks the browser's tab, for someone who is looking at another one. */
export function announceRequest(text) {
  const now = tidy(text.replace("→", ""));
  if (now && now !== asked) announce(now);
  asked = now;
  document.title = now ? `● ${title}` : title;
}
