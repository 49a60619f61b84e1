// Keeps each photo on the phone until the server says that it has it, and shows what became of it.

const $ = (selector) => document.querySelector(selector);
const { names, piece, token } = $("#desk").dataset;
const word = (name) => $("#words").content.querySelector(`[data-word=${name}]`).cloneNode(true);
const sleep = (seconds) => new Promise((wake) => setTimeout(wake, seconds * 1000));
const SHOWN = 60;
const SHRUNK_SIDE = 2016;
const REMEMBERED = 3 * 86400e3;

// A record has its `blob` until it is sent.

const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open("gournet");
  opening.onupgradeneeded = () => opening.result.createObjectStore("photos", { keyPath: "key" });
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});

async function stored(use) {
  const transaction = (await database).transaction("photos", "readwrite", { durability: "strict" });
  const request = use(transaction.objectStore("photos"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

async function save(record) {
  const putting = stored((photos) => photos.put({ ...record, unsaved: false }));
  record.unsaved = await putting.then(() => false, () => true);
}

async function forget(record) {
  records = records.filter((other) => other !== record);
  await stored((photos) => photos.delete(record.key)).catch(() => {});
}

let records = (await stored((photos) => photos.getAll()).catch(() => []))
  .filter((record) => names.split(" ").includes(record.orchard))
  .sort((a, b) => a.added - b.added);
for (const record of records) if (!record.blob && record.added < Date.now() - REMEMBERED) forget(record);

// Choosing

let replacing = null;
let fix = null;
let watching = null;

async function add(files, fromCamera) {
  const added = files.map((file, place) => {
    const fresh = fromCamera && Math.abs(Date.now() - file.lastModified) < 600e3;
    const letters = crypto.getRandomValues(new Uint8Array(24)).map((n) => 97 + (n % 26));
    return {
      key: String.fromCharCode(...letters),
      orchard: names.split(" ")[0],
      added: Date.now() + place / 1000,
      blob: file,
      name: file.name,
      written: file.lastModified,
      fresh,
      position: fresh && fix?.timestamp > Date.now() - 120e3 ? [fix.coords.latitude, fix.coords.longitude] : null,
      replaces: fromCamera ? replacing : null,
      spot: $("#spot").checked,
    };
  });
  $("#spot").checked = false; // or a whole visit would drop out of the rates
  for (const record of added) await save(record);
  records.push(...added);
  draw();
  sendAll();
}

for (const input of [$("#camera"), $("#gallery")]) {
  input.onchange = () => {
    const files = [...input.files].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    add(files, input.id === "camera");
    input.value = "";
  };
}
$("#camera").parentElement.addEventListener("click", () => (replacing = null));

function locate() {
  navigator.geolocation.clearWatch(watching);
  fix = null;
  if ($("#locate").checked) watching = navigator.geolocation.watchPosition((found) => (fix = found), null, { enableHighAccuracy: true });
}
for (const box of [$("#shrink"), $("#locate")]) {
  box.checked = localStorage[box.id] === "true";
  box.onchange = () => {
    localStorage[box.id] = box.checked;
    if (isSecureContext) locate();
  };
}
if (isSecureContext) {
  $("#locate").parentElement.hidden = false;
  locate();
}

// Shrinking

async function shrunk(blob) {
  const head = new DataView(await blob.slice(0, 200e3).arrayBuffer());
  if (head.getUint16(0) !== 0xffd8) return blob;
  const picture = await createImageBitmap(blob);
  const scale = SHRUNK_SIDE / Math.max(picture.width, picture.height);
  if (scale >= 1) return blob;
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [picture.width * scale, picture.height * scale].map(Math.round);
  const context = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  const small = await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.85));
  return new Blob([small.slice(0, 2), uprightExif(head), small.slice(2)]);
}

// The camera's own block, with the time and place. The browser has already turned the picture.
function uprightExif(head) {
  for (let at = 2; head.getUint16(at) >= 0xffe0; at += 2 + head.getUint16(at + 2)) {
    if (head.getUint16(at) !== 0xffe1 || head.getUint32(at + 4) !== 0x45786966) continue;
    const little = head.getUint8(at + 10) === 0x49;
    const tags = at + 10 + head.getUint32(at + 14, little);
    for (let i = 0; i < head.getUint16(tags, little); i++) {
      const tag = tags + 2 + 12 * i;
      if (head.getUint16(tag, little) === 0x0112) head.setUint16(tag + 8, 1, little);
    }
    return head.buffer.slice(at, at + 2 + head.getUint16(at + 2));
  }
  return "";
}

// Sending

let sending = false;
let trouble = "";
const offsets = new Map();

async function ask(path, options = {}) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), options.body?.byteLength ? 180e3 : 15e3);
  const headers = token ? { "X-CSRFToken": token } : {};
  try {
    const response = await fetch(path, { ...options, headers, redirect: "manual", signal: limit.signal });
    if (token && (response.type === "opaqueredirect" || response.status === 403)) location.reload();
    return response.status === 404 && !token ? { error: word("ended").textContent } : await response.json();
  } catch {
    return { error: word("offline").textContent };
  } finally {
    clearTimeout(timer);
  }
}

