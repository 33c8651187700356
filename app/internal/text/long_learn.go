package text

// The list of lessons.
var (
	LearnLead = Long{"LearnLead",
		"Short lessons that you play. After the first course you can solve any of the 40,320 boards.",
		"边玩边学的短课。学完第一部分，40,320 种状态你都能解开。",
		"邊玩邊學的短課。學完第一部分，40,320 種狀態你都能解開。"}
	CourseMethod     = Long{"CourseMethod", "Solve any board", "解开任意魔板", "解開任意魔板"}
	CourseShorter    = Long{"CourseShorter", "Use fewer moves", "用更少的步数", "用更少的步數"}
	CourseRelabel    = Long{"CourseRelabel", "Relabel", "换数", "換數"}
	LearnToRead      = Long{"LearnToRead", "To read", "阅读", "閱讀"}
	LearnProgrammers = Long{"LearnProgrammers", "For programmers", "写给程序员", "寫給程式設計者"}
	LearnBegin       = Long{"LearnBegin", "Start: {0}", "开始：{0}", "開始：{0}"}
	LearnResume      = Long{"LearnResume", "Continue: {0}", "继续：{0}", "繼續：{0}"}
	LearnDone        = Long{"LearnDone", "done", "已完成", "已完成"}
	LearnDoneCount   = Long{"LearnDoneCount", "{0} of {1} done", "已完成 {0}/{1}", "已完成 {0}/{1}"}
)

// Around an exercise.
var (
	LearnAll        = Long{"LearnAll", "All lessons", "全部课程", "全部課程"}
	LearnExercise   = Long{"LearnExercise", "Exercise {0} of {1}", "练习 {0}/{1}", "練習 {0}/{1}"}
	LearnTakeBack   = Long{"LearnTakeBack", "Take it back", "退回这一步", "退回這一步"}
	LearnNext       = Long{"LearnNext", "Next exercise", "下一个练习", "下一個練習"}
	LearnAnother    = Long{"LearnAnother", "Try another", "再来一题", "再來一題"}
	LearnNextLesson = Long{"LearnNextLesson", "Next lesson", "下一课", "下一課"}
	LearnBoardKeys  = Long{"LearnBoardKeys",
		"Keys: A, B and C move, H gives a hint, and Enter goes on.",
		"键盘：A、B、C 操作，H 提示，Enter 继续。",
		"鍵盤：A、B、C 操作，H 提示，Enter 繼續。"}
	LearnRelabelKeys = Long{"LearnRelabelKeys",
		"Keys: arrows pick, A switches between one and all, 1 to 6 change, H gives a hint, and Enter goes on.",
		"键盘：方向键选位，A 切换范围，1 到 6 修改，H 提示，Enter 继续。",
		"鍵盤：方向鍵選位，A 切換範圍，1 到 6 修改，H 提示，Enter 繼續。"}
	LearnAgain      = Long{"LearnAgain", "Done, with some help. Now do one on your own.", "借助提示完成了。再独立做一题吧。", "借助提示完成了。再獨立做一題吧。"}
	LearnPassed     = Long{"LearnPassed", "Right! {0}", "做对了！{0}", "做對了！{0}"}
	LearnSolved     = Long{"LearnSolved", "Solved in {0} {0|move|moves}.", "用 {0} 步解开。", "用 {0} 步解開。"}
	LearnSomePaired = Long{"LearnSomePaired", "That is all you can pair for now.", "目前能配的都配好了。", "目前能配的都配好了。"}
	LearnPaired     = Long{"LearnPaired", "Every column adds up to 9.", "每一列相加都是 9。", "每一欄相加都是 9。"}
	LearnSpaced     = Long{"LearnSpaced", "1 and 3 no longer touch.", "1 和 3 已经隔开。", "1 和 3 已經隔開。"}
	LearnUpright    = Long{"LearnUpright", "1 to 4 are in one row.", "1 到 4 已在同一行。", "1 到 4 已在同一列。"}
	LearnPlay       = Long{"LearnPlay", "Play a game", "去玩一局", "去玩一局"}
	LearnFinished   = Long{"LearnFinished", "{0} You have finished this lesson!", "{0}本课完成！", "{0}本課完成！"}
	LearnMethodDone = Long{"LearnMethodDone", "{0} Now you can solve any of the 40,320 boards!", "{0}现在，40,320 种状态你都能解开了！", "{0}現在，40,320 種狀態你都能解開了！"}
	LearnYourTurn   = Long{"LearnYourTurn", "Your turn. Stuck? Ask for a hint.", "轮到你了。卡住时可以看提示。", "輪到你了。卡住時可以看提示。"}
	LearnInStage    = Long{"LearnInStage", "Stage {0}", "阶段 {0}", "階段 {0}"}
	LearnKeepGoing  = Long{"LearnKeepGoing",
		"Follow the letters to the end. The board looks mixed up until the last one.",
		"照着字母按到底。最后一步之前，魔板看起来都是乱的。",
		"照著字母按到底。最後一步之前，魔板看起來都是亂的。"}
	LearnToGo = Long{"LearnToGo",
		"Your turn. The goal is {0} {0|move|moves} away.",
		"轮到你了。离目标还有 {0} 步。",
		"輪到你了。離目標還有 {0} 步。"}
	LearnBestNext  = Long{"LearnBestNext", "{0} to go. Next: {1}.", "还有 {0} 步。下一步：{1}。", "還有 {0} 步。下一步：{1}。"}
	LearnWordSoFar = Long{"LearnWordSoFar",
		"Moves of this step: {0}. Played: {1}.",
		"这一组操作：{0}。已完成 {1} 步。",
		"這一組操作：{0}。已完成 {1} 步。"}
)

