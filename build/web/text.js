// Measures and draws the text that the game's own fonts lack, with the browser's fonts and its Unicode tables.
"use strict";

var merelsText = (() => {
  const canvas = document.createElement("canvas"), pen = canvas.getContext("2d", { willReadFrequently: true });
  const segmenter = Intl.Segmenter && new Intl.Segmenter();
  // Firefox before 125 has no segmenter. This keeps marks, flags and joined emoji whole.
  const roughCluster = /\p{RI}{2}|[^](?:[\p{M}\p{EMod}\u200c\u{e0020}-\u{e007f}]|\u200d\p{ExtPict}?)*/gu;

  function choose(bold, size, rightToLeft) {
    pen.font = `${bold ? 600 : 400} ${size}px system-ui, sans-serif`;
    pen.direction = rightToLeft ? "rtl" : "ltr";
    pen.textAlign = "left";
  }

  return {
    // clusterStarts has a byte for each code point, which is 1 where a grapheme cluster starts.
    clusterStarts(text) {
      const clusters = segmenter ? Array.from(segmenter.segment(text), (found) => found.segment) : text.match(roughCluster);
      return Uint8Array.from(clusters.flatMap((cluster) => Array.from(cluster, (_, i) => i === 0)));
    },
    // width is in ems.
    width(text, bold, rightToLeft) {
      const size = 64;
      choose(bold, size, rightToLeft);
      return pen.measureText(text).width / size;
    },
    // draw returns the pixels of a picture, as RGBA that is not premultiplied.
    draw(text, bold, rightToLeft, size, colour, x, y, room, width, height) {
      Object.assign(canvas, { width, height });
      choose(bold, size, rightToLeft);
      pen.fillStyle = colour;
      pen.fillText(text, x, y, room); // some fonts are wider at small sizes than they measure
      return pen.getImageData(0, 0, width, height).data;
    },
  };
})();
