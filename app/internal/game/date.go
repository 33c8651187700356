package game

import (
	"context"
	"math/rand/v2"
	"time"
)

// A Date is a day of the calendar, in no time zone, counted from 1970-01-01.
// Zero stands for none.
type Date int

const secondsInDay = 24 * 60 * 60

// DateOf returns the date that t has in its own zone.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
}

// ParseDate reads a date spelled as 2006-01-02.
func ParseDate(text string) (Date, error) {
	t, err := time.Parse(time.DateOnly, text)
	return DateOf(t), err
}

// Time returns the start of the date in UTC.
func (d Date) Time() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

// FirstOfMonth returns the first day of the date's month.
func (d Date) FirstOfMonth() Date { return d - Date(d.Time().Day()-1) }

// AddMonths returns the first day of the month that is n after the date's, or before it.
func (d Date) AddMonths(n int) Date { return DateOf(d.FirstOfMonth().Time().AddDate(0, n, 0)) }

// FirstDaily is the date of daily puzzle number 1: 2026-12-25.
const FirstDaily Date = 20812

// DailyNumber returns the number of the date's puzzles.
func (d Date) DailyNumber() int { return int(d-FirstDaily) + 1 }

func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// MarshalText spells the date as 2006-01-02.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText is [ParseDate].
func (d *Date) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDate(string(text))
	return err
}

// DealDaily draws a puzzle that depends on its arguments alone. The rules must
// deal all of the pars, and each kind takes a stream of its own.
func DealDaily(rules Rules, date Date, pars Span, stream uint64) Puzzle {
	year, month, day := date.Time().Date()
	seed := uint64(year*10000 + int(month)*100 + day)
	random := rand.New(rand.NewPCG(seed, stream))
	p, err := rules.Deal(context.Background(), pars.Pick(random), random)
	if err != nil {
		panic(err)
	}
	return p
}
