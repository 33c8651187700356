package contest

import (
	"bytes"
	"errors"
	"io"
)

// Progress says how far a piece of work has come.
type Progress struct {
	Cases   int
	Percent int
}

// A Pace is called often during long work. It may block, to let other things
// run, and it stops the work by returning false.
type Pace func(Progress) (goOn bool)

// ErrStopped means that a [Pace] stopped the work.
var ErrStopped = errors.New("stopped")

// A pacer calls its pace both as cases are done and as bytes are read, since a
// file can have very many of either to few of the other.
type pacer struct {
	pace Pace
	Progress
	stopped bool
}

func (m *pacer) goOn() bool {
	m.stopped = m.stopped || !m.pace(m.Progress)
	return !m.stopped
}

// count notes one more case.
func (m *pacer) count() (goOn bool) {
	const casesPerCall = 8
	m.Cases++
	if m.Cases%casesPerCall != 0 {
		return !m.stopped
	}
	return m.goOn()
}

type readFunc func([]byte) (int, error)

func (read readFunc) Read(p []byte) (int, error) { return read(p) }

func (m *pacer) paced(source io.Reader) io.Reader {
	const bytesPerCall = 16 << 10
	return readFunc(func(p []byte) (int, error) {
		if !m.goOn() {
			return 0, ErrStopped
		}
		return source.Read(p[:min(len(p), bytesPerCall)])
	})
}

// measured reads the data by which progress is measured.
func (m *pacer) measured(data []byte) io.Reader {
	source := bytes.NewReader(data)
	return m.paced(readFunc(func(p []byte) (int, error) {
		m.Percent = 100 * (len(data) - source.Len()) / max(len(data), 1)
		return source.Read(p)
	}))
}
