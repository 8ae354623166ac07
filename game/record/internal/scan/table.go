package scan

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
)

// table holds what a table's header says about the rows below it. A table with no header is read like any other lines.
type table struct {
	delimiter rune
	columns   []wordClass
	swapped   bool // a row has had Black's move before White's
}

func (t *table) class(column int) wordClass {
	if column >= 0 && column < len(t.columns) {
		return t.columns[column]
	}
	return 0
}

var (
	integerCellPattern = regexp.MustCompile(`^[\s*_>]*(\d{1,5})(?:[.)]|[.,]0)?[\s*_]*$`)
	ruleLinePattern    = regexp.MustCompile(`^[-+=|:>\s─-╿]+$`)
)

// scanRow scans a line of a spreadsheet or of a Markdown table, and reports whether the line was such a row.
func (s *Scanner) scanRow(line string) bool {
	if s.table.delimiter != 0 && ruleLinePattern.MatchString(line) {
		return true
	}
	for _, delimiter := range "\t|│;," {
		if !strings.ContainsRune(line, delimiter) {
			continue
		}
		cells := splitCells(line, delimiter)
		if columns, isHeader := readHeader(cells); isHeader && s.nextLineHas(delimiter, len(line)) {
			s.table = table{delimiter: delimiter, columns: columns}
			header := Token{Kind: Filler, Text: line, NamesGame: namesGame(columns)}
			if !header.NamesGame {
				header.Kind = Aside
			}
			s.add(header)
			return true
		}
		if delimiter == s.table.delimiter && (s.scanGameRow(cells) || s.scanMoveRow(cells)) {
			return true
		}
	}
	if !strings.ContainsRune(line, s.table.delimiter) {
		s.table = table{}
	}
	return false
}

// nextLineHas keeps a sentence such as "Black offered a draw, White declined" from being a header.
func (s *Scanner) nextLineHas(delimiter rune, after int) bool {
	next, _, _ := strings.Cut(strings.TrimSpace(prefix(s.rest[after:], 1024)), "\n")
	return strings.ContainsRune(next, delimiter) || ruleLinePattern.MatchString(next)
}

func splitCells(line string, delimiter rune) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = delimiter, true, delimiter != '\t'
	cells, _ := reader.Read() // lazy quotes leave nothing to fail
	return cells
}

// readHeader returns the class of each column. A header has no points, and at least two short names that are known.
func readHeader(cells []string) (columns []wordClass, isHeader bool) {
	known := 0
	for _, cell := range cells {
		name := strings.Trim(Fold(cell), " *_.>")
		if strings.ContainsAny(name, "{};") || strings.IndexAny(name, "([") == 0 || Has(words(name), Point) {
			return nil, false
		}
		var class wordClass
		for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return strings.ContainsRune(" _.-'’?()", r) }) {
			if len(word) > 1 || word == "#" {
				class |= vocabulary[word]
			}
		}
		if class.is(fillerWord|numberColumn|noteColumn|otherColumn) && strings.Count(name, " ") < 4 {
			known++
		}
		columns = append(columns, class)
	}
	return columns, known >= 2
}

func namesGame(columns []wordClass) bool {
	var all wordClass
	for _, class := range columns {
		all |= class
	}
	return all.is(gameWord) || all&sideWord == sideWord
}

// note returns a cell as a comment.
func note(cell string) Token {
	return Token{Kind: Comment, Text: " " + strings.TrimSpace(cell), Value: strings.TrimSpace(cell), Gap: ","}
}

func (s *Scanner) addAll(tokens []Token) {
	for _, t := range tokens {
		s.gap = t.Gap
		s.add(t)
	}
}

// scanGameRow scans a row that has a whole game in one cell, and reports whether the row has such a cell.
func (s *Scanner) scanGameRow(cells []string) bool {
	const fewestPoints = 4
	at := slices.IndexFunc(cells, func(cell string) bool {
		tokens := words(cell)
		return Count(tokens, Point) >= fewestPoints && !Has(tokens, Prose) && len(strings.Fields(cell)) >= fewestPoints
	})
	if at < 0 || s.table.class(at).is(noteColumn|sideWord) {
		return false
	}
	s.add(Token{Kind: Filler, Title: true, NamesGame: namesGame(s.table.columns)})
	var notes []Token
	for i, cell := range cells {
		switch side, text := s.table.class(i).side(), strings.TrimSpace(cell); {
		case i == at || text == "":
		case side != "":
			s.add(Token{Kind: Tag, Text: strings.ToUpper(side[:1]) + side[1:], Value: text})
		default:
			notes = append(notes, note(text))
		}
	}
	s.addAll(append(words(cells[at]), notes...))
	return true
}

// scanMoveRow adds a row's number and moves, and then its other cells as comments. It returns false if the row has no point.
func (s *Scanner) scanMoveRow(cells []string) bool {
	var moves, notes []Token
	number, side := s.table.numberColumn(cells), ""
	for i, cell := range cells {
		class, tokens := s.table.class(i), words(cell)
		switch integer := integerCellPattern.FindStringSubmatch(Fold(cell)); {
		case i == number:
			moves = slices.Insert(moves, 0, Token{Kind: Number, Text: integer[1], Value: integer[1]})
		case integer != nil && class.is(numberColumn) && class == s.table.class(number): // a second block of columns
			moves, side = append(moves, Token{Kind: Number, Text: integer[1], Value: integer[1], Gap: " "}), ""
		case len(tokens) == Count(tokens, Filler):
			moves = addLabel(moves, tokens)
		case class.is(noteColumn) || !Has(tokens, Point):
			notes = append(notes, note(cell))
		default:
			s.table.swapped = s.table.swapped || side == "black" && class.side() == "white"
			side = cmp.Or(class.side(), side)
			tokens[0].Gap = " "
			moves = append(append(moves, Token{Kind: Filler, class: class&(sideWord|takeWord) | leadWord}), tokens...)
		}
	}
	if !Has(moves, Point) {
		return false
	}
	s.addAll(append(moves, notes...))
	return true
}

// numberColumn returns the cell that numbers a row: the first whole number under a header such as "No", or else the
// first before any move. It returns -1 if there is none.
func (t *table) numberColumn(cells []string) int {
	for i, cell := range cells {
		if t.class(i).is(numberColumn) && integerCellPattern.MatchString(Fold(cell)) {
			return i
		}
	}
	for i, cell := range cells {
		if integerCellPattern.MatchString(Fold(cell)) {
			return i
		}
		if Has(words(cell), Point) {
			break
		}
	}
	return -1
}

// addLabel adds a cell that names the side of the row's move, or that marks the row as a take.
func addLabel(moves, cell []Token) []Token {
	if len(cell) != 1 {
		return moves
	}
	first := Index(moves, Point)
	switch label := cell[0]; {
	case label.NamesSide() && first >= 0:
		return slices.Insert(moves, first, label)
	case label.NamesSide():
		return append(moves, label)
	case label.class.is(takeWord) && label.Value != "mill" && first < 0:
		return append(moves, Token{Kind: Filler, Value: "x", class: takeWord})
	}
	return moves
}
