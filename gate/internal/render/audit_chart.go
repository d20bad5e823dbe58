package render

import (
	"fmt"
	"math"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/audit"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
)

const (
	week = 7 * 24 * time.Hour
	// maxWeeks keeps the bars visible, also when a commit claims to be from 1970.
	maxWeeks = 106
	// maxLabels is how many dates fit under the chart on a phone.
	maxLabels = 4
)

// weekChart is a stacked bar for each week. Its lengths are percentages, so that it fits any width and its text keeps its size.
type weekChart struct {
	Bars []chartBar
	// Lines are the scale's, and Labels are dates.
	Lines, Labels []chartMark
	// Outside counts the entries that are dated outside its weeks.
	Outside int
}

type chartBar struct {
	Title string
	Boxes []chartBox
}

type chartBox struct {
	Outcome             audit.Outcome
	X, Y, Width, Height string
}

type chartMark struct{ At, Text string }

func percent(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) }

// mondayOf returns the start of a moment's week, in UTC. Go's zero time is a Monday.
func mondayOf(t time.Time) time.Time { return t.UTC().Truncate(week) }

// chartWeeks returns the first week to show, and how many: the audit's period, or else that of its entries.
func chartWeeks(a audit.Result) (first time.Time, count int) {
	today, _ := time.Parse(time.DateOnly, string(a.Date)) // the audit wrote it
	start, end := a.Entries[0].Date, a.Entries[0].Date
	for _, e := range a.Entries {
		if e.Date.Before(start) {
			start = e.Date
		}
		if e.Date.After(end) {
			end = e.Date
		}
	}
	if !a.Since.IsZero() {
		start, end = a.Since, today
	}
	if !a.Until.IsZero() {
		end = a.Until
	}
	if end.After(today) {
		end = today
	}
	count = int(mondayOf(end).Sub(mondayOf(start))/week) + 1
	count = min(max(count, 1), maxWeeks)
	return mondayOf(end).AddDate(0, 0, -7*(count-1)), count
}

func chartByWeek(a audit.Result) (chart weekChart) {
	if len(a.Entries) == 0 {
		return chart
	}
	first, count := chartWeeks(a)
	weeks, tallest := make([]audit.Tally, count), 0
	for _, e := range a.Entries {
		i := int(mondayOf(e.Date).Sub(first) / week)
		if i < 0 || i >= count {
			chart.Outside++
			continue
		}
		weeks[i].Add(e.Outcome)
		tallest = max(tallest, weeks[i].Holds+weeks[i].Outcomes[audit.Notify])
	}
	step := scaleStep(tallest)
	top := max((tallest+step-1)/step, 1) * step
	for n := 0; n <= top; n += step {
		chart.Lines = append(chart.Lines, chartMark{percent(1 - float64(n)/float64(top)), plural.Number(n)})
	}
	slot := 1 / float64(max(count, maxLabels))
	labelEvery := (count + maxLabels - 1) / maxLabels
	for i, tally := range weeks {
		monday, left := first.AddDate(0, 0, 7*i).Format(time.DateOnly), float64(i)*slot
		hasRoom := left+1.0/(maxLabels+1) <= 1
		if i%labelEvery == 0 && hasRoom {
			chart.Labels = append(chart.Labels, chartMark{percent(left), monday})
		}
		chart.Bars = append(chart.Bars, chartBar{"Week of " + monday + ": " + outcomeCounts(tally), stack(tally, left, 0.8*slot, top)})
	}
	return chart
}

// stack piles up a week's outcomes, the gravest at the bottom. top is the count at the chart's upper edge.
func stack(tally audit.Tally, left, width float64, top int) (boxes []chartBox) {
	y := 1.0
	for _, outcome := range audit.Outcomes {
		if n := tally.Outcomes[outcome]; n > 0 {
			height := float64(n) / float64(top)
			y = max(y-height, 0)
			boxes = append(boxes, chartBox{outcome, percent(left), percent(y), percent(width), percent(height)})
		}
	}
	return boxes
}

// scaleStep returns the least of 1, 2, 5, 10, 20… that reaches a count in at most four steps.
func scaleStep(tallest int) int {
	for power := 0; ; power++ {
		for _, digit := range []int{1, 2, 5} {
			step := digit * int(math.Pow10(power))
			if 4*step >= tallest {
				return step
			}
		}
	}
}
