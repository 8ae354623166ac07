// The page's side of live games. It touches the network only when the game dials.
"use strict";

var merelsLive = (() => {
  // A server writes "live" here, and then the names of its solved tables.
  const offers = document.querySelector('meta[name="merels-server"]').content;

  // An invitation outlives a reload until it has been answered.
  const key = "merels/invitation";
  const storage = (use) => { try { return use(sessionStorage); } catch { return null; } };

  return {
    offers,
    invitation() {
      if (!location.hash.startsWith("#live=")) return storage((s) => s.getItem(key));
      const link = location.href;
      storage((s) => s.setItem(key, link));
      history.replaceState(null, "", link.split("#")[0]);
      return link;
    },
    answered: () => storage((s) => s.removeItem(key)),
    // mark shows on a hidden tab that it has news.
    mark(on) { document.title = on ? "● Merels" : "Merels"; },
    // dial gives hear each message, and at last null.
    dial(address, hear) {
      const unsent = [];
      let socket;
      try {
        socket = new WebSocket(address);
        socket.onopen = () => unsent.splice(0).forEach((text) => socket.send(text));
        socket.onmessage = ({ data }) => typeof data === "string" && hear(data);
        socket.onclose = () => hear(null);
      } catch {
        setTimeout(hear, 0, null);
      }
      return {
        send: (text) => socket?.readyState === WebSocket.OPEN ? socket.send(text) : unsent.push(text),
        close: () => socket?.close(),
      };
    },
  };
})();
