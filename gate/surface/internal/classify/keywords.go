package classify

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// keywords holds, for each rule with guessed keys, the keys of which a document needs one to matter.
var keywords = sync.OnceValue(func() map[*rule.Rule]pattern.Cursor {
	byRule := map[*rule.Rule]pattern.Cursor{}
	for _, r := range catalogue.Rules() {
		if r.Kind == rule.GuessedKeys {
			byRule[r] = pattern.Keys(firstKeysOf(r))
		}
	}
	return byRule
})

// firstKeysOf returns the first key with a name in each of a rule's paths.
func firstKeysOf(r *rule.Rule) (keys rule.KeyPaths) {
	paths := slices.Clone(r.Grants)
	for _, key := range r.Keys {
		paths = append(paths, key.Paths...)
	}
	for _, s := range r.Switches {
		paths = append(paths, s.Paths...)
	}
	for _, path := range pattern.Expand(paths) {
		names := strings.Split(path, ".")
		first := slices.IndexFunc(names, func(name string) bool { return strings.Trim(name, "*") != "" })
		keys = append(keys, pattern.KeyPath(names[max(first, 0)]))
	}
	return keys
}

// mayHaveKey reports whether a document could have one of a rule's keys. It errs towards yes: a key that is spelt with an
// escape or an alias could be any.
func mayHaveKey(r *rule.Rule, format syntax.Format, text string) bool {
	if format != syntax.JSON && (strings.Contains(text, "\\\n") || strings.Contains(text, "\\\r")) {
		return true
	}
	tried := map[string]bool{}
	for end := 0; end < len(text); end++ {
		start := end
		for end < len(text) && isInWord(text[end]) {
			end++
		}
		word := text[start:end]
		if word == "" || !endsKey(format, text[end:]) {
			continue
		}
		isIndirect := start > 0 && (text[start-1] == '\\' || text[start-1] == '*')
		if isIndirect || !tried[word] && keywords()[r].Step(word).IsMatch() {
			return true
		}
		tried[word] = true
	}
	return false
}

func isInWord(b byte) bool {
	return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || '0' <= b && b <= '9' || b == '_' || b == '-' || b >= utf8.RuneSelf
}

// endsKey reports whether what follows a word makes it a key. A comment could hide that.
func endsKey(format syntax.Format, rest string) bool {
	rest = strings.TrimLeft(rest, "\"' \t\r\n")
	switch {
	case rest == "":
		return false
	case format == syntax.TOML || format == syntax.INI:
		return strings.ContainsAny(rest[:1], "=:.]")
	}
	return rest[0] == ':' || rest[0] == '#' || strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "/*")
}
