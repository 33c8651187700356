package shell

import (
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/game/relabelgame"
	"magicboard/app/internal/link"
	playview "magicboard/app/internal/play/view"
	"magicboard/app/internal/ui"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

type playPage = *playview.Page

func (s *Shell) addPlay() {
	s.play = &playview.Page{Frame: s.frame, Store: s.store}
	s.frame.Add(s.play, append(link.GamePages(), link.Daily)...)
}

func (s *Shell) boardGames() ui.Games   { return s.play.Games(boardgame.Kind) }
func (s *Shell) relabelGames() ui.Games { return s.play.Games(relabelgame.Kind) }

func (s *Shell) startPlay(app.Context) { s.play.GoHome() }
func (s *Shell) takeEarlyInput() bool  { return s.play.TakeEarlyInput() }
