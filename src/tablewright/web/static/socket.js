// The live connection. It reconnects by itself, and picks the log up from the last entry that the page holds.

const HEARTBEAT_MS = 15000;
const REPLY_MS = 6000;
const TRY_LATER = 1013;
const START_AGAIN = 4000;

export class Feed {
  #socket;
  #failures = 0;
  #timer;
  #sheet = "";
  #page;

  /** `page` supplies `firstSheet` and `cursor()`, and hears `update(message)` and `online(boolean, reason)`. */
  constructor(page) {
    this.#page = page;
    this.#sheet = page.firstSheet;
    this.#connect();
    // A phone that slept may hold a dead socket that still looks open.
    const check = () => document.hidden || this.#check();
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
  }

  showSheet(id) {
    this.#sheet = id;
    this.#check();
  }

  #connect() {
    const url = new URL(`${location.pathname}/socket`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    url.search = new URLSearchParams({ after: this.#page.cursor(), sheet: this.#sheet });
    const asked = this.#sheet;
    this.#socket = new WebSocket(url);
    this.#socket.onopen = () => asked === this.#sheet || this.#check();
    this.#socket.onmessage = (event) => {
      this.#failures = 0;
      this.#after(HEARTBEAT_MS, () => this.#check());
      this.#page.online(true);
      this.#page.update(JSON.parse(event.data));
    };
    this.#socket.onclose = ({ code, reason }) => {
      if (code === START_AGAIN) location.reload();
      else this.#drop(code === TRY_LATER && reason);
    };
    this.#after(REPLY_MS, () => this.#drop());
  }

  #check() {
    if (!this.#socket) return this.#connect();
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(this.#sheet);
    this.#after(REPLY_MS, () => this.#drop());
  }

  #drop(reason) {
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.#page.online(false, reason);
    this.#after(Math.min(250 * 2 ** this.#failures++, 3000), () => this.#connect());
  }

  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
