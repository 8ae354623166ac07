package scan

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
)

// columns is what a table's header says of the rows below it.
type columns struct {
	delimiter rune
	classes   []wordClass
}

func (c columns) class(column int) wordClass {
	if column < len(c.classes) {
		return c.classes[column]
	}
	return 0
}

var (
	integerCellPattern = regexp.MustCompile(`^[\s*_>]*(\d{1,5})(?:[.)]|[.,]0)?[\s*_]*$`)
	ruleLinePattern    = regexp.MustCompile(`^[-+=|:\s─-╿]+$`)
)

// scanRow takes a line of a spreadsheet or of a Markdown table, and reports whether it was one.
func (s *scanner) scanRow(line string) bool {
	if s.columns.delimiter != 0 && ruleLinePattern.MatchString(line) {
		return true
	}
	for _, delimiter := range "\t|│;," {
		if !strings.ContainsRune(line, delimiter) {
			continue
		}
		cells := splitCells(line, delimiter)
		switch header, isHeader := readHeader(cells); {
		case isHeader && s.nextLineHas(delimiter, len(line)):
			s.columns = columns{delimiter, header}
			s.add(Token{Kind: Filler, Text: line})
			return true
		case delimiter == s.columns.delimiter && s.scanGameRow(cells):
			return true
		case delimiter == s.columns.delimiter && s.scanCells(cells, s.columns):
			return true
		case startsWithInteger(cells) && s.scanCells(cells, columns{}):
			return true
		}
	}
	if s.columns.delimiter != 0 && !strings.ContainsRune(line, s.columns.delimiter) {
		s.columns = columns{}
	}
	return false
}

// nextLineHas keeps a sentence such as "Black offered a draw, White declined" from being a header.
func (s *scanner) nextLineHas(delimiter rune, after int) bool {
	next, _, _ := strings.Cut(strings.TrimSpace(Prefix(s.rest[after:], 1024)), "\n")
	return strings.ContainsRune(next, delimiter) || ruleLinePattern.MatchString(next)
}

// scanGameRow takes a row that has a whole game in one cell, and reports whether it was one.
func (s *scanner) scanGameRow(cells []string) bool {
	const fewestMoves = 4
	at := slices.IndexFunc(cells, func(cell string) bool { return countMoves(Cell(cell)) >= fewestMoves })
	if at < 0 || s.columns.class(at).Is(noteColumn|SideWord) {
		return false
	}
	s.add(Token{Kind: Aside, Title: true})
	var notes []Token
	for i, cell := range cells {
		switch side, text := s.columns.class(i).side(), strings.TrimSpace(cell); {
		case i == at || text == "":
		case side != "":
			s.add(Token{Kind: Tag, Text: strings.ToUpper(side[:1]) + side[1:], Value: text})
		default:
			notes = append(notes, Token{Kind: Aside, Text: text, Gap: ", "})
		}
	}
	for _, t := range append(Cell(cells[at]), notes...) {
		s.gap = cmp.Or(t.Gap, " ")
		if t.Kind == Point || t.Kind == Filler {
			s.gap = t.Gap
		}
		s.add(t)
	}
	return true
}

// countMoves counts the points that only spaces part from another, or from a number.
func countMoves(tokens []Token) (moves int) {
	for i, t := range tokens {
		if t.Kind == Point && (i == 0 || t.Gap != "" && strings.Trim(t.Gap, " ,") == "" && tokens[i-1].Kind != Filler && tokens[i-1].Kind != Prose) {
			moves++
		}
	}
	return moves
}

func splitCells(line string, delimiter rune) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = delimiter, true, delimiter != '\t'
	cells, _ := reader.Read() // lazy quotes leave nothing to fail
	return cells
}

func startsWithInteger(cells []string) bool {
	first := slices.IndexFunc(cells, func(cell string) bool { return strings.Trim(cell, " >") != "" })
	return first >= 0 && integerCellPattern.MatchString(cells[first]) && !strings.HasSuffix(cells[first], ".")
}

