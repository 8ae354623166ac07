// Measures and draws the text that the game's own fonts lack, with the browser's fonts.
"use strict";

var merelsText = (() => {
  const canvas = document.createElement("canvas"), pen = canvas.getContext("2d", { willReadFrequently: true });

  function choose(bold, size, rightToLeft) {
    pen.font = `${bold ? 600 : 400} ${size}px system-ui, sans-serif`;
    pen.direction = rightToLeft ? "rtl" : "ltr";
    pen.textAlign = "left";
  }

  return {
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
