package git

import "context"

// AddTrailers puts trailers at the end of a commit message, above the comments, which start with comment.
// No "trailer" setting applies, as those can run commands.
func (r *Repo) AddTrailers(ctx context.Context, message, comment string, trailers []string) (string, error) {
	args := []string{"-c", "core.commentChar=" + comment, "interpret-trailers", "--no-divider"}
	for _, trailer := range trailers {
		args = append(args, "--trailer", trailer)
	}
	return r.git(ctx, call{args: args, stdin: message})
}
