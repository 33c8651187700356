package text

// A line, told in turns and partners.
var (
	ShorterLine    = draft("Shorter:", "更短的解法：", "更短的解法：")
	TellPairsOne   = draft("Pairs {0} with {1}.", "让 {0} 和 {1} 配对。", "讓 {0} 和 {1} 配對。")
	TellPairsTwo   = draft("Pairs {0} with {1}, and {2} with {3}.", "让 {0} 和 {1}、{2} 和 {3} 配对。", "讓 {0} 和 {1}、{2} 和 {3} 配對。")
	TellPartsOne   = draft("Parts {0} from {1}, for now.", "暂时拆开 {0} 和 {1}。", "暫時拆開 {0} 和 {1}。")
	TellPartsTwo   = draft("Parts {0} from {1}, and {2} from {3}.", "暂时拆开 {0} 和 {1}、{2} 和 {3}。", "暫時拆開 {0} 和 {1}、{2} 和 {3}。")
	TellSideBySide = draft("Puts {0} and {1} side by side.", "让 {0} 和 {1} 左右相邻。", "讓 {0} 和 {1} 左右相鄰。")
	TellSwaps      = draft("Swaps two columns, upside down.", "交换两列，并上下颠倒。", "交換兩欄，並上下顛倒。")
	TellPrepares   = draft("Gets ready for the next turn.", "为下一次转动做准备。", "為下一次轉動做準備。")
	TellLastGrip   = draft("Brings {0} to the top left.", "把 {0} 移到左上角。", "把 {0} 移到左上角。")
	TellGrip       = draft("Changes only the grip.", "只是换个握法。", "只是換個握法。")

	WhyAFirst    = draft("C turned the wrong way. An A first reverses it.", "方块对了，方向反了。先按 A，C 就会反过来转。", "方塊對了，方向反了。先按 A，C 就會反過來轉。")
	WhyWrongFour = draft("The four tiles to turn were {0}, {1}, {2} and {3}.", "C 转错了方块。该转的是 {0}、{1}、{2}、{3}。", "C 轉錯了方塊。該轉的是 {0}、{1}、{2}、{3}。")
	WhyCWasNext  = draft("The middle four were ready: C was next, not {0}.", "中间四块已经就位，下一步应是 C，不是 {0}。", "中間四塊已經就位，下一步應是 C，不是 {0}。")
	WhyNoA       = draft("The rows were the right way up, so A was not needed.", "上下两行已经对了，不需要 A。", "上下兩列已經對了，不需要 A。")
	WhyNoB       = draft("The columns were in place: A was next, not B.", "各列已经就位，下一步应是 A，不是 B。", "各欄已經就位，下一步應是 A，不是 B。")
)

// A line of relabel, told by what each step is for.
var (
	TellMends   = draft("Mends {0} {0|place|places}.", "改对 {0} 位。", "改對 {0} 位。")
	TellSpoils  = draft("Mends {0} {0|place|places}, and spoils {1} for now.", "改对 {0} 位，暂时改错 {1} 位。", "改對 {0} 位，暫時改錯 {1} 位。")
	TellClears  = draft("Mends {0} {0|place|places}, and frees the digit {1}.", "改对 {0} 位，并腾出数字 {1}。", "改對 {0} 位，並騰出數字 {1}。")
	TellParks   = draft("Parks the {0}s on {1}, which is spare.", "把 {0} 暂存到备用数字 {1}。", "把 {0} 暫存到備用數字 {1}。")
	TellGivesUp = draft("Merges the {0}s with the {1}s.", "把 {0} 并入 {1}。", "把 {0} 併入 {1}。")
	TellEdits   = draft("Edits {0|this place|these places}.", "单独修改这 {0} 位。", "單獨修改這 {0} 位。")

	WhyEdit    = draft("Changing just that one digit saves no move.", "只改这一位省不了步数。", "只改這一位省不了步數。")
	WhyMerge   = draft("The old {0}s now look like the {1}s, and no relabel can part them.", "原来的 {0} 和 {1} 混在一起，整体换数再也分不开。", "原來的 {0} 和 {1} 混在一起，整體換數再也分不開。")
	WhyRelabel = draft("That relabel saves no move.", "这次整体换数省不了步数。", "這次整體換數省不了步數。")
)

