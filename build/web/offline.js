// The page's side of service-worker.js. Without a secure context, or with storage blocked, the game simply
// needs the network.
"use strict";

const merelsOffline = {
  async install() {
    try {
      await navigator.serviceWorker.register("service-worker.js");
    } catch {}
  },

  // update changes to a new edition that has arrived since the last visit, before any of the old one has run.
  async update() {
    let waiting;
    try {
      waiting = navigator.serviceWorker.controller && (await navigator.serviceWorker.getRegistration()).waiting;
    } catch {}
    if (!waiting) return;
    await new Promise((carryOn) => {
      navigator.serviceWorker.oncontrollerchange = () => location.reload();
      const channel = new MessageChannel();
      channel.port1.onmessage = ({ data: takesOver }) => takesOver || carryOn();
      waiting.postMessage("take over", [channel.port2]);
      setTimeout(carryOn, 5000);
    });
  },
};
