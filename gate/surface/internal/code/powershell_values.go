package code

import (
	"slices"
	"strconv"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// This file works out the paths that PowerShell's expressions give.

// An array is one text with a separator between its items, so that it fits in a variable. A table is one text with
// -Key and the value of each entry as fields, which is also what splatting gives to a command.
const (
	itemSeparator      = "\x1c"
	fieldSeparator     = "\x1d"
	innerItemSeparator = "\x1e" // in an array that is a table's value
)

var toItems = strings.NewReplacer(fieldSeparator, itemSeparator, innerItemSeparator, itemSeparator)

// asString returns a value as it stands inside a string.
func asString(value text) text { return join(wordsOf([]text{value}), " ") }

func valueOf(values ...text) input { return input{texts: values} }

// itemsOf returns each item of each value.
func itemsOf(values []text) (items []text) {
	for _, value := range values {
		if value.contains(itemSeparator) {
			items = append(items, slices.DeleteFunc(value.split(itemSeparator), text.isEmpty)...)
		} else {
			items = append(items, value)
		}
	}
	return items
}

// wordsOf is itemsOf that also takes tables apart.
func wordsOf(values []text) []text {
	return itemsOf(convert(values, func(value text) text { return value.apply(toItems.Replace) }))
}

// nth returns one of the values, or the last of too few.
func nth(values []text, i int) text {
	if len(values) == 0 {
		return unknown
	}
	return values[min(i, len(values)-1)]
}

// rows returns a list for each value of the column that has the most.
func (s *psScript) rows(columns []input) [][]text {
	rows := make([][]text, 1)
	for _, column := range columns {
		for len(rows) < len(column.texts) {
			rows = append(rows, nil)
		}
	}
	for i := range rows {
		for _, column := range columns {
			value := nth(column.texts, i)
			if s.spend(1 + value.size()/32) {
				return nil
			}
			rows[i] = append(rows[i], value)
		}
	}
	return rows
}

// list returns an array of the items. One that is too long to keep stands for each of them.
func (s *psScript) list(items []input) (out input) {
	items = slices.DeleteFunc(items, func(item input) bool { return item.texts == nil })
	if len(items) == 1 {
		return items[0]
	}
	for _, item := range items {
		out.files = s.gather(out.files, item.files...)
	}
	for _, row := range s.rows(items) {
		if array := join(row, itemSeparator); array.size() <= limit.Expansion {
			out.texts = s.gather(out.texts, array)
		} else {
			out.texts = s.gather(out.texts, row...)
		}
	}
	return out
}

// concatenate returns each combination of the parts' values. A file's content stays one where it starts a statement.
func (s *psScript) concatenate(parts []input, separator string) input {
	out := valueOf(text{})
	// shared is what follows every value so far, so that a long string isn't copied for each of its parts.
	var shared strings.Builder
	startsStatement := true
	for i, part := range parts {
		if i > 0 {
			shared.WriteString(separator)
		}
		if startsStatement {
			out.files = s.gather(out.files, part.files...)
		}
		first := nth(part.texts, 0)
		if ending := strings.TrimRight(first.source(), " "); ending != "" {
			startsStatement = strings.ContainsAny(ending[len(ending)-1:], "\n;{") || startsStatement && part.files != nil
		}
		if len(part.texts) <= 1 {
			shared.WriteString(asString(first).source())
			continue
		}
		out.texts = s.combine(s.combine(out.texts, []text{fragment(shared.String())}), part.texts)
		shared.Reset()
	}
	out.texts = s.combine(out.texts, []text{fragment(shared.String())})
	return out
}

// combine returns each start with each end.
func (s *psScript) combine(starts, ends []text) (wholes []text) {
	isLarge := len(starts)*len(ends) > limit.Alternatives
	hasScripts := isLarge && slices.ContainsFunc(slices.Concat(starts, ends), s.namesScript) && s.affordsScripts()
	if hasScripts && len(starts)*len(ends) > limit.Combinations { // each value is then used at least once
		for _, row := range s.rows([]input{valueOf(starts...), valueOf(ends...)}) {
			wholes = s.gather(wholes, row[0].then(asString(row[1])))
		}
		return wholes
	}
	for _, start := range starts {
		for _, end := range ends {
			whole := start.then(asString(end))
			if s.spend(1 + whole.size()/64) {
				return nil
			}
			wholes = s.gather(wholes, whole)
			if len(wholes) > limit.Alternatives && !hasScripts {
				return wholes
			}
		}
	}
	return wholes
}

func (s *psScript) joinPaths(parts []input) input {
	return s.concatenate(convert(parts, func(part input) input { return valueOf(itemsOf(part.texts)...) }), "/")
}

// sum joins two strings or two arrays.
func (s *psScript) sum(left, right input) input {
	isArray := func(value text) bool { return value.contains(itemSeparator) || value.contains(fieldSeparator) }
	// A script's whole name is an item, such as what Get-ChildItem gave, unless arguments follow.
	isItem := slices.ContainsFunc(left.texts, func(value text) bool { return hasScriptExtension(value) && !value.contains(" ") }) &&
		!strings.HasPrefix(nth(right.texts, 0).String(), " ")
	if isItem || slices.ContainsFunc(left.texts, isArray) || slices.ContainsFunc(right.texts, isArray) {
		return s.list([]input{left, right})
	}
	return s.concatenate([]input{left, right}, "")
}

func (s *psScript) table(n *psNode) (out input) {
	var fields []input
	for _, entry := range n.kids {
		key := literal("-").then(fragment(fold.Lower(soleWord(entry.kids[0]).text)))
		values := convert(s.evaluate(entry.kids[1]).texts, func(value text) text {
			return value.replace(literal(itemSeparator), literal(innerItemSeparator))
		})
		fields = append(fields, valueOf(key), valueOf(values...))
	}
	for _, row := range s.rows(fields) {
		table := join(row, fieldSeparator)
		if table.size() > limit.Expansion {
			s.nameAll(row)
		}
		out.texts = s.gather(out.texts, bounded(table))
	}
	return out
}

// expression applies the operators from left to right, after the commas.
func (s *psScript) expression(words []*psNode) (out input) {
	operator := ""
	for i := 0; i < len(words); i++ {
		if words[i].kind == psOperator {
			operator = words[i].text
			continue
		}
		var operand input
		operand, i = s.commaList(words, i)
		out, operator = s.operate(out, operator, operand), ""
	}
	return out
}

// commaList evaluates the word at an index and those that commas join to it, and returns the last one's index.
func (s *psScript) commaList(words []*psNode, i int) (value input, last int) {
	items := []input{s.evaluate(words[i])}
	for ; i+2 < len(words) && words[i+1].kind == psOperator && words[i+1].text == ","; i += 2 {
		items = append(items, s.evaluate(words[i+2]))
	}
	return s.list(items), i
}

func (s *psScript) operate(left input, operator string, right input) input {
	switch operator {
	case "", ",", "?", ":":
		return s.together(left, right)
	case "+":
		return s.sum(left, right)
	case "-f":
		return s.format(left, right)
	case "-join":
		return mapValues(left, func(array text) text { return s.keepOrSearch(s.joinItems(array, nth(right.texts, 0))) })
	case "-replace", "-creplace", "-ireplace", "-as", "-split":
		return left // as a rule, only the slashes change
	}
	return valueOf(unknown)
}

func (s *psScript) joinItems(array, separator text) text {
	items := itemsOf([]text{array})
	if s.spend(len(items) * separator.size() / 32) {
		return unknown
	}
	return join(items, separator.source())
}

var formatPlace = lazyregexp.New(`\{\d\}`)

func (s *psScript) format(template, arguments input) (out input) {
	for _, row := range s.rows([]input{template, arguments}) {
		items := itemsOf(row[1:])
		out.texts = s.gather(out.texts, fragment(formatPlace.ReplaceAllStringFunc(row[0].source(), func(place string) string {
			item := nth(items, int(place[1]-'0'))
			if s.spend(1 + item.size()/32) {
				return ""
			}
			return item.source()
		})))
	}
	return out
}

func mapValues(in input, change func(text) text) input {
	return input{texts: union(nil, convert(in.texts, change)...), files: in.files}
}

func (s *psScript) member(n *psNode) input {
	owner := n.kids[0]
	if owner.kind == psType {
		return s.static(n)
	}
	value := s.evaluate(owner)
	if flow := s.carry(value.texts...); len(n.kids) == 1 && !flow.isEmpty() && nth(value.texts, 0).isUnknown() {
		return valueOf(flow)
	}
	if len(n.kids) == 1 {
		var values []text
		for _, item := range value.texts {
			s.spend(item.size() / 32)
			values = s.gather(values, property(item, n.text)...)
		}
		return input{texts: values, files: value.files}
	}
	if n.text == "foreach" || n.text == "where" {
		s.setLocal("$_", itemsOf(value.texts))
	}
	arguments := convert(n.kids[1].kids, s.evaluate)
	switch n.text {
	case "trim", "trimend", "trimstart", "tostring", "tolower", "tolowerinvariant", "replace", "substring", "split", "where", "toarray", "clone":
		return value
	}
	if s.watch != nil {
		s.at(n.line)
		return s.watchedMethod("."+n.text, value, arguments)
	}
	if n.text == "downloadstring" {
		return contentOf(s.list(arguments).texts)
	}
	s.unknownMethod(n, arguments)
	return valueOf(unknown)
}

func (s *psScript) unknownMethod(n *psNode, arguments []input) {
	s.at(n.line)
	if !s.tools.words.Reading.Match(n.text) && !slices.Contains([]string{"contains", "equals", "match", "ismatch", "indexof"}, n.text) {
		s.nameAll(s.list(arguments).texts)
	}
}

// property returns the values that a member of a path, a table or an array may have.
func property(owner text, name string) (values []text) {
	name, isIndex := strings.CutPrefix(name, "[")
	items := itemsOf([]text{owner})
	if i, err := strconv.Atoi(name); isIndex && err == nil && i >= 0 {
		return []text{nth(items, i)}
	}
	for _, item := range items {
		switch {
		case item.contains(fieldSeparator):
			values = append(values, entries(item, name)...)
		case isIndex:
			values = append(values, item)
		default:
			values = append(values, pathProperty(item, name))
		}
	}
	return values
}

// entries returns the values of a table's key, or all of them for a key that is computed.
func entries(table text, key string) (values []text) {
	fields := table.split(fieldSeparator)
	for i := 1; i < len(fields); i++ {
		isAny := (key == "values" || strings.HasPrefix(key, "$")) && strings.HasPrefix(fields[i-1].String(), "-")
		if isAny || fields[i-1].is("-"+key) {
			values = append(values, fields[i].replace(literal(innerItemSeparator), literal(itemSeparator)))
		}
	}
	return values
}

func pathProperty(file text, name string) text {
	switch name {
	case "path", "fullname", "providerpath", "pspath", "source", "definition", "mycommand", "invocationname", "pscommandpath", "scriptname":
		return file
	case "parent", "directory", "directoryname", "psscriptroot", "psparentpath":
		return parentOf(file)
	case "name":
		return leafOf(file)
	case "basename":
		return stemOf(leafOf(file))
	}
	return unknown
}

// contentOf returns the content of files, or of the addresses of this repository's files.
func contentOf(files []text) input {
	return input{texts: []text{unknown}, files: convert(itemsOf(files), ownFile)}
}

// static evaluates a member of a .NET type.
func (s *psScript) static(n *psNode) input {
	var arguments []input
	if len(n.kids) > 1 {
		arguments = convert(n.kids[1].kids, s.evaluate)
	}
	first := valueOf(unknown)
	if len(arguments) > 0 {
		first = arguments[0]
	}
	s.at(n.line)
	if out, isKnown := s.watchedStatic(n, arguments); isKnown {
		return out
	}
	switch strings.TrimPrefix(n.kids[0].text, "system.") + "." + n.text {
	case "io.path.combine", "io.path.join":
		return s.joinPaths(arguments)
	case "io.path.getfullpath":
		return s.absolute(first)
	case "io.path.getdirectoryname", "io.directory.getparent":
		return mapValues(first, parentOf)
	case "io.path.getfilename":
		return mapValues(first, leafOf)
	case "io.path.getfilenamewithoutextension":
		return mapValues(mapValues(first, leafOf), stemOf)
	case "io.path.pathseparator":
		return valueOf(literal(";"))
	case "io.path.directoryseparatorchar", "io.path.altdirectoryseparatorchar":
		return valueOf(literal("/"))
	case "io.path.gettemppath":
		return valueOf(literal("~temp/"))
	case "io.file.readalltext":
		return contentOf(first.texts)
	case "environment.getenvironmentvariable":
		return valueOf(s.environment(nth(first.texts, 0).String())...)
	case "environment.setenvironmentvariable":
		if len(arguments) > 1 {
			s.store("env:"+nth(first.texts, 0).String(), arguments[1])
		}
	case "scriptblock.create":
		s.runInput(PowerShell, first)
	case "string.isnullorempty", "string.isnullorwhitespace":
	default:
		s.unknownMethod(n, arguments)
	}
	return valueOf(unknown)
}

// absolute returns paths in a form that stays right when the directory changes.
func (s *psScript) absolute(paths input) (out input) {
	dirs := s.environment("PWD")
	for _, name := range itemsOf(paths.texts) {
		for _, dir := range dirs {
			if s.spend(1) {
				return out
			}
			out.texts = s.gather(out.texts, name.from(dir))
		}
	}
	return out
}
