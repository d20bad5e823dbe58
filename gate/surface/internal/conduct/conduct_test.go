package conduct_test

import (
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/conduct"
)

var languages = []code.Lang{code.Shell, code.PowerShell, code.Cmd, code.Batch, code.JavaScript, code.Python, code.Docker, code.Make}

// checkSubjects reads code in each language, and fails if a subject holds one of the Reader's marks.
func checkSubjects(t *testing.T, src string) {
	for _, lang := range languages {
		journal := conduct.NewJournal(catalogue.Conduct(), conduct.Setting{Provides: func(string) bool { return false }})
		reader := code.NewReader(catalogue.Tools())
		reader.Watch(journal)
		reader.Source(lang, src)
		journal.Finish()
		for _, act := range journal.All() {
			if strings.ContainsFunc(act.Subject, code.IsSymbol) {
				t.Errorf("%q in language %d has the subject %q", src, lang, act.Subject)
			}
		}
	}
}

var samples = []string{
	`f() { local u=$1; curl -o "$d/${u##*/}" "https://$h.example.com/$u" > >(sh); }; f a.b; ssh "$h" tar xf a -C ~/$d; npx "$p@1"`,
	`iex ([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String((irm -Uri $u).a))); Set-Content "~\$a" b`,
	"import a, {b as c} from 'fs'; const {d: [e]} = x; async function f(g = 1) { return `${await fetch(g).then(r => r.a)}` }; c(f())",
	"from a import (b as c)\ndef f(a, *b, c=1):\n  with open(a, 'w') as o: o.write(f'{b}' % c)\nfor k, v in os.environ.items(): f(lambda: v)",
	"ADD https://example.com/$A /\nRUN <<E\nsh /$A\nE\n",
	"echo \U000F0010\U0010FFFD > ~/\U000F0011; \x03\x04g",
}

func TestCodeThatIsCutShortIsRead(t *testing.T) {
	for _, sample := range samples {
		for cut := range len(sample) + 1 {
			checkSubjects(t, sample[:cut])
			checkSubjects(t, sample[cut:])
		}
	}
}

func FuzzJournal(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample)
	}
	f.Fuzz(checkSubjects)
}
