// An edition is one build of the web app. This worker keeps each edition complete, in a cache of its own. The build
// fills in files and edition. Saved games are in IndexedDB, which the worker never touches.
//
// A browser changes to a new worker when it sees fit. So any worker serves any edition: a page that loads gets the
// newest edition, and then names it in each of its requests. offline.js deletes the old editions.
"use strict";

const files = "@FILES@"; // the hash of each file, by name
const edition = "@EDITION@";
const family = `merels ${registration.scope} `; // one host may have the game in several folders

const newestFirst = async () => (await caches.keys()).filter((name) => name.startsWith(family)).reverse();

// If any file is missing, or belongs to another edition, the installation fails and caches nothing.
addEventListener("install", (e) => e.waitUntil((async () => {
  const cacheName = family + edition;
  if ((await newestFirst())[0] !== cacheName) await caches.delete(cacheName); // a host may go back to an earlier edition
  const requests = Object.entries(files).map(([name, integrity]) => new Request(`${name}?edition=${edition}`, { integrity, cache: "no-cache" }));
  await (await caches.open(cacheName)).addAll(requests);
})()));

addEventListener("activate", (e) => e.waitUntil(clients.claim()));

async function findKept(url) {
  const wanted = url.searchParams.get("edition");
  for (const cacheName of wanted ? [family + wanted] : await newestFirst()) {
    const kept = await caches.match(registration.scope + fileName(url), { cacheName, ignoreSearch: true });
    // Some hosts redirect index.html to its folder, and a page may not be loaded from a redirected answer.
    if (kept) return new Response(kept.body, kept);
  }
}

const fileName = (url) => (url.origin + url.pathname).slice(registration.scope.length) || "index.html";

// isOutage recognises the answer of a proxy whose server is down, or of a host that is too busy.
const isOutage = (response) => response.status >= 500 || response.status === 408 || response.status === 429;

// isMerels recognises the page of any edition, and the message of a Merels server that has no web app.
const isMerels = async (response) => /name="merels-server"|^This Merels server/.test(await response.clone().text());

// foreignPage asks the host for the page. If another program has taken the address, as is common on localhost:8080,
// the worker unregisters and gives that program's answer. Merels registers it again when it is next loaded from here.
async function foreignPage(request) {
  const response = await fetch(request, { cache: "reload" });
  const mayLeadToFolder = response.type === "opaqueredirect" && new URL(request.url).pathname.endsWith("/index.html");
  if (mayLeadToFolder) return response;
  if (isOutage(response) || await isMerels(response)) return undefined;
  await registration.unregister();
  return response;
}

// hostFile asks the host for a file whose URL names no edition, such as an icon. Another program may have a file of that name.
async function hostFile(request) {
  const response = await fetch(request);
  return isOutage(response) ? undefined : response;
}

// A network that neither answers nor fails holds up offline play for this many ms. A later answer still unregisters the worker.
const hostPatience = 2000;

async function answer(e, url) {
  if (url.searchParams.has("edition")) return await findKept(url) ?? fetch(e.request);
  const isPage = e.request.mode === "navigate" && fileName(url) === "index.html";
  const fromHost = (isPage ? foreignPage(e.request) : hostFile(e.request)).catch(() => {});
  e.waitUntil(fromHost);
  const timeUp = new Promise((resolve) => setTimeout(resolve, hostPatience));
  return await Promise.race([fromHost, timeUp]) ?? await findKept(url) ?? fetch(e.request);
}

// Anything that is not a file of the game, such as healthz, goes to the network without the worker.
addEventListener("fetch", (e) => {
  if (e.request.method !== "GET" || !e.request.url.startsWith(registration.scope)) return;
  const url = new URL(e.request.url);
  if (url.searchParams.has("edition") || Object.hasOwn(files, fileName(url))) e.respondWith(answer(e, url));
});
