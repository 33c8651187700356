package contest

import "magicboard/solver/judge"

const (
	// PageSize is the number of cases on a page of a [Listing].
	PageSize = 10

	windowSize = 50 * PageSize
)

// A Listing is a list of cases, of which one window is at hand. Those of an
// [Answer] have no verdict.
type Listing struct {
	Total int

	judged, skipRight bool
	from              int
	window            []judge.Result
}

// add counts a case, and describes it only if the first window has room.
func (l *Listing) add(describe func() judge.Result) {
	l.Total++
	if l.Total <= windowSize {
		l.window = append(l.window, describe())
	}
}

// Pages returns the number of pages.
func (l *Listing) Pages() int { return (l.Total + PageSize - 1) / PageSize }

// Page returns a page, counted from 0, if it is at hand. [Files.Turn] fetches others.
func (l *Listing) Page(page int) (cases []judge.Result, atHand bool) {
	first := page*PageSize - l.from
	if first < 0 || first >= len(l.window) {
		return nil, page >= l.Pages()
	}
	return l.window[first:min(first+PageSize, len(l.window))], true
}

// Turn returns a listing of these files with the given page at hand, by reading
// them again that far. It returns nil if pace stops it.
func (f Files) Turn(l Listing, page int, pace Pace) *Listing {
	m := &pacer{pace: pace}
	next, describe := f.cases(l, m)
	// The pages just before are as likely to be wanted as those just after.
	l.from, l.window = max(0, page*PageSize-windowSize/2), nil
	for index := 0; len(l.window) < windowSize && next(); index++ {
		if index >= l.from {
			l.window = append(l.window, describe())
		}
	}
	if m.stopped {
		return nil
	}
	return &l
}

// cases steps through the cases that belong in l.
func (f Files) cases(l Listing, m *pacer) (next func() bool, describe func() judge.Result) {
	if !l.judged {
		reader := judge.NewReader(m.measured(f.Input), f.OnBoard())
		format, _ := reader.Format() // with a fault, there are no cases
		return func() bool { return reader.Next() && m.count() },
			func() judge.Result { return judge.Result{Case: reader.Case(), Format: format} }
	}
	checker := f.checker(m)
	return func() bool {
		for checker.Next() && m.count() {
			if !l.skipRight || checker.Result().Verdict != judge.Right {
				return true
			}
		}
		return false
	}, checker.Result
}
