//go:build !js

package text

// StillWords returns all that index.html says in one language, in the same order for each.
func StillWords(l Language) []string {
	defer Use(Current())
	Use(l)
	words := []string{MoveNamed.With("A"), MoveNamed.With("B"), MoveNamed.With("C"), AllLikeIt.With("{0}")}
	for _, s := range []Sentence{
		AppName, BoardTab, DailyTab, LearnTab, RelabelTab, ContestTab, ExploreTab, Goal, Moves, Par,
		Undo, Redo, Restart, Hint, Solve, CopyLink, Scramble, More, PlacesWrong, JustThisOne, Reload,
		stillLoading, stillPlayable, openedFromFile, browserTooOld, loadFailed, loadStalled, appStopped,
	} {
		words = append(words, s.String())
	}
	return words
}

// InstalledApp returns what the app's manifest says in one language.
func InstalledApp(l Language) (name, description string) {
	defer Use(Current())
	Use(l)
	return AppName.String(), appDescription.String()
}
