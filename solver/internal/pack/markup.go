package pack

import (
	"fmt"
	"strings"

	"magicboard/solver/internal/problem"
)

// A markup writes the parts of a statement. No text that it is given needs escaping.
type markup interface {
	heading(title string) string
	paragraph(text string) string
	code(text string) string
	math(text string) string
	strip(pictures []picture) string
	samples(language string, tests []problem.Test) string
}

// drawRow writes each tile by the format for those that stayed or that moved.
func drawRow(row []tile, stayed, moved, gap string) string {
	cells := make([]string, len(row))
	for i, t := range row {
		format := stayed
		if t.moved {
			format = moved
		}
		cells[i] = fmt.Sprintf(format, t.number)
	}
	return strings.Join(cells, gap)
}

// latex uses no package, since the judge supplies the preamble.
type latex struct{}

func (latex) heading(title string) string           { return `\section*{` + title + `}` }
func (latex) paragraph(text string) string          { return text }
func (latex) code(text string) string               { return `\mbox{\texttt{` + text + `}}` }
func (latex) math(text string) string               { return "$" + text + "$" }
func (latex) samples(string, []problem.Test) string { return "" } // the judge adds them

func (latex) strip(pictures []picture) string {
	text := "\\begin{center}\n\\setlength{\\lineskip}{1ex}\n"
	for _, p := range pictures {
		if p.move != "" {
			text += `$\quad\stackrel{\texttt{` + p.move + `}}{\longrightarrow}\quad$%` + "\n"
		}
		text += `\begin{tabular}{|` + strings.Repeat("c|", len(p.rows[0])) + "}\n\\hline\n"
		for _, row := range p.rows {
			text += drawRow(row, "%d", `\underline{\textbf{%d}}`, " & ") + " \\\\ \\hline\n"
		}
		text += "\\end{tabular}\n"
	}
	return text + `\end{center}`
}

// markdown is Hydro's, which sets blocks called input1 and output1 side by side.
type markdown struct{}

func (markdown) heading(title string) string  { return "## " + title }
func (markdown) paragraph(text string) string { return text }
func (markdown) code(text string) string      { return "`" + text + "`" }
func (markdown) math(text string) string      { return "$" + text + "$" }

func (markdown) samples(_ string, tests []problem.Test) string {
	blocks := make([]string, len(tests))
	for i, t := range tests {
		blocks[i] = fmt.Sprintf("```input%d\n%s```\n\n```output%[1]d\n%[3]s```", i+1, t.Input, t.Answer)
	}
	return strings.Join(blocks, "\n\n")
}

func (markdown) strip(pictures []picture) string {
	lines := make([]string, 2*len(pictures[0].rows)+1)
	for _, p := range pictures {
		for i := range lines {
			switch {
			case p.move == "":
			case i == len(lines)/2:
				lines[i] += " --" + p.move + "--> "
			default:
				lines[i] += "        "
			}
			row := p.rows[max(i-1, 0)/2]
			if i%2 == 0 {
				lines[i] += strings.Repeat("+---", len(row)) + "+"
			} else {
				lines[i] += "|" + drawRow(row, " %d ", "(%d)", "|") + "|"
			}
		}
	}
	return "```plain\n" + strings.Join(lines, "\n") + "\n```"
}

type html struct{}

func (html) heading(title string) string  { return "<h2>" + title + "</h2>" }
func (html) paragraph(text string) string { return "<p>" + text + "</p>" }
func (html) code(text string) string      { return "<code>" + text + "</code>" }
func (html) math(text string) string      { return "<var>" + text + "</var>" }

func (h html) samples(language string, tests []problem.Test) string {
	titles := map[string][2]string{"en": {"Sample input", "Sample output"}, "zh": {"样例输入", "样例输出"}}[language]
	var blocks []string
	for i, t := range tests {
		for side, text := range []string{t.Input, t.Answer} {
			// HTML drops a line feed straight after <pre>, and an answer may begin with one.
			blocks = append(blocks, h.heading(fmt.Sprint(titles[side], " ", i+1)), "<pre>\n"+text+"</pre>")
		}
	}
	return strings.Join(blocks, "\n")
}

func (html) strip(pictures []picture) string {
	text := "<div class=\"strip\">\n"
	for _, p := range pictures {
		if p.move != "" {
			text += "<span>" + p.move + "<br>⟶</span>\n"
		}
		text += "<table>"
		for _, row := range p.rows {
			text += "<tr>" + drawRow(row, "<td>%d</td>", "<td><b><u>%d</u></b></td>", "") + "</tr>"
		}
		text += "</table>\n"
	}
	return text + "</div>"
}

// page returns both statements as one document.
func page(p *problem.Problem) string {
	text := `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>` + title(p, "en") + `</title>
<style>
body { max-width: 46rem; margin: auto; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif; }
pre { padding: 0.5rem; background: #eee; }
.strip { display: flex; flex-wrap: wrap; gap: 0.75rem; align-items: center; margin: 1rem 0; text-align: center; }
.strip table { border-collapse: collapse; }
.strip td { width: 1.75rem; border: 1px solid; }
</style>
`
	for _, language := range languages {
		text += fmt.Sprintf("<article lang=%q>\n<h1>%s</h1>\n%s</article>\n", language, title(p, language), statement(p, language, html{}))
	}
	return text + "</html>\n"
}
