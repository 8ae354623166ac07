// Fetches a rule set's data for the engine, or the puzzles for the page, and caches them for offline play. The build fills in dataFiles.
"use strict";

const dataFiles = "@FILES@"; // the hash of each file, by name
const fetchLimit = 120_000; // ms; a fetch that has stalled must end before it is tried again

// merelsFetchData returns a file's bytes, or null. It works even where the browser has no cache.
async function merelsFetchData(name) {
  const integrity = dataFiles[name];
  if (!integrity) return null;
  const file = new URL(`data/${name}`, location).href, address = `${file}?${encodeURIComponent(integrity)}`;
  const cache = await self.caches?.open(`merels-data ${new URL(".", location)}`).catch(() => {});
  try {
    let response = await cache?.match(address).catch(() => {});
    if (!response) {
      response = await fetch(address, { integrity, signal: AbortSignal.timeout(fetchLimit) });
      const copy = response.clone();
      cache?.delete(file, { ignoreSearch: true }).then(() => cache.put(address, copy)).catch(() => {});
    }
    return new Uint8Array(await response.arrayBuffer());
  } catch {
    return null;
  }
}
