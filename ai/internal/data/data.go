// Package data has the trained files: the networks, and the built-in parts of tablebases. A desktop program carries
// them all. A browser fetches each when it is first asked for.
package data

// File is a name in the folder "files".
type File string