// Lessons.
var (
	LearnFarther = draft("{0} The goal was {1} away, and now it is {2}.", "{0}原来差 {1} 步，现在差 {2} 步。", "{0}原來差 {1} 步，現在差 {2} 步。")
	LearnBegun   = draft("begun", "进行中", "進行中")
	LearnKeys    = draft("{0} H gives a hint, and Enter goes on.", "{0}H 提示，Enter 继续。", "{0}H 提示，Enter 繼續。")
)

// Practice.
var (
	PracticeTitle       = draft("Practice", "训练", "訓練")
	PracticeLead        = draft("At your own level", "适合你水平的短题", "適合你程度的短題")
	PracticePuzzle      = draft("Puzzle to practise", "训练项目", "訓練項目")
	PracticeLevelName   = draft("Level", "等级", "等級")
	PracticeLevel       = draft("Level {0}", "等级 {0}", "等級 {0}")
	PracticeLevelAndDue = draft("Level {0} · {1} to try again", "等级 {0} · {1} 题待重做", "等級 {0} · {1} 題待重做")
	PracticeCoach       = draft("Coach", "教练", "教練")
	PracticeNext        = draft("Next", "下一题", "下一題")
	PracticeKeys        = draft("{0} Z undoes, H gives a hint, and Enter goes on.", "{0}Z 撤销，H 提示，Enter 继续。", "{0}Z 復原，H 提示，Enter 繼續。")

	PracticeTask      = draft("You have {0} {0|move|moves}. Think first: a wasted move or a hint counts as a miss.", "你只有 {0} 步。先想好再动手：走了多余的一步或看了提示，都算没做对。", "你只有 {0} 步。先想好再動手：走了多餘的一步或看了提示，都算沒做對。")
	PracticeReturned  = draft("You missed this one before. Can you find the {0} {0|move|moves} now?", "这题你上次没做对。现在能找出这 {0} 步吗？", "這題你上次沒做對。現在能找出這 {0} 步嗎？")
	PracticeFromGame  = draft("In one of your games, you wasted a move here. Can you finish in {0}? Your level is not at stake.", "你在一局游戏里曾在这里多走了步。能用 {0} 步完成吗？不影响等级。", "你在一局遊戲裡曾在這裡多走了步。能用 {0} 步完成嗎？不影響等級。")
	PracticeOnTrack   = draft("Good so far. {0} to go.", "目前都对，还有 {0} 步。", "目前都對，還有 {0} 步。")
	PracticeStrayed   = draft("{0} Undo, and try this:", "{0}撤销后这样走：", "{0}復原後這樣走：")
	PracticeFollow    = draft("Follow the shortest way:", "照着最短的解法走：", "照著最短的解法走：")
	PracticeComesBack = draft("That is the way. This position will come back in a few days.", "就是这样。过几天这题会再出现。", "就是這樣。過幾天這題會再出現。")
	PracticeSolved    = draft("Solved, with no move wasted!", "做对了，一步不多！", "做對了，一步不多！")
	PracticeLevelUp   = draft("Solved! You are up to level {0}.", "做对了！升到等级 {0}。", "做對了！升到等級 {0}。")
	PracticeMended    = draft("Solved! This time you saw it.", "做对了！这次你看出来了。", "做對了！這次你看出來了。")
)

