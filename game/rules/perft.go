package rules

// Perft counts the sequences of depth moves from p. Repetition and the quiet limits do not cut a sequence short.
func (p Position) Perft(depth int) uint64 { return p.perft(depth, make([]Move, 0, 4096)) }

func (p Position) perft(depth int, spare []Move) uint64 {
	if depth <= 0 {
		return 1
	}
	moves := p.AppendMoves(spare)
	if depth == 1 {
		return uint64(len(moves))
	}
	var count uint64
	for _, m := range moves {
		count += p.After(m).perft(depth-1, moves[len(moves):])
	}
	return count
}
