// Chromium, the real server and the desktop program, all on this machine. Tests wait on state, never on time.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const { SPACEWAR, SPACEWAR_PAGE, SCREENSHOTS } = process.env;
// Milliseconds. Generous, because the machine may be busy and draws in software.
const PATIENCE = Number(process.env.PATIENCE ?? 90_000);
export const RULES = ["pdp1", "system46", "system303"];
export const DESKTOP = { viewport: { width: 1100, height: 720 } };
export const SMALL = { viewport: { width: 800, height: 520 } };
export const touching = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

export const scratch = () => mkdtempSync(join(tmpdir(), "spacewar-"));
export const simulate = (replay) => execFileSync(SPACEWAR, ["simulate", "-"], { input: replay, maxBuffer: 1 << 28 }).toString();

export async function until(what, look) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(30)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${await (what.call?.() ?? what)}`);
}

// Runs a program until the test ends.
export function start(test, program, options) {
  const env = { ...process.env, HOME: scratch(), XDG_CONFIG_HOME: "", XDG_DATA_HOME: "" };
  const child = spawn(program, options, { env });
  test.after(() => child.kill());
  return child;
}

export async function serve(test) {
  const server = start(test, `${SPACEWAR}-server`, ["--listen", "0", "--web", SPACEWAR_PAGE]);
  const [greeting] = await once(createInterface(server.stderr), "line");
  return { server, address: greeting.match(/http:\S+/)[0] };
}

export async function launch(test, options = []) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium || command -v google-chrome"]).toString().trim();
  const quiet = ["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  const browser = await chromium.launch({ executablePath, args: [...quiet, ...options] });
  test.after(() => browser.close());
  return browser;
}

// A person at a page, in a browser profile of their own.
export class Player {
  static async at(browser, address, device = DESKTOP, prepare = () => {}) {
    const player = new Player();
    player.page = await (await browser.newContext(device)).newPage();
    player.touch = device.hasTouch && (await player.page.context().newCDPSession(player.page));
    player.requests = [];
    player.page.on("request", (request) => player.requests.push(request.url()));
    player.page.on("pageerror", async () => console.error(await player.page.textContent("#notice p")));
    await player.page.addInitScript(prepare);
    await player.page.goto(address);
    return player;
  }

  async probe() {
    await this.page.waitForFunction(() => window.spacewar, null, { timeout: PATIENCE });
    const soon = (patience) => Promise.race([window.spacewar.probe(), new Promise((_, fail) => setTimeout(fail, patience, "no frame came"))]);
    return this.page.evaluate(soon, PATIENCE);
  }

  sees(words, nth = 0) {
    const screen = async () => `${words} in ${(await this.probe()).texts.map(({ text }) => text).join(" | ")}`;
    const matches = ({ text }) => (words.test ? words.test(text) : text === words);
    return until(screen, async () => (await this.probe()).texts.filter(matches)[nth]);
  }

  reaches(wanted) {
    return until(wanted.toString(), async () => [(await this.probe()).state].find(wanted));
  }

  async choose(words) {
    await this.sees(words);
    const { x, y } = await this.sees(words);
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.probe();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key).then(() => this.probe());
  }

  // Puts a finger on each of these places, or with none lifts them all.
  fingers(...places) {
    const touchPoints = places.map(({ x, y }, id) => ({ x, y, id }));
    return this.touch.send("Input.dispatchTouchEvent", { type: places.length ? "touchStart" : "touchEnd", touchPoints });
  }

  async replays() {
    const stored = await this.page.evaluate(() => Object.entries(localStorage));
    return stored.filter(([name]) => name.includes("replays/")).sort().map(([, text]) => text);
  }

  shoot(name) {
    return this.page.screenshot({ path: join(SCREENSHOTS, `web-${name}.png`) });
  }
}
