package game

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"testing"
)

// sources calls visit for each Go file of the module, by its path from the top.
func sources(t *testing.T, visit func(name string, file *ast.File, positions *token.FileSet)) {
	t.Helper()
	positions := token.NewFileSet()
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" {
			return err
		}
		file, err := parser.ParseFile(positions, "../"+name, nil, parser.SkipObjectResolution)
		if err == nil {
			visit(name, file, positions)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestNoStatementHidesInAnIf(t *testing.T) {
	sources(t, func(_ string, file *ast.File, positions *token.FileSet) {
		ast.Inspect(file, func(node ast.Node) bool {
			var first ast.Stmt
			switch s := node.(type) {
			case *ast.IfStmt:
				first = s.Init
			case *ast.SwitchStmt:
				first = s.Init
			}
			if assignment, ok := first.(*ast.AssignStmt); first != nil && (!ok || assignment.Tok != token.DEFINE) {
				t.Errorf("%s: only a declaration belongs here", positions.Position(first.Pos()))
			}
			return true
		})
	})
}
