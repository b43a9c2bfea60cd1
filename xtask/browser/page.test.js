// The page by itself.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import test from "node:test";
import { DESKTOP, launch, Player, RULES, serve, simulate, SMALL, SPACEWAR, SPACEWAR_PAGE, touching, until } from "./rig.js";

const used = (ship, full) => ship.fuel < full.fuel && ship.torpedoes < full.torpedoes && ship.angle !== full.angle;

for (const rules of RULES) {
  test(`${rules} by keyboard`, async (t) => {
    const player = await Player.at(await launch(t), `${(await serve(t)).address}?rules=${rules}&seed=1`);
    await player.sees("Play the computer");
    await player.shoot(`${rules}-title`);
    await player.press("ArrowDown", "Enter");
    const { ships } = await player.reaches(({ tick }) => tick === 0);
    for (const key of ["w", "a", "Space", "ArrowUp", "ArrowRight", "Enter"]) await player.page.keyboard.down(key);
    await player.reaches((state) => state.ships.every((ship, seat) => used(ship, ships[seat])));
    await player.shoot(`${rules}-play`);
    assert.equal(await player.page.evaluate(() => scrollY), 0);
  });

  test(`${rules} by touch, alone either way up and with two at a tablet`, async (t) => {
    const [browser, { address }] = [await launch(t), await serve(t)];
    for (const [name, device, seats] of [["upright", touching(390, 760), 1], ["sideways", touching(820, 370), 1], ["tablet", touching(1024, 740), 2]]) {
      const player = await Player.at(browser, `${address}?rules=${rules}&seed=1`, device);
      await player.sees("Play the computer");
      await player.shoot(`${rules}-${name}-title`);
      await player.choose(seats === 1 ? "Play the computer" : "Two players");
      const { ships } = await player.reaches(({ tick }) => tick === 0);
      const buttons = ["←", "THRUST", "FIRE"].flatMap((label) => ships.slice(0, seats).map((_, nth) => player.sees(label, nth)));
      await player.fingers(...(await Promise.all(buttons)));
      await player.reaches((state) => state.ships.slice(0, seats).every((ship, seat) => used(ship, ships[seat])));
      await player.shoot(`${rules}-${name}`);
      await player.fingers();
      await player.choose("Menu");
      await player.sees("PAUSED");
      await player.page.close();
    }
  });
}

test("every tick of the recordings has the native hash", async (t) => {
  const player = await Player.at(await launch(t), (await serve(t)).address, SMALL);
  await player.probe();
  const folder = "../../crates/app/tests/recordings";
  let ticks = 0;
  for (const name of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".toml"))) {
    const native = execFileSync(SPACEWAR, ["simulate", "--hashes", join(folder, name)]).toString().trim().split("\n");
    assert.deepEqual(await player.page.evaluate((text) => spacewar.hashes(text), readFileSync(join(folder, name), "utf8")), native, name);
    ticks += native.length;
  }
  assert.equal(ticks, 33_434);
});

test("a plain host serves it under any path, and a link is copied without https", async (t) => {
  const host = createServer(async ({ url }, response) => {
    const name = url.replace("/some/where/", "").split("?")[0] || "index.html";
    response.setHeader("Content-Type", { html: "text/html", js: "text/javascript" }[name.split(".")[1]] ?? "application/octet-stream");
    response.end(await readFile(join(SPACEWAR_PAGE, name)).catch(() => ""));
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  t.after(() => host.close());
  const address = `http://127.0.0.1:${host.address().port}/some/where/`;
  const player = await Player.at(await launch(t), `${address}?rules=system46&preset=antigravity&seed=5&pilots=human,cbs`, DESKTOP, () => {
    delete Navigator.prototype.clipboard;
    addEventListener("copy", () => (window.copied = document.activeElement.value));
  });
  await player.reaches(({ tick }) => tick > 0);
  await player.press("Escape");
  await player.choose("Copy link");
  const copied = await until("the link", () => player.page.evaluate(() => window.copied));
  assert.equal(copied, `${address}?rules=system46&mass-of-sun=-30000000000&seed=5&pilots=human,cbs`);
  assert.deepEqual(player.requests.filter((url) => !url.startsWith(address)), []);
  await player.choose("Leave the match");
  await player.choose("Play online");
  await player.sees(/needs spacewar-server/);
  await player.page.goto(`${address}?fuel=<b>(step)`);
  await player.sees(/This link cannot be followed: fuel must be/);
});

test("a browser that lacks something is told what", async (t) => {
  const [browser, { address }] = [await launch(t), await serve(t)];
  for (const [lack, prepare] of [["WebGL", () => (HTMLCanvasElement.prototype.getContext = () => null)], ["WebAssembly", () => delete window.WebAssembly]]) {
    await (await Player.at(browser, address, SMALL, prepare)).page.getByText(`Spacewar needs ${lack}`).waitFor();
  }
});

test("the Listener, the inspector, a lesson and sound", async (t) => {
  const player = await Player.at(await launch(t), `${(await serve(t)).address}?rules=system46&pilots=human,ace`, DESKTOP, () => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.heard ||= this.context.state === "running" && this.buffer.getChannelData(0).some(Boolean);
      start.apply(this, when);
    };
  });
  await player.reaches(({ tick }) => tick > 0);
  await player.press("Backquote");
  for (const [form, answer] of [["(defun f (n) (+ 1 (f n))) (f 1)", /^Error: .*deep/], ["(setq hyperspace-death-probability 1 hyperspace-delay 1) 'ready", "READY"]]) {
    await player.page.keyboard.type(form);
    await player.press("Enter");
    await player.sees(answer);
  }
  await player.shoot("listener");
  await player.press("Escape", "i", "s");
  await player.sees("THE ROW AND THE SWEEP");
  await until("the death tone", () => player.page.evaluate(() => window.heard));
  await player.press("i", "Escape");
  for (const row of ["Leave the match", "Flight school", /Turn, thrust/, "Start"]) await player.choose(row);
  await player.reaches(({ tick, random }) => tick > 5 && random !== undefined);
});

