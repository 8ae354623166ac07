//go:build !purego

package kernel

import "github.com/klauspost/cpuid/v2"

// Best returns the fastest kernels for this processor.
func Best() Set {
	const zen3 = 0x19 // Earlier AMD processors have the instructions, but run them more slowly than look-up tables.
	if cpu := cpuid.CPU; !cpu.Supports(cpuid.BMI1, cpuid.BMI2, cpuid.POPCNT) || cpu.VendorID != cpuid.Intel && cpu.Family < zen3 {
		return Plain()
	}
	return Set{locateBMI2, listBMI2, columnsBMI2, spreadBMI2, addRanksBMI2, flipBMI2, unpackBMI2, packBMI2}
}

//go:noescape
func locateBMI2(indexes, opponents []uint32, r *Target)

//go:noescape
func listBMI2(out []uint32, cells []uint64, columns []uint32, free uint32) (count int)

//go:noescape
func columnsBMI2(columns, sets []uint32, free uint32, r *Ranker)

//go:noescape
func spreadBMI2(out, sets []uint32, free, fixed uint32)

//go:noescape
func addRanksBMI2(indexes, sets, frees []uint32, r *Ranker)

//go:noescape
func flipBMI2(out, sets, edges []uint32, ends *[32]uint32) (count int)

//go:noescape
func unpackBMI2(cube, packed []uint64, chunks []Chunk)

//go:noescape
func packBMI2(packed, cube []uint64, chunks []Chunk)
