// Draws the results of tools. Whatever comes from the server goes in as text, never as markup.

import { host } from "./host.js";

const LABELS = JSON.parse(document.getElementById("labels").textContent);
const MATCHES_UNFOLDED = 3;
const CAN_MAIL = "canMail" in document.body.dataset;

export function label(language, name, values = {}) {
  return LABELS[language][name].replace(/{(\w+)}/g, (_, key) => values[key]);
}

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

function money(amount, currency, language) {
  return new Intl.NumberFormat(language, { style: "currency", currency, minimumFractionDigits: 2 }).format(amount);
}

function asOf(answer, language) {
  const time = new Date(answer.stale_since ?? answer.as_of).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  return element("p", "codes", label(language, "asOf", { time }));
}

function inStock(part, language) {
  return label(language, part.quantity_is_capped ? "atLeastInStock" : "inStock", { count: part.quantity });
}

function actions(part, language, token) {
  const link = (name, path, query) => {
    const text = label(language, name);
    const href = `${path}?${new URLSearchParams(query)}`;
    return Object.assign(element("a", "", text), { href, target: "_blank", rel: "noopener", ariaLabel: `${text}: ${part.name}` });
  };
  return element(
    "p",
    "actions",
    CAN_MAIL && !part.quantity && link("notify", "/notify", { sku: part.sku, lang: language }),
    link("message", "/message", { lang: language, token, sku: part.sku }),
  );
}

function card(part, language, token) {
  let name = part.name;
  if (/^https?:\/\//i.test(part.url ?? "")) {
    name = Object.assign(element("a", "", part.name), { href: part.url, target: host.productTarget, rel: "noopener" });
  }
  const stock = part.quantity
    ? element("span", "stock good", inStock(part, language))
    : element("span", "stock bad", label(language, "outOfStock"));
  const count = `${part.incoming_quantity}${part.incoming_quantity_is_capped ? "+" : ""}`;
  const incoming = part.incoming_quantity && label(language, "incoming", { count });
  return element(
    "li",
    "card",
    element(
      "div",
      "about",
      element("h4", "", name),
      part.highlights.length && element("ul", "specs", ...part.highlights.map((text) => element("li", "", text))),
      element("p", "codes", [part.demo && label(language, "demo"), part.sku, part.mpn].filter(Boolean).join(" · ")),
    ),
    element("div", "offer", element("span", "price", money(part.price, part.currency, language)), stock, incoming && element("span", "codes", incoming)),
    part.verdict &&
      element(
        "div",
        "difference",
        element("span", `badge ${part.verdict === "check" ? "warn" : "good"}`, label(language, part.verdict)),
        part.notes.length && element("ul", "", ...part.notes.map((note) => element("li", "", note.text))),
      ),
    actions(part, language, token),
  );
}

function group(kind, heading, parts, language, token, unfolded = parts.length) {
  if (!parts.length) return null;
  const list = (some) => element("ul", "cards", ...some.map((part) => card(part, language, token)));
  const folded = parts.slice(unfolded);
  const more = element("summary", "", label(language, "showMore", { count: folded.length }));
  return element(
    "section",
    kind,
    element("h3", "", heading),
    list(parts.slice(0, unfolded)),
    folded.length && element("details", "", more, list(folded)),
  );
}

export function stockCards(answer, language, token) {
  const { matches, alternatives, similar, total } = answer;
  if (!matches.length && !alternatives.length && !similar.length) return null;
  const counts = { shown: matches.length, total: total < 1000 ? total : "1000+" };
  const matchesHeading = label(language, total > matches.length ? "someMatches" : "matches", counts);
  return element(
    "div",
    "result",
    group("matches", matchesHeading, matches, language, token, answer.status === "out_of_stock" ? 1 : MATCHES_UNFOLDED),
    group("alternatives", label(language, "alternatives"), alternatives, language, token),
    group("similar", label(language, answer.emptied_by === "budget" ? "overBudget" : "similar"), similar, language, token),
    asOf(answer, language),
  );
}

export function fitCard(answer, language) {
  const tone = { yes: "good", yes_if: "warn", no: "bad", cannot_tell: "warn" };
  const names = (note) => note.parts.map((place) => answer.parts[place].name).join(" + ");
  const line = (note) => element("li", tone[note.verdict], note.text, answer.parts.length > 2 && element("p", "codes", names(note)));
  const notes = (name, listed) =>
    listed.length && element("section", "", element("h3", "", label(language, name)), element("ul", "", ...listed.map(line)));
  return element(
    "div",
    "result fit",
    element("span", `badge ${tone[answer.verdict]}`, label(language, answer.verdict)),
    element("h4", "", answer.parts.map((part) => part.name).join(" + ")),
    notes("checked", answer.checked),
    notes("notChecked", answer.not_checked),
  );
}

export function totalCard(answer, language) {
  const amount = (value) => element("td", "amount", money(value, answer.currency, language));
  const line = ({ part, quantity, amount: sum }) => {
    // A capped quantity is only the least that there is, so it cannot show that a line is short.
    const short = !part.quantity_is_capped && part.quantity < quantity;
    const stock = (short || part.quantity_is_capped) && element("p", short ? "codes bad" : "codes", inStock(part, language));
    return element("tr", "", element("td", "amount", `${quantity} ×`), element("td", "", part.name, stock), amount(sum));
  };
  const heading = Object.assign(element("th", "", label(language, "total")), { colSpan: 2, scope: "row" });
  const foot = element("tfoot", "", element("tr", "", heading, amount(answer.total)));
  const table = element("table", "total", element("tbody", "", ...answer.lines.map(line)), foot);
  return element("div", "result", table, asOf(answer, language));
}

export function traceFold(trace) {
  const { language, model, request } = trace;
  const shown = (name, text) => element("section", "", element("h3", "", label(language, name)), element("pre", "", text));
  const who = model !== "reader" ? "byModel" : trace.stop !== "answered" ? "byFallback" : "byReader";
  return element(
    "details",
    "trace",
    element("summary", "", label(language, "how")),
    element("p", "", label(language, who, { model })),
    ...trace.calls.flatMap((call) => [shown("toolCall", `${call.name}(${JSON.stringify(call.arguments)})`), shown("digest", call.digest)]),
    request && shown("request", JSON.stringify(request, null, 2)),
  );
}
