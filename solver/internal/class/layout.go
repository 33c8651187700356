package class

// The three layouts of a download. Each function takes the files that are its
// own, and returns the others.

import (
	"cmp"
	"maps"
	"path"
	"slices"

	"magicboard/solver/internal/lazy"
)

var (
	// NAME_NUMBER_assignsubmission_KIND, and then a folder's or a file's name.
	moodleName = lazy.Pattern(`^(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)$`)

	// NAME_USER_ATTACHMENT_FILE, or NAME_USER_text.html for a typed answer.
	canvasName = lazy.Pattern(`^(\D.*?)_((?i:late)_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$`)

	// Canvas puts -1, -2 and so on before the extension of a file that is sent again.
	canvasCopy = lazy.Pattern(`-\d+(\.[^.]+)$`)
)

// A roll gathers students in the order in which they are first met.
type roll struct {
	students []Student
	index    map[string]int
}

// find returns the student with the key, who is s if the key is new. The
// pointer holds until the next call.
func (r *roll) find(key string, s Student) *Student {
	i, known := r.index[key]
	if !known {
		if r.index == nil {
			r.index = map[string]int{}
		}
		i = len(r.students)
		r.index[key] = i
		r.students = append(r.students, s)
	}
	return &r.students[i]
}

func moodleStudents(files []file) (students []Student, others []file) {
	var class roll
	for _, f := range files {
		// Several downloads may lie side by side, each in a folder.
		below := f
		for !moodleName.Matches(below.top()) && below.belowTop() != "" {
			below.path = below.belowTop()
		}
		parts := moodleName.First(below.top())
		if parts == nil {
			others = append(others, f)
			continue
		}
		name, id, rest := parts[1], parts[2], parts[3]
		s := class.find(name+"_"+id, Student{Name: name, ID: id, File: below.top()})
		s.files = append(s.files, below.renamed(path.Join(rest, below.belowTop())))
	}
	return class.students, others
}

// An attachment is a file with the parts of its name on Canvas.
type attachment struct {
	file
	student Student
	number  string // which grows with time
	sentAs  string
	name    string // as it was on the student's computer
}

func canvasStudents(files []file) (students []Student, others []file) {
	var attachments []attachment
	for _, f := range files {
		parts := canvasName.First(f.path)
		if parts == nil || f.path != f.top() {
			others = append(others, f)
			continue
		}
		sentAs := parts[5] + parts[6]
		student := Student{Name: parts[1], Late: parts[2] != "", ID: parts[3], File: f.path}
		attachments = append(attachments, attachment{f, student, parts[4], sentAs, canvasCopy.Regexp().ReplaceAllString(sentAs, "$1")})
	}
	if !isCanvas(attachments) {
		return nil, files
	}

	slices.SortStableFunc(attachments, func(a, b attachment) int { // the newest first
		return cmp.Or(cmp.Compare(len(b.number), len(a.number)), cmp.Compare(b.number, a.number))
	})
	var class roll
	for _, a := range attachments {
		s := class.find(a.student.Name+"_"+a.student.ID, a.student)
		s.Late = s.Late || a.student.Late
		if a.mayHoldProgram() && !slices.ContainsFunc(s.files, file.mayHoldProgram) {
			s.File = a.path // and not a header that was sent after it
		}
		if slices.ContainsFunc(s.files, func(f file) bool { return f.path == a.name }) {
			s.replaced = append(s.replaced, a.sentAs)
		} else {
			s.files = append(s.files, a.renamed(a.name))
		}
	}
	return class.students, others
}

// isCanvas tells Canvas's names from a teacher's own, such as hw_3_1001_ann.cpp
// and hw_3_1002_bob.cpp, which would otherwise be one student called hw.
func isCanvas(attachments []attachment) bool {
	students, programs := map[string]bool{}, map[string]bool{}
	for _, a := range attachments {
		students[a.student.Name] = true
		if a.mayHoldProgram() {
			programs[a.name] = true
		}
	}
	return len(students) > 1 || len(programs) <= 1
}

// looseStudents takes each program, folder and zip for a student. Any other
// file goes to the student of its name, and a header to those who include it.
// What is left is someone who sent no program.
func looseStudents(files []file) []Student {
	var class roll
	var extras []file
	for _, f := range files {
		switch {
		case f.path != f.top() || f.kind == emptyFolder:
			s := class.find(f.top(), Student{Name: f.top(), File: f.top()})
			s.files = append(s.files, f.renamed(f.belowTop()))
		case f.mayHoldProgram() || f.isExecutable():
			s := class.find(f.path, Student{Name: stem(f.path), File: f.path})
			s.files = append(s.files, f)
		default:
			extras = append(extras, f)
		}
	}

	byName := map[string]int{}
	for i, s := range slices.Backward(class.students) {
		byName[s.Name] = i
	}
	var ownerless []file
	for _, f := range extras {
		if i, ok := byName[stem(f.path)]; ok {
			class.students[i].files = append(class.students[i].files, f)
		} else {
			ownerless = append(ownerless, f)
		}
	}
	for _, f := range shareHeaders(class.students, ownerless) {
		s := class.find("/"+stem(f.path), Student{Name: stem(f.path), File: f.path})
		s.files = append(s.files, f)
	}
	return class.students
}

// shareHeaders gives each header among files to the students whose single
// source includes it, and returns the files that nobody took.
func shareHeaders(students []Student, files []file) []file {
	headers := map[string]file{}
	for _, f := range files {
		if isHeader(f.path) {
			headers[f.path] = f
		}
	}
	if len(headers) == 0 {
		return files
	}
	untaken := maps.Clone(headers)
	for i, s := range students {
		source := s.files[0]
		if source.path != s.File || isZip(source.path) || source.size > maxWorkBytes {
			continue
		}
		text, _ := source.read() // if it cannot be read, its row will say so
		for _, name := range includes(asUTF8(text)) {
			if header, ok := headers[name]; ok {
				students[i].files = append(students[i].files, header)
				delete(untaken, name)
			}
		}
	}
	return slices.DeleteFunc(files, func(f file) bool {
		_, left := untaken[f.path]
		return isHeader(f.path) && !left
	})
}
