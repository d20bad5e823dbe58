package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

const oneDay = 24 * time.Hour

// parsePeriod reads --since and --until. Both days belong to the period. A flag that isn't given is the zero time.
func parsePeriod(sinceText, untilText string, now time.Time) (since, until time.Time, err error) {
	if since, _, err = parseDate("since", sinceText, now); err != nil {
		return since, until, err
	}
	until, isWholeDay, err := parseDate("until", untilText, now)
	if isWholeDay {
		until = until.Add(oneDay - time.Second)
	}
	if !until.IsZero() && until.Before(since) {
		err = fmt.Errorf("--until %s is before --since %s; swap them", untilText, sinceText)
	}
	return since, until, err
}

// parseDate returns a moment, or the start of a whole day.
func parseDate(flag, text string, now time.Time) (_ time.Time, isWholeDay bool, _ error) {
	if text == "" {
		return time.Time{}, false, nil
	}
	if day, err := time.Parse("2006-1-2", text); err == nil {
		return day, true, nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", time.DateTime} {
		if moment, err := time.Parse(layout, text); err == nil {
			return moment.UTC(), false, nil
		}
	}
	for _, unit := range []string{"d", " days", " days ago", " day ago"} {
		digits, hasUnit := strings.CutSuffix(text, unit)
		days, err := strconv.ParseUint(digits, 10, 16)
		if err == nil && hasUnit {
			return now.UTC().Truncate(oneDay).AddDate(0, 0, -int(days)), true, nil
		}
	}
	return time.Time{}, false, fmt.Errorf("--%s %q is not a date; write year-month-day, such as 2026-01-31, or days ago, such as 30d", flag, text)
}
