package github

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	gh "github.com/google/go-github/v62/github"
)

// Error is a failed call.
type Error struct {
	// Status is the HTTP status, or 0 when there was no answer.
	Status int
	// Limited is set when a rate limit, not a lack of permission, is behind a 403 or 429.
	Limited bool
	text    string
	cause   error
}

func (e *Error) Error() string { return e.text }
func (e *Error) Unwrap() error { return e.cause }

// explain says what failed and what to do. permission is the one that the call needs.
func explain(err error, doing, permission string) error {
	if err == nil {
		return nil
	}
	e, detail := &Error{cause: err}, err.Error()
	var (
		plain     *gh.ErrorResponse
		secondary *gh.AbuseRateLimitError
		network   *url.Error
	)
	switch {
	case errors.As(err, &plain):
		e.Status, e.Limited = plain.Response.StatusCode, plain.Response.Header.Get(limitedHeader) != ""
		detail = fmt.Sprintf("GitHub answered %d %s", e.Status, cmp.Or(plain.Message, http.StatusText(e.Status)))
	case errors.As(err, &secondary):
		e.Status, e.Limited, detail = http.StatusForbidden, true, "GitHub answered 403 "+secondary.Message
	case errors.As(err, &network):
		detail = network.Err.Error()
	}
	remedy := "run again later"
	switch {
	case e.Limited:
		remedy = "run again when the rate limit has reset"
	case isUntrusted(err):
		remedy = "for a private certificate authority, use the native action and add the certificate to the system's store, " +
			"or on Linux to SSL_CERT_FILE"
	case e.Status == http.StatusUnauthorized:
		remedy = "give a valid token"
	case e.Status == http.StatusForbidden || e.Status == http.StatusNotFound:
		remedy = fmt.Sprintf("the token needs the permission %q", permission)
	case e.Status == http.StatusUnprocessableEntity:
		remedy = "check the names and values in the set-up"
	}
	e.text = fmt.Sprintf("can't %s: %s; %s", doing, strings.TrimSuffix(detail, "."), remedy)
	return e
}

// HasStatus reports whether a call ended with one of the statuses, and not for a rate limit.
func HasStatus(err error, statuses ...int) bool {
	var e *Error
	return errors.As(err, &e) && !e.Limited && slices.Contains(statuses, e.Status)
}

// IsHidden reports whether a call failed because the thing is absent, or closed to the token.
func IsHidden(err error) bool { return HasStatus(err, http.StatusForbidden, http.StatusNotFound) }

// IsLimited reports whether a call failed for a rate limit.
func IsLimited(err error) bool {
	var e *Error
	return errors.As(err, &e) && e.Limited
}

// IsOutage reports whether a call failed for a temporary reason: with no answer, a server error or a rate limit.
func IsOutage(err error) bool {
	var e *Error
	return errors.As(err, &e) && (e.Status == 0 || e.Status >= http.StatusInternalServerError || e.Limited)
}