// Why a move is wrong.
var (
	EarlySideBySide = Long{"EarlySideBySide",
		"Too soon for C. Partners {0} and {1} were side by side, but not both in the middle, where C turns.",
		"C 按早了。搭档 {0} 和 {1} 左右相邻，但还没有都移到中间，而 C 只转中间。",
		"C 按早了。搭檔 {0} 和 {1} 左右相鄰，但還沒有都移到中間，而 C 只轉中間。"}
	EarlyUnpaired = Long{"EarlyUnpaired",
		"Too soon to flip. The column at the right edge was paired already: first bring an unpaired one there with B.",
		"翻转早了。最右边一列已经配好对，先用 B 把未配对的一列移过去。",
		"翻轉早了。最右邊一欄已經配好對，先用 B 把未配對的一欄移過去。"}
	EarlyCrowded = Long{"EarlyCrowded",
		"Too soon for C. With both or neither of {0} and {1} in the middle, CC leaves them touching. Press B first.",
		"C 按早了。{0} 和 {1} 都在中间或都不在中间时，CC 分不开它们。先按 B。",
		"C 按早了。{0} 和 {1} 都在中間或都不在中間時，CC 分不開它們。先按 B。"}
	EarlyOddColumn = Long{"EarlyOddColumn",
		"Too soon to flip. The odd column, with {0} and {1}, must be at the right edge first. Use B.",
		"翻转早了。先用 B 把朝向不同的那一列（{0} 和 {1}）移到最右边。",
		"翻轉早了。先用 B 把朝向不同的那一欄（{0} 和 {1}）移到最右邊。"}
	EarlyOnlyGrip = Long{"EarlyOnlyGrip",
		"C broke up two columns that were right already. A and B are all that you need here.",
		"C 拆散了两列本来正确的方块。这里只需要 A 和 B。",
		"C 拆散了兩欄本來正確的方塊。這裡只需要 A 和 B。"}
	BrokeKnight = Long{"BrokeKnight",
		"Partners {0} and {1} were a knight's move apart. That takes C twice, and you have pressed it once.",
		"搭档 {0} 和 {1} 成“日”字，需要连按两次 C，你只按了一次。",
		"搭檔 {0} 和 {1} 成「日」字，需要連按兩次 C，你只按了一次。"}
	BrokeWord = Long{"BrokeWord",
		"The next letter was {1}, not {0}. These moves only work all together, in order.",
		"下一步应是 {1}，不是 {0}。这组操作必须按顺序做完才有效。",
		"下一步應是 {1}，不是 {0}。這組操作必須按順序做完才有效。"}
	WastedMove = Long{"WastedMove",
		"{2} does not bring the goal nearer. It was {0} {0|move|moves} away, and now it is {1}.",
		"{2} 没有让目标更近：原来差 {0} 步，现在差 {1} 步。",
		"{2} 沒有讓目標更近：原來差 {0} 步，現在差 {1} 步。"}
	WastedEdit = Long{"WastedEdit",
		"Changing just that one digit saves no move. The goal was {0} away, and now it is {1}.",
		"只改这一位省不了步数：原来差 {0} 步，现在差 {1} 步。",
		"只改這一位省不了步數：原來差 {0} 步，現在差 {1} 步。"}
	WastedMerge = Long{"WastedMerge",
		"The old {2}s now look like the {3}s, and no relabel can part them. The goal was {0} away, and now it is {1}.",
		"原来的 {2} 和 {3} 混在一起，整体换数再也分不开。原来差 {0} 步，现在差 {1} 步。",
		"原來的 {2} 和 {3} 混在一起，整體換數再也分不開。原來差 {0} 步，現在差 {1} 步。"}
	WastedRelabel = Long{"WastedRelabel",
		"That relabel saves no move. The goal was {0} away, and now it is {1}.",
		"这次整体换数省不了步数：原来差 {0} 步，现在差 {1} 步。",
		"這次整體換數省不了步數：原來差 {0} 步，現在差 {1} 步。"}
)