func readHeader(cells []string) (classes []wordClass, isHeader bool) {
	known := 0
	for _, cell := range cells {
		name := strings.Trim(Fold(cell), " *_.>")
		if strings.ContainsAny(name, "{};") || strings.HasPrefix(name, "(") || strings.HasPrefix(name, "[") || Count(Cell(name), Point) > 0 {
			return nil, false
		}
		var class wordClass
		for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return strings.ContainsRune(" _.-'’?()", r) }) {
			if len(word) > 1 || word == "#" {
				class |= Vocabulary[word]
			}
		}
		if class.Is(fillerWord|numberColumn|noteColumn|otherColumn) && strings.Count(name, " ") < 4 {
			known++
		}
		classes = append(classes, class)
	}
	return classes, known >= 2
}

// scanCells adds a row's number and moves, and then the rest of it as remarks. A row with no point is not taken.
func (s *scanner) scanCells(cells []string, header columns) bool {
	var moves, notes []Token
	number, numberClass, ended, side := "", wordClass(0), false, ""
	for i, cell := range cells {
		class, tokens := header.class(i), Cell(cell)
		integer := integerCellPattern.FindStringSubmatch(cell)
		isNote := class.Is(noteColumn) || Count(tokens, Point) == 0 || ended && Count(tokens, Prose) > 0
		switch {
		case integer != nil && len(moves) > 0 && class.Is(numberColumn): // the sheet has a second block of columns
			moves = append(moves, Token{Kind: Number, Text: integer[1], Value: integer[1], Gap: " "})
		case integer != nil && len(moves) == 0:
			if !numberClass.Is(numberColumn) && (number == "" || header.classes == nil || class.Is(numberColumn)) {
				number, numberClass = integer[1], class
			}
		case len(tokens) == Count(tokens, Filler):
			ended = ended || len(tokens) == 0 && len(moves) > 0
			moves = append(moves, sideOf(tokens)...)
			if len(tokens) == 1 && tokens[0].Class.Is(takeWord) && tokens[0].Value != "mill" && Count(moves, Point) == 0 {
				moves = append(moves, Token{Kind: Filler, Value: "x", Class: takeWord}) // the row is a take
			}
		case isNote:
			notes = append(notes, Token{Kind: Aside, Text: strings.TrimSpace(cell), Gap: ", "})
		default:
			if own := class.side(); own != side && class&SideWord != SideWord && own != "" {
				s.swapped = s.swapped || own == "white" && side == "black" && Count(moves, Number) == 0
				side, moves = own, append(moves, Token{Kind: Filler, Class: class & SideWord, Value: own})
			}
			if class.Is(takeWord) {
				moves = append(moves, Token{Kind: Filler, Value: "takes", Class: takeWord})
			}
			tokens[0].Gap = " "
			moves = append(moves, tokens...)
		}
	}
	if Count(moves, Point) == 0 {
		return false
	}
	wholeGame := Count(moves, Point) > 2*LongPhrase && Count(moves, Number) == 0 // so the number is the game's
	if number != "" && !wholeGame {
		s.add(Token{Kind: Number, Text: number, Value: number})
	}
	for _, t := range append(moves, notes...) {
		t.InTable, s.gap = true, t.Gap
		s.add(t)
	}
	return true
}

// sideOf keeps a cell that names the player of the next move.
func sideOf(cell []Token) []Token {
	if len(cell) == 1 && cell[0].Class.Is(SideWord) {
		cell[0].Gap = " "
		return cell
	}
	return nil
}

// Cell returns the tokens of a short text, before its phrases are made out.
func Cell(text string) []Token {
	var tokens []Token
	for s := (scanner{rest: text, inCell: true}); s.rest != ""; {
		line, err := s.nextLine()
		if err != nil {
			return []Token{{Kind: Prose, Text: text}}
		}
		tokens = append(tokens, line...)
	}
	return tokens
}
