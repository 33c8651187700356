package game

import "time"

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

func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// MarshalText spells the date as 2006-01-02.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText is [ParseDate].
func (d *Date) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDate(string(text))
	return err
}
