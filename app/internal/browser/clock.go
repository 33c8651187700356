package browser

import "time"

// Now returns the time in the zone that the browser is in at this moment.
// Go's time.Local is a fixed offset, taken at start-up.
func Now() time.Time {
	now := global("Date").New()
	zone := time.FixedZone("", -60*now.Call("getTimezoneOffset").Int())
	return time.UnixMilli(int64(now.Call("getTime").Float())).In(zone)
}
