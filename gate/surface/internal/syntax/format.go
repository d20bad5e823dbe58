package syntax

import (
	"errors"
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/textenc"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// Format is a file's syntax.
type Format uint8

// The formats. None is a file that has no keys.
const (
	None Format = iota
	JSON        // with comments and trailing commas
	JSON5
	YAML
	RC   // JSON or YAML, whichever it is
	Neon // YAML that may be indented with tabs
	TOML
	XML
	INI        // as Python reads it: an indented line continues a value
	Conf       // as npm and git read it: indentation means nothing
	Properties // as Java reads it
	Dotenv
	Lines  // a list of lines
	Fields // lines of words, keyed by the first
	Requirements
	Lock // JSON, TOML or lines, whichever it is
	GoMod
	Attributes
	Dockerfile
	CMake
	HCL
	YarnLock
	Starlark // a build file of Bazel or Buck
	Elixir
	Composer    // JSON, with the files of the classes that scripts name
	FrontMatter // the YAML at the top of a Markdown file
)

// ErrSyntax is all that is said of a malformed file, since a parser's own message may quote its content.
var ErrSyntax = errors.New("can't be parsed")

// FormatOf returns the format that a lower-case file name implies.
func FormatOf(name string) Format { return extensions[path.Ext(name)] }

var extensions = map[string]Format{
	".json": JSON, ".jsonc": JSON, ".json5": JSON5,
	".yml": YAML, ".yaml": YAML, ".toml": TOML, ".xml": XML,
	".ini": INI, ".cfg": INI, ".properties": Properties,
	".hcl": HCL, ".tf": HCL, ".tofu": HCL,
}

// maxCostlyText bounds the input of the libraries that take hundreds of bytes of memory for one of text.
// A longer file is ErrSyntax, which holds only that file: one large generated file mustn't hold every change.
const maxCostlyText = 1 << 20

// Parse reads UTF-8 text. It fails with ErrSyntax or limit.ErrExceeded.
func Parse(format Format, src string) (root *Node, err error) {
	// A library's panic on odd input must hold the file, not end the run.
	defer func() {
		if recover() != nil {
			root, err = nil, ErrSyntax
		}
	}()
	switch {
	case textenc.Garbled(src):
		return nil, ErrSyntax
	case len(src) > maxCostlyText && (format == HCL || format == Dockerfile || format == GoMod):
		return nil, ErrSyntax
	case format != FrontMatter && crowded(format, src):
		return nil, limit.ErrExceeded
	}
	return parser(format)(src)
}

func parser(format Format) func(string) (*Node, error) {
	return [...]func(string) (*Node, error){
		None: parseLines, JSON: parseJSON, JSON5: parseJSON5, YAML: parseYAML, RC: parseRC, TOML: parseTOML, XML: parseXML,
		INI: parseINI, Conf: parseConf, Properties: parseProperties, Dotenv: parseDotenv, Lines: parseLines,
		Fields: parseFields, Requirements: parseRequirements, GoMod: parseGoMod, Attributes: parseAttributes,
		Dockerfile: parseDockerfile, CMake: parseCMake, HCL: parseHCL,
		FrontMatter: parseFrontMatter, Lock: parseLock, Neon: parseNeon, YarnLock: parseYarnLock,
		Starlark: parseStarlark, Elixir: parseElixir, Composer: parseComposer,
	}[format]
}

// crowded estimates the number of values before a parser spends memory on each.
func crowded(format Format, src string) bool {
	if len(src) < limit.Values {
		return false
	}
	count := func(marks ...string) (n int) {
		for _, mark := range marks {
			n += strings.Count(src, mark)
		}
		return n
	}
	values := max(count("\n"), count("\r"), count("\u0085", "\u2028", "\u2029", "\f", "\v", "\x1c", "\x1d", "\x1e"))
	switch format {
	case JSON:
		values = count(",", "[", "{")
	case YAML, RC, JSON5, Neon:
		values = max(values, count(","), count("- ", "? ", "-\t")) + count("[", "{")
	case TOML:
		values = max(values, count(",")) + count("[", "{")
	case XML:
		values = count("<", "=")
	case CMake:
		values = max(values, count("(", "{", "="))
	case Fields, Attributes:
		values += count(" ", "\t") / 4
	}
	return values > limit.Values
}

// parseLock tells the format from the first statement.
func parseLock(src string) (*Node, error) {
	for _, line := range statements(src, "#") {
		switch {
		case line[0] == '{':
			return Parse(JSON, src)
		case line[0] == '[' || strings.Contains(line, "=") && !strings.HasSuffix(line, ":"):
			return Parse(TOML, src)
		}
		break
	}
	return parseLines(src)
}

func parseRC(src string) (*Node, error) {
	if root, err := parseJSON(src); err == nil {
		return root, nil
	}
	return parseYAML(src)
}
