package grade

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestEveryStudentHasANameOfTheirOwn(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{
		"张三.cpp", "li.ming.py", "wang.wu", "Ann.c", "ann.java", "bo/main.go", "bo.pas", "zhao.exe",
		"notes.txt", "late.zip", ".DS_Store", "__MACOSX/a.cpp", "feedback/bo.txt", "marks.csv",
	} {
		path, text := filepath.Join(folder, name), "text"
		if name == "wang.wu" || name == "zhao.exe" {
			text = "\x7fELF"
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	students, skipped, err := Class(folder, filepath.Join(folder, "feedback"), filepath.Join(folder, "marks.csv"), "")
	var names []string
	for _, student := range students {
		names = append(names, student.Name)
	}
	if want := []string{"Ann.c", "ann.java", "bo", "bo.pas", "li.ming", "wang.wu", "zhao", "张三"}; err != nil || !slices.Equal(names, want) {
		t.Errorf("got %q, %v", names, err)
	}
	if !slices.Equal(skipped, []string{"late.zip", "notes.txt"}) {
		t.Errorf("skipped %q", skipped)
	}
	for _, output := range []string{".", "Ann.c", "bo", "bo/main.go"} {
		if _, _, err := Class(folder, filepath.Join(folder, output)); err == nil {
			t.Errorf("results may be written over %s", output)
		}
	}
}
