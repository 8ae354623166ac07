package locale

// Watch detects a change of language, for code that keeps translated text. Its zero value is ready to use.
type Watch struct{ last *Words }

// Changed reports whether the words differ from the words of the previous call.
func (w *Watch) Changed(now *Words) bool {
	changed := w.last != nil && w.last != now
	w.last = now
	return changed
}
