package render

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

const (
	baseSHA = "1111111111111111111111111111111111111111"
	headSHA = "2222222222222222222222222222222222222222"
)

// heldReport judges files whose origin is unknown, so that the default policy holds them.
func heldReport(files ...gate.FileFacts) gate.Report {
	return gate.Decide(gate.Facts{Base: baseSHA, Head: headSHA, Policy: gate.DefaultPolicy(), Files: files})
}

func modified(path string, findings ...surface.Finding) gate.FileFacts {
	f := gate.FileFacts{Path: path, Change: gate.Modified}
	for _, finding := range findings {
		f.Findings = append(f.Findings, gate.Finding{Finding: finding})
	}
	return f
}

// inCI returns a finding on a key of a workflow.
func inCI(key string, line int, effects ...surface.Effect) surface.Finding {
	return surface.Finding{Rule: "github-workflow", Tier: surface.High, Trigger: "CI", Key: key, Detail: key + " changed", Line: line, Effects: effects}
}

func onOpening(detail string, effects ...surface.Effect) surface.Finding {
	return surface.Finding{
		Rule: "vscode-tasks", Tier: surface.Critical, Trigger: "open folder", Detail: detail, Via: []string{".vscode/tasks.json"}, Effects: effects,
	}
}

func secret(name string) surface.Effect {
	return surface.Effect{Kind: surface.ReadsSecret, Subject: name}
}
func host(name string) surface.Effect { return surface.Effect{Kind: surface.NewHost, Subject: name} }

var download = surface.Effect{Kind: surface.RunsDownload, Subject: "example.com"}

// wantInOrder fails unless a text has each part, one after the other.
func wantInOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", part, text)
		}
	}
}

// everyFormat returns a report of one file in each format that has words.
func everyFormat(t *testing.T, r gate.Report) map[string]string {
	t.Helper()
	sarif, err := SARIF(r)
	if err != nil {
		t.Fatal(err)
	}
	return map[string]string{
		"comment": strings.ReplaceAll(Markdown(r, linked), "`", ""), "terminal": Text(r, Terminal{}), "SARIF": string(sarif),
		"status": StatusDescription(r, 140), "annotation": Annotate(r.Files[0]).Text, "guard": WriteReason(r.Files[0]),
	}
}

