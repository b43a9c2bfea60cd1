// What the game asks of the page. src/web/page.rs declares these.

const PREFIX = "spacewar/";
// One byte more than the largest replay, so that the game can say that it is too large.
const MOST_READ = (64 << 20) + 1;

const notice = document.querySelector("#notice");
let wake = () => {};

export const canvas = () => document.querySelector("canvas");

export function fail(reason) {
  notice.querySelector("p").textContent = reason;
  notice.querySelector("progress").hidden = true;
  notice.hidden = false;
}

export function started(gesture, repaint, closing) {
  wake = repaint;
  notice.hidden = true;
  canvas().focus();
  const listen = (types, listener) => types.forEach((type) => addEventListener(type, listener, { capture: true }));
  listen(["keydown", "mouseup", "touchend"], (event) => event.key !== "Escape" && gesture());
  // A page that is kept for the Back button may yet go on with its match.
  listen(["pagehide"], (event) => event.persisted || closing());
  listen(["keydown"], (event) => ["F1", "F2", "F11", "F12"].includes(event.key) && event.preventDefault());
  listen(["gamepadconnected"], () => wake());
  listen(["dragover", "contextmenu"], (event) => event.preventDefault());
  listen(["drop"], (event) => {
    event.preventDefault();
    give(event.dataTransfer.files[0]);
  });
  canvas().addEventListener("webglcontextlost", () => fail("The browser has taken the graphics away. Reload to play on."));
}

// Each key's code and what it types, in the browsers that tell.
const keyboard = (await navigator.keyboard?.getLayoutMap().catch(() => null)) ?? [];
export const layout = () => Array.from(keyboard, ([code, typed]) => `${code} ${typed}`);

export const address = () => location.href;
export const setQuery = (query) => history.replaceState(null, "", location.pathname + query);
export const matches = (media) => matchMedia(media).matches;
export const isFullScreen = () => Boolean(document.fullscreenElement);

export function setFullScreen(on) {
  (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
}

// navigator.clipboard exists only over https.
export function copy(text) {
  if (navigator.clipboard) return void navigator.clipboard.writeText(text).catch(() => prompt("Copy this link", text));
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  document.body.append(field);
  field.select();
  if (!document.execCommand("copy")) prompt("Copy this link", text);
  field.remove();
  canvas().focus();
}

// A browser that is set to keep nothing throws at any mention of its storage.
function orElse(fallback, attempt) {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

export const tabKey = (fresh) => orElse(fresh, () => (sessionStorage[PREFIX + "key"] ??= fresh));
export const stored = (name) => orElse(null, () => localStorage.getItem(PREFIX + name));
export const forget = (name) => orElse(null, () => localStorage.removeItem(PREFIX + name));

export function storedNames() {
  const keys = orElse([], () => Object.keys(localStorage));
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

export function store(name, text, append) {
  const before = append ? stored(name) : "";
  if (before === null) throw "its replay has been deleted";
  try {
    localStorage.setItem(PREFIX + name, before + text);
  } catch (error) {
    throw error.name === "QuotaExceededError"
      ? "this browser's store is full; download and delete some replays to make room"
      : "this browser is set to keep nothing";
  }
}

let given = null;

async function give(file) {
  if (!file) return;
  given = { name: file.name, text: await file.slice(0, MOST_READ).text(), fresh: true };
  wake();
}

export function askForFile() {
  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  chooser.onchange = () => give(chooser.files[0]);
  chooser.click();
}

export function takeFile() {
  if (!given?.fresh) return null;
  given.fresh = false;
  return given.name;
}

export const givenFile = (name) => (given?.name === name ? given.text : null);

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export class Socket {
  #unsent = [];
  #received = [];
  #socket;

  constructor(address) {
    this.#socket = orElse(null, () => new WebSocket(address));
    if (!this.#socket) return;
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.#unsent.splice(0).forEach((bytes) => this.send(bytes));
    this.#socket.onmessage = ({ data }) => this.#received.push(new Uint8Array(data));
  }

  send(bytes) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(bytes);
    else this.#unsent.push(bytes.slice());
  }

  receive() {
    const closed = (this.#socket?.readyState ?? WebSocket.CLOSED) === WebSocket.CLOSED;
    if (closed && this.#received.length === 0) throw "the connection failed";
    return this.#received.shift();
  }

  close() {
    this.#socket?.close();
  }
}

const probes = [];

// Resolves to the game's state and the texts on the screen, as of the next frame.
export function probe() {
  wake();
  return new Promise((resolve) => probes.push(resolve));
}

export const isProbed = () => probes.length > 0;
export const answerProbe = (json) => probes.splice(0).forEach((resolve) => resolve(JSON.parse(json)));
