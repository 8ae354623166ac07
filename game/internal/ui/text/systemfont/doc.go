// Package systemfont shapes and draws the characters that the built-in fonts lack. A desktop uses the installed fonts
// and HarfBuzz. A browser does the job itself, because the download has no room for a shaper or for more fonts.
package systemfont
