// Everything but uploads works without a script. This one adds keys, zoom and live pages.

let leaving = false; // a second key press must not label the same leaf again

document.addEventListener("submit", (event) => {
  if (event.target.method !== "post") return; // a download leaves the page in place
  if (leaving) event.preventDefault();
  leaving = true;
});
window.addEventListener("pageshow", () => (leaving = false));

// The second half of a double tap lands on the next leaf's page.
document.addEventListener("click", (event) => {
  if (!event.detail || !event.target.closest(".choices button")) return;
  const sinceLast = Date.now() - (sessionStorage.tapped ?? 0);
  if (sinceLast >= 0 && sinceLast < 700) event.preventDefault();
  else sessionStorage.tapped = Date.now();
});

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input:not([type=checkbox]), select");
  if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = CSS.escape(event.key.toLowerCase());
  document.querySelector(`[data-key="${key}"]`)?.click();
});

document.querySelector("#select-all")?.addEventListener("click", () => {
  const boxes = [...document.querySelectorAll(".leaves input")];
  const wanted = boxes.some((box) => !box.checked);
  boxes.forEach((box) => (box.checked = wanted));
});

// Each tap doubles the size round that point, until the picture's own pixels show.
const frame = document.querySelector(".zoom");
let zoom = 1;
frame?.addEventListener("click", (event) => {
  const inner = frame.firstElementChild;
  const { left, top, width, height } = inner.getBoundingClientRect();
  const { naturalWidth, naturalHeight } = frame.querySelector("img");
  zoom = zoom === 1 || Math.max(naturalWidth / width, naturalHeight / height) > 1 ? 2 * zoom : 1;
  inner.style.width = inner.style.height = `${100 * zoom}%`;
  frame.scrollLeft = ((event.clientX - left) / width) * inner.offsetWidth - frame.clientWidth / 2;
  frame.scrollTop = ((event.clientY - top) / height) * inner.offsetHeight - frame.clientHeight / 2;
});

const signs = document.querySelector("#signs");
if (signs) {
  signs.open = sessionStorage.signs === "true";
  signs.addEventListener("toggle", () => (sessionStorage.signs = signs.open));
}

async function keepCurrent() {
  const main = document.querySelector("main");
  const unfolded = () => [...main.querySelectorAll("details")];
  for (let shown = main.textContent; ; ) {
    await new Promise((wake) => setTimeout(wake, 2000));
    if (document.hidden || main.querySelector("input:focus")) continue;
    const response = await fetch(location.href).catch(() => null);
    if (response?.redirected) return location.reload();
    if (!response?.ok) {
      document.querySelector("#progress")?.replaceChildren("The server does not answer.");
      shown = document.querySelector("#progress") ? "" : shown;
      continue;
    }
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
    if (fresh.textContent === shown) continue;
    const open = unfolded().map((one) => one.open);
    shown = fresh.textContent;
    main.replaceChildren(...fresh.childNodes);
    unfolded().forEach((one, i) => (one.open = open[i]));
  }
}
if (document.querySelector("[data-live]")) keepCurrent();

// So that a reload does not make a second link.
if (document.querySelector("#link")) history.replaceState(null, "", location.pathname.replace(/\/links$/, ""));

const message = document.querySelector("#message");
const copy = document.querySelector("#copy");
if (copy) {
  const share = document.querySelector("#share");
  [copy.hidden, share.hidden] = [false, !navigator.share];
  share.addEventListener("click", () => navigator.share({ text: message.textContent }).catch(() => {}));
  copy.addEventListener("click", () => {
    getSelection().selectAllChildren(message);
    // The clipboard's own interface needs HTTPS, which a farm's Wi-Fi lacks.
    if (document.execCommand("copy")) copy.textContent = "Copied";
  });
}
