// The host's page: importing a campaign.

const picker = document.querySelector("#campaign-file");
const report = document.querySelector("#import-report");

function tell(text, className = "") {
  report.replaceChildren(Object.assign(document.createElement("p"), { className, textContent: text }));
}

async function bringIn(file) {
  tell(`Checking ${file.name}…`);
  try {
    const query = new URLSearchParams({ name: file.name });
    const response = await fetch(`/campaigns/import?${query}`, { method: "POST", body: file });
    const answer = await response.json();
    if (response.ok) location.assign(`/?added=${answer.id}`);
    else tell(`${answer.message} Nothing has been imported.`, "problem");
  } catch {
    tell("The server did not answer. Reload this page to see whether the campaign has arrived.", "problem");
  }
}

picker.addEventListener("change", async () => {
  const [file] = picker.files;
  if (!file) return;
  picker.disabled = true;
  await bringIn(file);
  // A browser does not tell of the same file being chosen twice.
  picker.value = "";
  picker.disabled = false;
});