// The method on one screen.
var (
	SummaryTitle = Long{"SummaryTitle", "Summary of the method", "解法要点", "解法要點"}
	SummaryShort = Long{"SummaryShort", "Summary", "解法要点", "解法要點"}
	SummaryBack  = Long{"SummaryBack", "Back to the lesson", "回到课程", "回到課程"}
	SummaryLead  = Long{"SummaryLead",
		"Partners share a column in the goal: they add up to 9. The left and right edges touch. Use the first rule that fits, then look again.",
		"搭档在目标中同列，相加等于 9。左右两边是相连的。用第一条适用的规则，然后重新观察。",
		"搭檔在目標中同欄，相加等於 9。左右兩邊是相連的。用第一條適用的規則，然後重新觀察。"}
	SummaryFlip    = Long{"SummaryFlip", "The flip", "翻转", "翻轉"}
	StagePair      = Long{"StagePair", "1: Pair", "1 配对", "1 配對"}
	StageSpace     = Long{"StageSpace", "2: Space", "2 隔开", "2 隔開"}
	StageUpright   = Long{"StageUpright", "3: Upright", "3 翻正", "3 翻正"}
	StageHome      = Long{"StageHome", "4: Home", "4 归位", "4 歸位"}
	RuleSideBySide = Long{"RuleSideBySide",
		"Partners side by side: B until they are in the middle, then C.",
		"搭档左右相邻：用 B 移到中间，再按 C。",
		"搭檔左右相鄰：用 B 移到中間，再按 C。"}
	RuleKnight   = Long{"RuleKnight", "Partners a knight's move apart: CC.", "搭档成“日”字：按 CC。", "搭檔成「日」字：按 CC。"}
	RuleUnpaired = Long{"RuleUnpaired",
		"Neither: B until an unpaired column is at the right edge, then flip.",
		"都没有：用 B 把未配对的一列移到最右边，再翻转。",
		"都沒有：用 B 把未配對的一欄移到最右邊，再翻轉。"}
	RuleCrowded = Long{"RuleCrowded",
		"Columns of 1 and 3 touch: B until just one is in the middle, then CC.",
		"1 和 3 所在的列相邻：按 B 到只有一个在中间，再按 CC。",
		"1 和 3 所在的欄相鄰：按 B 到只有一個在中間，再按 CC。"}
	RuleOddColumn = Long{"RuleOddColumn", "Get 1–4 into one row. One odd column: B to the right edge, then flip. Two odd: flip from any grip.", "让 1 到 4 同行。一列朝向不同：用 B 移到最右边，再翻转。两列不同：先翻转一次。", "讓 1 到 4 同列。一欄朝向不同：用 B 移到最右邊，再翻轉。兩欄不同：先翻轉一次。"}
	RuleBackwards = Long{"RuleBackwards",
		"If 1 2 3 4 run backwards: CC BB CC. Then A and B until 1 is at the top left.",
		"若 1 2 3 4 是倒序：CC BB CC。再用 A、B 把 1 移到左上角。",
		"若 1 2 3 4 是倒序：CC BB CC。再用 A、B 把 1 移到左上角。"}
)

