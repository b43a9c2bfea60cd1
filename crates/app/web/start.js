// Loads the game, showing progress, or says why it cannot run here.

import { fail, probe } from "./page.js";
import init, { hashes } from "./spacewar.js";

function lack() {
  if (typeof WebAssembly !== "object") return "WebAssembly";
  const trial = document.createElement("canvas");
  const context = trial.getContext("webgl2") ?? trial.getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context ? null : "WebGL";
}

// The bytes are counted after any unzipping, and are given their type here in case the host does not know it.
async function program() {
  const response = await fetch("spacewar_bg.wasm");
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  const bar = document.querySelector("progress");
  const counter = new TransformStream({
    transform(chunk, onward) {
      bar.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

const lacking = lack();
if (lacking) {
  fail(`Spacewar needs ${lacking}, which this browser lacks or has turned off. Try an up-to-date Firefox, Chrome or Safari.`);
} else {
  document.querySelector("#notice p").textContent = "Warming up the tube…";
  try {
    await init({ module_or_path: await program() });
    window.spacewar = { hashes, probe };
  } catch (error) {
    fail(`The game could not be loaded: ${error.message}. Reload to try again.`);
  }
}
