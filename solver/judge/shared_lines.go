package judge

// sharedLines lets several scanners read the same lines while a format is being
// detected. Once it stops recording, lines pass straight through.
type sharedLines struct {
	dataLines
	recording bool
	recorded  []*line
	size      int // of recorded, in bytes
}

// lineAt returns the data line of the given index, or nil. Lines that are not
// recorded must be asked for in turn.
func (s *sharedLines) lineAt(index int) *line {
	if index < len(s.recorded) || s.recording {
		return s.keep(index)
	}
	return s.next()
}

// keep is lineAt, and records the line.
func (s *sharedLines) keep(index int) *line {
	if index < len(s.recorded) {
		return s.recorded[index]
	}
	l := s.next()
	if l == nil {
		return nil
	}
	kept := l.clone()
	s.recorded, s.size = append(s.recorded, &kept), s.size+len(l.raw)
	return &kept
}
