// Keeps one edition of the game, whole, and serves nothing else while that is in use. The build fills in the
// first two values. Saved games are in IndexedDB, which this never touches.
"use strict";

const files = "@FILES@"; // the hash of each, by name
const family = `merels ${registration.scope} `; // one host may have the game in several folders
const edition = family + "@EDITION@";

// If one file is missing, or is of another edition, this fails, and the old edition stays.
addEventListener("install", (e) => e.waitUntil((async () => {
  const requests = Object.entries(files).map(([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }));
  await (await caches.open(edition)).addAll(requests);
})()));

addEventListener("activate", (e) => e.waitUntil((async () => {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== edition) await caches.delete(name);
  }
  await clients.claim();
})()));

// A page that is only just loading asks for this edition to take over. Another open tab still needs the old one.
addEventListener("message", (e) => e.waitUntil((async () => {
  const tabs = (await clients.matchAll({ includeUncontrolled: true })).filter((tab) => tab.url.startsWith(registration.scope));
  if (tabs.length === 1) await skipWaiting();
  e.ports[0].postMessage(tabs.length === 1);
})()));

addEventListener("fetch", (e) => {
  const name = e.request.url.split(/[?#]/)[0].replace(registration.scope, "") || "index.html";
  if (!Object.hasOwn(files, name)) return;
  e.respondWith((async () => {
    const kept = await caches.match(name, { cacheName: edition });
    // Some hosts redirect index.html to its folder, and a page may not be loaded from a redirected answer.
    return kept ? new Response(kept.body, kept) : fetch(e.request);
  })());
});
