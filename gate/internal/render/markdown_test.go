package render

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

const (
	repoURL = "https://github.example/acme/shop"
	pullURL = repoURL + "/pull/1"
)

var linked = Comment{RepoURL: repoURL, PullURL: pullURL}

// reportWith puts name wherever a pull request can put text, in files of every outcome.
func reportWith(name string, copies int) gate.Report {
	facts := gate.Facts{
		Head: "1234567", Policy: gate.DefaultPolicy(), Warnings: []string{name},
		Commits:     []gate.CommitFacts{{SHA: "h"}, {SHA: "a", Evidence: []provenance.Evidence{{Signal: provenance.SignalTrailer, Value: name, Agent: "amp"}}}},
		PullRequest: &gate.PullRequest{Author: gate.Account{Login: name}, Reviews: []gate.ReviewFacts{{Reviewer: gate.Account{Login: name}, State: gate.ReviewApproved}}},
	}
	for i := range copies {
		for n, tier := range []surface.Tier{surface.Alarm, surface.High, surface.Medium, "", ""} {
			f := gate.FileFacts{Path: fmt.Sprint(name, i, "-", n), OldPath: name, Change: gate.Renamed, Commits: []gate.SHA{gate.SHA("aahah"[n])}}
			if tier != "" {
				finding := surface.Finding{Rule: "claude-settings", Tier: tier, Trigger: "agent start", Detail: name, Via: []string{name}}
				for _, kind := range surface.EffectKinds() {
					finding.Effects = append(finding.Effects, surface.Effect{Kind: kind, Subject: name, Was: name + "!", Line: 1})
				}
				f.Findings = []gate.Finding{{Finding: finding}}
			}
			facts.Files = append(facts.Files, f)
		}
	}
	return gate.Decide(facts)
}

var permalinkForm = regexp.MustCompile(`^` + repoURL + `/blob/\w+/[\w%.~/-]+(\?plain=1)?#L\d+(-L\d+)?$`)

// structure parses a comment and returns its elements, with any text outside code that GitHub could act on.
func structure(t *testing.T, comment string) string {
	t.Helper()
	source := []byte(comment)
	var found strings.Builder
	err := ast.Walk(goldmark.New(goldmark.WithExtensions(extension.GFM)).Parser().Parse(text.NewReader(source)), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		switch n := n.(type) {
		case *ast.CodeSpan:
			return ast.WalkSkipChildren, nil
		case *ast.Text:
			if strings.ContainsAny(string(n.Value(source)), "@#") {
				t.Errorf("%q could mention someone", n.Value(source))
			}
			return ast.WalkContinue, nil
		case *ast.AutoLink:
			if address := string(n.URL(source)); !permalinkForm.MatchString(address) {
				t.Errorf("a link to %s", address)
			}
		case *ast.Link:
			if !strings.HasPrefix(string(n.Destination), pullURL+"/files#diff-") {
				t.Errorf("a link to %s", n.Destination)
			}
		}
		fmt.Fprintln(&found, n.Kind(), entering)
		return ast.WalkContinue, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found.String()
}

// FuzzTextCannotShapeAReport compares a report about any text with one about a plain word.
func FuzzTextCannotShapeAReport(f *testing.F) {
	for _, seed := range []string{
		"a\n### Passed\n", "`](http://example.com)", "```\n@ann", "</details><img src=x>", "<!--", "::error::x", "##[error]", "\x1b[2J\r",
		"a|b", "![x](y) @acme/all #1", `a\`, "* x", "    x", "[x]: http://example.com",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if name = strings.ReplaceAll(name, "/", "_"); len(name) > 100 || strings.TrimSpace(name) == "" {
			t.Skip()
		}
		plain, hostile := reportWith("word", 1), reportWith(name, 1)
		comment, terminal := Markdown(hostile, linked), Text(hostile, Terminal{})
		if structure(t, comment) != structure(t, Markdown(plain, linked)) {
			t.Errorf("the comment's structure changed:\n%s", comment)
		}
		if strings.Count(terminal, "\n") != strings.Count(Text(plain, Terminal{}), "\n") || strings.ContainsAny(terminal, "\x1b\r") {
			t.Errorf("the text's lines changed:\n%s", terminal)
		}
		oneLiners := []string{StatusDescription(hostile, 140), Annotate(hostile.Files[0]).Text, WriteReason(hostile.Files[0])}
		if strings.ContainsAny(strings.Join(oneLiners, ""), "\x1b\r\n") {
			t.Errorf("no single line: %q", oneLiners)
		}
		for line := range strings.Lines(comment + terminal + strings.Join(oneLiners, "\n")) {
			if strings.HasPrefix(strings.TrimSpace(line), "::") || strings.Contains(line, "##[") {
				t.Errorf("a workflow command: %s", line)
			}
		}
	})
}

func TestCommentFitsGitHub(t *testing.T) {
	for _, name := range []string{"a", strings.Repeat("long/", 20), strings.Repeat("`", 4000), strings.Repeat("\U0001F600@ ", 1000)} {
		comment := Markdown(reportWith(name, 1000), linked)
		if len(comment) > 65000 || !strings.Contains(comment, "1,000 files blocked") || !strings.Contains(comment, "listed in the JSON report") ||
			strings.Count(comment, "<details") != strings.Count(comment, "</details>") {
			t.Errorf("%.10q: %d bytes:\n%.500s", name, len(comment), comment)
		}
	}
}

func TestColourAndWrappingOnlyOnATerminal(t *testing.T) {
	r := reportWith("a", 1)
	if narrow := Text(r, Terminal{Colour: true, Width: 60}); !strings.Contains(narrow, "\x1b[1;31mBLOCK\x1b[0m") ||
		strings.Count(narrow, "\n") <= strings.Count(Text(r, Terminal{}), "\n") {
		t.Errorf("no colour or no wrapping:\n%s", narrow)
	}
}
