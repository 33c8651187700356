package browser

import "time"

// InZone returns t with the offset that the browser's zone had at that moment,
// which across a change to summer time is not the offset of [Now].
func InZone(t time.Time) time.Time {
	minutesWest := date().New(float64(t.UnixMilli())).Call("getTimezoneOffset").Int()
	return t.In(time.FixedZone("", -60*minutesWest))
}
