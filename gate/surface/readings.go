package surface

import (
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/judge"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rules"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// readingKey is all that decides what a blob runs, so that each is parsed once however many paths and trees have it.
type readingKey struct {
	id     BlobID
	rule   *rules.Rule
	lang   code.Lang
	format syntax.Format
}

type reading struct {
	size    int
	result  func() judge.Reading
	charged bool
}

// reading returns the pending or finished reading of a blob, or nil if the blob isn't at hand.
func (a *analysis) reading(v visit, id BlobID) *reading {
	content, name := a.blobs.contents[id], v.file.name()
	if content == nil {
		return nil
	}
	key := readingKey{id: id, rule: v.rule, lang: v.lang, format: syntax.FormatOf(name)}
	if v.lang == code.Unknown {
		key.lang = code.LangOf(name)
	}
	if a.readings[key] == nil {
		a.readings[key] = &reading{size: len(content.Text), result: sync.OnceValue(func() judge.Reading {
			if v.rule == nil {
				return judge.ReadScript(name, v.lang, content)
			}
			return judge.Subject{Rule: v.rule, Name: name}.Read(content)
		})}
	}
	return a.readings[key]
}

// read returns what one version of a file runs. Its cost counts here, in the order of the search,
// so that reading ahead changes no result.
func (a *analysis) read(v visit, id BlobID) judge.Reading {
	r := a.reading(v, id)
	if r == nil {
		return judge.Reading{}
	}
	result := r.result()
	if !r.charged {
		a.steps, r.charged = a.steps+result.Steps+visitCost*len(result.Links), true
	}
	return result
}

// readAhead parses a level's files on several cores.
func (a *analysis) readAhead(visits []visit) {
	const (
		worthwhile = 16 << 10 // bytes in all
		largest    = 1 << 20  // bytes in one file, to bound the memory in use at once
		workers    = 4
	)
	var pending []*reading
	total := 0
	for _, v := range visits {
		for _, version := range v.file.versions(Regular, Executable) {
			if r := a.reading(v, version.ID); r != nil && !r.charged && r.size <= largest {
				pending, total = append(pending, r), total+r.size
			}
		}
	}
	if total < worthwhile {
		return
	}
	var next, steps atomic.Int64
	var group sync.WaitGroup
	for range min(workers, runtime.GOMAXPROCS(0)) {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(pending) && a.steps+int(steps.Load()) <= limit.Work; i = int(next.Add(1)) - 1 {
				result := pending[i].result()
				steps.Add(int64(result.Steps + visitCost*len(result.Links)))
			}
		})
	}
	group.Wait()
}
