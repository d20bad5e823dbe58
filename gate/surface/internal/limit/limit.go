// Package limit states how much work one file or one change may cause. Past a limit the change is held,
// except where the limit says otherwise.
package limit

import "errors"

// The limits, each well above what real repositories bring.
const (
	Nesting       = 200        // levels of keys, lists or elements in a document
	Values        = 500_000    // values in a document, after aliases are expanded
	Aliases       = 20         // values per byte of YAML, after aliases are expanded
	Text          = 64 << 20   // bytes in a document, after aliases and variables are expanded
	ShellDepth    = 10_000     // levels of nested shell syntax, which is also the parser's own limit
	ShellNesting  = 16         // commands inside the arguments of commands, as in sh -c "sh -c ..."
	ShellBytes    = 1 << 20    // bytes of shell given to the parser; a longer script is read line by line
	PreciseShell  = 200_000    // bytes in a shell script that is read precisely; a longer one is read frugally after Cheap steps
	Expansion     = 4096       // bytes that one variable may expand to; of a longer value only the scripts are kept
	Alternatives  = 64         // values that one variable or the working directory may have; of the rest only the scripts are kept
	Reassigned    = 12         // values that a variable may gather in different branches; of older ones only the scripts are kept
	Combinations  = 256        // ways to combine the values of the variables in one command; past them, each value is used only once
	FunctionLines = 40         // lines in a shell function that is read again with the arguments of each call
	CallTokens    = 400        // words and marks after a function's name that are read for its arguments
	Window        = 1000       // bytes read after such a name, apart from lists of strings, in a language that has no parser here
	References    = 100_000    // references in one file
	Checkouts     = 8          // directories that a pipeline checks the repository out to; a path into others is found by its name
	Namesakes     = 2          // files that a path which can't be placed is taken for; with more of its name, it stands for none
	Chain         = 100        // files between a trigger and a file that it runs
	LinkHops      = 40         // symbolic links in one path
	Steps         = 2_000_000  // words and commands read in one file; past them it is read again frugally, with as many
	Cheap         = 20_000     // such steps after which values aren't combined, and Reassigned holds for every variable
	FrugalValue   = 256        // bytes kept of a value that is used again and again, in a file that is read frugally
	Reread        = 100_000    // such steps in a file that is read again with other files' variables; in a longer one they count as unknown
	Rereading     = 2_000_000  // such steps for all of that in one change; the variables that are left count as unknown
	Work          = 20_000_000 // such steps for one change, with more for each file visited
	Compared      = 5_000_000  // values compared for one change, and again searched for alarms
	FullKeys      = 50         // keys listed inside one that changed; with more, they count as unknown
	Routes        = 2000       // references listed on the ways to one file; with more, the ways count as unknown
	Callers       = 5_000_000  // references recorded and listed for all such ways in one change; the rest count as unknown
	PathNames     = 256        // names in a path, with its symbolic links expanded
	Retained      = 256 << 20  // bytes of content held for one change
	Acts          = 10_000     // things that one file does; past them its effects are unknown
	SavedFiles    = 1000       // downloaded or decoded files that are followed in one file; past them its effects are unknown
	ToolFiles     = 20         // source files in a compiled program; a larger one with no other sign is taken for the application
	GoModuleFiles = 500        // Go files read to learn what the product imports; in a larger module, names decide
)

// ErrExceeded is returned for input past a limit.
var ErrExceeded = errors.New("past a limit")

// Budget counts the work done for one change, against one of the limits.
type Budget struct{ left int }

// NewBudget returns a budget of so many steps.
func NewBudget(steps int) *Budget { return &Budget{steps} }

// Spend counts work that has been done.
func (b *Budget) Spend(steps int) { b.left -= steps }

// Left returns the steps that remain, which are negative once the limit is passed.
func (b *Budget) Left() int { return b.left }
