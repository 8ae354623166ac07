// The game's files, as texts by name in IndexedDB. Each change is one transaction, and so whole or not at all.
"use strict";

const merelsFiles = (() => {
  let database;

  function open() {
    database ??= new Promise((resolve, reject) => {
      const request = indexedDB.open("merels", 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      request.onsuccess = () => {
        request.result.onclose = () => { database = undefined; };
        resolve(request.result);
      };
      request.onerror = () => reject(request.error);
    });
    return database;
  }

  async function transact(mode, work) {
    const transaction = (await open()).transaction("files", mode);
    const request = work(transaction.objectStore("files"));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error ?? new Error("there is no such file"));
    });
  }

  // A browser may clear what is not persistent, and Safari does after a week away. Firefox asks the player about it,
  // so this waits until there is a game to lose.
  let asked = false;
  async function persist() {
    asked = true;
    try {
      if (!await navigator.storage.persisted()) await navigator.storage.persist();
    } catch {} // there is no storage manager over plain HTTP
  }

  return {
    read: (name) => transact("readonly", (files) => files.get(name)),
    async write(name, text) {
      await transact("readwrite", (files) => files.put(text, name));
      if (!asked && name.startsWith("games/")) persist();
    },
    move: (from, to) => transact("readwrite", (files) => {
      const request = files.get(from);
      request.onsuccess = () => {
        if (request.result === undefined) return files.transaction.abort();
        files.put(request.result, to);
        files.delete(from);
      };
      return request;
    }),
    remove: (name) => transact("readwrite", (files) => files.delete(name)),
    // The names come as one text, which crosses into the game far faster than thousands would.
    list: async (folder) => (await transact("readonly", (files) => files.getAllKeys()))
      .filter((name) => name.slice(0, Math.max(name.lastIndexOf("/"), 0)) === folder).join("\n"),
    // A lock lasts until its tab is closed. A page served over plain HTTP has none, and the promise fails.
    claim: (name) => new Promise((resolve, reject) => {
      const key = "merels/" + name;
      // After a reload, the page before this one may not have let go of its lock yet.
      const patience = sessionStorage.getItem(key) ? { signal: AbortSignal.timeout(2000) } : { ifAvailable: true };
      navigator.locks.request(key, patience, (lock) => {
        resolve(lock !== null);
        if (lock === null) return;
        sessionStorage.setItem(key, "held");
        return new Promise(() => {});
      }).catch((cause) => {
        sessionStorage.removeItem(key);
        patience.signal?.aborted ? resolve(false) : reject(cause);
      });
    }),
  };
})();
