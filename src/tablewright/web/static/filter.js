// The search box of a desk.

export function applyFilter() {
  const box = document.getElementById("filter");
  const words = box?.value.toLowerCase().split(/\s+/) ?? [];
  for (const item of document.querySelectorAll("[data-findable]")) {
    const text = `${item.dataset.findable} ${item.textContent}`.toLowerCase();
    item.hidden = !words.every((word) => text.includes(word));
  }
}

document.addEventListener("input", ({ target }) => target.id === "filter" && applyFilter());