// Lesson: moves.
var (
	LessonMoves  = Long{"LessonMoves", "The three moves", "三种操作", "三種操作"}
	LessonMovesA = Long{"LessonMovesA",
		"Make the board look like the small goal above it. There are three moves. A swaps the two rows: press it.",
		"把魔板变成上方小图里的目标。一共有三种操作。A 交换上下两行，按一下试试。",
		"把魔板變成上方小圖裡的目標。一共有三種操作。A 交換上下兩列，按一下試試。"}
	LessonMovesB = Long{"LessonMovesB",
		"B shifts everything to the right. The column that falls off the right edge comes back on the left.",
		"B 把所有方块右移一格。移出右边的那一列会从左边回来。",
		"B 把所有方塊右移一格。移出右邊的那一欄會從左邊回來。"}
	LessonMovesC = Long{"LessonMovesC",
		"C turns the middle four tiles clockwise. The outer columns stay where they are.",
		"C 把中间四块顺时针转一格。两边的列不动。",
		"C 把中間四塊順時針轉一格。兩邊的欄不動。"}
	LessonMovesTwo = Long{"LessonMovesTwo",
		"This board is two moves from the goal. Can you see which?",
		"这个魔板离目标只有两步。看得出是哪两步吗？",
		"這個魔板離目標只有兩步。看得出是哪兩步嗎？"}
)

// Lesson: way-back.
var (
	LessonWayBack  = Long{"LessonWayBack", "The long way back", "回头路更长", "回頭路更長"}
	LessonWayBackB = Long{"LessonWayBackB",
		"Someone pressed B once on the solved board. No move shifts left, so go on round: it takes three more Bs.",
		"有人在目标状态上按了一次 B。没有左移的操作，只能继续绕一圈：再按三次 B。",
		"有人在目標狀態上按了一次 B。沒有左移的操作，只能繼續繞一圈：再按三次 B。"}
	LessonWayBackOwn = Long{"LessonWayBackOwn",
		"C is the same: four in a row change nothing, so three take one back. Only A takes itself back. Find the way back here.",
		"C 也一样：连按四次等于没按，所以三次抵消一次。只有 A 能抵消自己。找出回去的路吧。",
		"C 也一樣：連按四次等於沒按，所以三次抵消一次。只有 A 能抵消自己。找出回去的路吧。"}
)

// Lesson: grip.
var (
	LessonGrip     = Long{"LessonGrip", "Grip", "握法", "握法"}
	LessonGripRing = Long{"LessonGripRing",
		"Think of the board as a ring: its left and right edges touch. A and B only change your grip on it. They never break up a column.",
		"把魔板想成一个环：左右两边是相连的。A 和 B 只是换个握法，从不拆散任何一列。",
		"把魔板想成一個環：左右兩邊是相連的。A 和 B 只是換個握法，從不拆散任何一欄。"}
	LessonGripOwn = Long{"LessonGripOwn",
		"So A and B can never spoil your work; only C mixes. This board is solved but for its grip. Bring 1 to the top left.",
		"所以 A 和 B 不会弄乱成果，只有 C 会。这个魔板只差握法，把 1 移到左上角。",
		"所以 A 和 B 不會弄亂成果，只有 C 會。這個魔板只差握法，把 1 移到左上角。"}
)

