package code

import (
	"unicode"
)

// onlyChecks reports whether the name of a program, a subcommand or a task says that it only checks or shows a file.
func (w Words) onlyChecks(name string) bool {
	return w.Checking.Match(name) || w.Messages.Match(name) && !w.saysRun(name)
}

// saysRun reports whether any word of a name such as run_or_error or printAndExec is one for running.
func (w Words) saysRun(name string) bool {
	start, previous := 0, ' '
	for i, c := range name {
		isBetweenWords := !unicode.IsLetter(c)
		if isBetweenWords || unicode.IsUpper(c) && unicode.IsLower(previous) {
			if w.Running.Match(name[start:i]) {
				return true
			}
			start = i
		}
		if isBetweenWords {
			start++
		}
		previous = c
	}
	return w.Running.Match(name[start:])
}