// The editorial's causes.
var (
	EditorialInverseTitle = draft("The start is not inverted", "没有对初始状态求逆", "沒有對初始狀態求逆")
	EditorialInverse      = draft(
		"To use one table for every pair, each tile of the goal is renamed to its place in the start. The start says which tile is at each place, and you need the reverse: fill `place[start[i]] = i` first, and then take `new[i] = place[goal[i]]`. Writing `new[i] = start[goal[i]]` skips that step. The two agree whenever the start is its own inverse, as `12345678` and `87654321` are, so a sample can hide the slip.",
		"要用一张表回答所有询问，应把目标状态中的每个方块改名为它在初始状态中的位置。初始状态记录的是每个位置上的方块，而这里需要反过来：先填好 `place[start[i]] = i`，再取 `new[i] = place[goal[i]]`。写成 `new[i] = start[goal[i]]` 就漏掉了这一步。初始状态的逆恰好是它自己时（如 `12345678` 和 `87654321`），两者结果相同，所以样例可能查不出错误。",
		"要用一張表回答所有詢問，應把目標狀態中的每個方塊改名為它在初始狀態中的位置。初始狀態記錄的是每個位置上的方塊，而這裡需要反過來：先填好 `place[start[i]] = i`，再取 `new[i] = place[goal[i]]`。寫成 `new[i] = start[goal[i]]` 就漏掉了這一步。初始狀態的逆恰好是它自己時（如 `12345678` 和 `87654321`），兩者結果相同，所以範例可能查不出錯誤。",
	)
	EditorialKeptTitle = draft("Something is kept from the last case", "上一组数据留下了残留", "上一組資料留下了殘留")
	EditorialKept      = draft(
		"Each case is right when it comes alone, and wrong after another. A search that returns as soon as it meets the goal leaves boards in a global queue, and the visited set still holds all that the last case saw, so the next search skips them. Counters and the word itself are left over in the same way. Declare these inside the loop over the cases, or clear every one at its top. Better still, search once before reading any input, and never write to the table again. To see the fault, give your program the same case twice.",
		"每组数据单独运行都对，跟在另一组后面就错。搜索一遇到目标就返回，会在全局队列里留下状态；访问标记里也还留着上一组见过的所有状态，下一次搜索就会跳过它们。计数器和操作序列同样会残留。请把它们声明在处理每组数据的循环之内，或在循环开头逐个清空。更好的做法是读入之前只搜索一次，此后不再改动这张表。把同一组数据连续输入两次，往往就能看到这个错误。",
		"每組資料單獨執行都對，跟在另一組後面就錯。搜尋一遇到目標就返回，會在全域佇列裡留下狀態；拜訪標記裡也還留著上一組見過的所有狀態，下一次搜尋就會跳過它們。計數器和操作序列同樣會殘留。請把它們宣告在處理每組資料的迴圈之內，或在迴圈開頭逐個清空。更好的做法是讀入之前只搜尋一次，此後不再改動這張表。把同一組資料連續輸入兩次，往往就能看到這個錯誤。",
	)
	EditorialBoundsTitle = draft("An index passes the end of an array", "数组下标越界", "陣列索引越界")
	EditorialBounds      = draft(
		"C and C++ do not check an index. One that is too large reads or overwrites whatever lies next to the array, so the program may pass on your machine, and crash or answer wrongly on the judge’s. Count what each array must hold: 40,320 boards in the queue and the visited set, 22 letters in the longest word, and 46,656 maps in relabel. A string needs one more place for the zero that ends it, so a board takes `char s[9]`, and 110 digits take 111. If you count from 1, add one again.",
		"C 和 C++ 不检查下标。下标过大时，会读到或改写数组旁边的内容，所以程序可能在你的电脑上正常，在评测系统上却崩溃或答错。请数一数每个数组要装多少：队列和访问标记是 40,320 个状态，最长的操作序列是 22 个字母，换数有 46,656 种映射。字符串还要多留一位给结尾的零，所以一个状态要用 `char s[9]`，110 位数字要 111 位。下标从 1 开始的话，还要再加一。",
		"C 和 C++ 不檢查索引。索引過大時，會讀到或改寫陣列旁邊的內容，所以程式可能在你的電腦上正常，在評測系統上卻當掉或答錯。請數一數每個陣列要裝多少：佇列和拜訪標記是 40,320 個狀態，最長的操作序列是 22 個字母，換數有 46,656 種映射。字串還要多留一位給結尾的零，所以一個狀態要用 `char s[9]`，110 位數字要 111 位。索引從 1 開始的話，還要再加一。",
	)
)

