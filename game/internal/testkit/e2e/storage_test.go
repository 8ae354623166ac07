//go:build !js

package e2e

import (
	"context"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// spoilConnections gives the page spoil(how), which breaks each connection that is open, and sends no event about it.
const spoilConnections = `{
	const transaction = IDBDatabase.prototype.transaction, connections = new Set();
	IDBDatabase.prototype.transaction = function (...args) {
		connections.add(this);
		return transaction.apply(this, args);
	};
	const silentStore = { get: () => ({}), put: () => ({}), delete: () => ({}), getAllKeys: () => ({}) };
	const ways = {
		close: (database) => database.close(),
		hang: (database) => { database.transaction = () => ({ objectStore: () => silentStore, abort() {} }); },
	};
	window.spoil = (how) => String(connections.forEach(ways[how]));
}`

func testDyingConnection(browser context.Context, t *testing.T, url string) {
	b := openTab(browser, t, url, spoilConnections+watchErrors)
	b.begin("Ann", "Bob", "a1")
	playAfter := func(script, move string) {
		t.Helper()
		b.evaluate(script)
		b.do(chromedp.KeyEvent(move + "\r"))
		eventually(t, "a save after "+script, func() bool {
			if news := b.news(); strings.Contains(news, "cannot save") {
				t.Fatalf("after %s it says: %s", script, news)
			}
			games := b.games()
			return len(games) == 1 && strings.Contains(games[0], move+" *")
		})
	}
	playAfter(`spoil("close")`, "g7")
	playAfter(`spoil("hang")`, "d2")
	b.hasNoErrors()

	b.evaluate(`String(IDBObjectStore.prototype.put = () => { throw new DOMException("the disk is broken", "UnknownError") })`)
	b.do(chromedp.KeyEvent("f6\r"))
	b.says("news", "the disk is broken")
	if news := b.news(); strings.Contains(news, "room") {
		t.Errorf("it blames lack of room: %s", news)
	}
	b.evaluate(`String(IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") })`)
	b.do(chromedp.KeyEvent("b4\r"))
	b.says("news", "no room left")
}
