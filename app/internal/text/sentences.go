package text

// The names of the sentences. Each language's file has the words.
const (
	_ Sentence = iota // none

	// The frame around every page, and words that pages share.
	AppName
	PagesLabel
	BoardTab
	DailyTab
	OpenFullPage
	sentences
	RelabelTab
	ContestTab
	ExploreTab
	ResultsTab
	LanguageMenu
	Dismiss
	Cancel
	UpdateReady
	Reload
	NotSaving
	Start
	Goal
	Moves
	Par
	MoveNamed
	RelabelStep
	editStep
	All
	MovesCounted
	Labelled
	PreviousPage
	NextPage
	PageOf
	Play
	Pause
	StepBack
	StepForward
	Easy
	Medium
	Hard
	Expert
	classicBoard
	sicilyBoard
	customBoard

	// Copying.
	Copied
	CopyByHand

	// Playing either puzzle.
	Scramble
	Undo
	Redo
	Restart
	MethodHint
	MethodOffer
	MethodSummary
	FreePlay
	MoreBoards
	Hint
	Solve
	Difficulty
	ExactPar
	ParMeaning
	Unfinished
	Continue
	NewPuzzle
	Moved
	StepOf
	NothingToScramble
	More
	ClosePanel
	Calendar
	Links
	FirstLesson
	ToPractice
	NextPractice
	DayShown
	DailyStakes
	MoreInCalendar
	SolveCostsDay
	HowToPlay
	NoMovesYet
	PartnersLegend
	RelabelLegend
	ClassicWelcome

	// Hints, playback and long searches.
	HintDistance
	HintMove
	mends
	mendsAndSpoils
	mendsNone
	NextMove
	LineMisses
	Searching
	Dealing
	SearchStopped
	FindPar
	SearchFailed

	// Winning and the review.
	Won
	Perfect
	Stars
	Tally
	Helped
	wonWithHelp
	wonOnRetry
	solverFinished
	replayEnded
	triedInAll
	playedLate
	TryItMyself
	NextPuzzle
	NextLevel
	MoveList
	SomeWasted
	EndsShort
	SolversLine
	SolverMark
	SolversMove
	LineNotKept
	Review
	ReviewNow
	ReviewAsHint
	NoneWasted
	NotGraded
	GradeAll
	BestMove
	Wasted
	WastedAtGoal
	RetryFrom
	WatchShortest
	SeeOnMap
	SeeWhy
	wonAtPar
	noDayEarned
	shortestLine
	ownShareBest
	ownShareWasted
	StarsFor
	StarsMeaning
	WastedHere
	BetterMove
	ReviewOn
	ReviewDone

	// Sharing and the daily puzzle.
	Share
	TooManyMoves
	ChallengeOpened
	challengeBeaten
	challengeMatched
	challengeLost
	challengeUnmet
	CopyLink
	CopyWithMoves
	Challenge
	Daily
	dailyNumbered
	dailyDated
	StreakDays
	DailyOvernight
	DailyLate
	OtherDaily
	Today
	NextDaily
	EarlierMonth
	LaterMonth
	Weekdays
	DaySolved
	DayLate
	CalendarKey

	// Set-up.
	SetUp
	SetUpTitle
	OrderOfTiles
	InRows
	InRing
	TilesSetupHelp
	DealAtPar
	Deal
	Exchange
	MovesToMake
	ForExample
	WordReaches
	WordMisses
	WithinQuestion
	WithinYes
	WithinNo
	NotACount
	PlayThis

	// The board's stage.
	FirstVisit
	MatchTheGoal
	BoardShows
	TurnsInto
	MoveKeys
	OnTheBoard
	ListComma
	VerticalSwipe
	SidewaysSwipe
	UpSwipe
	DownSwipe
	LeftSwipe
	RightSwipe
	TileTap
	NoSuchSwipe
	TileToSwap
	RelabelKeys

	// The Relabel page.
	RelabelWelcome
	RelabelTask
	RelabelControls
	DigitsLabel
	DigitWrong
	DigitRight
	PlacesWrong
	ChangeWhich
	JustThisOne
	AllLikeIt
	ChipAll
	RelabelSetupHelp

	// Why the method takes a step. The values are its tiles.
	MethodSideBySide
	MethodKnightsMove
	MethodUnpaired
	MethodCrowded
	MethodOddColumn
	MethodTwoAndTwo
	MethodBackwards
	MethodOnlyGrip

	// A line, told in turns and partners.
	ShorterLine
	TellPairsOne
	TellPairsTwo
	TellPartsOne
	TellPartsTwo
	TellSideBySide
	TellSwaps
	TellPrepares
	TellLastGrip
	TellGrip
	WhyAFirst
	WhyWrongFour
	WhyCWasNext
	WhyNoA
	WhyNoB

	// A line of relabel, told by what each step is for.
	TellMends
	TellSpoils
	TellClears
	TellParks
	TellGivesUp
	TellEdits
	WhyEdit
	WhyMerge
	WhyRelabel

	// Faults in links, boards and moves.
	notATile
	tileCount
	tileRange
	repeatedTile
	unknownMove
	unknownPuzzle
	badShape
	moveCount
	moveName
	Unreachable
	ParRange
	notADigit
	UnequalLengths
	placeRange
	TooManyDigits
	linkTooLong
	unknownPage
	badLinkValue
	missingKey
	noSuchDaily
	badDate
	futureDate
	earlyDate
	badStep
	wrongDaily
	noSuchPractice

	// The editor of custom boards.
	DesignBoard
	StartFrom
	ChoosePreset
	Rows
	Columns
	SolvedBoard
	MoveLetter
	AfterMove
	AddMove
	RemoveMove
	BoardReach
	PlayBoard
	BoardInPlay
	UndoDesign
	EditorHelp
	SetAsProblem
	PackHelp
	PackFormat
	PackTarget
	CopyCommand
	TryInContest

	// A board's package.
	PackDownload
	PackFetches
	PackLicense
	PackNoLicense
	PackOwner
	PackOwnerLack
	PackByCommand

	// What is wrong with a variant.
	trivialBoard
	idleMove
	sameMoves
	knownBoard
	reletteredBoard
	rearrangedBoard

	// The Learn page.
	LearnTab
	LearnUnknown

	// The "My results" page.
	ResultsReading
	ResultsNone
	ResultsNoneHelp
	ResultsPlayDaily
	ResultsPlayBoard
	ResultsSolved
	ResultsSolvedAtPar
	ResultsStreak
	ResultsBestStreak
	ResultsWeek
	ResultsDayDone
	ResultsDayLate
	ResultsDayOpen
	ResultsToday
	ResultsAtFirst
	resultsWeekdays
	ResultsChart
	ResultsAtPar
	ResultsBand
	ResultsLastBand
	ResultsGameCount
	ResultsOwnWorkOnly
	ResultsNoOwnWork
	ResultsShow
	ResultsScore
	ResultsTried
	ResultsRecent
	ResultsUnfinished
	ResultsSoFar
	ResultsLate
	ResultsHelped
	ResultsReplayed
	ResultsDayShown
	ResultsLevel
	ResultsLevelNow
	ResultsLevelSpoken
	ResultsNoPractice
	ResultsPractise
	ResultsProgressImported
	ResultsDeleteOne
	ResultsDeleteAll
	ResultsDeleteOneAsk
	ResultsDeleteAllAsk
	ResultsExportFirst
	ResultsDelete
	ResultsDeleted
	FreeSomeRoom

	// Saved data: export, import, and what cannot be read.
	ResultsData
	ResultsDataHelp
	ResultsExport
	ResultsImport
	ResultsExporting
	ResultsOffered
	ResultsImporting
	ResultsImported
	ResultsLessonsImported
	ResultsNothingNew
	ResultsNotStored
	ResultsRefused
	ResultsSkipped
	ResultsLeftInFile
	ResultsAtRisk
	ResultsDamaged
	ResultsNewer
	ResultsLeftAlone
	resultsUnread
	resultsTooLarge
	resultsEmpty
	resultsForeign
	resultsTooNew
	resultsCutShort
	resultsSyntax
	resultsLineEnd
	resultsMissing
	resultsBadField
	resultsBadDate
	resultsBadLink
	resultsFalseOutcome
	resultsNotARecord

	// The Contest page: its two text boxes, the format and the answer.
	ContestTitle
	ContestIntro
	ContestInput
	ContestInputHint
	ContestOutput
	ContestOutputHint
	ContestOpenFile
	ContestClear
	ContestRestore
	ContestPasted
	ContestOnlyStart
	ContestTooLarge
	ContestUnreadable
	ContestUnkept
	ContestThen
	contestBytes
	ContestExample
	ContestStrict
	ContestTryMistake
	ContestDetect
	ContestDetected
	ContestAlike
	ContestLikely
	ContestReadAs
	ContestTileOrder
	ContestFormatsNote
	ContestBoard
	ContestOwnBoard
	ContestCustomBoard
	ContestDefinition
	ContestDefinitionHelp
	ContestSolved
	ContestAfter
	ContestAnswer
	ContestAnswerHint
	ContestAnswered
	ContestAnsweredSome
	ContestAnswerCut
	ContestCopy
	ContestDownload
	ContestDownloadInput
	ContestCopyRefused
	ContestEditorial
	ContestJudge
	ContestChooseJudge
	ContestJudgeFirst
	ContestSource
	ContestSourceHint
	ContestSteps
	ContestStepJudge
	ContestStepCopy
	ContestStepPaste
	ContestCopyFew
	ContestRightFor
	ContestNotRightFor

	// The Contest page: long work.
	ContestAnswering
	ContestChecking
	ContestTurning
	ContestGenerating
	ContestWorking
	ContestStopped
	ContestStartAgain

	// The Contest page: verdicts and cases.
	ContestCases
	ContestVerdicts
	ContestAllRight
	ContestSomeRight
	ContestTooMuch
	ContestRightSoFar
	ContestExplains
	ContestReadMore
	ContestShow
	ContestNotRight
	ContestGoTo
	ContestCase
	ContestAtEnd
	ContestFromLine
	ContestOurAnswer
	ContestReached
	ContestWatch
	ContestOpenCase
	ContestUnplayable
	ContestNothing
	ContestEmptyLine
	ContestMarks
	ContestSpace
	ContestTabKey
	ContestLineBreak

	// The Contest page: the generator.
	ContestGenerator
	ContestGeneratorHelp
	ContestOneCase
	ContestGeneratesFor
	ContestNoFormat
	ContestCaseCount
	ContestSeed
	ContestSmallLimits
	ContestGenerate
	ContestBadCount
	ContestBadSeed
	ContestTooMany

	// The Contest page: the command line.
	ContestProgram
	ContestProgramHelp
	ContestCopyCommand
	ContestBuildIt
	ContestDownloads
	ContestChecksums
	ContestNotices

	// Testing a program.
	TestTitle
	TestButton
	TestAbout
	TestLimits
	TestDownload
	TestSourceFirst
	TestNoCompiler
	TestToSteps
	TestToCommand
	TestOtherLanguage
	TestOtherLanguageHere
	TestMisplaced
	TestIt
	TryOnceMore
	TestOutdated
	TestCopyInput
	TestLine
	TestError
	TestWarning
	TestStderr
	TestGrowth
	TestAllMessages
	stageDownloading
	stageStarting
	stageBuilding
	stageTesting
	stageMarking
	verdictRight
	verdictWhiteSpace
	verdictWrong
	verdictCrash
	verdictHang
	verdictMemory
	verdictFlood
	verdictUnsteady
	verdictBuildFailed
	verdictNotRun

	// Marking a class.
	ClassTitle
	ClassIntro
	ClassToStudent
	ClassDrop
	ClassOpen
	ClassMark
	ClassAbout
	ClassSeed
	ClassSeedWas
	ClassNoCompiler
	ClassCommandHelp
	ClassStop
	ClassStopping
	ClassCancelled
	ClassPartial
	ClassSummary
	ClassUnmarked
	ClassOther
	ClassMarkRule
	ClassCSV
	ClassReports
	ClassReport
	ClassStudent
	ClassMarkColumn
	ClassVerdict
	ClassWhy
	ClassTests

	// What the views of Explore share.
	ExploreViews
	ExploreNext
	ExploreBoardMenu
	ExplorePlay
	ExploreBack
	ExplorePuzzle
	ExploreExample
	ExploreTooWide
	ExploreSecret
	ExploreHiddenByLink
	ExploreShowAnswer
	ExploreHideAnswer
	ExploreGoalWithheld
	ExploreTurnWithheld
	ExploreOpen
	ExploreReveal
	ExploreRevealed
	ExploreNoMoves
	ExploreAbout
	ExploreBadView
	ExploreBadNumber
	ExploreBadMap
	ExploreBadAnswer
	ExploreOffMap

	// Pictures to save, and the line that embeds a page.
	ExploreSaveMap
	ExploreSaveChart
	ExploreSaveGraph
	ExploreSaveStrip
	ExploreNotSaved
	ExploreBoardCount
	ExploreMovesAway
	ExploreGraphOfSome
	Embed
	EmbedCopied
	EmbedLine

	// The map of every board.
	ExploreMapTab
	ExploreMapTitle
	ExploreMapLead
	ExploreMapLabel
	ExploreMapKeys
	ExploreSpread
	ExploreDepth
	ExploreFound
	ExploreZoomIn
	ExploreZoomOut
	ExploreChosen
	ExploreFromMiddle
	ExplorePlayBoard
	ExploreInwards
	ExploreShortest
	ExploreYourPath
	ExploreYou
	ExplorePathCut
	ExploreLeaps

	// The boards by distance.
	ExploreDistancesTab
	ExploreDistancesTitle
	ExploreDistancesLead
	ExploreDistanceAxis
	ExploreAtDistance
	ExploreHardest
	ExplorePlayShort

	// All shortest solutions.
	ExploreSolutionsTab
	ExploreSolutionsTitle
	ExploreSolutionsLead
	ExploreSolutionCount
	ExploreBraid
	ExploreBraidOfPage
	ExploreListCut
	ExplorePart
	ExploreMeet
	ExploreSolution
	ExploreAlsoBest
	ExploreWatch

	// The search, a step at a time.
	ExploreSearchTab
	ExploreSearchTitle
	ExploreSearchLead
	ExploreTurnSlider
	ExploreTurn
	ExploreFirstTurn
	ExploreGoalTurn
	ExploreTaken
	ExploreNew
	ExploreSeen
	ExploreQueue
	ExploreQueueEmpty
	ExploreMore
	ExploreEffortTitle
	ExploreEffortSlider
	ExploreEffortAny
	ExploreEffortGoal
	ExploreBlind
	ExploreBlindWhy
	ExploreVisited
	ExploreVisitedWhy
	ExploreBothEnds
	ExploreBothEndsWhy
	ExploreEffortScale
	ExploreSicily

	// A digit map to edit.
	ExploreDigitsTab
	ExploreDigitsTitle
	ExploreDigitsLead
	ExplorePickFrom
	ExplorePickTo
	ExploreBecomes
	ExploreTry
	ExploreIdentity
	ExploreChain
	ExploreSwap
	ExploreShuffle
	ExploreDearest
	ExploreCost
	ExploreImpossible
	ExploreAnatomy
	ExploreWhyImpossible
	ExploreSwapTitle
	ExploreSwapInTwo
	ExploreSwapSpare

	// The maps by cost.
	ExploreCostsTab
	ExploreCostsTitle
	ExploreCostsLead
	ExploreCostAxis
	ExploreAtCost
	ExploreNoCost

	// The pairs of a puzzle.
	ExplorePairsTab
	ExplorePairsTitle
	ExplorePairsLead
	ExploreTypeDigits
	ExplorePairsCaption
	ExplorePairCell
	ExploreBestMap
	ExploreChosenMap
	ExploreParIs
	ExploreSum
	ExploreAtPar
	ExploreOverPar
	ExploreUseBest
	ExploreSeeRelabels
	ExploreAfterMap

	// Where a fault is.
	judgeStop
	judgeAtCharacter

	// Labels for a finding. The moves take their letter.
	JudgeCause
	JudgeGuess
	JudgeYourMove
	JudgeJudgesMove

	// What the page says before the app runs, or in place of it.
	appDescription
	stillLoading
	openedFromFile
	browserTooOld
	loadFailed
	loadStalled
	appStopped
	stillPlayable

	// The editorial. A blank line parts paragraphs, and back quotes mark code.
	EditorialLead
	EditorialContents
	EditorialToContents
	EditorialBoardPart
	EditorialRelabelPart
	EditorialMistakesPart
	EditorialInput
	EditorialWrong
	EditorialRight
	EditorialSolved
	EditorialAfter
	EditorialCheck
	EditorialBoardTitle
	EditorialBoard
	EditorialBoardCode
	EditorialSearchTitle
	EditorialSearch
	EditorialSearchCode
	EditorialSearchAfter
	EditorialRankTitle
	EditorialRank
	EditorialRankTile
	EditorialRankSmaller
	EditorialRankWeight
	EditorialRankProduct
	EditorialRankIs
	EditorialRankCode
	EditorialFirstTitle
	EditorialFirst
	EditorialTableTitle
	EditorialTable
	EditorialTableCode
	EditorialRelabelTitle
	EditorialRelabel
	EditorialRelabelsFirstTitle
	EditorialRelabelsFirst
	EditorialRelabelsFirstCode
	EditorialCountTitle
	EditorialCount
	EditorialCountCode
	EditorialStartTitle
	EditorialStart
	EditorialLimitTitle
	EditorialLimit
	EditorialCappedTitle
	EditorialCapped
	EditorialBackwardsTitle
	EditorialBackwards
	EditorialSideTitle
	EditorialSide
	EditorialOrderTitle
	EditorialOrder
	EditorialReversedTitle
	EditorialReversed
	EditorialMovesTitle
	EditorialMoves
	EditorialTiesTitle
	EditorialTies
	EditorialSpaceTitle
	EditorialSpace
	EditorialExtraTitle
	EditorialExtra
	EditorialEndTitle
	EditorialEnd
	EditorialInverseTitle
	EditorialInverse
	EditorialKeptTitle
	EditorialKept
	EditorialBoundsTitle
	EditorialBounds

	// The list of lessons.
	LearnLead
	CourseMethod
	CourseShorter
	CourseRelabel
	LearnToRead
	LearnProgrammers
	LearnBegin
	LearnResume
	LearnDone
	LearnDoneCount

	// Around an exercise.
	LearnAll
	LearnExercise
	LearnTakeBack
	LearnNext
	LearnAnother
	LearnNextLesson
	LearnAgain
	LearnPassed
	LearnSolved
	LearnSomePaired
	LearnPaired
	LearnSpaced
	LearnUpright
	LearnPlay
	LearnFinished
	LearnMethodDone
	LearnYourTurn
	LearnInStage
	LearnKeepGoing
	LearnToGo
	LearnBestNext
	LearnBestToTurn
	LearnWordSoFar
	LearnFarther
	LearnBegun
	LearnKeys

	// Why a move is wrong.
	EarlySideBySide
	EarlyUnpaired
	EarlyCrowded
	EarlyOddColumn
	EarlyOnlyGrip
	BrokeKnight
	BrokeWord

	// The method on one screen.
	SummaryTitle
	SummaryShort
	SummaryBack
	SummaryLead
	SummaryFlip
	StagePair
	StageSpace
	StageUpright
	StageHome
	RuleSideBySide
	RuleKnight
	RuleUnpaired
	RuleCrowded
	RuleOddColumn
	RuleBackwards

	// Lesson: moves.
	LessonMoves
	LessonMovesA
	LessonMovesB
	LessonMovesC
	LessonMovesTwo

	// Lesson: way-back.
	LessonWayBack
	LessonWayBackB
	LessonWayBackOwn

	// Lesson: grip.
	LessonGrip
	LessonGripRing
	LessonGripOwn

	// Lesson: partners.
	LessonPartners
	LessonPartnersIdea
	LessonPartnersEdge
	LessonPartnersOwn

	// Lesson: knight.
	LessonKnight
	LessonKnightIdea
	LessonKnightOwn

	// Lesson: flip.
	LessonFlip
	LessonFlipIdea
	LessonFlipOwn

	// Lesson: pair.
	LessonPair
	LessonPairIdea
	LessonPairOwn

	// Lesson: space.
	LessonSpace
	LessonSpaceIdea
	LessonSpaceOwn

	// Lesson: upright.
	LessonUpright
	LessonUprightIdea
	LessonUprightOwn

	// Lesson: home.
	LessonHome
	LessonHomeIdea
	LessonHomeOwn

	// Lesson: whole.
	LessonWhole
	LessonWholeStages
	LessonWholeOwn

	// Lesson: shorten.
	LessonShorten
	LessonShortenCancel
	LessonShortenGrip

	// Lesson: par.
	LessonSeePar
	LessonSeeParIdea
	LessonSeeParOne
	LessonSeeParTwo

	// Lesson: relabel.
	LessonRelabelMany
	LessonRelabelManyIdea
	LessonRelabelManyEdit
	LessonRelabelManyOwn

	// Lesson: order.
	LessonRelabelOrder
	LessonRelabelOrderIdea
	LessonRelabelOrderOwn

	// Lesson: spare.
	LessonRelabelSpare
	LessonRelabelSpareIdea
	LessonRelabelSpareOwn

	// Lesson: give-up.
	LessonRelabelGiveUp
	LessonRelabelGiveUpIdea
	LessonRelabelGiveUpOwn

	// Practice.
	PracticeTitle
	PracticeLead
	PracticePuzzle
	PracticeLevelName
	PracticeLevel
	PracticeLevelAndDue
	PracticeCoach
	PracticeNext
	PracticeKeys
	PracticeTask
	PracticeReturned
	PracticeFromGame
	PracticeOnTrack
	PracticeStrayed
	PracticeFollow
	PracticeComesBack
	PracticeLevelDown
	PracticeSolved
	PracticeNearer
	PracticeLevelUp
	PracticeMended

	sentenceCount
)