// The lessons speak of the board as it now looks and moves.
func init() {
	reword(LessonMovesA,
		"Make the board look like the small goal above it. There are three moves. A swaps the two rows: press it, or swipe up or down.",
		"把魔板变成上方小图里的目标。一共有三种操作。A 交换上下两行：按一下，或者上下滑动。",
		"把魔板變成上方小圖裡的目標。一共有三種操作。A 交換上下兩列：按一下，或者上下滑動。")
	reword(LessonMovesB,
		"B shifts everything to the right, as does a swipe to the right. The column that falls off the edge comes back on the left.",
		"B 把所有方块右移一格，向右滑动也一样。移出右边的那一列会从左边回来。",
		"B 把所有方塊右移一格，向右滑動也一樣。移出右邊的那一欄會從左邊回來。")
	reword(LessonMovesC,
		"C turns the middle four tiles clockwise, as does a tap on one of them. The outer columns stay where they are.",
		"C 把中间四块顺时针转一格，点其中一块也一样。两边的列不动。",
		"C 把中間四塊順時針轉一格，點其中一塊也一樣。兩邊的欄不動。")
	reword(LessonWayBackB,
		"Someone pressed B once on the solved board. No move shifts left, so go on round: three more Bs. A swipe to the left plays all three, and counts three.",
		"有人在目标状态上按了一次 B。没有左移的操作，只能继续绕一圈：再按三次 B。向左滑动会连走这三步，也算三步。",
		"有人在目標狀態上按了一次 B。沒有左移的操作，只能繼續繞一圈：再按三次 B。向左滑動會連走這三步，也算三步。")
	reword(LessonPartnersIdea,
		"Tiles of one colour and mark are partners: they add up to 9, and share a column in the goal. Stage 1 of 4 pairs them: in one column, either way up, they join.",
		"颜色和记号相同的两块是搭档：相加等于 9，在目标中同列。四个阶段中的第 1 阶段是配对：搭档同列就会连在一起，谁上谁下都行。",
		"顏色和記號相同的兩塊是搭檔：相加等於 9，在目標中同欄。四個階段中的第 1 階段是配對：搭檔同欄就會連在一起，誰上誰下都行。")
	reword(LessonPartnersOwn,
		"Find two partners side by side: one colour, one mark. B until they are in the middle, then C. Go on while there are any.",
		"找出左右相邻的搭档（颜色和记号相同），用 B 移到中间，再按 C。还有就继续。",
		"找出左右相鄰的搭檔（顏色和記號相同），用 B 移到中間，再按 C。還有就繼續。")
	reword(LearnPaired, "All four columns are paired.", "四列都配好了。", "四欄都配好了。")
	reword(SummaryLead,
		"Partners look alike and add up to 9. In one column, they join. The left and right edges touch. Use the first rule that fits, then look again.",
		"搭档颜色相同，相加等于 9，同列时连在一起。左右两边是相连的。用第一条适用的规则，然后重新观察。",
		"搭檔顏色相同，相加等於 9，同欄時連在一起。左右兩邊是相連的。用第一條適用的規則，然後重新觀察。")
	reword(LessonWholeOwn,
		"One more, and nobody names the stage. The method takes up to 78 moves, far over par (the fewest possible). In a game, it is one of the hints.",
		"再来一局，这次不提示阶段。这套方法最多要 78 步，远多于最少步数。游戏中，它也是提示的一种。",
		"再來一局，這次不提示階段。這套方法最多要 78 步，遠多於最少步數。遊戲中，它也是提示的一種。")
	reword(LessonSeeParIdea,
		"Count the joined columns. All four? A and B may be enough. Just two? Move the other two to the middle, and one C may do. A grip and its Cs are one turn.",
		"数一数连在一起的列。四列都连着？也许只需 A 和 B。只有两列？把另外两列移到中间，也许一个 C 就够。换握法再按 C，算一次转动。",
		"數一數連在一起的欄。四欄都連著？也許只需 A 和 B。只有兩欄？把另外兩欄移到中間，也許一個 C 就夠。換握法再按 C，算一次轉動。")
}
