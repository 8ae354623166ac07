package scan

import (
	"slices"
	"strings"
)

// wordClass is what a word means beside a move. Any other word is prose. The lists have English, German, Dutch,
// French, Spanish and Hungarian, and need not be complete: a game's numbers make up for a word that is missing.
type wordClass uint32

// The classes.
const (
	whiteWord   wordClass = 1 << iota
	blackWord             // whiteWord and blackWord say who made a move
	nameWord              // a player's name, which no list can have
	leadWord              // may stand before a move or its number
	takeWord              // may stand before or after a man that is taken
	subjectWord           // makes the move before it the subject of a remark
	titleWord             // with a number, starts another game
	gameWord              // in a title or a header, shows that the text is about a game
	replyWord             // announces the next move of a game by mail
	numberColumn
	noteColumn
	otherColumn
	winWord
	lossWord
	drawWord
	timeWord
	idleWord   // may stand in the statement of a result
	clauseWord // starts the explanation of a result

	sideWord   = whiteWord | blackWord
	fillerWord = sideWord | leadWord | takeWord
)

// vocabulary has the class of each folded word.
//
//nolint:misspell // it has several languages
var vocabulary = classify(map[wordClass]string{
	whiteWord: "white w wh light weiß weiss weiße wit blanc blancs blancas blanco fehér világos",
	blackWord: "black b bl dark schwarz s schwarze zwart z noir noirs n negras negro fekete sötét",
	leadWord: "move moves turn ply round no nr src dst source target destination from to on at and then place places placed plays played slides moved flies jumps " +
		"zug züge runde von nach auf und dann setzt zieht springt spielt zet van naar op en dan " +
		"coup de à vers sur et puis pose joue jugada a y pone mueve lépés és",
	takeWord: "x mill takes take taking took taken captures capture capturing captured removes remove removing removed " +
		"mühle nimmt schlägt genommen geschlagen weg molen slaat neemt pakt geslagen " +
		"moulin prend prise molino come como quita quito captura malom üt üti ütés leveszi",
	subjectWord: "is was would could might looks seems wins loses instead better ist war wäre hätte besser " +
		"est était serait es era sería zou volt lett",
	titleWord:    "game partie spiel partij partida játszma parti board table brett",
	gameWord:     "game partie spiel partij partida játszma parti move moves ply zug züge zet coup jugada lépés",
	replyWord:    "reply answer my play antwort mein antwoord mijn réponse mon respuesta mi válaszom",
	numberColumn: "# no nr n° nº number move turn ply round zug runde zet coup tour jugada lépés",
	noteColumn: "note notes comment comments remark remarks best better alternative hint engine " +
		"bemerkung kommentar notiz anmerkung opmerking commentaire remarque comentario nota notas megjegyzés",
	otherColumn: "name player timestamp date side colour color spieler datum speler joueur jugador",
	winWord: "wins won win winner victory gewinnt gewann gewonnen sieg siegt sieger wint winnaar " +
		"gagne gagnent gagné gagnant victoire gana ganan ganó ganador victoria nyert nyer győzött győztes",
	lossWord: "resigns resigned resign resignation res loses lost concedes conceded gives gave gibt gab aufgegeben aufgabe " +
		"verliert verlor verloren geeft opgegeven verliest abandon abandonne abandonnent abandonné abandona abandonan rinde rinden " +
		"feladta feladja vesztett",
	drawWord: "draw drawn drew tie tied remis unentschieden remise gelijkspel nulle nul tablas empate döntetlen döntetlenben döntetlennel",
	timeWord: "time flag zeit zeitüberschreitung tijd temps tiempo idő",
	idleWord: "the an so here now finally result final score by for up we it is was has have agreed agreement mutual repetition " +
		"end ends ended over common mutually overeengekomen gegeven einvernehmen geeinigt común mutuo accord commun un d convenue match megegyezéssel játékosok egyeztek meg players spieler spelers joueurs jugadores " +
		"ergebnis endstand hier hat durch für vereinbart einigung das die ist uitslag voor geeft " +
		"les le la des par ont résultat las los se resultado por acuerdo eredmény itt",
	clauseWord: "as because since after in with when but weil da mit nach omdat met na car avec après porque con tras mert",
})

func classify(lists map[wordClass]string) map[string]wordClass {
	classes := map[string]wordClass{}
	for class, list := range lists {
		for word := range strings.FieldsSeq(list) {
			classes[word] |= class
		}
	}
	return classes
}

func (c wordClass) is(other wordClass) bool { return c&other != 0 }

// side returns "white", "black", or "" for a class that names neither or both.
func (c wordClass) side() string {
	switch c & sideWord {
	case whiteWord:
		return "white"
	case blackWord:
		return "black"
	}
	return ""
}

// Colour returns "White" or "Black" for a word that names that colour, and otherwise "". A single letter does not count.
func Colour(word string) string {
	if len(word) == 1 {
		return ""
	}
	return map[string]string{"white": "White", "black": "Black"}[vocabulary[Fold(word)].side()]
}

// IsName reports whether a text can be a player's name: it has no colour and no point in it.
func IsName(text string) bool {
	return !slices.ContainsFunc(words(text), func(t Token) bool { return t.Kind == Point || Colour(t.Text) != "" })
}
