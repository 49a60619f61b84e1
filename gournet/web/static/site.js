// Everything works without this script. It adds keys, "select all" and live progress.

let leaving = false; // a second key press must not label the same leaf again

document.addEventListener("submit", (event) => {
  if (leaving) event.preventDefault();
  leaving = true;
});
window.addEventListener("pageshow", () => (leaving = false));

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input:not([type=checkbox]), select");
  if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = CSS.escape(event.key.toLowerCase());
  document.querySelector(`[data-key="${key}"]`)?.click();
});

document.querySelector("#select-all")?.addEventListener("click", () => {
  const boxes = [...document.querySelectorAll("input[name=leaf]")];
  const wanted = boxes.some((box) => !box.checked);
  boxes.forEach((box) => (box.checked = wanted));
});

const progress = document.querySelector("#progress");
if (progress) {
  setInterval(async () => {
    if (document.hidden) return;
    try {
      progress.textContent = (await (await fetch("/progress")).json()).text;
    } catch {
      progress.textContent = "The server does not answer.";
    }
  }, 2000);
}
