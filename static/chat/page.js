import { element, fitCard, label, stockCards, totalCard, traceFold } from "./cards.js";
import { Connection } from "./connection.js";
import { host } from "./host.js";

const language = document.documentElement.lang;
const [scroller, log, welcome, question, composer, restart, forget, message, announcer, status] = [
  "scroller", "log", "welcome", "question", "composer", "restart", "forget", "message", "announcer", "connection",
].map((id) => document.getElementById(id));
const turns = new Map();

class TurnView {
  constructor({ id, text }) {
    this.reply = element("p", "reply");
    this.reply.dataset.waiting = label(language, "thinking");
    this.stop = Object.assign(element("button", "stop", label(language, "stop")), { type: "button" });
    this.stop.addEventListener("click", () => connection.cancel(id));
    this.answer = element("div", "answer", element("h2", "unseen", label(language, "assistant")), this.reply, this.stop);
    this.answer.ariaBusy = "true";
    const asked = element("p", "asked", element("span", "unseen", `${label(language, "you")}: `), text);
    this.node = element("article", "turn", asked, this.answer);
    log.append(this.node);
    turns.set(id, this);
    welcome.hidden = true;
    restart.hidden = forget.hidden = false;
  }

  show(frame) {
    if (frame.language) this.answer.lang = frame.language;
    if (frame.type === "text") this.reply.append(frame.text);
    if (frame.type === "parts") this.answer.append(stockCards(frame.answer, frame.language, connection.token) ?? "");
    if (frame.type === "fit") this.answer.append(fitCard(frame.answer, frame.language));
    if (frame.type === "total") this.answer.append(totalCard(frame.answer, frame.language));
    if (frame.type === "progress") this.reply.dataset.waiting = frame.text;
    if (frame.type === "trace") this.answer.append(traceFold(frame));
    if (frame.type === "error") this.reply.after(element("p", "failure", frame.text));
    if (frame.type === "done" || frame.type === "error") {
      this.answer.ariaBusy = "false";
      this.stop.remove();
    }
  }

  // The question goes to the top, so that a long answer is read from its beginning.
  // `scrollIntoView` would also scroll the site around the widget.
  reveal() {
    scroller.scrollTop = this.node.offsetTop;
  }
}

function clear() {
  log.replaceChildren();
  turns.clear();
  welcome.hidden = false;
  restart.hidden = forget.hidden = true;
}

// On a phone, the keyboard would cover the conversation.
function takeFocus() {
  (matchMedia("(hover: hover)").matches ? question : scroller).focus({ preventScroll: true });
}

host.onFocus(takeFocus);
composer.addEventListener("submit", (event) => event.preventDefault()); // even while the site has yet to answer

const connection = new Connection(language, await host.recall(), {
  onState: host.keep,
  onHello(history, pending) {
    message.search = new URLSearchParams({ lang: language, token: connection.token });
    clear();
    for (const turn of history) {
      const view = new TurnView(turn);
      turn.frames.forEach((frame) => view.show(frame));
    }
    pending.forEach((ask) => new TurnView(ask));
    [...turns.values()].at(-1)?.reveal();
  },
  onFrame(frame) {
    const view = turns.get(frame.id);
    view?.show(frame);
    if (["parts", "fit", "total", "done"].includes(frame.type)) view?.reveal();
    if (frame.type === "done" || frame.type === "error") announcer.textContent = frame.text ?? view?.reply.textContent;
  },
  onOnline(online) {
    status.textContent = online ? "" : label(language, "offline");
  },
  onForgotten(failure) {
    status.textContent = failure ?? label(language, "deleted");
  },
});

function ask(text) {
  if (!text.trim()) return;
  if (status.textContent !== label(language, "offline")) status.textContent = "";
  new TurnView(connection.ask(text.trim())).reveal();
}

function fitQuestion() {
  question.rows = Math.min(6, question.value.split("\n").length);
}

composer.addEventListener("submit", () => {
  ask(question.value);
  question.value = "";
  fitQuestion();
});
question.addEventListener("input", fitQuestion);
question.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    composer.requestSubmit();
  }
});
for (const example of welcome.querySelectorAll("button")) {
  example.addEventListener("click", () => {
    ask(example.textContent);
    takeFocus();
  });
}
restart.addEventListener("click", () => {
  clear();
  connection.restart();
  question.focus();
});
forget.addEventListener("click", () => {
  connection.forget();
  takeFocus();
});
