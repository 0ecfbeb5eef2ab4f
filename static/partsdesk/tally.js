// Comforts for someone with a scanner in one hand. The form works without them.
const form = document.querySelector("#tally");
const fields = [...form.querySelectorAll("input[type=text], input[type=number], textarea")];
const lines = form.elements.lines;
let unsaved = "unsaved" in form.dataset;

// The next scan starts a line of its own, after the others.
if (lines.value && !lines.value.endsWith("\n")) lines.value += "\n";
lines.setSelectionRange(lines.value.length, lines.value.length);
lines.scrollTop = lines.scrollHeight;

const firstEmpty = unsaved ? null : fields.find((field) => !field.value);
(form.querySelector("[aria-invalid]") ?? firstEmpty ?? lines).focus();
form.querySelector("#review")?.scrollIntoView();

form.addEventListener("keydown", (event) => {
  const place = fields.indexOf(event.target);
  if (event.key === "Enter" && place >= 0 && event.target !== lines) {
    event.preventDefault();
    fields[place + 1].focus();
  }
});

form.addEventListener("input", (event) => {
  unsaved = true;
  if (fields.includes(event.target)) form.elements.confirm?.setAttribute("disabled", ""); // until it is checked again
});

form.addEventListener("submit", () => (unsaved = false));
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
