// What the chat needs from its surroundings: a tab of its own, or the shop's site with `widget.js` at the other end.

const STORAGE_KEY = "partsdesk.chat"; // in the session's storage, so that each tab has its own conversation
const site = document.body.dataset.site; // the server has checked it, and lets no other site frame this page

const tab = {
  productTarget: "_blank",
  async recall() {
    try {
      return JSON.parse(sessionStorage.getItem(STORAGE_KEY));
    } catch {
      return null;
    }
  },
  keep(chat) {
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(chat));
    } catch {
      // With storage blocked the chat still works, and only a reload forgets it.
    }
  },
  onFocus() {},
};

function widget() {
  const tell = (message) => parent.postMessage(message, site);
  const on = (type, listener) =>
    addEventListener("message", ({ source, origin, data }) => {
      if (source === parent && origin === site && data?.type === type) listener(data);
    });
  addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && tell({ type: "close" }));
  addEventListener("click", (event) => event.target.closest("a[target=_top]") && tell({ type: "leaving" }));
  return {
    productTarget: "_top",
    recall: () =>
      new Promise((resolve) => {
        on("restore", ({ chat }) => resolve(chat));
        tell({ type: "ready" });
      }),
    keep: (chat) => tell({ type: "keep", chat }),
    onFocus: (listener) => on("focus", listener),
  };
}

export const host = site && parent !== window ? widget() : tab;