test("replays are kept, downloaded, filmed, uploaded and deleted, and a full store says so", async (t) => {
  const player = await Player.at(await launch(t), `${(await serve(t)).address}?pilots=human,cbs`);
  const download = async (row) => {
    const [file] = await Promise.all([player.page.waitForEvent("download", { timeout: 90_000 }), player.choose(row)]);
    return readFileSync(await file.path());
  };
  await player.reaches(({ tick }) => tick > 30);
  await player.page.goto(player.page.url().split("?")[0]);
  for (const row of ["Replays", "You 0 – 0 CBS", "Menu"]) await player.choose(row);
  const replay = await download("Download");
  assert(simulate(replay).includes('"tick":30,'));
  await player.choose("Make a picture or film");
  assert.equal((await download("GIF")).toString("latin1", 0, 6), "GIF89a");
  assert.equal((await download("Long exposure")).toString("latin1", 1, 4), "PNG");
  for (const row of ["Back", "Delete…", "Delete it for good"]) await player.choose(row);
  assert.deepEqual(await player.replays(), []);

  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.choose("Open a file")]);
  await chooser.setFiles({ name: "mine.toml", mimeType: "text/plain", buffer: replay });
  await player.page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) try { localStorage[size] = "x".repeat(size); } catch {}
  });
  for (const row of ["Take over", "Fly Needle"]) await player.choose(row);
  await player.sees(/store is full/);
  await player.reaches(({ tick }) => tick > 50);
});

test("a gamepad works the menu and flies, a kiosk keeps nothing, and keys have the layout's names", async (t) => {
  const player = await Player.at(await launch(t), `${(await serve(t)).address}?kiosk&no-star=true`, DESKTOP, () => {
    const fake = (type, fields) => Object.create(type.prototype, Object.getOwnPropertyDescriptors(fields));
    window.held = null;
    navigator.getGamepads = () => {
      const buttons = Array.from({ length: 17 }, (_, at) => fake(GamepadButton, { pressed: held?.includes(at), value: Number(held?.includes(at)) }));
      return [held && fake(Gamepad, { id: "pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons })];
    };
    navigator.keyboard.getLayoutMap = async () => new Map([["KeyA", "q"], ["KeyW", "é"]]);
  });
  const hold = async (...states) => {
    for (const buttons of states) {
      await player.page.evaluate((buttons) => (window.held = buttons), buttons);
      await player.probe().then(() => player.probe());
    }
  };
  await player.sees("É");
  await player.shoot("kiosk");
  await hold([], [3], [], [1]);
  await player.reaches(({ ships }) => ships[0].fuel < 8150);
  await hold(null);
  const { tick } = (await player.probe()).state;
  const { ships } = await player.reaches((state) => state.tick > tick + 2);
  assert.equal((await player.reaches((state) => state.tick > tick + 20)).ships[0].fuel, ships[0].fuel);
  await hold([], [9]);
  await player.sees("PAUSED");
  await hold([], [0]);
  await player.reaches((state) => state.tick > tick + 60);
  await player.press("Equal");
  assert.equal(await player.page.evaluate(() => localStorage.length), 0);
});
