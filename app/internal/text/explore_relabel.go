package text

// A digit map to edit.
var (
	ExploreDigitsTab   = Sentence{"Digit map", "数字映射", "數字映射"}
	ExploreDigitsTitle = Sentence{"What can relabels do?", "替换能做到什么？", "替換能做到什麼？"}
	ExploreDigitsLead  = Sentence{
		"Any run of relabels amounts to a map that says what each digit ends up as. Its cost is the fewest relabels that make it.",
		"任何一串替换都相当于一个映射：它说明每个数字最后变成什么。做出这个映射最少要用的替换次数，就是它的代价。",
		"任何一串替換都相當於一個映射：它說明每個數字最後變成什麼。做出這個映射最少要用的替換次數，就是它的代價。"}
	ExplorePickFrom = Sentence{"Choose a digit, then what it becomes.", "先选一个数字，再选它要变成的数字。", "先選一個數字，再選它要變成的數字。"}
	ExplorePickTo   = Sentence{"Now choose what {0} becomes.", "现在选 {0} 要变成的数字。", "現在選 {0} 要變成的數字。"}
	ExploreBecomes  = Sentence{"{0} becomes {1}", "{0} 变成 {1}", "{0} 變成 {1}"}
	ExploreTry      = Sentence{"Maps to try", "试试这些映射", "試試這些映射"}
	ExploreIdentity = Sentence{"No change", "不变", "不變"}
	ExploreChain    = Sentence{"Chain", "链", "鏈"}
	ExploreSwap     = Sentence{"Swap", "交换", "交換"}
	ExploreShuffle  = Sentence{"Permutation", "置换", "置換"}
	ExploreDearest  = Sentence{"Seven", "七次", "七次"}

	ExploreCost       = Sentence{"Cost: {0} {0|relabel|relabels}", "代价：{0} 次替换", "代價：{0} 次替換"}
	ExploreImpossible = Sentence{"No relabels can make this map", "任何替换都做不出这个映射", "任何替換都做不出這個映射"}
	ExploreAnatomy    = Sentence{
		"One for each digit that moves ({0}), and one for each cycle that no other digit leads into ({1}).",
		"每个要变的数字算一次（{0}），每个没有其他数字指入的环再加一次（{1}）。",
		"每個要變的數字算一次（{0}），每個沒有其他數字指入的環再加一次（{1}）。"}
	ExploreWhyImpossible = Sentence{
		"It is a pure permutation, so all six digits must stay different. But the first relabel, whichever it is, makes two of them the same, and nothing can part them again.",
		"它是纯置换，六个数字必须始终互不相同。可是第一次替换无论怎么选，都会让两个数字变得相同，之后再也分不开。",
		"它是純置換，六個數字必須始終互不相同。可是第一次替換無論怎麼選，都會讓兩個數字變得相同，之後再也分不開。"}
	ExploreSwapTitle = Sentence{"Why a swap takes three", "为什么交换要三次", "為什麼交換要三次"}
	ExploreSwapInTwo = Sentence{"Two fail: once 1 becomes 2, the two move together.", "两次不行：1 一变成 2，两者就只能一起变。", "兩次不行：1 一變成 2，兩者就只能一起變。"}
	ExploreSwapSpare = Sentence{"Three work: 1 waits in a spare digit. A pure permutation has none to spare.", "三次可以：让 1 先在空闲的数字上等着。纯置换则没有空闲的数字。", "三次可以：讓 1 先在空閒的數字上等著。純置換則沒有空閒的數字。"}
)

// The maps by cost.
var (
	ExploreCostsTab   = Sentence{"Costs", "代价", "代價"}
	ExploreCostsTitle = Sentence{"Six relabels are not always enough", "六次替换并不总是够用", "六次替換並不總是夠用"}
	ExploreCostsLead  = Sentence{
		"Breadth-first search reaches {0} of the {1} digit maps, and {2} of them need seven relabels. Choose a bar to see its maps, and a map to see how it is made.",
		"{1} 个数字映射中，广度优先搜索能到达 {0} 个，其中 {2} 个需要七次替换。选一根横条看其中的映射，再选一个映射看它怎么做出来。",
		"{1} 個數字映射中，廣度優先搜尋能到達 {0} 個，其中 {2} 個需要七次替換。選一根橫條看其中的映射，再選一個映射看它怎麼做出來。"}
	ExploreCostAxis = Sentence{"Maps at each cost", "各代价的映射数", "各代價的映射數"}
	ExploreAtCost   = Sentence{"Cost {0}: {1} {1|map|maps}", "代价 {0}：{1} 个映射", "代價 {0}：{1} 個映射"}
	ExploreNoCost   = Sentence{"Cannot be made: {0} permutations", "做不出来：{0} 个置换", "做不出來：{0} 個置換"}
)

// The pairs of a puzzle.
var (
	ExplorePairsTab   = Sentence{"Pairs", "数字对", "數字對"}
	ExplorePairsTitle = Sentence{"Par is relabels plus edits", "最少步数 = 替换 + 单改", "最少步數 = 替換 + 單改"}
	ExplorePairsLead  = Sentence{
		"Count the places by their start digit and goal digit. A map chooses one cell in each row and gets those places right; every other place takes an edit. Choose cells to try another map.",
		"按初始数字和目标数字给各个位置计数。映射在每行选一格，这些位置就对了；其余位置各需一次单改。点别的格子，试试其他映射。",
		"按初始數字和目標數字給各個位置計數。映射在每列選一格，這些位置就對了；其餘位置各需一次單改。點別的格子，試試其他映射。"}
	ExploreTypeDigits   = Sentence{"Type digits from 1 to 6.", "请输入 1 到 6 的数字。", "請輸入 1 到 6 的數字。"}
	ExplorePairsCaption = Sentence{"Start digits down, goal digits across", "纵向是初始数字，横向是目标数字", "縱向是初始數字，橫向是目標數字"}
	ExplorePairCell     = Sentence{"{2} {2|place|places}: {0} becomes {1}", "{2} 个位置：{0} 变成 {1}", "{2} 個位置：{0} 變成 {1}"}
	ExploreBestMap      = Sentence{"Best map", "最优映射", "最佳映射"}
	ExploreChosenMap    = Sentence{"Chosen map", "所选映射", "所選映射"}
	ExploreParIs        = Sentence{"Par", "最少步数", "最少步數"}
	ExploreSum          = Sentence{"{0} {0|relabel|relabels} + {1} {1|edit|edits} = {2}", "{0} 次替换 + {1} 次单改 = {2}", "{0} 次替換 + {1} 次單改 = {2}"}
	ExploreAtPar        = Sentence{"No map does better.", "没有更好的映射了。", "沒有更好的映射了。"}
	ExploreOverPar      = Sentence{"That is {0} over par.", "比最少步数多 {0} 步。", "比最少步數多 {0} 步。"}
	ExploreUseBest      = Sentence{"Choose the best map", "选最优映射", "選最佳映射"}
	ExploreSeeRelabels  = Sentence{"See its relabels", "看它的替换步骤", "看它的替換步驟"}
	ExploreAfterMap     = Sentence{"After the map; ringed places need an edit", "映射之后；圈出的位置需要单改", "映射之後；圈出的位置需要單改"}
)
