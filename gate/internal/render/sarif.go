package render

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// maxResults is the most that GitHub's code scanning accepts in one run.
const maxResults = 25_000

type sarifLog struct {
	Schema  string     `json:"$schema"`
	Version string     `json:"version"`
	Runs    []sarifRun `json:"runs"`
}

type sarifRun struct {
	Tool struct {
		Driver struct {
			Name           string      `json:"name"`
			Version        string      `json:"version"`
			Language       string      `json:"language"`
			InformationURI string      `json:"informationUri"`
			Rules          []sarifRule `json:"rules"`
		} `json:"driver"`
	} `json:"tool"`
	// The standard has defaults for the languages and line ends, but some readers fail without them.
	Language string        `json:"language"`
	LineEnds []string      `json:"newlineSequences"`
	Results  []sarifResult `json:"results"`
}

type sarifText struct {
	Text string `json:"text"`
}

type sarifRule struct {
	ID               surface.RuleID `json:"id"`
	ShortDescription sarifText      `json:"shortDescription"`
	FullDescription  sarifText      `json:"fullDescription"`
	Help             sarifText      `json:"help"`
	Properties       struct {
		Tags     []string `json:"tags"`
		Severity string   `json:"security-severity"`
	} `json:"properties"`
}

type sarifResult struct {
	RuleID       surface.RuleID    `json:"ruleId"`
	RuleIndex    int               `json:"ruleIndex"`
	Level        string            `json:"level"`
	Message      sarifText         `json:"message"`
	Locations    [1]sarifLocation  `json:"locations"`
	Fingerprints map[string]string `json:"partialFingerprints"`
}

type sarifLocation struct {
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region struct {
			StartLine int `json:"startLine"`
		} `json:"region"`
	} `json:"physicalLocation"`
}

var (
	sarifLevels     = map[gate.Decision]string{gate.Block: "error", gate.Review: "warning", gate.Notify: "note"}
	sarifSeverities = map[surface.Tier]string{surface.Alarm: "9.5", surface.Critical: "9.0", surface.High: "7.5", surface.Medium: "5.0"}
	// sarifPlain escapes what SARIF viewers read as links and placeholders.
	sarifPlain = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", "{{", "}", "}}")
)

// SARIF returns, as SARIF 2.1.0, the findings that hold a file or notify reviewers. An approval closes them.
func SARIF(r gate.Report) ([]byte, error) {
	run := sarifRun{Language: "en", LineEnds: []string{"\r\n", "\n"}, Results: []sarifResult{}}
	driver := &run.Tool.Driver
	driver.Name, driver.Version, driver.Rules = "provenance-gate", r.ToolVersion, []sarifRule{}
	driver.Language, driver.InformationURI = run.Language, "https://github.com/provenancegate/provenance-gate"
	seen := map[string]int{}
	for _, f := range r.Files {
		said := map[effectID]bool{}
		for _, finding := range f.Findings {
			level, reported := sarifLevels[finding.Decision]
			if !reported || f.Decision == gate.Approved || len(run.Results) == maxResults {
				continue
			}
			index := slices.IndexFunc(driver.Rules, func(rule sarifRule) bool { return rule.ID == finding.Rule })
			if index < 0 {
				index = len(driver.Rules)
				driver.Rules = append(driver.Rules, describeRule(finding.Rule))
			}
			// Lines and commits are left out, so that an alert keeps its identity across pushes.
			identity := fmt.Sprintf("%q %q %q %q", finding.Rule, f.Path, finding.Detail, finding.Via)
			seen[identity]++
			note := Annotate(alone(f, finding, said))
			result := sarifResult{
				RuleID: finding.Rule, RuleIndex: index, Level: level, Message: sarifText{sarifPlain.Replace(note.Text)},
				Fingerprints: sarifFingerprints(identity, seen[identity]),
			}
			result.Locations[0].Physical.Artifact.URI = strings.ReplaceAll((&url.URL{Path: f.Path}).EscapedPath(), ":", "%3A")
			result.Locations[0].Physical.Region.StartLine = note.Line
			run.Results = append(run.Results, result)
		}
	}
	return JSON(sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}})
}

// alone returns a file with only one of its findings, less the effects that its earlier results have said.
func alone(f gate.File, finding gate.Finding, said map[effectID]bool) gate.File {
	finding.Effects = slices.DeleteFunc(slices.Clone(finding.Effects), func(e surface.Effect) bool { return said[idOf(e)] })
	for _, e := range finding.Effects {
		said[idOf(e)] = true
	}
	f.Findings, f.OmittedFindings = []gate.Finding{finding}, 0
	return f
}

// sarifFingerprints identifies the nth result with an identity. Code scanning reads only primaryLocationLineHash, which
// its uploader can't compute without a checkout; this one has the same shape.
func sarifFingerprints(identity string, nth int) map[string]string {
	sum := sha256.Sum256([]byte(identity))
	return map[string]string{
		"provenanceGate/v1":       fmt.Sprintf("%x:%d", sum, nth),
		"primaryLocationLineHash": fmt.Sprintf("%x:%d", sum[:8], nth),
	}
}

func describeRule(id surface.RuleID) sarifRule {
	rule, _ := surface.Lookup(id)
	full := strings.TrimSpace(rule.Summary + " " + rule.Scope)
	described := sarifRule{
		ID: id, ShortDescription: sarifText{rule.Summary}, FullDescription: sarifText{full},
		Help: sarifText{fmt.Sprintf(`%s Read the change before approving it; "provenance-gate explain %s" says more.`, full, id)},
	}
	described.Properties.Tags, described.Properties.Severity = []string{"security"}, sarifSeverities[rule.Tier]
	return described
}
