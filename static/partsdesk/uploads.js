// A file past the limit is refused here, before it is sent. The server checks again.
const picker = document.querySelector("input[data-limit]");

picker.addEventListener("change", () => {
  const isTooLarge = picker.files[0]?.size > Number(picker.dataset.limit);
  picker.setCustomValidity(isTooLarge ? document.querySelector("#limit").textContent : "");
  picker.reportValidity();
});
