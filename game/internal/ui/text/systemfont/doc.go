// Package systemfont sets the text that the built-in fonts lack: on a desktop with the fonts that are installed, and in
// a browser by leaving it to the browser.
package systemfont
