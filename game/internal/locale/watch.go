package locale

// Watch tells whoever keeps worded text that the language has changed. Its zero value is ready to use.
type Watch struct{ last *Words }

// Changed reports whether the words are other than those of the last call.
func (w *Watch) Changed(now *Words) bool {
	changed := w.last != nil && w.last != now
	w.last = now
	return changed
}
