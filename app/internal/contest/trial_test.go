package contest

import (
	"reflect"
	"testing"

	"magicboard/solver/cmd/pagejudge/wire"
	"magicboard/solver/judge"
)

const tinyProgram = "int main() { return 0; }\n"

func TestASourceIsToldFromData(t *testing.T) {
	for text, want := range map[string]Content{
		"#include<bits/stdc++.h>\r\nsigned main(){}":            CSource,
		"\xff\xfe#\x00i\x00n\x00c\x00l\x00u\x00d\x00e\x00<\x00": CSource,
		"#include <cstdio>\nvoid print(int x) {}":               CSource,
		"void print(int);\nint\nmain (void)\n{}":                CSource,
		"main(){puts(\"A\");}":                                  CSource,
		"class Main { public static void main(String[] a) {":    OtherLanguage,
		"def main():\n    pass":                                 OtherLanguage,
		"goal = input().split()":                                OtherLanguage,
		"package main\nfunc main() {}":                          OtherLanguage,
		"begin writeln(0) end.":                                 OtherLanguage,
		"Sample Input (2 cases)\n12345678\n":                    Data,
		"Please input the goal: 2\nAB\n":                        Data,
		"a.cpp: In function 'main'":                             Data,
	} {
		if got := recognise("", []byte(text)); got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
	for _, format := range judge.Formats() {
		input, output := format.WrongExample()
		if recognise("", []byte(input+output)) != Data {
			t.Errorf("%s's files are taken for a program", format)
		}
	}
}

func TestADroppedFileGoesByItsName(t *testing.T) {
	for name, want := range map[string]Side{"A.CPP": Program, "a.c.txt": Program, "a.py": Program, "1.in": Input, "in.txt": Input} {
		if got := SideFor(name); got != want {
			t.Errorf("%s goes to box %d", name, got)
		}
	}
}

func TestAMisplacedSourceMovesAndLosesNothing(t *testing.T) {
	s := New()
	s.Edit(Program, "old")
	s.Edit(Input, "122 111")
	s.drop(Input, "a.c", tinyProgram)
	s.MoveToProgram(Input)
	s.settle()
	program := s.Boxes[Program]
	if program.Name != "a.c" || program.Earlier[0].Shown != "old" || !s.Boxes[Input].Empty() || s.Answer != nil {
		t.Errorf("the boxes are %+v", s.Boxes)
	}
	s.BringBack(Input)
	s.MoveToProgram(Input)
	if s.Boxes[Input].Shown != "122 111" {
		t.Errorf("the input is %q", s.Boxes[Input].Shown)
	}
}

func TestATestSaysWhatItLacks(t *testing.T) {
	for _, c := range []struct {
		choice Choice
		source string
		stock  *wire.Stock
		want   Lack
	}{
		{Choice{}, tinyProgram, nil, LacksJudge},
		{Choice{Format: judge.Rainy, Puzzle: "2x3"}, tinyProgram, nil, LacksJudge},
		{Choice{Format: judge.Toy}, " \n", nil, LacksSource},
		{Choice{Format: judge.Toy}, "print(0)", nil, LacksCSource},
		{Choice{Format: judge.Toy}, tinyProgram, &wire.Stock{}, LacksCompiler},
	} {
		s := New()
		s.Paste(Input, "2 6 8 4 5 7 3 1") // a detected format is no choice
		s.settle()
		s.Stock = c.stock
		s.Choose(c.choice)
		s.Paste(Program, c.source)
		if _, lack := s.BeginTest(); lack != c.want || s.Trial.Running {
			t.Errorf("%v, %q: it lacks %d", c.choice, c.source, lack)
		}
	}
}

func TestATestIsOfTheChoiceAndTheSource(t *testing.T) {
	for name, wantName := range map[string]string{"a.c": "a.c", "a.cpp.txt": ""} {
		s := New()
		s.Choose(Choice{Format: judge.Sicily, Puzzle: "2x3", Strict: true, Sicily1150: true})
		s.drop(Program, name, tinyProgram)
		got, _ := s.BeginTest()
		want := wire.Test{Format: "sicily@2x3", MaxLimit: 10, Strict: true, Name: wantName, Source: []byte(tinyProgram)}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v", got)
		}
	}
}

func TestAResultStaysWhileTheProgramIsMended(t *testing.T) {
	s := New()
	s.Choose(Choice{Format: judge.Toy})
	s.Paste(Program, tinyProgram)
	s.BeginTest()
	s.Edit(Program, tinyProgram+" ")
	s.FinishTest(&wire.Tested{Verdict: "wrong"}, nil)
	if !s.TrialOutdated() {
		t.Error("the result passes for that of a source which was edited during the test")
	}
	s.Edit(Program, tinyProgram)
	if s.TrialOutdated() {
		t.Error("the result is outdated though the edit was taken back")
	}
	s.Choose(Choice{Format: judge.USACO})
	if !s.TrialOutdated() {
		t.Error("the result passes for that of another judge")
	}
	s.BeginTest()
	s.CancelTest()
	if s.Trial.Tested != nil || s.Trial.Running || !s.Trial.Cancelled {
		t.Errorf("a cancelled test is %+v", s.Trial)
	}
}
