// Runs the engine in a Web Worker. Each string, in or out, is UCI. An object that is sent out says that the engine has died.
"use strict";

importScripts("wasm_exec.js" + location.search, "data.js" + location.search); // the query names the edition

const early = [];
onmessage = ({ data }) => early.push(data);

(async () => {
  const go = new Go();
  const response = await fetch("engine.wasm" + location.search);
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  const running = go.run(instance);
  onmessage = ({ data }) => merelsCommand(data);
  early.forEach((lines) => merelsCommand(lines));
  await running;
  throw new Error("the engine has stopped");
})().catch((cause) => postMessage({ died: String(cause) }));
