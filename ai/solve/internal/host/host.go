// Package host wraps the two things that the solver asks of the operating system: a disk's free space, and huge pages.
package host
