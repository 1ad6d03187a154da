// Brings a live element into line with new HTML, without disturbing focus, scroll, open menus or half-typed text.

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** A node with a key is only ever matched with its like, so a button never changes its meaning under a finger. */
const keyOf = (node) => node.id || node.dataset?.key;

/** Make `live`'s children match `fresh`'s. Elements for which `keep` is true are left as they are. */
export function morph(live, fresh, keep = () => false) {
  const wanted = [...fresh.childNodes];
  const keys = new Set(wanted.map(keyOf));
  // Moving a node would drop its focus, so the leavers go first and the rest close up by themselves.
  for (const child of [...live.children]) if (keyOf(child) && !keys.has(keyOf(child))) child.remove();
  let cursor = live.firstChild;
  for (const node of wanted) {
    const match = findMatch(cursor, node);
    if (!match) {
      live.insertBefore(node, cursor);
      continue;
    }
    while (cursor !== match && !keyOf(cursor)) cursor = removeAndAdvance(cursor);
    if (cursor === match) cursor = match.nextSibling;
    else live.insertBefore(match, cursor);
    if (!keep(match)) update(match, node, keep);
  }
  while (cursor) cursor = removeAndAdvance(cursor);
}

function removeAndAdvance(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function findMatch(cursor, node) {
  const matches = () => cursor.nodeName === node.nodeName && keyOf(cursor) === keyOf(node);
  if (!keyOf(node)) return cursor && matches() ? cursor : null;
  while (cursor && !matches()) cursor = cursor.nextSibling;
  return cursor;
}

function update(live, fresh, keep) {
  if (live.nodeType !== Node.ELEMENT_NODE) {
    if (live.nodeValue !== fresh.nodeValue) live.nodeValue = fresh.nodeValue;
    return;
  }
  for (const { name } of [...live.attributes]) {
    if (name !== "open" && !fresh.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
  const chosen = live.nodeName === "SELECT" ? live.value : null;
  morph(live, fresh, keep);
  if (chosen !== null && live.value !== chosen && [...live.options].some((option) => option.value === chosen)) {
    live.value = chosen;
  }
}
