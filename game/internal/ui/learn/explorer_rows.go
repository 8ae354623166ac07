package learnui

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"merels/ai/solve"
	"merels/game/internal/learn/opening"
	"merels/game/internal/library/savegame"
	"merels/game/internal/locale"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

const rowPadding = 10

// explorerRows draws what each move leads to.
type explorerRows struct {
	kit      *kit.Kit
	explorer *opening.Explorer
}

var (
	exactWords    = map[solve.Value]string{solve.Win: "verdict.wins", solve.Draw: "verdict.draws", solve.Loss: "verdict.loses"}
	estimateWords = map[solve.Value]string{solve.Win: "opening.good", solve.Draw: "opening.level", solve.Loss: "opening.bad"}
	valueColours  = map[solve.Value]uint32{solve.Win: 0x8fe0a8, solve.Loss: 0xffb09a}
)

func (r explorerRows) show(c *widget.Column) {
	k, all := r.kit, r.explorer.Rows()
	if len(all) == 0 {
		c.Actions(widget.Action{Button: widget.Button{ID: rowID(0), Label: k.Say("study.thinking"), Flat: true, Disabled: true}}) // The disabled button keeps the focus until the rows have come.
		return
	}
	c.Label(c.Row(c.Text.Small().LineHeight()).Inset(rowPadding, 0), k.Say("opening.risk-heading"), c.Text.Small(), widget.End)
	for i, row := range all {
		r.showRow(c, rowID(i), row)
	}
	c.Write(k.Count("opening.risk", all[0].Within), c.Text.Small())
	if slices.ContainsFunc(all, func(row opening.Row) bool { return !row.Exact }) {
		c.Write(k.Say("opening.estimate"), c.Text.Small())
	} else {
		c.Write(k.Say("opening.exact"), c.Text.Small())
	}
}

// percent rounds a share to the nearest per cent, but keeps 0 for none and 100 for all.
func percent(share float64) float64 {
	if share <= 0 || share >= 1 {
		return 100 * share
	}
	return paint.Clamp(math.Round(100*share), 1, 99)
}

func rowID(i int) widget.ID { return widget.ID(fmt.Sprint("choice/", i)) }

// showRow draws the move, its value and the opponent's risk on one line, and the details below.
func (r explorerRows) showRow(c *widget.Column, id widget.ID, row opening.Row) {
	k, board := r.kit, r.explorer.Moment().Rules().Board()
	move, value := locale.Move(board, row.Moves[0]), k.Say(estimateWords[row.Value()])
	if row.Exact {
		value = k.Say(exactWords[row.Value()])
	}
	risk, details := k.Say("opening.percent", "Percent", fmt.Sprint(percent(row.Risk))), r.details(row)
	first := math.Ceil(c.Text.Strong().LineHeight()) + 2
	box := c.Row(max(widget.Target, first+widget.TextHeight(details, c.Text.Small(), c.W-2*rowPadding)+rowPadding))
	label := strings.TrimSpace(fmt.Sprint(move, " ", value, ". ", k.Say("opening.risk-label", "Percent", risk), " ", details))
	if c.Button(box, widget.Button{ID: id, Label: label, Form: widget.Blank}) {
		c.Later(func() {
			r.explorer.Play(row.Moves[0])
			c.Focus.To(rowID(0))
		})
	}
	room := box.Inset(rowPadding, rowPadding/2)
	top := room
	if details != "" {
		top = room.CutTop(first, 0)
		c.Within(room).Write(details, c.Text.Small())
	}
	c.Line(top.CutRight(c.Text.Small().Width(k.Say("opening.percent", "Percent", "100"))+2, 4), risk, c.Text.Small())
	if top.W > 210*c.Text.Scale {
		bar := top.CutRight(0.25*top.W, widget.Gap)
		bar = paint.Around(bar.Middle(), bar.W, 6)
		c.Add(paint.Box(bar, 3, c.Colours.Panel))
		c.Add(paint.Box(bar.CutLeft(bar.W*row.Risk, 0), 3, c.Colours.Accent))
	}
	style := c.Text.Body()
	if colour, decided := valueColours[row.Value()]; decided {
		style = style.In(theme.RGB(colour))
	}
	c.Line(top.CutLeft(min(max(c.Text.Strong().Width(move)+2, 0.3*top.W), 0.6*top.W), 4), move, c.Text.Strong())
	c.Line(top, value, style)
}

func (r explorerRows) details(row opening.Row) string {
	k, board := r.kit, r.explorer.Moment().Rules().Board()
	var parts, images []string
	for _, m := range row.Moves[1:] {
		images = append(images, locale.Move(board, m))
	}
	if images != nil {
		slices.Sort(images)
		parts = append(parts, k.Say("opening.images", "Moves", strings.Join(images, " ")))
	}
	if own := row.Own; own != (savegame.Tally{}) {
		tally := k.TallyText("games.tally", own)
		parts = append(parts, k.Say("opening.own", "Tally", tally))
	}
	return strings.Join(parts, " ")
}

// openingLine writes the moves so far.
func openingLine(k *kit.Kit, game *rules.Game) string {
	var words []string
	for i := range game.Len() {
		if i%2 == 0 {
			words = append(words, fmt.Sprint(i/2+1, ".\u00a0")+locale.Move(game.Position().Rules().Board(), game.Move(i)))
		} else {
			words = append(words, locale.Move(game.Position().Rules().Board(), game.Move(i)))
		}
	}
	if words == nil {
		return ""
	}
	return k.Say("opening.line", "Moves", strings.Join(words, " "))
}