// Returns what stands in the way, if anything does.
async function send(record) {
  if (!record.begun) {
    if ($("#shrink").checked) record.blob = await shrunk(record.blob).catch(() => record.blob);
    record.begun = true; // from here on its bytes must not change
    await save(record);
    offsets.set(record, 0);
  }
  while (records.includes(record)) {
    const offset = offsets.get(record) ?? 0;
    const end = offsets.has(record) ? offset + Number(piece) : 0; // an empty piece asks where to go on
    const body = await record.blob.slice(offset, end).arrayBuffer().catch(() => null);
    const [latitude, longitude] = record.position ?? [];
    const { name, fresh, replaces, spot } = record;
    const age = (Date.now() - record.written) / 1000;
    const facts = Object.entries({ name, size: record.blob.size, offset, age, fresh, latitude, longitude, replaces, spot });
    const path = `files/${record.key}?${new URLSearchParams(facts.filter(([, value]) => value != null))}`;
    const answer = body ? await ask(path, { method: "PUT", body }) : { refused: word("unreadable").textContent };
    if (answer.is_safe || answer.refused) {
      Object.assign(record, { blob: null, refused: answer.refused, isRepeat: answer.is_repeat });
      await save(record);
      return "";
    }
    if (answer.received === undefined) {
      offsets.delete(record);
      return answer.error;
    }
    offsets.set(record, answer.received);
    trouble = "";
    draw();
  }
  return "";
}

async function sendAll() {
  if (sending) return;
  sending = true;
  for (let record, failures = 0; (record = records.find((one) => one.blob)); ) {
    trouble = await send(record);
    failures = trouble ? failures + 1 : 0;
    stale = true;
    draw();
    await sleep(Math.min(failures, 10));
  }
  sending = false;
}

// Showing

let stale = true;
// The server's last answer is kept, for when the page opens with no signal.
const memory = `progress ${names.split(" ")[0]}`;
let { cards = {}, visit = "" } = JSON.parse(localStorage[memory] ?? "{}");
const is = (record, outcome) => cards[record.key]?.includes(`class="${outcome}"`);
const isOver = (record) =>
  is(record, "cleared") ||
  (!is(record, "counted") && records.some((later) => later.replaces === record.key && cards[later.key]));
const newest = () => records.slice(-SHOWN).reverse();

function cardOf(record) {
  const card = document.createElement("div");
  if (record.blob) {
    const bar = Object.assign(document.createElement("progress"), { max: record.blob.size, value: offsets.get(record) ?? 0 });
    card.append(record.name, word("queued"), bar, word(record.unsaved ? "unsaved" : "drop"));
  } else if (record.refused) {
    const why = Object.assign(word("refused"), { className: "note" });
    why.append(" ", record.refused);
    card.append(record.name, why, word("hide"));
  } else if (record.isRepeat) {
    card.append(record.name, word("again"), word("hide"));
  } else if (!cards[record.key]) {
    card.append(record.name, word("sent"));
  } else {
    if (is(record, "unpacked")) card.append(record.name);
    card.insertAdjacentHTML("beforeend", cards[record.key]);
  }
  return card.innerHTML;
}

const drawn = new WeakMap(); // so that a card under a finger is replaced only if it has changed

function draw() {
  const sections = newest().filter((record) => !isOver(record)).map((record) => {
    const section = document.getElementById(record.key) ?? Object.assign(document.createElement("section"), { id: record.key });
    const card = cardOf(record);
    if (drawn.get(section) !== card) drawn.set(section, (section.innerHTML = card));
    return section;
  });
  if (sections.length !== $("#cards").children.length || sections.some((one, i) => one !== $("#cards").children[i])) {
    $("#cards").replaceChildren(...sections);
  }
  if (drawn.get($("#visit")) !== visit) drawn.set($("#visit"), ($("#visit").innerHTML = visit));
  const waiting = records.filter((record) => record.blob).length;
  Object.assign($("#waiting"), { hidden: !waiting }).querySelector("b").textContent = waiting;
  Object.assign($("#trouble"), { hidden: !trouble, textContent: trouble });
}

$("#cards").onclick = async ({ target }) => {
  const record = records.find((one) => one.key === target.closest("section")?.id);
  const deed = target.dataset.do;
  if (deed === "retake") {
    $("#camera").click();
    replacing = record.key;
  } else if (deed === "drop") {
    await forget(record);
  } else if (deed) {
    if ((await ask(`files/${record.key}/${deed}`, { method: "POST" })).error) alert(word("undone").textContent);
    stale = true;
  }
  draw();
};

addEventListener("beforeunload", (event) => records.some((one) => one.blob && one.unsaved) && event.preventDefault());

draw();
sendAll();
// Another scout may be adding trees, so it asks now and then even when nothing waits.
for (let asked = 0; ; await sleep(1)) {
  if (document.hidden || (!stale && Date.now() - asked < 20e3)) continue;
  [stale, asked] = [false, Date.now()];
  const answer = await ask(`progress?keys=${newest().filter((record) => !record.blob).map((record) => record.key)}`);
  if (answer.cards) {
    ({ cards, visit } = answer);
    localStorage[memory] = JSON.stringify({ cards, visit });
    $("h1").textContent = document.title = answer.orchard;
  }
  if (!sending) trouble = answer.error ?? "";
  stale ||= Boolean(answer.waiting || answer.error);
  draw();
}
