// The admin's button that copies the widget's tag.

const [tag, button] = ["widget-tag", "copy-tag"].map((id) => document.getElementById(id));

button.addEventListener("click", () => {
  tag.select();
  // navigator.clipboard exists only on HTTPS and localhost.
  if (document.execCommand("copy")) button.textContent = button.dataset.done;
  button.focus();
});
