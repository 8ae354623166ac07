// Package host is what the solver asks of the operating system: the free space of a disk, and huge pages.
package host
