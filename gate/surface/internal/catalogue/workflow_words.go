package catalogue

import . "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"

// What the words of GitHub's workflows mean.
var (
	// PrivilegedTriggers are events that anyone can cause, and that run with the repository's secrets.
	PrivilegedTriggers = Values{
		"pull_request_target", "workflow_run", "issue_comment", "issues", "discussion", "discussion_comment", "fork", "watch",
	}

	// ErrandTriggers start work that a person asks for, and never check a change.
	ErrandTriggers = Values{"issues", "discussion", "*_comment", "pull_request_review", "workflow_dispatch"}

	// UntrustedText are the properties that hold what an outsider wrote, and the objects that have one.
	UntrustedText = Values{
		"github.head_ref", "github.event.*.head.ref", "github.event.*.head.label", "github.event.*.head_branch",
		"github.event.*.title", "github.event.*.display_title", "github.event.*.body", "github.event.*.message",
		"github.event.*.author.name", "github.event.*.author.email", "github.event.*.committer.name", "github.event.*.committer.email",
		"github.event.*.head*.description", "github.event.*.head*.homepage", "github.event.*.head*.default_branch",
		"github.event.changes.*.from", "github.event.comment.path", "github.event.comment.diff_hunk", "github.event.pages.*.page_name",
		"github", "github.event", "github.event.pull_request", "github.event.pull_request.head", "github.event.issue",
		"github.event.comment", "github.event.review", "github.event.discussion", "github.event.workflow_run",
		"github.event.head_commit", "github.event.commits",
	}
	// TrustedText looks like that, but only someone with write access can set it.
	TrustedText = Values{"github.event.release.*", "github.event.*milestone.*", "github.event.inputs.*", "github.event.client_payload.*"}

	// UntrustedMacros are the same for Azure Pipelines and CircleCI.
	UntrustedMacros = Values{"build.sourceversionmessage", "system.pullrequest.sourcebranch", "pipeline.git.branch"}

	// UntrustedCode are the properties that name a pull request's code. An earlier step's output is told by its name.
	UntrustedCode = Values{
		"github.head_ref", "github.event.*.head.sha", "github.event.*.head.ref", "github.event.*.merge_commit_sha",
		"github.event.*.head.repo.full_name", "github.event.*.head.repo.clone_url",
		"github.event.workflow_run.head_sha", "github.event.workflow_run.head_branch", "github.event.workflow_run.head_commit.id",
		"*.outputs.*head*sha", "*.outputs.*head*ref",
	}
	// PullRefs are GitHub's own refs for a pull request's code.
	PullRefs = Values{"*pull/*/head*", "*pull/*/merge*"}

	// ObeyedInputs are the inputs that an action runs as code, or gives to an agent as its task.
	ObeyedInputs = Values{"script", "inlinescript", "run", "command", "cmd", "*prompt", "*instructions", "claude_args"}

	// Preparation is what most jobs do before their own work, so it doesn't tell one job from another.
	Preparation = Values{
		"actions/*", "*setup*", "*cache*", "*toolchain*", "* install", "* install *", "npm ci*", "uv sync*", "set -*", "#*", "checkout",
		"fi", "else", "done", "exit *",
	}
)
