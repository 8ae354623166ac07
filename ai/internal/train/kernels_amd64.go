//go:build !purego

package main

import "golang.org/x/sys/cpu"

var simd = func() kernels {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		return kernels{gatherAVX2, scatterAVX2, projectAVX2, adamAVX2}
	}
	return plainKernels
}()

func gatherAVX2(sum, matrix []float32, starts []int32, factors []float32)
func scatterAVX2(vector, matrix []float32, starts []int32, factors []float32)
func projectAVX2(vector, matrix []float32, starts []int32, products []float32)
func adamAVX2(weights, gradients, means, squares []float32, s *adamStep)
