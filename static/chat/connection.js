// The socket. It reconnects by itself, and sends again, under the same id, whatever was not yet answered.

const isForget = (frame) => frame.type === "forget";

// In the widget the state comes back from another site, so only what this file could have written is taken.
function checked(state) {
  const isAsk = (frame) => frame.type === "ask" && typeof frame.id === "string" && typeof frame.text === "string";
  const pending = Array.isArray(state?.pending) ? state.pending.filter((frame) => frame && (isAsk(frame) || isForget(frame))) : [];
  return { token: typeof state?.token === "string" ? state.token : "", pending };
}

export class Connection {
  #state;
  #socket = null;
  #ready = false;
  #failures = 0;

  constructor(language, state, { onState, onHello, onFrame, onOnline, onForgotten }) {
    Object.assign(this, { language, onState, onHello, onFrame, onOnline, onForgotten });
    this.#state = checked(state);
    this.#open();
  }

  get token() {
    return this.#state.token;
  }

  ask(text) {
    // randomUUID exists only on HTTPS and localhost.
    const ask = { type: "ask", id: crypto.getRandomValues(new Uint32Array(3)).join("-"), text };
    this.#queue(ask);
    return ask;
  }

  cancel(id) {
    if (this.#ready) this.#socket.send(JSON.stringify({ type: "cancel", id }));
  }

  forget() {
    if (!this.#state.pending.some(isForget)) this.#queue({ type: "forget" });
  }

  restart() {
    if (this.#state.pending.some(isForget)) return; // that starts a new one, and needs the old token until then
    this.#state = { token: "", pending: [] };
    this.onState(this.#state);
    this.#open();
  }

  #queue(frame) {
    this.#state.pending.push(frame);
    this.onState(this.#state);
    this.#send(frame);
  }

  #send(frame) {
    if (!this.#ready) return;
    this.#socket.send(JSON.stringify(frame));
    if (isForget(frame)) this.#ready = false; // what follows is for the next conversation, and waits for its hello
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
    const forgetAt = this.#state.pending.findIndex(isForget);
    if (frame.type === "hello") {
      const forgotten = forgetAt >= 0 && frame.token !== this.#state.token;
      if (forgotten) this.#state.pending.splice(0, forgetAt + 1);
      this.#failures = 0;
      this.#state.token = frame.token;
      this.#settle(frame.history.map((turn) => turn.id));
      this.onOnline(true);
      this.onHello(frame.history, this.#state.pending.filter((sent) => !isForget(sent)));
      if (forgotten) this.onForgotten();
      this.#sendFrom(0);
    } else if (frame.code === "not_deleted") {
      this.#state.pending = this.#state.pending.filter((sent) => !isForget(sent));
      this.onState(this.#state);
      this.onForgotten(frame.text);
      this.#sendFrom(forgetAt);
    } else {
      if (frame.type === "done" || frame.type === "error") this.#settle([frame.id]);
      this.onFrame(frame);
    }
  }

  #sendFrom(place) {
    this.#ready = true;
    for (const frame of this.#state.pending.slice(place)) this.#send(frame);
  }

  #settle(ids) {
    this.#state.pending = this.#state.pending.filter((frame) => !ids.includes(frame.id));
    this.onState(this.#state);
  }
}
