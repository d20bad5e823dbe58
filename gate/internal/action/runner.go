package action

import (
	"fmt"
	"io"
	"strings"

	"github.com/sethvargo/go-githubactions"

	"github.com/provenancegate/provenance-gate/gate/internal/environ"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// runner is the job's log and files. The library passes "::" through, so every text is escaped here.
type runner struct {
	*githubactions.Action
	secrets *strings.Replacer
}

// forgiving drops write errors, on which the library would panic before the status is set.
type forgiving struct{ io.Writer }

func (f forgiving) Write(p []byte) (int, error) {
	_, _ = f.Writer.Write(p)
	return len(p), nil
}

func newRunner(env environ.List, stdout io.Writer) *runner {
	action := githubactions.New(githubactions.WithGetenv(env.Get), githubactions.WithWriter(forgiving{stdout}))
	return &runner{Action: action, secrets: strings.NewReplacer()}
}

// hide keeps a token out of errors, should a server or git ever repeat it.
func (r *runner) hide(token string) {
	const shortest = 8 // anything shorter is no real token, and would garble words
	if len(token) >= shortest {
		r.secrets = strings.NewReplacer(token, "***", git.Credential(token), "***")
	}
}

type redactedError struct {
	error
	text string
}

func (e redactedError) Error() string { return e.text }
func (e redactedError) Unwrap() error { return e.error }

func (r *runner) redacted(err error) error { return redactedError{err, r.secrets.Replace(err.Error())} }

func (r *runner) info(format string, args ...any) {
	r.Infof("%s", escape.Line(fmt.Sprintf(format, args...)))
}

// warn reports a problem that doesn't change the verdict, if there is one.
func (r *runner) warn(err error) {
	if err != nil {
		r.Warningf("%s", escape.Line(r.redacted(err).Error()))
	}
}

func (r *runner) error(err error) { r.Errorf("%s", escape.Line(err.Error())) }

// appendTo runs write, which appends to the runner's file that a variable names. The library's panic becomes an error.
func (r *runner) appendTo(variable string, write func()) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("can't write to %s: %v; it must name a writable file", variable, fault)
		}
	}()
	if r.Getenv(variable) != "" {
		write()
	}
	return nil
}
