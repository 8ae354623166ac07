// The page's side of service-worker.js. Without a secure context, or with storage blocked, the game simply
// needs the network.
"use strict";

const merelsOffline = (() => {
  const { search, searchParams } = new URL(document.currentScript.src);
  const family = `merels ${new URL(".", location)} `, ours = family + searchParams.get("edition");

  // Each tab holds a lock on its edition for as long as it is open.
  navigator.locks?.request(ours, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

  // dropOlderEditions deletes each older edition when its last tab closes, but only if this edition is fully cached.
  async function dropOlderEditions() {
    if (!await caches.match("index.html", { cacheName: ours, ignoreSearch: true })) return;
    const names = await caches.keys(), older = names.slice(0, names.indexOf(ours)).filter((name) => name.startsWith(family));
    await Promise.all(older.map((name) => navigator.locks.request(name, () => caches.delete(name))));
  }

  return {
    // address returns the URL of a file in this page's edition.
    address: (name) => name + search,
    async install() {
      const register = async () => navigator.serviceWorker.register("service-worker.js");
      await Promise.allSettled([dropOlderEditions(), register()]);
    },
  };
})();
