package game

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"strings"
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

// A type or a package that grows past these limits has taken on a second job.
func TestTypesAndPackagesStaySmall(t *testing.T) {
	const mostMethods, mostFiles = 35, 25
	methods, files := map[string]int{}, map[string]int{}
	sources(t, func(name string, file *ast.File, _ *token.FileSet) {
		files[path.Dir(name)]++
		if !strings.HasPrefix(name, "game/internal/") || strings.HasSuffix(name, "_test.go") {
			return
		}
		for _, declaration := range file.Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok && f.Recv != nil {
				receiver := f.Recv.List[0].Type
				if pointer, ok := receiver.(*ast.StarExpr); ok {
					receiver = pointer.X
				}
				methods[path.Dir(name)+"."+types.ExprString(receiver)]++
			}
		}
	})
	for name, count := range methods {
		if count > mostMethods {
			t.Errorf("%s has %d methods", name, count)
		}
	}
	for name, count := range files {
		if count > mostFiles {
			t.Errorf("%s has %d files", name, count)
		}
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