// Lesson: partners.
var (
	LessonPartners     = Long{"LessonPartners", "Pair: side by side", "配对：左右相邻", "配對：左右相鄰"}
	LessonPartnersIdea = Long{"LessonPartnersIdea",
		"In the goal each column adds up to 9: 1 and 8, 2 and 7, 3 and 6, 4 and 5. Those are partners. Stage 1 puts partners in one column, either way up.",
		"目标中每列相加都是 9：1 和 8、2 和 7、3 和 6、4 和 5，称为搭档。第 1 阶段让搭档同列，谁上谁下都行。",
		"目標中每欄相加都是 9：1 和 8、2 和 7、3 和 6、4 和 5，稱為搭檔。第 1 階段讓搭檔同欄，誰上誰下都行。"}
	LessonPartnersEdge = Long{"LessonPartnersEdge",
		"The edges touch, so partners at the two ends of one row are side by side too.",
		"左右两边相连，所以同一行两端的搭档也算左右相邻。",
		"左右兩邊相連，所以同一列兩端的搭檔也算左右相鄰。"}
	LessonPartnersOwn = Long{"LessonPartnersOwn",
		"Find two tiles side by side that add up to 9. B until they are in the middle, then C. Go on while there are any.",
		"找出左右相邻且相加为 9 的两块，用 B 移到中间，再按 C。还有就继续。",
		"找出左右相鄰且相加為 9 的兩塊，用 B 移到中間，再按 C。還有就繼續。"}
)

// Lesson: knight.
var (
	LessonKnight     = Long{"LessonKnight", "Pair: knight's move", "配对：“日”字", "配對：「日」字"}
	LessonKnightIdea = Long{"LessonKnightIdea",
		"No partners side by side? Look for two a knight's move apart, as in chess: two columns along, in the other row. CC, from any grip, puts them side by side.",
		"没有左右相邻的搭档？找成“日”字的：一上一下，中间隔一列。不论握法，按 CC 就能让它们相邻。",
		"沒有左右相鄰的搭檔？找成「日」字的：一上一下，中間隔一欄。不論握法，按 CC 就能讓它們相鄰。"}
	LessonKnightOwn = Long{"LessonKnightOwn",
		"Pair all that you can. Side by side comes first: middle, then C. If there are none, a knight's move: CC.",
		"尽量配对。先找左右相邻的：移到中间按 C。没有就找“日”字：按 CC。",
		"盡量配對。先找左右相鄰的：移到中間按 C。沒有就找「日」字：按 CC。"}
)

// Lesson: flip.
var (
	LessonFlip     = Long{"LessonFlip", "The flip", "翻转口诀", "翻轉口訣"}
	LessonFlipIdea = Long{"LessonFlipIdea", "The one long sequence to learn is the flip: {0}. It spins the left three columns half a turn, as one block. The right column stays.", "唯一要背的长口诀叫“翻转”：{0}。它把左边三列整体旋转半圈，最右边一列不动。", "唯一要背的長口訣叫「翻轉」：{0}。它把左邊三欄整體旋轉半圈，最右邊一欄不動。"}
	LessonFlipOwn  = Long{"LessonFlipOwn",
		"Now flip from memory. It is CBC and three Bs, the same again, and one last C.",
		"现在凭记忆翻转：CBC 加三个 B，再来一遍，最后一个 C。",
		"現在憑記憶翻轉：CBC 加三個 B，再來一遍，最後一個 C。"}
)

