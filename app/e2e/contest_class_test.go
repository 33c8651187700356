package e2e

import (
	"testing"

	"magicboard/solver/cmd/pagejudge/wire"
	"magicboard/solver/judge"
)

var contestRows = []wire.Row{
	{Name: "张三", ID: "102", Verdict: "right", Marked: true, Mark: 100, TestsPassed: 50, Tests: 50, Report: "Right.", ReportName: "张三.txt"},
	{
		Name: "<img src=x>", Verdict: "wrong", Marked: true, Mark: 40, TestsPassed: 20, Tests: 50, Link: "#/board?goal=87651234",
		Causes: []string{"backwards"}, Findings: []judge.Finding{{Cause: judge.Backwards, Format: judge.HDU1430}},
	},
	{Name: "Report Only", Verdict: "not-run", Notes: []judge.Message{english("there is no program")}},
}

func (p *page) replyRows(rows []wire.Row) {
	p.t.Helper()
	for i := range rows {
		p.reply(wire.Reply{Progress: &wire.Progress{Stage: wire.Marking, Done: i + 1, Total: len(contestRows), Row: &rows[i]}})
	}
}

func TestContestMarksAClassRowByRow(t *testing.T) {
	t.Parallel()
	p := openScripted(t, "#/contest?view=class", uncached)
	p.waitText(".contest-drop", "downloads a compiler (27 MiB)")
	p.upload("input[type=file][data-class]", "week1.zip", []byte("PK"))
	p.waitText("[role=alert]", "Choose the judge first")
	p.choose("#contest-class-judge", "hdu1430")
	p.waitFragment("#/contest?format=hdu1430&view=class")
	p.click("Mark week1.zip")
	if got := p.job(1).Mark; got.Format != judge.HDU1430 || got.Seed != "" {
		t.Errorf("asked for %+v", got)
	}
	p.waitValue("lastJob().file", "week1.zip")

	p.replyRows(contestRows[:1])
	p.waitAttribute("[data-student=张三]", "data-verdict", "right")
	p.waitText(".progress", "Marked 1 of 3")
	p.click("Learn")
	p.replyRows(contestRows[1:])
	p.reply(wire.Reply{Marks: &wire.Marks{Seed: "77", Complete: true, CSV: "name\n"}, Zip: []byte("reports")})
	p.click("Contest")
	p.waitText("#contest-sheet", "3 students, 1 right. 1 has no mark")
	p.waitText("[data-verdict=wrong]", "<img src=x>")
	p.waitText("[data-verdict=not-run] .contest-mark", "–")

	// Neither a wrong file nor a reload loses the marks.
	p.contestDrop("h1", "essay.pdf", []byte("%PDF"))
	p.job(2)
	p.reply(wire.Reply{Fault: &wire.Fault{Kind: wire.Refused, Message: english("it is no zip")}})
	p.waitText("[role=alert]", "It is no zip")
	p.reload()
	p.waitText("#contest-sheet", "The seed was 77")
	for button, want := range map[string][2]string{
		"Download the CSV":     {"week1-marks.csv", "name\n"},
		"Download the reports": {"week1-reports.zip", "reports"},
		"Report: 张三":           {"张三.txt", "Right."},
	} {
		if name, got := p.contestDownload(button); name != want[0] || string(got) != want[1] {
			t.Errorf("%s: %s holds %q", button, name, got)
		}
	}

	p.contestDrop("h1", "week2.zip", []byte("PK"))
	p.job(1)
	p.replyRows(contestRows[:1])
	p.reply(wire.Reply{Fault: &wire.Fault{Kind: wire.Died}})
	p.waitText("#contest-sheet", "only a part of the class")
	p.click("Show the other marks, of week1.zip")
	p.waitText("#contest-sheet", "3 students")
}

func TestContestClassIsAccessibleWhenStoppedHalfWay(t *testing.T) {
	t.Parallel()
	for scheme, options := range schemes {
		t.Run(scheme, func(t *testing.T) {
			p := openScripted(t, "#/contest?format=hdu1430", uncached, append([]option{language("zh-TW")}, options...)...)
			p.contestDrop("h1", "week1.zip", []byte("PK"))
			p.click("批改 week1.zip")
			p.job(1)
			p.replyRows(contestRows)
			p.checkAccessibility()
			p.click("停止")
			p.reply(wire.Reply{Marks: &wire.Marks{Seed: "77", CSV: "name\n"}})
			p.waitText("#contest-sheet", "只有部分學生")
			p.resize(320, 640)
			p.checkAccessibility()
			p.waitFor("document.documentElement.scrollWidth <= innerWidth")
		})
	}
}
