package gist

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

var (
	// ownPaths are the variables that hold a script's own path.
	ownPaths = []string{"0", "BASH_SOURCE", "BASH_ARGV0", "BASH_EXECUTION_STRING"}
	// pathUsers never open the file that they are given, and don't pass its path on.
	pathUsers = pattern.Values{"dirname", "test", "["}
	// pathPrinters print the path that they are given.
	pathPrinters = pattern.Values{"basename", "readlink", "realpath", "echo", "printf", "die", "fail", "error", "warn", "log", "log_*"}
)

// readsItself reports whether a script may open its own text, or give it to another interpreter. Its comments then count.
func readsItself(file *syntax.File, name string) (mayRead bool) {
	var around []syntax.Node
	syntax.Walk(file, func(n syntax.Node) bool {
		if n == nil {
			around = around[:len(around)-1]
			return true
		}
		mayRead = mayRead || isOwnPath(n, name) && mayBeOpened(around)
		around = append(around, n)
		return true
	})
	return mayRead
}

func isOwnPath(n syntax.Node, name string) bool {
	switch n := n.(type) {
	case *syntax.ParamExp:
		isFolder := n.Exp != nil && n.Exp.Op == syntax.RemSmallSuffix && n.Exp.Word != nil && n.Exp.Word.Lit() == "/*"
		return n.Param != nil && slices.Contains(ownPaths, n.Param.Value) && !isFolder
	case *syntax.Lit:
		mayBeWord := !strings.Contains(name, ".") && !strings.Contains(n.Value, "/")
		return !mayBeWord && strings.EqualFold(path.Base(n.Value), name)
	}
	return false
}

// mayBeOpened follows a path outwards through the nodes around it.
func mayBeOpened(around []syntax.Node) bool {
	const mostLevels = 100
	if len(around) > mostLevels {
		return true
	}
	isPrinted := false
	for i, n := range slices.Backward(around) {
		switch n := n.(type) {
		case *syntax.TestClause:
			return false
		case *syntax.ParamExp:
			if n.Exp != nil && (n.Exp.Op == syntax.ErrorUnset || n.Exp.Op == syntax.ErrorUnsetOrNull) { // as in ${1:?usage: $0 NAME}
				return false
			}
		case *syntax.CallExpr:
			if pathUsers.Match(commandOf(n)) {
				return false
			}
			if !pathPrinters.Match(commandOf(n)) {
				return true
			}
			isPrinted = true
		case *syntax.Redirect:
			isPrinted = n.Hdoc != nil && isOnlyCat(around[i-1])
			if !isPrinted {
				return true
			}
		case *syntax.CmdSubst, *syntax.ProcSubst:
			isPrinted = false
		case *syntax.BinaryCmd:
			if n.Op == syntax.Pipe || n.Op == syntax.PipeAll {
				return true
			}
		case *syntax.Assign:
			return true
		}
	}
	return !isPrinted
}

func commandOf(call *syntax.CallExpr) string {
	if len(call.Args) == 0 {
		return ""
	}
	return call.Args[0].Lit()
}

// isOnlyCat reports whether a statement prints its here-document, and writes it to no file.
func isOnlyCat(n syntax.Node) bool {
	stmt, isStmt := n.(*syntax.Stmt)
	if !isStmt {
		return false
	}
	call, isCall := stmt.Cmd.(*syntax.CallExpr)
	writesFile := slices.ContainsFunc(stmt.Redirs, func(r *syntax.Redirect) bool { return r.Hdoc == nil && r.Op != syntax.DplOut })
	return isCall && commandOf(call) == "cat" && !writesFile
}
