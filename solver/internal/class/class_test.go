package class

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	cProgram = "int main() {}\n"
	cHelper  = "int help() { return 1; }\n"
)

// zipOf takes a name and a text in turn. A name that ends in @ is a link.
func zipOf(entries ...string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for entry := range slices.Chunk(entries, 2) {
		name, isLink := strings.CutSuffix(entry[0], "@")
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		if isLink {
			header.SetMode(fs.ModeSymlink)
		}
		w, _ := archive.CreateHeader(header)
		w.Write([]byte(entry[1]))
	}
	archive.Close()
	return data.String()
}

func readZip(data string) ([]Student, error) {
	download, err := OpenZip(strings.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	return Read(download)
}

// describe gives each student a line: name, id, each program's sources, and the ids of the notes.
func describe(students []Student) string {
	var lines []string
	for _, s := range students {
		work := s.Open()
		line := s.Name
		if s.ID != "" {
			line += " #" + s.ID
		}
		for _, p := range work.Programs {
			line += fmt.Sprint(" ", p.Sources)
			work.Notes = append(work.Notes, p.Notes...)
		}
		for _, note := range work.Notes {
			line += " " + strings.TrimPrefix(note.ID, "class-")
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func check(t *testing.T, want string, entries ...string) []Student {
	t.Helper()
	students, err := readZip(zipOf(entries...))
	if got := describe(students); err != nil || got != want {
		t.Errorf("got %v and\n%s\nwant\n%s", err, got, want)
	}
	return students
}

func TestMoodle(t *testing.T) {
	check(t, "Ann Lee #1 [a.c]\nBo #2 [b.c]\nCy #3 [c.c]\nDi #4 [onlinetext.cpp] [onlinetext.c] taken-as taken-as\nEd #5 no-program\nLi_Wei (6) #6 [a.c]\nLi_Wei (7) #7 [a.py]\nindex no-program",
		"week 3/Ann Lee_1_assignsubmission_file_/a.c", cProgram,
		"week 3/Ann Lee_1_assignsubmission_onlinetext/onlinetext.html", "<p>Sorry it is late</p>",
		"week 3/Bo_2_assignsubmission_file/b.c", cProgram,
		"week 3/Cy_3_assignsubmission_file_c.c", cProgram,
		"week 3/Cy_3_assignsubmission_file_c.h", "",
		"week 3/Di_4_assignsubmission_onlinetext_/onlinetext.html", "<p>#include &lt;cstdio&gt;</p><p>int&nbsp;main() {}</p>",
		"week 3/Ed_5_assignsubmission_onlinetext_onlinetext.html", "<p>I was ill</p>",
		"week 3/Li_Wei_6_assignsubmission_file_/a.c", cProgram,
		"week 3/Li_Wei_7_assignsubmission_file_/a.py", "print()",
		"index.html", "",
		"__MACOSX/week 3/._a.c", "")
}

func TestCanvas(t *testing.T) {
	students := check(t, "ann #11 [main.cpp] sent-again\nbo #12 [Main.java] late\ncy #13 no-program\ndi #14 [hw.c]",
		"ann_11_998_main.cpp", "int main() { old }",
		"ann_11_1002_main-1.cpp", "#include \"board.h\"\n"+cProgram,
		"ann_11_1003_board-2.h", "int board;",
		"bo_LATE_12_1004_Main-1.java", "void main()",
		"cy_13_text.html", "none",
		"di_14_1005_hw-1.zip", zipOf("hw/hw.c", cProgram))
	if got := students[0].File; got != "ann_11_1002_main-1.cpp" {
		t.Errorf("ann's file is %s", got)
	}
	files := students[0].Open().Programs[0].Files
	for name, want := range map[string]string{"main.cpp": cProgram, "board.h": "int board;"} {
		if text, err := fs.ReadFile(files, name); !strings.HasSuffix(string(text), want) {
			t.Errorf("%s holds %q, %v", name, text, err)
		}
	}
}

func TestNamesLikeCanvassAreNotOneStudent(t *testing.T) {
	check(t, "hw_3_1001_ann [hw_3_1001_ann.c]\nhw_3_1002_bo [hw_3_1002_bo.c]", "hw_3_1001_ann.c", cProgram, "hw_3_1002_bo.c", cProgram)
}

func TestEveryoneWhoSentAnythingHasARowAndAName(t *testing.T) {
	check(t, strings.Join([]string{
		"Ann.c [Ann.c]", "ann.java [ann.java]", "bo [main.go]", "bo.pas [bo.pas]", "bob [bob.cpp] taken-as", "di [a.c]", "ed other-archive",
		"fay other-language", "gus empty", "hal damaged", "ivy link", "jo [jo.cpp] [jo.c] taken-as taken-as", "li.ming [li.ming.py]", "notes no-program",
		"wang.wu [wang.wu]", "zhao [zhao.exe]", "张三 [张三.cpp]",
	}, "\n"),
		"张三.cpp", cProgram, "张三.docx", "", "li.ming.py", "", "wang.wu", "\x7fELF", "Ann.c", cProgram, "ann.java", "", "bo/main.go", "", "bo.pas", "",
		"zhao.exe", "MZ", "notes.txt", "", ".DS_Store", "", "__MACOSX/a.cpp", "", "bob.cpp.txt", cProgram, "di.zip", zipOf("a.c", cProgram),
		"ed.rar", "", "fay.rs", "", "gus/", "", "hal.zip", "PK", "ivy/a.c@", "../Ann.c", "jo.txt", "#include <stdio.h>\n"+cProgram)
}

func TestTheFoldersAndZipsRoundAClassAreOpened(t *testing.T) {
	const two = "ann [ann.c]\nbo [a.c]"
	check(t, two, "course/week/ann.c", cProgram, "course/week/bo.zip", zipOf("a.c", cProgram))
	check(t, two, "download.zip", zipOf("week/ann.c", cProgram, "week/bo/a.c", cProgram))
	// A class of one is not taken apart.
	check(t, "ann [a.c]", "ann/src/a.c", cProgram)
	check(t, "ann [main.c help.c] [main.c]", "ann/main.c", cProgram, "ann/help.c", cHelper)
}

func TestNoRowStandsForManyStudents(t *testing.T) {
	check(t, "Ann #1 [a.c]\nBo #2 [a.c]", "monday/Ann_1_assignsubmission_file/a.c", cProgram, "friday/Bo_2_assignsubmission_file/a.c", cProgram)
	var section []string
	for _, name := range strings.Fields("a b c d e f main") {
		section = append(section, "monday/"+name+".c", cProgram)
	}
	check(t, "a [a.c]\nb [b.c]\nc [c.c]\nd [d.c]\ne [e.c]\nf [f.c]\nmain [main.c]", section...)
	check(t, "late [late.c]\nmonday too-many-programs", append(section, "late.c", cProgram)...)
}

func TestNamesInGBK(t *testing.T) {
	// The first name passes for UTF-8 too.
	check(t, "张三 [a.c]\n郑伟 [a.c]", "\xd5\xc5\xc8\xfd/a.c", cProgram, "\xd5\xc5\xc8\xfd/\xd6\xa3.txt", "", "郑伟/a.c", cProgram)
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range []string{"\xd6\xa3\xce\xb0.txt", "\xd5\xc5\xc8\xfd.txt"} {
		archive.CreateHeader(&zip.FileHeader{Name: name, NonUTF8: true})
	}
	archive.Close()
	students, err := readZip(data.String())
	if got := describe(students); got != "张三 no-program\n郑伟 no-program" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestPathsStayInTheirFolder(t *testing.T) {
	students := check(t, "ann [a.c]\nbo [ann/a.c] [b.c] [etc/c.c]\ncy [a.c] [a (2).c]",
		"ann/a.c", cProgram,
		"bo/../ann/a.c", "int main() { bo }", `bo\b.c`, cProgram, "/bo/../../../etc/c.c", cProgram,
		"cy/a.c", cProgram, "cy/a.c", cProgram, "cy/", "", "cy/", "")
	if text, _ := fs.ReadFile(students[0].Open().Programs[0].Files, "a.c"); string(text) != cProgram {
		t.Errorf("ann's program is %q", text)
	}
}

func TestALimitCostsOnlyItsOwnersRow(t *testing.T) {
	nested := zipOf("a.c", cProgram)
	for range maxZipDepth {
		nested = zipOf("in.zip", nested)
	}
	var many []string
	for i := range maxWorkFiles + 1 {
		many = append(many, fmt.Sprint(i), "")
	}
	half := strings.Repeat("\n", maxWorkBytes/2+1)
	check(t, "ann [ann.c]\nbig work-too-large\ndeep nested-too-deep\nfilm [a.c]\nmany too-many-files",
		"ann.c", cProgram, "deep.zip", nested, "many.zip", zipOf(many...),
		"big.zip", zipOf("a.c", half, "b.c", half), "film/a.c", cProgram, "film/a.mp4", half+half)
}

func TestADownloadIsRefused(t *testing.T) {
	crowd := fstest.MapFS{}
	for i := range maxStudents + 1 {
		crowd[fmt.Sprint(i, ".c")] = &fstest.MapFile{}
	}
	_, crowded := Read(crowd)
	_, noZip := readZip("int main() {}")
	_, bare := readZip(zipOf(".DS_Store", ""))
	_, huge := OpenZip(strings.NewReader(""), maxDownloadGB<<30+1)
	for want, err := range map[string]error{tooManyStudents.ID: crowded, notAZip.ID: noZip, nobody.ID: bare, downloadTooLarge.ID: huge} {
		if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Message.ID != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFindingThePrograms(t *testing.T) {
	for want, entries := range map[string][]string{
		"[main.cpp] [a.cpp] [main - 副本.cpp]":    {"main - 副本.cpp", cProgram, "a.cpp", cProgram, "main.cpp", cProgram},
		"[src/a.cpp lib/b.c] [src/a.cpp]":       {"src/a.cpp", cProgram, "lib/b.c", "// int main()\n" + cHelper, "a.exe", "MZ"},
		"[v1/a.c v1/b.c] [v2/a.c] [v1/a.c]":     {"v1/a.c", cProgram, "v1/b.c", cHelper, "v2/a.c", cProgram},
		"[a.cpp]":                               {"a.cpp", "#include \"b.cpp\"\n" + cProgram, "b.cpp", cHelper, "CMakeFiles/id.c", cProgram},
		"[solve.py] [gen.py]":                   {"solve.py", "from board import moves", "board.py", "", "gen.py", "import random"},
		"[Main.java util/Out.java] [Main.java]": {"Main.java", "static void main(", "util/Out.java", ""},
		"[a.c] [a.c gen_table.c]":               {"a.c", `char *dir = "/*"; ` + cProgram + "/**/", "gen_table.c", cHelper},
		"[solve.py] [test_solve.py]":            {"solve.py", "import moves\nif __name__ == '__main__': run()", "moves.py", "", "test_solve.py", "import solve"},
		"[a.cpp] taken-as":                      {"a.c", "#include <iostream>\n" + cProgram},
		"[b.c]":                                 {"b.c", cHelper},
	} {
		check(t, "ann "+want+"\nbo [bo.c]", "ann.zip", zipOf(entries...), "bo.c", cProgram)
	}
}

func TestAHeaderIsWhereItsSourceLooks(t *testing.T) {
	students := check(t, "ann [ann.c]\nbo [bo.c]\ncy [src/a.c]\nstray no-program",
		"ann.c", "#include \"ann.h\"\n#include \"board.h\"\n"+cProgram, "ann.h", "", "board.h", "", "stray.h", "",
		"bo.c", "#include \"ann.h\"\n"+cProgram,
		"cy/src/a.c", "#include \"board.h\"\n"+cProgram, "cy/include/Board.h", "")
	for i, want := range []string{"ann.c ann.h board.h", "bo.c", "include/Board.h src/a.c src/board.h"} {
		files := students[i].Open().Programs[0].Files
		top, _ := fs.Glob(files, "*.?")
		below, _ := fs.Glob(files, "*/*")
		if got := strings.Join(append(top, below...), " "); got != want {
			t.Errorf("%s has %s", students[i].Name, got)
		}
	}
}

func TestSourcesAsNotepadSavesThem(t *testing.T) {
	for saved, want := range map[string]string{
		"\xef\xbb\xbf#魔":                   "#魔",
		"\xff\xfe#\x00\x54\x9b":            "#魔",
		"\xfe\xff\x00#\x9b\x54":            "#魔",
		"#\xc4\xa7\xb0\xe5":                "#魔板",
		"# coding: gbk\n#\xc4\xa7\xb0\xe5": "# coding: gbk\n#\xc4\xa7\xb0\xe5",
	} {
		if got := string(asUTF8([]byte(saved))); got != want {
			t.Errorf("%q: got %q", saved, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("a/b.c", "a_1_2_b-1.h", cProgram)
	f.Add("A_1_assignsubmission_file_/x.zip", "../a", zipOf("a.c", "#include \"../b\""))
	f.Add("a", "a/", "#!")
	f.Fuzz(func(t *testing.T, first, second, text string) {
		if len(first+second) > 1000 || strings.HasSuffix(first, "/@") || strings.HasSuffix(second, "/@") {
			return
		}
		students, err := readZip(zipOf(first, text, second, text, "zed/z.c", cProgram, "zoe/z.c", cProgram))
		if err != nil {
			t.Fatal(err)
		}
		seen := map[string]bool{}
		for _, s := range students {
			work := s.Open()
			if s.Name == "" || seen[strings.ToLower(s.Name)] || len(work.Programs)+len(work.Notes) == 0 {
				t.Errorf("%q has %v", s.Name, work)
			}
			seen[strings.ToLower(s.Name)] = true
			for _, p := range work.Programs {
				if _, err := fs.ReadFile(p.Files, p.Sources[0]); err != nil {
					t.Error(err)
				}
			}
		}
	})
}
