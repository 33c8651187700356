package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"
)

// The entry has no heavy header and compiles quickly, which is the hard case for grade.
var rightEntry = filepath.Join("testdata", "hdu1430.cpp")

// BenchmarkGrade marks 30 right programs, confined, and holds that against the
// compiler alone. Each has one job for each processor.
func BenchmarkGrade(b *testing.B) {
	needCompiler(b)
	const students = 30
	magicboard, folder, built := build(b, "go", "build", "."), copies(b, rightEntry, students), b.TempDir()
	jobs := runtime.GOMAXPROCS(0)
	var compiling, grading time.Duration
	for b.Loop() {
		began := time.Now()
		var working sync.WaitGroup
		for job := range jobs {
			working.Go(func() {
				for i := job; i < students; i += jobs {
					if err := exec.Command("g++", "-O2", "-o", filepath.Join(built, fmt.Sprint(job)), rightEntry).Run(); err != nil {
						b.Error(err)
					}
				}
			})
		}
		working.Wait()
		compiling += time.Since(began)
		began = time.Now()
		gradeClass(b, magicboard, folder)
		grading += time.Since(began)
	}
	b.ReportMetric(float64(grading)/float64(b.N), "ns/op")
	b.ReportMetric(float64(grading)/float64(compiling), "times-compiling")
}

func BenchmarkGradeTenTimesTheClass(b *testing.B) {
	needCompiler(b)
	if runtime.GOOS != "linux" {
		b.Skip("peak memory is read from /proc")
	}
	magicboard, entry := build(b, "go", "build", "."), build(b, "g++", "-O2", rightEntry)
	small, large := copies(b, entry, 30), copies(b, entry, 300)
	for b.Loop() {
		b.ReportMetric(gradeClass(b, magicboard, small), "peak-MB-30")
		b.ReportMetric(gradeClass(b, magicboard, large), "peak-MB-300")
	}
}

func needCompiler(b *testing.B) {
	if _, err := exec.LookPath("g++"); err != nil {
		b.Skip("the entries need g++")
	}
}

// copies returns a folder in which every student has handed in the same file.
func copies(b *testing.B, file string, students int) string {
	text, err := os.ReadFile(file)
	failOn(b, err)
	folder := b.TempDir()
	for i := range students {
		failOn(b, os.WriteFile(filepath.Join(folder, fmt.Sprint(i, filepath.Ext(file))), text, 0o700))
	}
	return folder
}

// gradeClass returns grade's own peak memory, as last seen at a line of its progress.
func gradeClass(b *testing.B, magicboard, folder string) (megabytes float64) {
	cmd := exec.Command(magicboard, "grade", "--format", "hdu1430", "--jobs", fmt.Sprint(runtime.GOMAXPROCS(0)), folder)
	progress, err := cmd.StderrPipe()
	failOn(b, err)
	failOn(b, cmd.Start())
	for lines := bufio.NewScanner(progress); lines.Scan(); {
		megabytes = max(megabytes, peakOf(cmd.Process))
	}
	failOn(b, cmd.Wait())
	return megabytes
}
