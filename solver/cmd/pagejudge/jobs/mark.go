package jobs

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"strconv"
	"strings"
	"time"

	"magicboard/solver/cmd/pagejudge/wire"
	"magicboard/solver/internal/class"
	"magicboard/solver/internal/grade"
	"magicboard/solver/internal/pack"
	"magicboard/solver/internal/problem"
	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// mark returns the marks and a zip of the reports. If ctx ends, they are those of the rows so far.
func (j job) mark(ctx context.Context, mark wire.Mark, upload *io.SectionReader) (*wire.Marks, []byte, error) {
	download, err := class.OpenZip(upload, upload.Size())
	if err != nil {
		return nil, nil, err
	}
	students, err := class.Read(download)
	if err != nil {
		return nil, nil, err
	}
	p, err := newProblem(mark.Format, mark.MaxLimit, mark.Seed)
	if err != nil {
		return nil, nil, err
	}

	var rows []grade.Row
	var reports bytes.Buffer
	archive := zip.NewWriter(&reports)
	exam := grade.Exam{Problem: p, Builder: widthChecker{j.Builder, p.Format}, Site: mark.Site}
	j.progress(wire.Progress{Stage: wire.Marking, Total: len(students)})
	// One at a time, so that no program takes the processor or the memory of another.
	exam.Grade(ctx, students, 1, func(_ int, row grade.Row) {
		rows = append(rows, row.Brief())
		err = errors.Join(err, addReport(archive, row))
		j.progress(wire.Progress{Stage: wire.Marking, Done: len(rows), Total: len(students), Row: describeRow(row)})
	})

	var csv strings.Builder
	err = errors.Join(err, archive.Close(), grade.WriteCSV(&csv, rows, p.Seed))
	marks := &wire.Marks{Seed: strconv.FormatUint(p.Seed, 10), Complete: len(rows) == len(students), CSV: csv.String()}
	return marks, reports.Bytes(), err
}

func addReport(archive *zip.Writer, row grade.Row) error {
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: row.ReportName(), Method: zip.Deflate, Modified: time.Now()})
	if err != nil {
		return err
	}
	_, err = io.WriteString(entry, row.Report)
	return err
}

func describeRow(r grade.Row) *wire.Row {
	row := &wire.Row{
		Name: r.Name, ID: r.ID, File: r.File,
		Verdict: r.Verdict, Marked: r.Marked, Mark: r.Mark,
		TestsPassed: r.TestsPassed, Tests: r.Tests,
		Causes: r.Causes, Notes: r.Notes,
		Report: r.Report, ReportName: r.ReportName(),
	}
	if r.Failure != nil {
		row.Findings = r.Failure.Findings
		row.Reason = r.Failure.Smallest.Reason()
		row.Link = r.Failure.Smallest.Result.Replay
	}
	if refusal, refused := errors.AsType[*runner.BuildError](r.Err); refused {
		row.Reason = refusal.Message
	}
	return row
}

func makePackage(request wire.Pack) (*wire.Package, []byte, error) {
	target, err := pack.ParseTarget(request.Target)
	if err != nil {
		return nil, nil, err
	}
	p, err := newProblem(request.Format, 0, "")
	if err != nil {
		return nil, nil, err
	}
	options := pack.Options{Target: target, License: request.License, Owner: request.Owner}
	var archive bytes.Buffer
	err = pack.Write(&archive, p, options)
	if err != nil {
		return nil, nil, err
	}
	return &wire.Package{Seed: strconv.FormatUint(p.Seed, 10), Notes: pack.Notes(p, options)}, archive.Bytes(), nil
}

// newProblem draws a seed if none is given.
func newProblem(name judge.Format, maxLimit int, seed string) (*problem.Problem, error) {
	format, err := judge.ParseFormat(string(name))
	if err != nil {
		return nil, err
	}
	options := judge.Options{Seed: problem.DrawSeed(), MaxLimit: maxLimit}
	if seed != "" {
		options.Seed, err = strconv.ParseUint(seed, 10, 64)
	}
	if err != nil {
		return nil, err
	}
	return problem.New(format, options)
}
