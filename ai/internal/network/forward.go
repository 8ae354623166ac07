package network

import "encoding/binary"

func forwardPlain(first [][Width]uint8, rows []uint16, head *Head) int32 {
	var wide [Width]uint8
	sumRows(&wide, first, rows)
	second := layer(wide[:], head.Second[:], head.SecondBias)
	third := layer(second[:], head.Third[:], head.ThirdBias)
	sum := head.LastBias
	for i, neuron := range third {
		sum += int32(neuron) * head.Last[i]
	}
	return sum
}

// sumRows adds four columns with each addition, as the 16-bit lanes of a word.
func sumRows(neurons *[Width]uint8, first [][Width]uint8, rows []uint16) {
	const lanes = 0x00ff00ff00ff00ff
	for at := 0; at < Width; at += 16 {
		var even, odd, nextEven, nextOdd uint64
		for _, row := range rows {
			part := (*[16]uint8)(first[row][at:])
			word, next := binary.LittleEndian.Uint64(part[:]), binary.LittleEndian.Uint64(part[8:])
			even, odd = even+word&lanes, odd+word>>8&lanes
			nextEven, nextOdd = nextEven+next&lanes, nextOdd+next>>8&lanes
		}
		for i, sums := range [...]uint64{even, odd, nextEven, nextOdd} {
			for lane := range 4 {
				neurons[at+i/2*8+i%2+2*lane] = activate(int32(uint16(sums>>(16*lane))) - int32(len(rows))*RowZero)
			}
		}
	}
}

func layer(inputs []uint8, weights [][Hidden][4]int8, sums [Hidden]int32) (neurons [Hidden]uint8) {
	for i, input := range inputs {
		if input != 0 { // Most inputs are 0.
			group, within := &weights[i/4], i&3
			for j := 0; j < Hidden; j += 4 {
				sums[j] += int32(input) * int32(group[j][within])
				sums[j+1] += int32(input) * int32(group[j+1][within])
				sums[j+2] += int32(input) * int32(group[j+2][within])
				sums[j+3] += int32(input) * int32(group[j+3][within])
			}
		}
	}
	for j, sum := range &sums {
		neurons[j] = activate(sum >> OneShift)
	}
	return neurons
}

func activate(sum int32) uint8 { return uint8(min(max(sum, 0), MaxValue)) }
