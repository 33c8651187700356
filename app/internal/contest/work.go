package contest

import "magicboard/solver/judge"

// A Task is a kind of work.
type Task int

const (
	Idle    Task = iota
	Waiting      // for a pause in the typing; [State.Resume] ends it
	Answering
	Checking
	Turning // to a page of cases that is not at hand
	Generating
)

// Work is the one task in hand.
type Work struct {
	Task Task

	// Ticket changes whenever the task does. Work for an old one should stop,
	// and whatever it reports is ignored.
	Ticket int

	Progress  Progress
	Slow      bool // progress is worth showing; it stays so from one task to the next
	Cancelled Task // what the user stopped, until anything else is begun
}

// A Job does a task. It shares nothing that changes, so events may come while it is paused.
type Job func(Pace) Outcome

// An Outcome is for [State.Finish].
type Outcome func(*State)

func (s *State) begin(task Task) {
	s.Work = Work{Task: task, Ticket: s.Work.Ticket + 1, Slow: s.Work.Slow && task > Waiting}
}

// catchUp begins the next task that is due, in place of any under way.
func (s *State) catchUp() {
	if s.AnswerStale && (s.Boxes[Input].Empty() || s.Choice.Refusal() != nil) {
		s.Answer, s.AnswerStale = nil, false
	}
	if s.CheckStale && !s.AnswerStale && !s.checkable() {
		s.checked(nil)
	}
	_, atHand := s.Cases()
	switch {
	case s.AnswerStale:
		s.begin(Answering)
	case s.CheckStale:
		s.begin(Checking)
	case !atHand:
		s.begin(Turning)
	default:
		s.begin(Idle)
	}
}

func (s *State) checkable() bool {
	return !s.Boxes[Output].Empty() && s.Answer != nil && (s.Answer.Cases.Total > 0 || s.Answer.Fault == nil)
}

func (s *State) checked(c *Check) {
	s.Check, s.CheckStale = c, false
	s.List = List{}
}

// Job returns the work for the task in hand, or nil if there is none to run.
func (s *State) Job() Job {
	files := s.files()
	switch s.Work.Task {
	case Answering:
		return func(pace Pace) Outcome {
			answer := files.Answer(pace)
			return func(s *State) { s.Answer, s.AnswerStale = answer, false }
		}
	case Checking:
		alike := s.alike()
		return func(pace Pace) Outcome {
			check := files.CheckAny(alike, pace)
			return func(s *State) { s.checked(check) }
		}
	case Turning:
		listing, page := *s.Listing(), s.List.Page
		if s.Check != nil && s.Check.RightFor != nil {
			files.Format = s.Check.RightFor[0]
		}
		return func(pace Pace) Outcome {
			turned := files.Turn(listing, page, pace)
			return func(s *State) { s.replaceListing(*turned) }
		}
	case Generating:
		return s.generation()
	}
	return nil
}

// alike returns the formats that the user may have meant as well as the detected one.
func (s *State) alike() []judge.Format {
	if s.Choice.Format != "" || s.Answer.Doubt != SameLayout || s.Answer.Fault != nil {
		return nil
	}
	return s.Answer.Others
}

// Finish takes the outcome of a ticket's job, and goes on to the next task.
func (s *State) Finish(ticket int, outcome Outcome) {
	if ticket == s.Work.Ticket {
		outcome(s)
		s.catchUp()
	}
}

// Report takes the progress of a job that has proved slow.
func (s *State) Report(ticket int, progress Progress) {
	if ticket == s.Work.Ticket {
		s.Work.Progress, s.Work.Slow = progress, true
		s.dropStale()
	}
}

// Cancel stops the task in hand. The texts stay.
func (s *State) Cancel() {
	if task := s.Work.Task; task != Idle {
		s.begin(Idle)
		s.Work.Cancelled = task
		s.dropStale()
	}
}

// Resume starts the work that waited for the typing, or that was cancelled.
func (s *State) Resume() {
	s.Work.Slow = s.Work.Cancelled != Idle
	if s.Work.Cancelled == Generating {
		s.Generate()
	} else {
		s.catchUp()
	}
}

func (s *State) dropStale() {
	if s.AnswerStale {
		s.Answer = nil
	}
	if s.CheckStale {
		s.Check, s.List = nil, List{}
	}
}
