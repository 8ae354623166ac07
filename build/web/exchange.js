// Texts and files, in and out: the clipboard, drops, the file picker, downloads, and a game in the page's address.
"use strict";

var merelsExchange = (() => {
  let give, mostBytes;
  const address = () => location.href.split("#")[0];
  const giveText = (text) => give("", new TextEncoder().encode(text.slice(0, mostBytes)));

  // All are read before any is given, so that they reach the game in one frame, as one import.
  async function giveFiles(files) {
    const read = async (file) => [file.name, await file.slice(0, mostBytes).arrayBuffer().then((data) => new Uint8Array(data), String)];
    for (const [name, contents] of await Promise.all([...files].map(read))) give(name, contents);
  }

  function giveTransfer(transfer) {
    if (transfer.files.length > 0) giveFiles(transfer.files);
    else giveText(transfer.getData("text/plain"));
  }

  // The fragment goes at once, so that a reload does not take the game back to where the link left it.
  function followLink() {
    if (!location.hash.startsWith("#merels=")) return;
    giveText(location.hash);
    history.replaceState(null, "", address());
  }

  return {
    address,
    // hear is given a name or "", and bytes or the reason why there are none.
    listen(limit, hear) {
      [mostBytes, give] = [limit, hear];
      const take = (type, handler) => addEventListener(type, (e) => { e.preventDefault(); handler(e); });
      take("paste", (e) => giveTransfer(e.clipboardData));
      take("dragover", () => {});
      take("drop", (e) => giveTransfer(e.dataTransfer));
      take("hashchange", followLink);
      followLink();
    },
    pick() {
      const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
      picker.onchange = () => giveFiles(picker.files);
      picker.click();
    },
    // A page has no clipboard over plain HTTP, or without the user's leave. The browser's own dialog always has.
    async paste() {
      try {
        giveText(await navigator.clipboard.readText());
      } catch {
        const typed = prompt("Merels");
        if (typed !== null) giveText(typed);
      }
    },
    // copy gives why the clipboard refused, or "".
    async copy(text) {
      try {
        await navigator.clipboard.writeText(text);
        return "";
      } catch (cause) {
        prompt("Merels", text);
        return navigator.clipboard ? String(cause?.message || cause) : "the page is not served over HTTPS";
      }
    },
    save(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(URL.revokeObjectURL, 60000, href);
    },
  };
})();
