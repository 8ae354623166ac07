// Keeps each edition of the game whole, in a cache of its own. The build fills in the first two values.
// Saved games are in IndexedDB, which this never touches.
//
// A browser changes to a new worker when it sees fit. So any worker serves any edition: a page that loads gets the
// newest, and then names that edition in each of its requests. offline.js drops the old ones.
"use strict";

const files = "@FILES@"; // the hash of each, by name
const edition = "@EDITION@";
const family = `merels ${registration.scope} `; // one host may have the game in several folders

const newestFirst = async () => (await caches.keys()).filter((name) => name.startsWith(family)).reverse();

// If one file is missing, or is of another edition, this fails and keeps none of them.
addEventListener("install", (e) => e.waitUntil((async () => {
  const cacheName = family + edition;
  if ((await newestFirst())[0] !== cacheName) await caches.delete(cacheName); // a host may go back to an earlier edition
  const requests = Object.entries(files).map(([name, integrity]) => new Request(`${name}?edition=${edition}`, { integrity, cache: "no-cache" }));
  await (await caches.open(cacheName)).addAll(requests);
})()));

addEventListener("activate", (e) => e.waitUntil(clients.claim()));

async function answer(request) {
  const url = new URL(request.url), wanted = url.searchParams.get("edition");
  const file = url.origin + url.pathname.replace(/\/$/, "/index.html");
  for (const cacheName of wanted ? [family + wanted] : await newestFirst()) {
    const kept = await caches.match(file, { cacheName, ignoreSearch: true });
    // Some hosts redirect index.html to its folder, and a page may not be loaded from a redirected answer.
    if (kept) return new Response(kept.body, kept);
  }
  return fetch(request);
}

addEventListener("fetch", (e) => {
  if (e.request.method === "GET" && e.request.url.startsWith(registration.scope)) e.respondWith(answer(e.request));
});
