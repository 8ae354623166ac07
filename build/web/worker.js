// Runs the engine in a Web Worker. Each string, in or out, is UCI. An object that is sent out says that the engine has died.
"use strict";

importScripts("wasm_exec.js" + location.search, "data.js" + location.search); // the query names the edition

const early = [];
onmessage = ({ data }) => early.push(data);

const download = async (name) => (await fetch(name + location.search)).arrayBuffer();

(async () => {
  const go = new Go();
  const [engineCode, kernelCode] = await Promise.all([download("engine.wasm"), download("kernel.wasm")]);
  // The kernel is the network in SIMD. It needs the engine's memory, so the engine reaches it through this variable.
  let forward;
  const kernel = { loaded: () => forward !== undefined, forward: (first, rows, count, head, scratch) => forward(first, rows, count, head, scratch) };
  const { instance } = await WebAssembly.instantiate(engineCode, { ...go.importObject, kernel });
  if (WebAssembly.validate(kernelCode)) {
    ({ forward } = (await WebAssembly.instantiate(kernelCode, { engine: { memory: instance.exports.mem } })).instance.exports);
  }
  const running = go.run(instance);
  onmessage = ({ data }) => merelsCommand(data);
  early.forEach((lines) => merelsCommand(lines));
  await running;
  throw new Error("the engine has stopped");
})().catch((cause) => postMessage({ died: String(cause) }));