// Lesson: pair.
var (
	LessonPair     = Long{"LessonPair", "Pair: when stuck", "配对：卡住时", "配對：卡住時"}
	LessonPairIdea = Long{"LessonPairIdea",
		"No partners side by side, and no knight's move? Bring any unpaired column to the right edge, and flip. Then look again: there will be one.",
		"既没有左右相邻，也没有“日”字？把任意未配对的一列移到最右边，翻转。再看，就会有了。",
		"既沒有左右相鄰，也沒有「日」字？把任意未配對的一欄移到最右邊，翻轉。再看，就會有了。"}
	LessonPairOwn = Long{"LessonPairOwn",
		"Pair all four columns. Side by side: middle, C. Or else a knight's move: CC. Or else an unpaired column to the right edge, and flip.",
		"配好全部四列。左右相邻：移到中间按 C。否则找“日”字：CC。再否则：未配对的一列移到最右边，翻转。",
		"配好全部四欄。左右相鄰：移到中間按 C。否則找「日」字：CC。再否則：未配對的一欄移到最右邊，翻轉。"}
)

// Lesson: space.
var (
	LessonSpace     = Long{"LessonSpace", "Space: 1 and 3", "隔开：分开 1 和 3", "隔開：分開 1 和 3"}
	LessonSpaceIdea = Long{"LessonSpaceIdea",
		"Stage 2, once every column is paired. In the goal there is a column between 1 and 3. If their columns touch, part them: CC swaps the middle two columns.",
		"四列都配好后进入第 2 阶段。目标中 1 和 3 隔着一列。若它们所在的列相邻，就要分开：CC 会交换中间两列。",
		"四欄都配好後進入第 2 階段。目標中 1 和 3 隔著一欄。若它們所在的欄相鄰，就要分開：CC 會交換中間兩欄。"}
	LessonSpaceOwn = Long{"LessonSpaceOwn", "Part the columns of 1 and 3: just one must be in the middle for CC, and the edges touch. CC also turns two columns over. That is fine.", "分开 1 和 3 所在的列：按 CC 时只能有一个在中间，左右两边相连。CC 还会把两列上下颠倒，这没关系。", "分開 1 和 3 所在的欄：按 CC 時只能有一個在中間，左右兩邊相連。CC 還會把兩欄上下顛倒，這沒關係。"}
)

// Lesson: upright.
var (
	LessonUpright     = Long{"LessonUpright", "Upright: 1 to 4 in a row", "翻正：朝向一致", "翻正：朝向一致"}
	LessonUprightIdea = Long{"LessonUprightIdea",
		"Stage 3 gets the small tiles, 1 to 4, into one row, top or bottom. Here one column is the odd one out. The flip turns the other three to match it.",
		"第 3 阶段让小数字 1 到 4 同在一行，上下都行。这里有一列朝向不同，翻转会让另外三列与它一致。",
		"第 3 階段讓小數字 1 到 4 同在一列，上下都行。這裡有一欄朝向不同，翻轉會讓另外三欄與它一致。"}
	LessonUprightOwn = Long{"LessonUprightOwn",
		"Two small tiles up and two down? Flip once, from any grip. That leaves one odd column: bring it to the right edge, and flip again.",
		"小数字两上两下？不论握法先翻转一次，就只剩一列不同。把它移到最右边，再翻转。",
		"小數字兩上兩下？不論握法先翻轉一次，就只剩一欄不同。把它移到最右邊，再翻轉。"}
)

// Lesson: home.
var (
	LessonHome     = Long{"LessonHome", "Home: the finish", "归位：方向正确", "歸位：方向正確"}
	LessonHomeIdea = Long{"LessonHomeIdea",
		"Stage 4. Find 1. If 2 is on its left, the ring runs backwards. The second sequence, CC BB CC, reverses it from any grip. Then A and B finish.",
		"第 4 阶段。找到 1，若 2 在它左边，环就是倒序的。不论握法，第二个口诀 CC BB CC 能把它倒过来。最后用 A 和 B 完成。",
		"第 4 階段。找到 1，若 2 在它左邊，環就是倒序的。不論握法，第二個口訣 CC BB CC 能把它倒過來。最後用 A 和 B 完成。"}
	LessonHomeOwn = Long{"LessonHomeOwn",
		"Finish this board. Do 1, 2, 3, 4 run to the right, round the ring? If not, CC BB CC. Then bring 1 to the top left.",
		"完成这个魔板。1、2、3、4 是沿着环向右排的吗？不是就按 CC BB CC。再把 1 移到左上角。",
		"完成這個魔板。1、2、3、4 是沿著環向右排的嗎？不是就按 CC BB CC。再把 1 移到左上角。"}
)

