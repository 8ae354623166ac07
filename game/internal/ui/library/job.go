package libraryui

import (
	"fmt"
	"slices"

	"merels/game/internal/library"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/widget"
)

// importJob is an import that is under way. Its dialog opens at the first report of progress, and closing the dialog stops
// the import.
type importJob struct {
	importer *Importer
	stop     func()
	progress library.Progress
	dialog   widget.ID
}

func (j *importJob) show(p library.Progress) {
	j.progress = p
	switch nav := j.importer.Nav; {
	case j.dialog == "":
		j.dialog = nav.Open(j.build)
	case !nav.IsOpen(j.dialog):
		j.stop()
	}
}

func (j *importJob) build() kit.Dialog {
	k, p := j.importer.Kit, j.progress
	return kit.Dialog{
		Title: k.Say("menu.open"), Width: 480, Footer: []widget.Action{k.Action("open.stop", nil, j.stop)},
		Body: func(c *widget.Column) {
			if p.Kept == 0 {
				c.Write(k.Say("open.checking", "Number", fmt.Sprint(p.Checked)), c.Text.Body())
			} else {
				c.Write(k.Say("open.adding", "Number", fmt.Sprint(p.Kept), "Total", fmt.Sprint(p.Checked)), c.Text.Body())
			}
			c.Bar(float64(p.Kept) / float64(p.Checked))
		},
	}
}

func (j *importJob) end() {
	im := j.importer
	im.running = slices.DeleteFunc(im.running, func(other *importJob) bool { return other == j })
	im.Nav.Remove(j.dialog)
}
