// The socket. It reconnects by itself, and asks again, under the same id, whatever was not yet answered.

const STORAGE_KEY = "partsdesk.chat"; // in the session's storage, so that each tab has its own conversation

function remembered() {
  try {
    return { token: "", pending: [], ...JSON.parse(sessionStorage.getItem(STORAGE_KEY)) };
  } catch {
    return { token: "", pending: [] };
  }
}

export class Connection {
  #state = remembered();
  #socket = null;
  #ready = false;
  #failures = 0;

  constructor(language, { onHello, onFrame, onOnline }) {
    Object.assign(this, { language, onHello, onFrame, onOnline });
    this.#open();
  }

  ask(text) {
    // randomUUID exists only on HTTPS and localhost.
    const ask = { type: "ask", id: crypto.getRandomValues(new Uint32Array(3)).join("-"), text };
    this.#state.pending.push(ask);
    this.#remember();
    if (this.#ready) this.#socket.send(JSON.stringify(ask));
    return ask;
  }

  cancel(id) {
    if (this.#ready) this.#socket.send(JSON.stringify({ type: "cancel", id }));
  }

  restart() {
    this.#state = { token: "", pending: [] };
    this.#remember();
    this.#open();
  }

  #open() {
    this.#socket?.close();
    this.#ready = false;
    const url = new URL("/ws/chat", location.href.replace(/^http/, "ws"));
    url.searchParams.set("lang", this.language);
    if (this.#state.token) url.searchParams.set("token", this.#state.token);
    const socket = (this.#socket = new WebSocket(url));
    socket.onmessage = (event) => socket === this.#socket && this.#receive(JSON.parse(event.data));
    socket.onclose = () => {
      if (socket !== this.#socket) return;
      this.#ready = false;
      this.onOnline(false);
      setTimeout(() => socket === this.#socket && this.#open(), Math.min(250 * 2 ** this.#failures++, 8000));
    };
  }

  #receive(frame) {
    if (frame.type === "hello") {
      this.#ready = true;
      this.#failures = 0;
      this.#state.token = frame.token;
      this.#settle(frame.history.map((turn) => turn.id));
      this.onOnline(true);
      this.onHello(frame.history, this.#state.pending);
      for (const ask of this.#state.pending) this.#socket.send(JSON.stringify(ask));
      return;
    }
    if (frame.type === "done" || frame.type === "error") this.#settle([frame.id]);
    this.onFrame(frame);
  }

  #settle(ids) {
    this.#state.pending = this.#state.pending.filter((ask) => !ids.includes(ask.id));
    this.#remember();
  }

  #remember() {
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(this.#state));
    } catch {
      // With storage blocked the chat still works, and only a reload forgets it.
    }
  }
}
