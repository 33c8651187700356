package e2e

import (
	"encoding/json"
	"strconv"
	"testing"

	"magicboard/solver/cmd/pagejudge/wire"
)

// scriptedJudge stands in for the judge's worker, so that a test can hold a screen
// at any stage, and needs no compiler. The judge_*_test.go files run the real one.
const scriptedJudge = `{
	const RealWorker = Worker;
	window.requests = [];
	window.Worker = function (url, options) {
		if (!String(url).includes("judge")) return new RealWorker(url, options);
		const worker = {
			terminate() {},
			reply: (reply, zip) => worker.onmessage?.({data: {json: JSON.stringify(reply), zip}}),
			postMessage(data) {
				if (data.json) requests.push({worker, file: data.file?.name, ...JSON.parse(data.json)});
				else setTimeout(() => worker.reply({Stock: stock}));
			},
		};
		return worker;
	};
	window.lastJob = () => requests.findLast(request => request.ID);
}`

// uncached is a site with a compiler that the browser has yet to fetch.
var uncached = wire.Stock{
	Testing: wire.Need{Offered: true, Missing: 27 << 20},
	Packing: wire.Need{Offered: true, Missing: 2 << 20},
}

func openScripted(t *testing.T, link string, stock wire.Stock, options ...option) *page {
	t.Helper()
	script := "window.stock = " + toJSON(t, stock) + ";" + scriptedJudge
	return open(t, link, append([]option{beforeLoad(script)}, options...)...)
}

func toJSON[T any](t testing.TB, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// job waits until the page has asked for exactly so many jobs, and returns the last.
func (p *page) job(count int) wire.Request {
	p.t.Helper()
	p.waitValue("String(requests.filter(request => request.ID).length)", strconv.Itoa(count))
	return eval[wire.Request](p, "({...lastJob(), worker: null})")
}

// reply answers the last job.
func (p *page) reply(reply wire.Reply) {
	p.t.Helper()
	zip := "new TextEncoder().encode(" + quote(string(reply.Zip)) + ")"
	p.run("lastJob().worker.reply({..." + toJSON(p.t, reply) + ", ID: lastJob().ID}, " + zip + ")")
	p.awaitDrawing()
}
