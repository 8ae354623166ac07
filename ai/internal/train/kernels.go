package main

import "math"

// kernels holds the inner loops of training. A matrix is stored row after row, and its width is a multiple of 32. A row
// is named by the index at which it starts.
type kernels struct {
	// gather adds to sum the given rows, each times its factor.
	gather func(sum, matrix []float32, starts []int32, factors []float32)
	// scatter adds the vector to each of the given rows, times that row's factor.
	scatter func(vector, matrix []float32, starts []int32, factors []float32)
	// project sets each product to the dot product of the vector and a row.
	project func(vector, matrix []float32, starts []int32, products []float32)
	// adam moves the weights against their gradients, and clears the gradients. The number of weights is a multiple of 8.
	adam func(weights, gradients, means, squares []float32, s *adamStep)
}

type adamStep struct{ meanGain, squareGain, rate, epsilon, keep, limit float32 }

var plainKernels = kernels{gatherPlain, scatterPlain, projectPlain, adamPlain}

func gatherPlain(sum, matrix []float32, starts []int32, factors []float32) {
	for k, start := range starts {
		for j := range sum {
			sum[j] += factors[k] * matrix[int(start)+j]
		}
	}
}

func scatterPlain(vector, matrix []float32, starts []int32, factors []float32) {
	for k, start := range starts {
		for j, x := range vector {
			matrix[int(start)+j] += factors[k] * x
		}
	}
}

func projectPlain(vector, matrix []float32, starts []int32, products []float32) {
	for k, start := range starts {
		products[k] = 0
		for j, x := range vector {
			products[k] += x * matrix[int(start)+j]
		}
	}
}

// floor keeps values that decay for long from becoming denormal numbers, which are slow.
const floor = 1e-15

func adamPlain(weights, gradients, means, squares []float32, s *adamStep) {
	for i, gradient := range gradients {
		gradient += floor
		means[i] += s.meanGain * (gradient - means[i])
		squares[i] += s.squareGain * (gradient*gradient - squares[i])
		step := s.rate * means[i] / (float32(math.Sqrt(float64(squares[i]))) + s.epsilon)
		weights[i], gradients[i] = min(max(weights[i]*s.keep-step, -s.limit), s.limit), 0
	}
}
