// Package e2e tests the built program from outside: in a real window, and in a real browser.
package e2e
