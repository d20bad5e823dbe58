package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
	"github.com/provenancegate/provenance-gate/gate/internal/stamp"
	"github.com/provenancegate/provenance-gate/gate/internal/state"
	"github.com/provenancegate/provenance-gate/gate/internal/trust"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

type trustOptions struct {
	repo, policy, extends string
	edit                  bool
}

func (a *app) trustCommand() *cobra.Command {
	var o trustOptions
	cmd := &cobra.Command{
		Use:   "trust [PATH...]",
		Short: "Accept your uncommitted sensitive files as they are, or let an agent write one",
		Long: `Accept the uncommitted sensitive files as they are now: all of them, or those at the given paths.
"check --worktree" then reports them only if they change. Read them first, with "check --worktree --lines".

With --edit, "guard" lets an agent write the given paths for ten minutes. A write that the policy blocks stays blocked.

This command is for people, and refuses to run in an agent's shell. It never changes a pull request's verdict.`,
		Example: "  provenance-gate trust\n  provenance-gate trust .envrc\n  provenance-gate trust --edit .github/workflows/ci.yml",
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := rejectEmpty(cmd, "repo", "policy", "extends"); err != nil {
				return err
			}
			if agents := stamp.AgentsIn(a.env); len(agents) > 0 {
				return fmt.Errorf("only a person may trust a file, and this is an agent's shell (%s); "+
					"ask the user to run it in their own terminal", agents[0])
			}
			user, err := state.Locate(a.env)
			if err != nil {
				return err
			}
			if slices.Contains(args, "") {
				return errors.New("a path is empty; name a file, or leave it out")
			}
			if o.edit {
				return a.trustEdits(user, o.repo, args)
			}
			return a.trustFiles(cmd.Context(), user, o, args)
		},
	}
	repoFlag(cmd, &o.repo)
	policyFlag(cmd, &o.policy, "the committed one")
	extendsFlag(cmd, &o.extends)
	cmd.Flags().BoolVar(&o.edit, "edit", false, "let an agent write these paths for ten minutes")
	return cmd
}

// realPath makes a path from the folder dir absolute, and resolves its symbolic links: the last name's only if followsLast is set.
func realPath(dir, path string, followsLast bool) (string, error) {
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return worktree.Resolve(absolute, followsLast)
}

func (a *app) trustEdits(user state.Folder, dir string, paths []string) error {
	if len(paths) == 0 {
		return errors.New("--edit needs the paths that the agent may write; guard's denial names them")
	}
	var report strings.Builder
	for _, path := range paths {
		// A deletion acts on a symbolic link itself, and a write on its target.
		if _, err := a.grantEdit(user, dir, path, false); err != nil {
			return err
		}
		target, err := a.grantEdit(user, dir, path, true)
		if err != nil {
			return err
		}
		fmt.Fprintf(&report, "An agent may write %s for %.0f minutes, unless the policy blocks it.\n", escape.Line(target), trust.EditWindow.Minutes())
	}
	return a.print(report.String())
}

// grantEdit lets an agent write one path, and returns its real path.
func (a *app) grantEdit(user state.Folder, dir, path string, followsLast bool) (string, error) {
	real, err := realPath(dir, path, followsLast)
	if err != nil {
		return "", err
	}
	if _, coversHome := worktree.Within(real, a.env.Home()); coversHome {
		return "", fmt.Errorf("%q contains your whole home folder; name the files that the agent may write", path)
	}
	return real, trust.GrantEdit(user, real, time.Now())
}

func (a *app) trustFiles(ctx context.Context, user state.Folder, o trustOptions, paths []string) error {
	checkout, err := git.At(o.repo, a.env).Checkout(ctx)
	if err != nil {
		return err
	}
	defer checkout.Close()
	local := gather.Local{Checkout: checkout, Tip: checkout.Head, DigestsDeeply: true}
	if local.Policy, err = policyAt(ctx, checkout.Repo, checkout.Head, o.policy); err != nil {
		return err
	}
	if local.Policy, err = a.withKeptCentral(ctx, local.Policy, o.repo, o.extends); err != nil {
		return err
	}
	change, err := gather.Worktree(ctx, local)
	if err != nil {
		return err
	}
	facts := change.Facts(today())
	a.sayEach(facts.Warnings)
	files := slices.DeleteFunc(gate.Decide(facts).Files, func(f gate.File) bool { return len(f.Findings) == 0 })
	if len(paths) > 0 {
		if files, err = namedFiles(files, checkout.Root, o.repo, paths); err != nil {
			return err
		}
	}
	trusted, _ := trust.FilesIn(checkout.Root, user) // a list that can't be read is replaced
	files = slices.DeleteFunc(files, func(f gate.File) bool { return trusted.Has(f.Path, change.Digest) })
	var report strings.Builder
	for _, f := range render.GravestFirst(files) {
		digest := change.Digest(f.Path)
		if digest == worktree.NoDigest {
			return fmt.Errorf("%s can't be read, so nothing was trusted; make it readable, or name the other files", f.Path)
		}
		trusted.Accept(f.Path, digest)
		fmt.Fprintf(&report, "trusted  %s\n", render.Gist(f))
	}
	if err := trusted.Save(); err != nil {
		return err
	}
	if len(files) == 0 {
		return a.print("Nothing to trust: no uncommitted sensitive file is new or changed.\n")
	}
	fmt.Fprintf(&report, "\n%s trusted. \"check --worktree\" reports each again when it changes.\n", plural.Count(len(files), "file"))
	return a.print(report.String())
}

// namedFiles returns the files at or below some paths, each of which must exist or have been deleted.
func namedFiles(files []gate.File, root, dir string, paths []string) (named []gate.File, err error) {
	var places []string
	covers := func(place string, f gate.File) bool {
		_, isBelow := worktree.Within(place, filepath.Join(root, f.Path))
		return isBelow
	}
	for _, path := range paths {
		place, err := realPath(dir, path, false)
		if err != nil {
			return nil, err
		}
		_, isInside := worktree.Within(root, place)
		_, missing := os.Lstat(place)
		isListed := slices.ContainsFunc(files, func(f gate.File) bool { return covers(place, f) })
		if !isInside || missing != nil && !isListed {
			return nil, fmt.Errorf(`%q is not a file in this work tree, so nothing was trusted; `+
				`give its path from the top folder, as "check --worktree" prints it`, path)
		}
		places = append(places, place)
	}
	return slices.DeleteFunc(files, func(f gate.File) bool {
		return !slices.ContainsFunc(places, func(place string) bool { return covers(place, f) })
	}), nil
}

// trustedFiles reads what the user has accepted in a work tree. Without a state folder that is nothing.
func (a *app) trustedFiles(root string) trust.Files {
	user, err := state.Locate(a.env)
	if err != nil {
		return trust.Files{}
	}
	trusted, err := trust.FilesIn(root, user)
	if err != nil {
		a.say("no file counts as trusted: %v", err)
	}
	return trusted
}
