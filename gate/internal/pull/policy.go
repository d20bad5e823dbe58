package pull

import (
	"context"
	"fmt"

	"github.com/provenancegate/provenance-gate/gate/internal/central"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// readPolicy reads the policy in a tree, with the central one that it extends.
func (q *inquiry) readPolicy(ctx context.Context, tree git.TreeID) (gather.Policy, error) {
	own, err := gather.ReadPolicy(ctx, q.repo, tree, q.PolicyPath)
	if err != nil {
		return gather.Policy{}, err
	}
	joined, err := q.central.Resolve(ctx, q.API, own)
	return central.OrRepair(own, joined, err)
}

// checkNewExtends fails when a change names a central policy that can't be used, which would stop every pull request.
func (q *inquiry) checkNewExtends(ctx context.Context) error {
	next := q.change.NextPolicy
	if next == nil || next.Extends == q.change.Policy.Extends {
		return nil
	}
	if _, err := q.central.Resolve(ctx, q.API, *next); err != nil {
		return fmt.Errorf("after this change, %w", err)
	}
	return nil
}

func centralDigestOf(p gather.Policy) string {
	if p.Central == nil {
		return ""
	}
	return p.Central.Digest
}

// mayObjectUnderCentral reports whether the central policy alone would heed a login's request for changes. A repository
// must not silence a reviewer by listing them as an agent.
func (q *inquiry) mayObjectUnderCentral(login string) bool {
	detector := q.change.Detector.Central
	return detector != nil && couldApprove(detector, login)
}
