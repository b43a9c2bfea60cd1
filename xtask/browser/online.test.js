// Rooms, through the real server.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import test from "node:test";
import { createServer } from "node:tls";
import { launch, Player, scratch, SCREENSHOTS, serve, simulate, SMALL, SPACEWAR, start, touching, until } from "./rig.js";

const xdotool = (...words) => execFileSync("xdotool", words).toString().trim();

async function desktop(t, options) {
  const game = start(t, SPACEWAR, options);
  const window = await until("the window", () => {
    try { return xdotool("search", "--onlyvisible", "--all", "--pid", `${game.pid}`, "--name", "Spacewar"); } catch {}
  });
  xdotool("windowactivate", "--sync", window, "windowsize", window, "800", "600");
  return () => execFileSync("sh", ["-c", `xwd -silent -id ${window} | convert xwd:- "$0"`, join(SCREENSHOTS, "online-desktop.png")]);
}

test("browser against browser, with a hidden tab, a reload, a watcher, a rematch and the server's end", async (t) => {
  const [browser, { server, address }] = [await launch(t), await serve(t)];
  const maker = await Player.at(browser, `${address}?rules=system303&mass-of-sun=0&hyperspace-delay=1&death-delay=5`, SMALL);
  await maker.choose("Play online");
  const { text: link } = await maker.sees(/\?room=[0-9a-f]{20}$/);
  await maker.shoot("invitation");
  const friend = await Player.at(browser, link, touching(390, 700));
  await friend.fingers(await friend.sees("←"));
  await maker.reaches(({ ships }) => ships[1].angle < 3 && ships[0].angle === 0);
  await friend.fingers();
  await friend.shoot("online-phone");

  await maker.press("Backquote");
  for (const [form, answer] of [["(step 5)", /cannot be steered/], ["(setq hyperspace-death-probability 1) (list hyperspace-death-probability)", "(1.0)"]]) {
    await maker.page.keyboard.type(form);
    await maker.press("Enter");
    await maker.sees(answer);
  }
  await maker.press("Escape", "Escape");
  await friend.sees("Your friend paused the game.");
  await maker.sees("You paused the game.");
  assert.deepEqual((await friend.probe()).state, (await maker.probe()).state);
  await friend.choose("Resume");

  // A headless browser never really hides a tab, so the page is told that it has been.
  await friend.page.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await maker.sees(/Your friend has hidden the game/);
  await friend.page.goto("about:blank");
  await maker.sees(/Your friend has lost the connection/);
  await maker.shoot("online-waiting");
  const stranger = await Player.at(browser, link, SMALL);
  await stranger.sees(/BAR has lost the connection/);
  await stranger.page.close();
  await friend.page.goto(link);
  await friend.fingers(await friend.sees("JUMP"));
  await maker.sees("YOU WIN");
  await friend.fingers();
  await maker.choose("Rematch");
  await friend.choose("Accept the rematch");
  await maker.reaches(({ round, tick }) => round === 1 && tick > 15);
  assert.equal(simulate((await friend.replays()).at(1)), simulate((await maker.replays()).at(0)));

  server.kill();
  await Promise.all([maker, friend].map((player) => player.sees(/The server has been lost/)));
  assert.equal((await maker.replays()).length, 2);
});

test("browser against the desktop's window, which is then minimised", async (t) => {
  const [link, record] = [`${(await serve(t)).address}?room=mixed`, join(scratch(), "match.toml")];
  const player = await Player.at(await launch(t), `${link}&no-star=true`, SMALL);
  await player.sees("SEND THIS LINK");
  const shoot = await desktop(t, ["join", link, "--record", record]);
  await player.reaches(({ tick }) => tick > 0);
  xdotool("keydown", "w");
  await player.page.keyboard.down("ArrowUp");
  await player.reaches(({ ships }) => ships.every(({ fuel }) => fuel < 8000));
  xdotool("keyup", "w");
  await player.page.keyboard.up("ArrowUp");
  shoot();
  xdotool("getactivewindow", "windowminimize");
  await player.sees(/Your friend has hidden the game/);
  await player.press("Escape", "ArrowUp", "Enter");
  await player.sees("Play the computer");
  assert(!player.page.url().includes("room"));
  const ours = simulate((await player.replays())[0]);
  await until("the same replay", () => simulate(readFileSync(record)) === ours);
});

test("a game hosted from the desktop serves its own page", async (t) => {
  const record = join(scratch(), "match.toml");
  const shoot = await desktop(t, ["--record", record]);
  xdotool("key", "Down", "Down", "Return", "Return");
  const link = await until("the link", () => {
    xdotool("key", "Return");
    shoot();
    try { return execFileSync("xclip", ["-o", "-selection", "clipboard"], { stdio: "pipe" }).toString().match(/:\d+\/\?room=.*/)?.[0]; } catch {}
  });
  await (await Player.at(await launch(t), `http://127.0.0.1${link}`, SMALL)).reaches(({ tick }) => tick > 30);
  assert(existsSync(record));
});

test("a pilot joins an https link behind a proxy, if it trusts the certificate", async (t) => {
  const [{ address }, folder] = [await serve(t), scratch()];
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(folder, name));
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:false";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "pipe" });
  const proxy = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (outer) => {
    outer.on("error", () => {}).pipe(connect(new URL(address).port, "127.0.0.1").on("error", () => {})).pipe(outer);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  t.after(() => proxy.close());
  const options = ["join", `https://localhost:${proxy.address().port}/?room=safe`, "--headless", "--rounds", "1", "--speed", "50"];
  assert.match(await text(start(t, SPACEWAR, options).stderr), /cannot reach the server: .*certificate/);
  process.env.SSL_CERT_FILE = cert;
  const endings = await Promise.all([0, 1].map(() => once(start(t, SPACEWAR, options), "exit")));
  assert.deepEqual(endings.map(([status]) => status), [0, 0]);
});
