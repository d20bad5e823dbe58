package provenance

import (
	"iter"
	"slices"
	"strings"
	"unicode"
)

// maxValue bounds the text read after a key or a verb, which keeps a scan linear.
const maxValue = 512

func clip(text string) string { return text[:min(len(text), maxValue)] }

func valueAt(line string, start int) string {
	return strings.TrimSpace(clip(strings.TrimLeft(line[start:], " \t")))
}

func words(text string) []string {
	found := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '.' })
	for i, w := range found {
		found[i] = strings.TrimSuffix(strings.Trim(w, "."), ".ai")
	}
	return slices.DeleteFunc(found, func(w string) bool { return w == "" })
}

// wordSpans yields where each run of letters starts and ends in a lower-case text.
func wordSpans(folded string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		start := 0
		for end := 0; end <= len(folded); end++ {
			if end < len(folded) && 'a' <= folded[end] && folded[end] <= 'z' {
				continue
			}
			if end > start && !yield(start, end) {
				return
			}
			start = end + 1
		}
	}
}

// hasAny reports whether one of the words is in the list.
func hasAny(all, list []string) bool {
	return slices.ContainsFunc(all, func(word string) bool { return slices.Contains(list, word) })
}

// allIn reports whether each word is in one of the lists.
func allIn(all []string, lists ...[]string) bool {
	for _, word := range all {
		if !slices.ContainsFunc(lists, func(list []string) bool { return slices.Contains(list, word) }) {
			return false
		}
	}
	return true
}

func hasAnyPrefix(text string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

func hasAnySuffix(text string, suffixes []string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(text, suffix) })
}

// withoutPrefixes drops each of the lower-case prefixes in turn, in any letter case.
func withoutPrefixes(text string, prefixes []string) string {
	for _, prefix := range prefixes {
		if len(text) >= len(prefix) && lower(text[:len(prefix)]) == prefix {
			text = text[len(prefix):]
		}
	}
	return text
}

// indexOfAny returns where the first of the marks starts, or the text's length.
func indexOfAny(text string, marks []string) int {
	first := len(text)
	for _, mark := range marks {
		at := strings.Index(text, mark)
		if at >= 0 {
			first = min(first, at)
		}
	}
	return first
}

// lower folds ASCII letters only, so that offsets into the text stay valid.
func lower(s string) string {
	first := strings.IndexFunc(s, func(r rune) bool { return 'A' <= r && r <= 'Z' })
	if first < 0 {
		return s
	}
	b := []byte(s)
	for i, c := range b[first:] {
		if 'A' <= c && c <= 'Z' {
			b[first+i] = c + 'a' - 'A'
		}
	}
	return string(b)
}

// quotable makes free text fit for a report: short, and without addresses or links that could identify someone.
func quotable(text string) string {
	const most = 80
	words := strings.Fields(text)
	for i, w := range words {
		if strings.Contains(w, "@") {
			words[i] = "…"
		} else if _, rest, isLink := strings.Cut(w, "://"); isLink {
			words[i], _, _ = strings.Cut(rest, "/")
		}
	}
	runes := []rune(strings.Join(words, " "))
	if len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string(runes)
}
