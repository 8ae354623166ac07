//go:build !amd64 || purego

package main

var simd = plainKernels