// Lesson: whole.
var (
	LessonWhole       = Long{"LessonWhole", "A whole board", "完整解一局", "完整解一局"}
	LessonWholeStages = Long{"LessonWholeStages",
		"Now all four stages: pair the columns, part 1 and 3, get 1 to 4 in one row, go home. Skip a stage that is done already. The summary is free to look at.",
		"四个阶段连起来：配对、隔开 1 和 3、让 1 到 4 同行、归位。已完成的阶段直接跳过。可随时查看解法要点。",
		"四個階段連起來：配對、隔開 1 和 3、讓 1 到 4 同列、歸位。已完成的階段直接跳過。可隨時查看解法要點。"}
	LessonWholeOwn = Long{"LessonWholeOwn", "One more Expert board, and nobody names the stage. The method takes about 40 moves, far over par: that is normal.", "再来一局专家级，这次不提示阶段。这套方法大约要 40 步，远多于最少步数，这很正常。", "再來一局專家級，這次不提示階段。這套方法大約要 40 步，遠多於最少步數，這很正常。"}
)

// Lesson: shorten.
var (
	LessonShorten       = Long{"LessonShorten", "Shorten a solution", "缩短解法", "縮短解法"}
	LessonShortenCancel = Long{"LessonShortenCancel",
		"{0} solves this board, but wastes moves. AA, BBBB and CCCC each change nothing. Play it without them.",
		"{0} 能解开这个魔板，但有多余的步。AA、BBBB、CCCC 都等于没按。去掉它们再做一遍。",
		"{0} 能解開這個魔板，但有多餘的步。AA、BBBB、CCCC 都等於沒按。去掉它們再做一遍。"}
	LessonShortenGrip = Long{"LessonShortenGrip",
		"A and B can be played in either order, so ABA is just B. Shorten {0}, and play what is left.",
		"A 和 B 的先后可以互换，所以 ABA 就是 B。缩短 {0}，再按出剩下的操作。",
		"A 和 B 的先後可以互換，所以 ABA 就是 B。縮短 {0}，再按出剩下的操作。"}
)

// Lesson: par.
var (
	LessonSeePar     = Long{"LessonSeePar", "See a par of 5 or 6", "看出五六步的解", "看出五六步的解"}
	LessonSeeParIdea = Long{"LessonSeeParIdea", "Count the paired columns. All four? A and B may be enough. Just two? Move the unpaired two to the middle, and one C may do.", "数一数配好的列。四列都好？也许只需 A 和 B。只有两列？把没配好的两列移到中间，也许一个 C 就够。", "數一數配好的欄。四欄都好？也許只需 A 和 B。只有兩欄？把沒配好的兩欄移到中間，也許一個 C 就夠。"}
	LessonSeeParOne  = Long{"LessonSeeParOne",
		"One C again. Picture it before you press it: if 1 to 4 would not end in one row, press A first.",
		"还是只用一个 C。按之前先想一想：如果 1 到 4 不会落在同一行，就先按 A。",
		"還是只用一個 C。按之前先想一想：如果 1 到 4 不會落在同一列，就先按 A。"}
	LessonSeeParTwo = Long{"LessonSeeParTwo",
		"This one takes two Cs. Look for a first C that leaves two paired columns next to each other; the rest you know.",
		"这一题要用两个 C。先找一个 C，按完后有两列配好对且相邻；剩下的你已经会了。",
		"這一題要用兩個 C。先找一個 C，按完後有兩欄配好對且相鄰；剩下的你已經會了。"}
)

