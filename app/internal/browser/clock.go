package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Now returns the time in the zone that the browser is in at this moment.
// Go's time.Local is a fixed offset, taken at start-up.
func Now() time.Time {
	now := date().New()
	zone := time.FixedZone("", -60*now.Call("getTimezoneOffset").Int())
	return time.UnixMilli(int64(now.Call("getTime").Float())).In(zone)
}

// UntilTomorrow returns the time left until the browser's next midnight,
// across a change to summer time too.
func UntilTomorrow() time.Duration {
	clock := date().New()
	now := clock.Call("getTime").Float()
	return time.Duration(clock.Call("setHours", 24, 0, 0, 0).Float()-now) * time.Millisecond
}

// NextMinute calls tick once the clock shows another minute, or another date
// after a change of zone. It looks every second, since timers stand still while
// a device sleeps.
func NextMinute(ctx app.Context, tick func()) {
	const minute = "2006-01-02 15:04"
	began := Now().Format(minute)
	ctx.Async(func() {
		for Now().Format(minute) == began {
			time.Sleep(time.Second)
		}
		dispatch(ctx, tick)
	})
}
