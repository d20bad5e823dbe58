package action

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
	"github.com/provenancegate/provenance-gate/provenance"
)

const (
	// maxAnnotations is how many of each level GitHub shows for a step.
	maxAnnotations = 10
	// maxSummary stays under GitHub's 1 MiB for a step.
	maxSummary = 900_000
)

// output is one of the step's outputs.
type output struct{ name, value string }

// writeJob gives the job its log, annotations, summary and outputs. With several pull requests, the outputs
// describe the one with the worst verdict. It returns that verdict.
func (r *run) writeJob() gate.Verdict {
	var report gate.Report
	var files []output
	verdict, verdictOutput := gate.VerdictPass, "none"
	if len(r.judged) > 0 {
		report = worst(r.judged).Report
		report.Repository, report.Date = r.log.Getenv("GITHUB_REPOSITORY"), r.judge.Today
		verdict, verdictOutput = report.Verdict, string(report.Verdict)
		var err error
		files, err = saveReports(cmp.Or(r.log.Getenv("GITHUB_WORKSPACE"), "."), report)
		if err != nil {
			r.log.warn(fmt.Errorf("can't save the report: %w; GITHUB_WORKSPACE must name a writable folder", err))
		}
	}
	if len(r.errs) > 0 {
		verdictOutput = "error"
	}
	for _, result := range r.judged {
		r.writeLog(result)
	}
	// Values are fixed words, numbers and paths of our own making: the library's delimiter is no secret.
	r.log.warn(r.log.appendTo("GITHUB_OUTPUT", func() {
		r.log.SetOutput("verdict", verdictOutput)
		r.log.SetOutput("agent-files", strconv.Itoa(report.Count(provenance.Agent)))
		r.log.SetOutput("held-files", strconv.Itoa(len(report.Held())))
		for _, file := range files {
			r.log.SetOutput(file.name, file.value)
		}
	}))
	r.log.warn(r.log.appendTo("GITHUB_STEP_SUMMARY", func() { r.log.AddStepSummary(r.summary()) }))
	return verdict
}

// outline states a pull request's verdict in a few words, and names the lower layer that holds it, if one does.
func outline(result pull.Result) string {
	w := worst([]pull.Result{result})
	if w.Pull.Number != result.Pull.Number {
		return fmt.Sprintf("%s in #%d, lower in the stack", render.Headline(w.Report), w.Pull.Number)
	}
	return render.Headline(w.Report)
}

func (r *run) writeLog(result pull.Result) {
	if r.target.kind == everyPull {
		r.log.info("#%d: %s, %s", result.Pull.Number, worst([]pull.Result{result}).Report.Verdict, outline(result))
		return
	}
	r.log.Infof("Pull request #%d\n%s", result.Pull.Number, render.Text(result.Report, render.Terminal{}))
	isQuiet := func(f gate.File) bool { return !f.Decision.Holds() && f.Decision != gate.Notify }
	shown := map[gate.Decision]int{}
	for _, f := range render.GravestFirst(slices.DeleteFunc(slices.Clone(result.Report.Files), isQuiet)) {
		if shown[f.Decision] == maxAnnotations {
			continue
		}
		shown[f.Decision]++
		note := render.Annotate(f)
		at := r.log.WithFieldsMap(map[string]string{
			"file": escape.Line(f.Path), "line": strconv.Itoa(note.Line), "title": fmt.Sprintf("%s (%s)", f.Findings[0].Rule, f.Decision),
		})
		switch {
		case f.Decision == gate.Notify || r.observe:
			at.Noticef("%s", note.Text)
		case f.Decision == gate.Block:
			at.Errorf("%s", note.Text)
		default:
			at.Warningf("%s", note.Text)
		}
	}
}

func (r *run) summary() string {
	var parts []string
	if r.unposted {
		parts = append(parts, "This run can't write the commit status. Comment `/provenance` on the pull request to have it set.\n")
	}
	for _, err := range r.errs {
		parts = append(parts, "⚠️ **Couldn't judge:** "+escape.Prose(err.Error())+"\n")
	}
	for _, result := range r.judged {
		link := fmt.Sprintf("[#%d](%s)", result.Pull.Number, r.pullURL(result.Pull.Number))
		options := r.commentOptions(result, []pull.Result{result})
		switch {
		case r.target.kind == everyPull:
			parts = append(parts, fmt.Sprintf("- %s: %s", link, outline(result)))
		case len(r.judged) > 1:
			parts = append(parts, "## "+link+"\n\n"+render.Markdown(result.Report, options))
		default:
			parts = append(parts, render.Markdown(result.Report, options))
		}
	}
	var summary strings.Builder
	for _, part := range parts {
		if summary.Len()+len(part) < maxSummary {
			summary.WriteString(part + "\n")
		}
	}
	return cmp.Or(summary.String(), "There was nothing to check.")
}
