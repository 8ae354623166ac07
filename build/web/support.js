// Tells the player why the game cannot run, and first of all whether the browser is too old. The oldest browsers
// must be able to parse this file, so it keeps to ECMAScript 5.
"use strict";

var merelsSupport = (function () {
  var language = /^de\b/.test(navigator.language) ? "de" : "en";

  // These messages are here because the game, which has all the other messages, cannot start.
  var problems = {
    en: {
      old: "This browser is too old for Merels. Update it, or use another: Merels needs Safari 16 (iOS 16), Chrome or Edge 103, Firefox 102, or later.",
      wasm: "Merels needs WebAssembly, which is turned off in this browser. Allow it for this site, for example in the settings of Lockdown Mode, or use another browser.",
      webgl: "Merels needs WebGL 2, which this browser does not offer. Turn on graphics acceleration, or use a current browser.",
      load: "Merels could not be loaded. Check your connection, and reload the page.",
      start: "Merels could not start in this browser. Close other tabs and reload the page, or use another browser.",
      stopped: "Merels has stopped. Your game is saved: reload the page to play on."
    },
    de: {
      old: "Dieser Browser ist zu alt für Merels. Aktualisiere ihn, oder nimm einen anderen: Merels braucht mindestens Safari 16 (iOS 16), Chrome oder Edge 103 oder Firefox 102.",
      wasm: "Merels braucht WebAssembly, und das ist in diesem Browser abgeschaltet. Erlaube es für diese Seite, etwa in den Einstellungen des Blockierungsmodus, oder nimm einen anderen Browser.",
      webgl: "Merels braucht WebGL 2, und dieser Browser bietet es nicht an. Schalte die Grafikbeschleunigung ein, oder nimm einen aktuellen Browser.",
      load: "Merels konnte nicht geladen werden. Prüfe die Verbindung, und lade die Seite neu.",
      start: "Merels konnte in diesem Browser nicht starten. Schließe andere Tabs und lade die Seite neu, oder nimm einen anderen Browser.",
      stopped: "Merels wurde beendet. Deine Partie ist gespeichert: Lade die Seite neu, um weiterzuspielen."
    }
  }[language];

  // fail covers the page with one of the problems, and with the browser's own words for its cause if there are any.
  function fail(problem, cause) {
    var text = document.getElementById("problem");
    document.getElementById("cover").removeAttribute("hidden");
    document.getElementById("progress").setAttribute("hidden", "");
    text.removeAttribute("hidden");
    text.lang = language;
    text.textContent = problems[problem] + (cause ? " (" + (cause.message || cause) + ")" : "");
  }

  // hasFunctions tests the newest functions that the scripts and Ebitengine need. The page's security policy gives no way
  // to test syntax, but AbortSignal.timeout is newer than any syntax in the other scripts, so it stands in for that test.
  function hasFunctions() {
    return Boolean(window.AbortSignal && AbortSignal.timeout && window.TransformStream && ReadableStream.prototype.pipeThrough &&
      window.HTMLDialogElement && window.ResizeObserver && window.PointerEvent && Blob.prototype.arrayBuffer && Promise.allSettled);
  }

  // runsGoWasm tries a module with the newer instructions that Go emits. It also fails in Safari 15, which does not
  // know the security policy's 'wasm-unsafe-eval', and so refuses every module.
  function runsGoWasm() {
    var module = [
      0, 97, 115, 109, 1, 0, 0, 0, // the header
      1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 5, 3, 1, 0, 0, // one function and one memory
      10, 19, 1, 17, 0, // the start of the code
      67, 0, 0, 0, 0, 252, 0, // i32.trunc_sat_f32_s
      192, // i32.extend8_s
      65, 0, 65, 0, 252, 11, 0, // memory.fill
      11
    ];
    try {
      return Boolean(new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(module))) && WebAssembly.compileStreaming);
    } catch (refusal) {
      return false;
    }
  }

  function findProblem() {
    if (!hasFunctions()) return "old";
    if (!window.WebAssembly) return "wasm";
    if (!runsGoWasm()) return "old";
    return document.createElement("canvas").getContext("webgl2") ? "" : "webgl";
  }

  var problem = findProblem();
  if (problem) fail(problem);
  return { supported: !problem, fail: fail };
})();
