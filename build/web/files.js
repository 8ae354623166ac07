// Stores the game's files in IndexedDB, as texts by name. Each change is one transaction, so it happens wholly or not at all.
"use strict";

const merelsFiles = (() => {
  // Safari ends a background tab's connection with no event. Requests on it then fail, or are never answered. So work that
  // fails or hangs is done once more on a new connection, with more time in case the device is merely slow.
  // The limits count the ticks of a timer, so that a page which was busy or frozen is not taken for a dead connection.
  const tick = 500, firstLimit = 4, secondLimit = 30; // ms, ticks, ticks
  let connection; // the promise of a database
  let unresponsive = false; // While even a new connection hangs, the game should not wait long for each file.

  const connect = () => new Promise((resolve, reject) => {
    const request = indexedDB.open("merels", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  function disconnect(failed) {
    if (connection === failed) connection = undefined;
    failed.then((database) => database.close()).catch(() => {});
  }

  // attempt runs one transaction. The work returns a function that gives its result once the transaction is complete.
  function attempt(mode, work, limit) {
    const used = connection ??= connect();
    let timer, transaction, ticks = 0;
    return new Promise((resolve, reject) => {
      timer = setInterval(() => {
        if (++ticks === limit) reject(new DOMException("the browser's database does not answer", "TimeoutError"));
      }, tick);
      used.then((database) => {
        if (ticks >= limit) return;
        transaction = database.transaction("files", mode);
        const result = work(transaction.objectStore("files"));
        transaction.oncomplete = () => resolve(result());
        transaction.onabort = () => reject(transaction.error ?? new Error("the browser gave up the transaction"));
      }).catch(reject);
    }).catch((cause) => {
      try {
        transaction?.abort(); // This transaction must not take effect after a later transaction.
      } catch {} // The transaction has ended already.
      disconnect(used);
      throw cause;
    }).finally(() => clearInterval(timer));
  }

  // The first attempt may have taken effect with only its answer lost, so the work is told when it is being repeated.
  async function transact(mode, work) {
    try {
      const result = await attempt(mode, (files) => work(files, false), firstLimit).catch((cause) => {
        if (unresponsive || cause?.name === "QuotaExceededError") throw cause;
        return attempt(mode, (files) => work(files, true), secondLimit);
      });
      unresponsive = false;
      return result;
    } catch (cause) {
      unresponsive = cause?.name === "TimeoutError";
      throw cause;
    }
  }

  // ask runs a transaction of a single request.
  const ask = (mode, makeRequest) => transact(mode, (files) => {
    const request = makeRequest(files);
    return () => request.result;
  });

  // change reads a file and calls decide, which may write, all in one transaction. It returns what decide returned.
  const change = (name, decide) => transact("readwrite", (files, repeated) => {
    let decision;
    files.get(name).onsuccess = (e) => { decision = decide(files, e.target.result, repeated); };
    return () => decision;
  });

  // A browser may clear storage that is not persistent, and Safari does after a week away. Firefox asks the player for
  // permission, so persist is not called until there is a game to lose.
  let asked = false;
  async function persist() {
    asked = true;
    try {
      if (!await navigator.storage.persisted()) await navigator.storage.persist();
    } catch {} // there is no storage manager over plain HTTP
  }

  return {
    read: (name) => ask("readonly", (files) => files.get(name)),
    async write(name, text) {
      await ask("readwrite", (files) => files.put(text, name));
      if (!asked && name.startsWith("games/")) persist();
    },
    // replace returns false, and writes nothing, if another tab has changed the file.
    replace: (name, old, text) => change(name, (files, stored, repeated) => {
      if ((stored ?? "") !== old) return repeated && stored === text;
      files.put(text, name);
      return true;
    }),
    async move(from, to) {
      const moved = await change(from, (files, stored, repeated) => {
        if (stored === undefined) return repeated;
        files.put(stored, to);
        files.delete(from);
        return true;
      });
      if (!moved) throw new Error("there is no such file");
    },
    remove: (name) => ask("readwrite", (files) => files.delete(name)),
    // list returns the names as one text, which crosses into WebAssembly far faster than thousands of strings would.
    list: async (folder) => (await ask("readonly", (files) => files.getAllKeys()))
      .filter((name) => name.slice(0, Math.max(name.lastIndexOf("/"), 0)) === folder).join("\n"),
    // A lock lasts until its tab is closed. A page served over plain HTTP has no locks, and the promise is then rejected.
    claim: (name) => new Promise((resolve, reject) => {
      const key = "merels/" + name;
      // After a reload, the previous page may not have released its lock yet.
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