// Lesson: relabel.
var (
	LessonRelabelMany     = Long{"LessonRelabelMany", "One relabel, many edits", "一次换数顶多次修改", "一次換數抵多次修改"}
	LessonRelabelManyIdea = Long{"LessonRelabelManyIdea",
		"Make each digit match the small one under it. Pick a digit, choose “Every”, then its new value: that relabel changes them all in one move.",
		"让每一位都与下方的小数字一致。选一位，选“改所有的”，再选新数字：整体换数只算一步。",
		"讓每一位都與下方的小數字一致。選一位，選「改所有的」，再選新數字：整體換數只算一步。"}
	LessonRelabelManyEdit = Long{"LessonRelabelManyEdit",
		"An edit, “Just this one”, is also one move. Use it where only one digit of a kind should change.",
		"“只改这一位”也算一步。同样的数字里只有一位要改时，就用它。",
		"「只改這一位」也算一步。同樣的數字裡只有一位要改時，就用它。"}
	LessonRelabelManyOwn = Long{"LessonRelabelManyOwn",
		"A relabel can pay even when it spoils a place: change them all, then edit that one back.",
		"即使会改错一位，整体换数也可能划算：先全部改掉，再把那一位改回来。",
		"即使會改錯一位，整體換數也可能划算：先全部改掉，再把那一位改回來。"}
)

// Lesson: order.
var (
	LessonRelabelOrder     = Long{"LessonRelabelOrder", "Order matters", "顺序很重要", "順序很重要"}
	LessonRelabelOrderIdea = Long{"LessonRelabelOrderIdea",
		"Once two digits are the same, no relabel can part them. So before you relabel into a digit, move that digit out of the way.",
		"两种数字一旦相同，整体换数就再也分不开。所以换成某个数字之前，先把它换走。",
		"兩種數字一旦相同，整體換數就再也分不開。所以換成某個數字之前，先把它換走。"}
	LessonRelabelOrderOwn = Long{"LessonRelabelOrderOwn",
		"Here is a chain of three. Begin with the digit whose new value is not on the board.",
		"这是三个一串。从新数字还没出现的那一种开始。",
		"這是三個一串。從新數字還沒出現的那一種開始。"}
)

// Lesson: spare.
var (
	LessonRelabelSpare     = Long{"LessonRelabelSpare", "The spare digit", "备用数字", "備用數字"}
	LessonRelabelSpareIdea = Long{"LessonRelabelSpareIdea",
		"To swap two digits, each must wait for the other. Park one on a digit that is not in use, move the other, then bring the first back.",
		"交换两种数字时，谁都不能先走。先把一种换成没用到的数字，再换另一种，最后把第一种换到位。",
		"交換兩種數字時，誰都不能先走。先把一種換成沒用到的數字，再換另一種，最後把第一種換到位。"}
	LessonRelabelSpareOwn = Long{"LessonRelabelSpareOwn",
		"Three digits go round in a circle. One spare digit is still enough.",
		"三种数字轮换，一个备用数字仍然够用。",
		"三種數字輪換，一個備用數字仍然夠用。"}
)

// Lesson: give-up.
var (
	LessonRelabelGiveUp     = Long{"LessonRelabelGiveUp", "When to give up a digit", "何时舍弃一个数字", "何時捨棄一個數字"}
	LessonRelabelGiveUpIdea = Long{"LessonRelabelGiveUpIdea",
		"All six digits are in use, so none is spare. Park on a rare one anyway, swap, and mend its one place with an edit.",
		"六种数字都在用，没有备用的。那就借用最少的那种来交换，最后单独改回那一位。",
		"六種數字都在用，沒有備用的。那就借用最少的那種來交換，最後單獨改回那一位。"}
	LessonRelabelGiveUpOwn = Long{"LessonRelabelGiveUpOwn",
		"Swap again with no spare. The digit that you give up costs one edit for each of its places, so take the rarest.",
		"再交换一次，仍没有备用数字。舍弃的数字每出现一次就多改一步，所以选最少的。",
		"再交換一次，仍沒有備用數字。捨棄的數字每出現一次就多改一步，所以選最少的。"}
)
