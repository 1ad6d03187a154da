// Requests to this seat's own routes.

const RETRY_SECONDS = [0.5, 1, 2, 3, 4, 5, 5];

/** A refusal, or a server that cannot be reached. Its message is meant for the player. */
export class Problem extends Error {}

const asJson = (body) => ({
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(body),
});

// crypto.randomUUID is missing on plain http, which is how phones reach a table at home.
export const commandId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

async function request(path, options) {
  const response = await fetch(`${location.pathname}/${path}`, options);
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Problem(refusal.message ?? "The table could not do that.");
}

async function once(path, options) {
  try {
    return await request(path, options);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("The table cannot be reached just now.");
  }
}

export const ask = (path, body) => once(path, body && asJson(body));
export const upload = (path, content) => once(path, { method: "POST", body: content });

/** Send a command. If the network fails it is sent again under the same id, which the table applies only once. */
export async function send(command) {
  const id = commandId();
  for (const seconds of RETRY_SECONDS) {
    try {
      return await request("commands", asJson({ ...command, id }));
    } catch (error) {
      if (error instanceof Problem) throw error;
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    }
  }
  throw new Problem("The table cannot be reached. Check the log once it is back, before you try again.");
}
