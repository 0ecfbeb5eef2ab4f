// Runs in the shop's own page: a launcher, and a panel with a frame of the chat. `host.js` is its other end.
// Browsers deny storage to a frame from another site, so this side keeps the frame's state for it.

(async () => {
  const script = document.currentScript;
  const server = new URL(script.src).origin;
  const STORAGE_KEY = `partsdesk.widget ${server}`;
  const small = matchMedia("(max-width: 600px), (max-height: 480px)");

  function recall() {
    try {
      return { ...JSON.parse(sessionStorage.getItem(STORAGE_KEY)) };
    } catch {
      return {};
    }
  }

  let state = recall();

  function remember(changes) {
    Object.assign(state, changes);
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(state));
    } catch {
      // With the site's own storage blocked too, a conversation lasts for one page.
    }
  }

  function element(tag, properties, ...children) {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  }

  async function fetchLook() {
    const lang = (script.dataset.lang || document.documentElement.lang).toLowerCase().split("-")[0];
    const query = new URLSearchParams({ site: location.origin, lang });
    const look = await (await fetch(`${server}/widget/launcher?${query}`, { credentials: "omit" })).json();
    if (look.error) throw new Error(look.error.text);
    return look;
  }

  function draw(look) {
    const launcher = element("button", { className: "launcher", ariaHasPopup: "dialog" }, look.open);
    const closer = element("button", { className: "closer", ariaLabel: look.close, title: look.close });
    const panel = element("dialog", { ariaLabel: look.title }, closer);
    const box = element("div", { lang: look.language, hidden: true }, launcher, panel);
    const stylesheet = element("link", { rel: "stylesheet", href: server + look.stylesheet });
    let frame = null; // made on first opening, so that a visitor who never asks costs no socket
    let wantsFocus = false;

    const tell = (message) => frame?.contentWindow.postMessage(message, server);

    function layOut() {
      if (state.open && !frame) {
        frame = element("iframe", { src: server + look.frame, title: look.title });
        panel.append(frame);
      }
      panel.close();
      launcher.hidden = Boolean(state.open);
      panel.classList.toggle("full", small.matches);
      // Beside the page it opens by its attribute, since `show()` would take the focus on every page of the site.
      if (state.open && small.matches) panel.showModal();
      else panel.open = Boolean(state.open);
    }

    function open() {
      wantsFocus = !frame;
      remember({ open: true });
      layOut();
      frame.focus();
      if (!wantsFocus) tell({ type: "focus" });
    }

    function close() {
      wantsFocus = false;
      remember({ open: false });
      layOut();
      launcher.focus();
    }

    function hear({ source, origin, data }) {
      if (!frame || source !== frame.contentWindow || origin !== server) return;
      if (data.type === "ready") tell({ type: "restore", chat: state.chat });
      if (data.type === "ready" && wantsFocus) tell({ type: "focus" });
      if (data.type === "keep") remember({ chat: data.chat });
      // A full-screen panel would hide the product page that the customer is leaving for.
      if (data.type === "close" || (data.type === "leaving" && small.matches)) close();
    }

    // The Back button can bring this page back as it was left, though the conversation has gone on since.
    function catchUp() {
      state = { ...state, ...recall() };
      frame?.remove();
      frame = null;
      wantsFocus = false;
      layOut();
    }

    launcher.style.background = look.colour;
    launcher.style.color = look.ink;
    launcher.addEventListener("click", open);
    closer.addEventListener("click", close);
    panel.addEventListener("cancel", close);
    panel.addEventListener("keydown", (event) => event.key === "Escape" && close());
    addEventListener("message", hear);
    stylesheet.addEventListener("load", () => {
      box.hidden = false;
      layOut();
      small.addEventListener("change", layOut);
      addEventListener("pageshow", (event) => event.persisted && catchUp());
    });
    const host = element("partsdesk-chat");
    host.attachShadow({ mode: "open" }).append(stylesheet, box);
    document.body.append(host);
  }

  try {
    if (document.readyState === "loading") await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed));
    const look = await fetchLook();
    if (!document.querySelector("partsdesk-chat")) draw(look); // a theme and a plugin may both carry the tag
  } catch (error) {
    console.error(`Partsdesk: ${error.message}`);
  }
})();