func TestSentences(t *testing.T) {
	permission := surface.Effect{Kind: surface.MorePermission, Subject: "contents: write", Was: "contents: read"}
	for want, finding := range map[string]surface.Finding{
		"Runs on opening the folder: downloads and runs code from `example.com`":    onOpening("run by tasks", download, host("example.com")),
		"May run on opening the folder: downloads and runs code from `example.com`": onOpening("named by tasks", download),
		"Runs on opening the folder: downloads and runs code":                       onOpening("run by tasks", surface.Effect{Kind: surface.RunsDownload}),
		"Runs on opening the folder: a new command":                                 onOpening("run by tasks", surface.Effect{Kind: surface.NewAutoRun, Subject: "a.sh"}),
		"If it runs: uses the secret `A`":                                           onOpening("run by a script named by tasks", secret("A")),
		"Gains permission: `contents: read` → `write`":                              inCI("permissions", 1, permission),
		"Uses the secret `NPM_TOKEN`":                                               inCI("env", 1, secret("NPM_TOKEN")),
		"Uses the secrets `A`, `B`":                                                 inCI("env", 1, secret("A"), secret("B"), secret("A")),
		"Uses every secret":                                                         inCI("secrets", 1, secret("*")),
		"Loosens the pin of `a/b` (was pinned by hash)":                             inCI("uses", 1, surface.Effect{Kind: surface.NewSource, Subject: "a/b", Was: "pinned by hash"}),
		"Reads credentials from `~/.npmrc`":                                         inCI("run", 1, secret("~/.npmrc")),
	} {
		got := markdownVoice.sentences(assessmentOf(heldReport(modified("tools/a.sh", finding)).Files[0]))
		if !slices.Equal(got, []string{want}) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryKindAndTriggerHasWords(t *testing.T) {
	for _, kind := range surface.EffectKinds() {
		for _, subject := range []string{"", "x"} {
			if wordingOf(surface.Effect{Kind: kind, Subject: subject}) == otherWording {
				t.Errorf("no words for %s with the subject %q", kind, subject)
			}
		}
	}
	for _, rule := range surface.Rules() {
		if moments[rule.Trigger] == "" {
			t.Errorf("no words for %q", rule.Trigger)
		}
	}
}

func TestEveryFormatSaysAnEffectOnce(t *testing.T) {
	r := heldReport(modified("a.sh", inCI("run", 2, download), onOpening("run by tasks", download)))
	for format, text := range everyFormat(t, r) {
		if strings.Count(text, "example.com") != 1 || !strings.Contains(text, "Runs on opening the folder: downloads and runs code from example.com") {
			t.Errorf("%s:\n%s", format, text)
		}
	}
}

func TestEveryFormatSaysThatAFileIsUnread(t *testing.T) {
	finding := inCI("run", 2)
	finding.EffectsUnknown = true
	for format, text := range everyFormat(t, heldReport(modified("a.yml", finding))) {
		if strings.Count(text, "couldn't be analysed") != 1 {
			t.Errorf("%s:\n%s", format, text)
		}
	}
}

func TestDetailsNameEachFileOnce(t *testing.T) {
	for _, c := range []struct{ detail, via, want string }{
		{"run by .envrc", ".envrc", "run by .envrc"},
		{"run by .envrc", ".envrc a.sh", "run by .envrc → a.sh"},
		{"imported by CLAUDE.md", "CLAUDE.md", "imported by CLAUDE.md"},
		{"run by scripts.test", "package.json a.sh", "run by scripts.test in package.json → a.sh"},
		{"named by a.sh", ".envrc a.sh", "named by a.sh, reached from .envrc"},
		{"run by a script named by a.sh", ".envrc a.sh b.sh", "run by a script named by a.sh → b.sh, reached from .envrc"},
		{"scripts.lint changed, run by .husky/pre-push", ".husky/pre-push", "scripts.lint changed, run by .husky/pre-push"},
		{"all changed, run by Makefile", "", "all changed, run by the file itself"},
		{"bin/a is too long, so it may run any file", ".envrc bin/a", "bin/a is too long, so it may run any file, through .envrc"},
	} {
		finding := gate.Finding{Finding: surface.Finding{Detail: c.detail, Via: strings.Fields(c.via)}}
		if got := plainVoice.detail("Makefile", reasonsOf([]gate.Finding{finding})[0]); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestTheLeadIsGravestFirstAcrossFiles(t *testing.T) {
	r := heldReport(
		modified("a.sh", onOpening("run by tasks")),
		modified("b.yml", inCI("env", 1, secret("A"))),
		modified("c.yml", inCI("run", 1, download, host("other.example"))),
		modified("d.sh", onOpening("run by tasks", download)),
	)
	wantInOrder(t, Markdown(r, Comment{}),
		"- **Runs on opening the folder: downloads", "- **Runs in CI: downloads", "- **Uses the secret `A`** · `b.yml`", "- **Uses a new host",
		"- Also review: `a.sh`", "**Next:**", "**`d.sh`**", "**`c.yml`**", "**`b.yml`**", "**`a.sh`**")
	wantInOrder(t, Text(r, Terminal{}), "d.sh", "c.yml", "b.yml", "a.sh")
}

func TestLikeFindingsFoldWithATrueCount(t *testing.T) {
	var findings []surface.Finding
	for i := range 250 {
		findings = append(findings, inCI(fmt.Sprintf("jobs.j%d.runs-on", i), i+1))
	}
	step := inCI("jobs.z.steps", 999, secret("NPM_TOKEN"))
	step.Detail = "jobs.z.steps entry added"
	r := heldReport(modified("ci.yml", append(findings, step)...))
	kept, omitted := len(r.Files[0].Findings), r.Files[0].OmittedFindings
	if omitted == 0 {
		t.Fatal("the report leaves nothing out")
	}
	for _, text := range []string{strings.ReplaceAll(Markdown(r, linked), "`", ""), Text(r, Terminal{})} {
		wantInOrder(t, text, "Uses the secret NPM_TOKEN", "jobs.z.steps entry added, line 999",
			fmt.Sprintf("jobs.j3.runs-on and %d more changed", kept-1-4), fmt.Sprintf("and %d more findings", omitted))
	}
	wantInOrder(t, Annotate(r.Files[0]).Text, "NPM_TOKEN", "and 250 more findings")
}

func TestManyFilesDontBuryAnEffect(t *testing.T) {
	files := []gate.FileFacts{modified("z.yml", inCI("env", 7, secret("NPM_TOKEN")))}
	for i := range 500 {
		other := surface.Effect{Kind: surface.RunsDownload, Subject: fmt.Sprintf("h%d.example", i)}
		files = append(files,
			modified(fmt.Sprintf("a/%d.sh", i), onOpening(fmt.Sprintf("run by task%d", i))),
			modified(fmt.Sprintf("b/%d.sh", i), onOpening("run by tasks", other)))
	}
	comment := Markdown(heldReport(files...), linked)
	wantInOrder(t, comment, "and 487 more** · ", "and 494 more\n", "- **Uses the secret `NPM_TOKEN`**", "and 497 more\n", "**Next:**",
		"499 more files like this", "/z.yml#L5-L7\n", "981 more held files")
}

func TestAnOverrideIsNamed(t *testing.T) {
	policy, err := gate.ParsePolicy([]byte("overrides: [{effect: runs-download, at-least: block}]"))
	if err != nil {
		t.Fatal(err)
	}
	r := gate.Decide(gate.Facts{Policy: policy, Files: []gate.FileFacts{modified("a.sh", onOpening("run by tasks", download))}})
	wantInOrder(t, Text(r, Terminal{}), "(override 1 of the policy asks for block on runs-download, whoever wrote it)")
}
