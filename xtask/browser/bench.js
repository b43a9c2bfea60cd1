// Times the page's loading and its frames.

import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, launch, Player, serve, touching } from "./rig.js";

const chores = [];
const run = { after: (chore) => chores.push(chore) };
const [browser, { address }] = [await launch(run), await serve(run)];

function timeFrames() {
  const request = requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (frame) =>
    request((now) => {
      const started = performance.now();
      frame(now);
      frameTimes.push(performance.now() - started);
    });
}

console.log("| Page | To its first frame | Script in a median frame | In the 99th percentile | Frames a second |\n| --- | --- | --- | --- | --- |");
for (const rules of ["pdp1", "system303"]) {
  for (const device of [touching(390, 760), DESKTOP]) {
    const player = await Player.at(browser, `${address}?rules=${rules}&pilots=ace,veteran&seed=9`, device, timeFrames);
    await player.probe();
    const loaded = await player.page.evaluate(() => performance.now());
    await sleep(2000);
    await player.page.evaluate(() => (frameTimes.length = 0));
    await sleep(6000);
    const times = (await player.page.evaluate(() => frameTimes)).sort((a, b) => a - b);
    const at = (share) => `${times[Math.floor(share * times.length)].toFixed(1)} ms`;
    const { width, height } = device.viewport;
    console.log(`| \`${rules}\`, ${width} × ${height} | ${(loaded / 1000).toFixed(2)} s | ${at(0.5)} | ${at(0.99)} | ${Math.round(times.length / 6)} |`);
    await player.page.close();
  }
}
for (const chore of chores) await chore();
