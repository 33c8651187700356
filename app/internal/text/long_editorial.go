package text

// The editorial. A blank line parts paragraphs, and back quotes mark code.
var (
	EditorialLead = Long{"EditorialLead",
		"Both contest problems, solved from nothing. The figures are live, and the pseudocode also runs as Python.",
		"从零开始讲解两道竞赛题。图都可以动手操作，伪代码也能直接当作 Python 运行。",
		"從零開始講解兩道競賽題。圖都可以動手操作，虛擬碼也能直接當作 Python 執行。"}
	EditorialContents     = Long{"EditorialContents", "Contents", "目录", "目錄"}
	EditorialToContents   = Long{"EditorialToContents", "Back to contents", "回到目录", "回到目錄"}
	EditorialBoardPart    = Long{"EditorialBoardPart", "Magic board", "魔板", "魔板"}
	EditorialRelabelPart  = Long{"EditorialRelabelPart", "Relabel", "换数", "換數"}
	EditorialMistakesPart = Long{"EditorialMistakesPart", "When the judge says no", "评测不通过时", "評測不通過時"}
	EditorialInput        = Long{"EditorialInput", "Input, as {0}", "输入（{0} 格式）", "輸入（{0} 格式）"}
	EditorialWrong        = Long{"EditorialWrong", "With the mistake", "错误的输出", "錯誤的輸出"}
	EditorialRight        = Long{"EditorialRight", "Right", "正确的输出", "正確的輸出"}
	EditorialSolved       = Long{"EditorialSolved", "Solved", "基本状态", "基本狀態"}
	EditorialAfter        = Long{"EditorialAfter", "After {0}", "操作 {0} 之后", "操作 {0} 之後"}
	EditorialCheck        = Long{"EditorialCheck", "Check your own output", "检查你自己的输出", "檢查你自己的輸出"}

	EditorialBoardTitle = Long{"EditorialBoardTitle", "The magic board problem", "魔板的题意", "魔板的題意"}
	EditorialBoard      = Long{"EditorialBoard",
		"Eight tiles lie in two rows. Move A swaps the rows, B shifts both rows one place to the right, and C turns the middle four clockwise. Given a goal, print the shortest word of moves that reaches it; of several, most judges want the alphabetically first. The length of that word is the par.\n\nHere a board is a string, read clockwise from the top left, so the solved board is `12345678`. A move is a list of the places from which the new board takes its tiles.",
		"八个方块排成两行。操作 A 交换上下两行，B 把两行都循环右移一格，C 把中间四块顺时针旋转。给定目标状态，输出到达它的最短操作序列；若不止一个，多数评测系统要求字典序最小的。这个序列的长度就是最少步数。\n\n这里把魔板写成字符串，从左上角起顺时针读，所以基本状态是 `12345678`。一种操作就是一张表，说明新状态的每一格取自原来的哪一格。",
		"八個方塊排成兩排。操作 A 交換上下兩排，B 把兩排都循環右移一格，C 把中間四塊順時針旋轉。給定目標狀態，輸出到達它的最短操作序列；若不只一個，多數評測系統要求字典序最小的。這個序列的長度就是最少步數。\n\n這裡把魔板寫成字串，從左上角起順時針讀，所以基本狀態是 `12345678`。一種操作就是一張表，說明新狀態的每一格取自原來的哪一格。"}
	EditorialBoardCode = Long{"EditorialBoardCode",
		"SOLVED = \"12345678\"\nMOVES = dict(\n  A=[7, 6, 5, 4, 3, 2, 1, 0],\n  B=[3, 0, 1, 2, 5, 6, 7, 4],\n  C=[0, 6, 1, 3, 4, 2, 5, 7])\n\ndef move(board, letter):\n  # a new board, never in place\n  return \"\".join(\n    board[i] for i in MOVES[letter])",
		"SOLVED = \"12345678\"\nMOVES = dict(\n  A=[7, 6, 5, 4, 3, 2, 1, 0],\n  B=[3, 0, 1, 2, 5, 6, 7, 4],\n  C=[0, 6, 1, 3, 4, 2, 5, 7])\n\ndef move(board, letter):\n  # 生成新状态，不要原地修改\n  return \"\".join(\n    board[i] for i in MOVES[letter])",
		"SOLVED = \"12345678\"\nMOVES = dict(\n  A=[7, 6, 5, 4, 3, 2, 1, 0],\n  B=[3, 0, 1, 2, 5, 6, 7, 4],\n  C=[0, 6, 1, 3, 4, 2, 5, 7])\n\ndef move(board, letter):\n  # 產生新狀態，不要原地修改\n  return \"\".join(\n    board[i] for i in MOVES[letter])"}

	EditorialSearchTitle = Long{"EditorialSearchTitle", "Breadth-first search and the visited set", "广度优先搜索与判重", "廣度優先搜尋與判重"}
	EditorialSearch      = Long{"EditorialSearch",
		"Think of each board as a point with three arrows out of it. A queue visits the boards one move from the start, then those two moves away, and so on, so the first time that it meets a board is by a shortest word.\n\nA board that has been met before is not queued again. This visited set is the whole difference between fast and hopeless. With it there are at most 8! = 40,320 boards to visit. Without it every further move triples the work: 59,049 words of length 10, which passes Sicily 1150, but 31 billion of length 22, which the farthest board needs.",
		"把每个状态看成一个点，从它引出三条有向边。队列先访问距起点一步的状态，再访问两步的，依此类推，所以第一次遇到某个状态时，走的一定是最短序列。\n\n遇到过的状态不再入队。有没有这一步判重，就是飞快与无望的区别。有判重，最多访问 8! = 40,320 个状态。没有判重，每多一步，工作量就变成三倍：长度为 10 的序列有 59,049 个，还能通过 Sicily 1150；而最远的状态需要 22 步，序列有 310 多亿个。",
		"把每個狀態看成一個點，從它引出三條有向邊。佇列先拜訪距起點一步的狀態，再拜訪兩步的，依此類推，所以第一次遇到某個狀態時，走的一定是最短序列。\n\n遇到過的狀態不再放入佇列。有沒有這一步判重，就是飛快與無望的區別。有判重，最多拜訪 8! = 40,320 個狀態。沒有判重，每多一步，工作量就變成三倍：長度為 10 的序列有 59,049 個，還能通過 Sicily 1150；而最遠的狀態需要 22 步，序列有 310 多億個。"}
	EditorialSearchCode = Long{"EditorialSearchCode",
		"# word is also the visited set\nword = dict()\nword[SOLVED] = \"\"\nqueue = [SOLVED]\nfor board in queue:  # as it grows\n  for letter in \"ABC\":\n    new = move(board, letter)\n    if new not in word:\n      word[new] = word[board] + letter\n      queue.append(new)",
		"# word 同时用来判重\nword = dict()\nword[SOLVED] = \"\"\nqueue = [SOLVED]\nfor board in queue:  # 边走边加长\n  for letter in \"ABC\":\n    new = move(board, letter)\n    if new not in word:\n      word[new] = word[board] + letter\n      queue.append(new)",
		"# word 同時用來判重\nword = dict()\nword[SOLVED] = \"\"\nqueue = [SOLVED]\nfor board in queue:  # 邊走邊加長\n  for letter in \"ABC\":\n    new = move(board, letter)\n    if new not in word:\n      word[new] = word[board] + letter\n      queue.append(new)"}
	EditorialSearchAfter = Long{"EditorialSearchAfter",
		"Mark a board when it joins the queue, not when it leaves, or it can be queued several times. Step through the search below.",
		"状态入队时就要标记，不要等到出队，否则同一个状态会多次入队。可以在下面逐步观察搜索过程。",
		"狀態放入佇列時就要標記，不要等到取出，否則同一個狀態會放入多次。可以在下面逐步觀察搜尋過程。"}

	EditorialRankTitle = Long{"EditorialRankTitle", "Ranking a permutation", "排列的序号：康托展开", "排列的序號：康托展開"}
	EditorialRank      = Long{"EditorialRank",
		"A hash map will do for the visited set, but an array is faster, and needs a number for each board. Its rank is how many boards come before it in dictionary order, from 0 to 40,319. This is also called the Cantor expansion, or the Lehmer code.\n\nIf k of the later tiles are smaller than the first, then k other tiles could have stood first in an earlier board, each with 7! orders of the rest. The second tile counts in the same way with 6!, and so on. Choose two tiles to swap them, and watch the sum.",
		"判重可以用哈希表，但数组更快，这就需要给每个状态一个编号。状态的序号是按字典序排在它前面的状态个数，范围是 0 到 40,319。这种算法叫康托展开。\n\n如果后面有 k 个数比第一个数小，那么把其中任何一个放到首位都会得到更靠前的状态，其余的数各有 7! 种排法。第二个数同理，乘以 6!，依此类推。选两个方块把它们交换，看看总和怎样变化。",
		"判重可以用雜湊表，但陣列更快，這就需要給每個狀態一個編號。狀態的序號是按字典序排在它前面的狀態個數，範圍是 0 到 40,319。這種算法叫康托展開。\n\n如果後面有 k 個數比第一個數小，那麼把其中任何一個放到首位都會得到更靠前的狀態，其餘的數各有 7! 種排法。第二個數同理，乘以 6!，依此類推。選兩個方塊把它們交換，看看總和怎樣變化。"}
	EditorialRankTile    = Long{"EditorialRankTile", "Tile", "方块", "方塊"}
	EditorialRankSmaller = Long{"EditorialRankSmaller", "Smaller ones after it", "后面更小的个数", "後面更小的個數"}
	EditorialRankWeight  = Long{"EditorialRankWeight", "Orders of the rest", "其余的排法", "其餘的排法"}
	EditorialRankProduct = Long{"EditorialRankProduct", "Product", "乘积", "乘積"}
	EditorialRankIs      = Long{"EditorialRankIs", "The rank of {0} is {1}.", "{0} 的序号是 {1}。", "{0} 的序號是 {1}。"}
	EditorialRankCode    = Long{"EditorialRankCode",
		"def rank(board):\n  r = 0\n  for i in range(8):\n    k = sum(later < board[i]\n      for later in board[i + 1:])\n    # this builds up the factorials\n    r = r * (8 - i) + k\n  return r",
		"def rank(board):\n  r = 0\n  for i in range(8):\n    k = sum(later < board[i]\n      for later in board[i + 1:])\n    # 逐步乘出各个阶乘\n    r = r * (8 - i) + k\n  return r",
		"def rank(board):\n  r = 0\n  for i in range(8):\n    k = sum(later < board[i]\n      for later in board[i + 1:])\n    # 逐步乘出各個階乘\n    r = r * (8 - i) + k\n  return r"}

	EditorialFirstTitle = Long{"EditorialFirstTitle", "Why A, B, C in order gives the first word", "为什么按 A、B、C 的顺序就能得到最小字典序", "為什麼按 A、B、C 的順序就能得到最小字典序"}
	EditorialFirst      = Long{"EditorialFirst",
		"Many boards have several shortest words, yet the search compares no strings. Suppose that the boards at one distance stand in the queue in the alphabetical order of their words. Taking them in that order, and trying A, B, C on each, makes the words of the next distance in alphabetical order too. It holds for the start alone, so it holds at every distance.\n\nNo better word is lost on the way. If a shortest word began with a later word to some board along its path, putting the first word in that place would give an earlier one of the same length. So the first word to reach a board is the answer, and must never be overwritten. Below are all the shortest words to one goal; the search finds the first.",
		"很多状态有不止一个最短序列，但搜索中并不需要比较字符串。假设同一层的状态在队列里已按各自序列的字典序排好，那么依次取出它们，再按 A、B、C 的顺序尝试，生成的下一层序列也是按字典序排列的。起点那一层显然成立，所以每一层都成立。\n\n途中也不会漏掉更好的序列。如果某个最短序列的前缀不是到达中途那个状态的最小序列，把前缀换成最小的，就得到一个等长而字典序更小的序列。所以最先到达某个状态的序列就是答案，绝不能被覆盖。下面是到达某个目标的所有最短序列，搜索找到的是第一个。",
		"很多狀態有不只一個最短序列，但搜尋中並不需要比較字串。假設同一層的狀態在佇列裡已按各自序列的字典序排好，那麼依次取出它們，再按 A、B、C 的順序嘗試，產生的下一層序列也是按字典序排列的。起點那一層顯然成立，所以每一層都成立。\n\n途中也不會漏掉更好的序列。如果某個最短序列的前綴不是到達中途那個狀態的最小序列，把前綴換成最小的，就得到一個等長而字典序更小的序列。所以最先到達某個狀態的序列就是答案，絕不能被覆蓋。下面是到達某個目標的所有最短序列，搜尋找到的是第一個。"}

	EditorialTableTitle = Long{"EditorialTableTitle", "One table for every pair", "一张表回答所有起点和终点", "一張表回答所有起點和終點"}
	EditorialTable      = Long{"EditorialTable",
		"HDU 1430 gives many cases, each with a start of its own, and a search for each is too slow. But a move shifts places and never looks at the numbers on the tiles. Rename the tiles so that the start reads `12345678`, rename the goal in the same way, and the same words solve it.\n\nSo search once, before reading any input, and answer each case with a look-up. The same goes for Sicily, where every case begins at the solved board. If your time grows in step with the number of cases, this is what is missing. The chart shows the whole table, by distance.",
		"HDU 1430 有很多组数据，每组的初始状态各不相同，每组都搜索一次会超时。但操作只移动位置，从不关心方块上的数字。给方块重新编号，使初始状态变成 `12345678`，再对目标状态做同样的编号，答案不会改变。\n\n所以只需在读入之前搜索一次，之后每组数据查表即可。Sicily 的每组数据都从基本状态出发，同样适用。如果运行时间与数据组数成正比，缺的就是这一步。下图按距离列出了整张表。",
		"HDU 1430 有很多組資料，每組的初始狀態各不相同，每組都搜尋一次會超時。但操作只移動位置，從不關心方塊上的數字。給方塊重新編號，使初始狀態變成 `12345678`，再對目標狀態做同樣的編號，答案不會改變。\n\n所以只需在讀入之前搜尋一次，之後每組資料查表即可。Sicily 的每組資料都從基本狀態出發，同樣適用。如果執行時間與資料組數成正比，缺的就是這一步。下圖按距離列出了整張表。"}
	EditorialTableCode = Long{"EditorialTableCode",
		"def solve(start, goal):\n  # a tile's new name is its\n  # place in the start\n  renamed = \"\".join(\n    SOLVED[start.index(tile)]\n    for tile in goal)\n  return word[renamed]",
		"def solve(start, goal):\n  # 新编号就是这个方块\n  # 在初始状态中的位置\n  renamed = \"\".join(\n    SOLVED[start.index(tile)]\n    for tile in goal)\n  return word[renamed]",
		"def solve(start, goal):\n  # 新編號就是這個方塊\n  # 在初始狀態中的位置\n  renamed = \"\".join(\n    SOLVED[start.index(tile)]\n    for tile in goal)\n  return word[renamed]"}

	EditorialRelabelTitle = Long{"EditorialRelabelTitle", "The relabel problem", "换数的题意", "換數的題意"}
	EditorialRelabel      = Long{"EditorialRelabel",
		"UVALive 7263 gives two strings of the digits 1 to 6, up to 110 long, and asks for the fewest steps that turn the second into the first. A step is an edit, which changes one place, or a relabel, which changes every X into Y. There are far too many strings to search, so the work is in finding something smaller.",
		"UVALive 7263 给出两个由数字 1 到 6 组成、长度不超过 110 的串，求把第二个串变成第一个串的最少步数。每一步可以修改一个位置，也可以做一次替换，把所有的 X 都变成 Y。串的数量太多，无法直接搜索，关键是找到更小的搜索对象。",
		"UVALive 7263 給出兩個由數字 1 到 6 組成、長度不超過 110 的字串，求把第二個字串變成第一個字串的最少步數。每一步可以修改一個位置，也可以做一次替換，把所有的 X 都變成 Y。字串的數量太多，無法直接搜尋，關鍵是找到更小的搜尋對象。"}

	EditorialRelabelsFirstTitle = Long{"EditorialRelabelsFirstTitle", "Why relabels can go first", "为什么可以先做完所有替换", "為什麼可以先做完所有替換"}
	EditorialRelabelsFirst      = Long{"EditorialRelabelsFirst",
		"A relabel treats each place by its own digit alone. So take any edit out of a solution and make it last, writing the goal’s digit: no other place notices, and this one still ends right. Some best solution is therefore all relabels and then all edits.\n\nA run of relabels amounts to a map, which says what each of the six digits becomes. There are only 6⁶ = 46,656 maps, whatever the strings are. One breadth-first search from `123456` gives each its cost in relabels. It reaches 45,937; the other 719 shuffle all six digits, which cannot be done, since a first relabel merges two digits for good.",
		"替换对每个位置的作用只取决于该位置自己的数字。因此可以把任何一次修改挪到最后，直接写上目标数字：其他位置不受影响，这个位置最终仍然正确。所以总有一个最优解是先做完所有替换，再做所有修改。\n\n一连串替换相当于一个映射，说明六个数字各变成什么。不论串是什么，映射都只有 6⁶ = 46,656 个。从 `123456` 出发做一次广度优先搜索，就得到每个映射需要的替换次数。能到达的有 45,937 个；其余 719 个是六个数字的重新排列，无法做到，因为第一次替换就会把两个数字永远合并。",
		"替換對每個位置的作用只取決於該位置自己的數字。因此可以把任何一次修改挪到最後，直接寫上目標數字：其他位置不受影響，這個位置最終仍然正確。所以總有一個最佳解是先做完所有替換，再做所有修改。\n\n一連串替換相當於一個對應，說明六個數字各變成什麼。不論字串是什麼，對應都只有 6⁶ = 46,656 個。從 `123456` 出發做一次廣度優先搜尋，就得到每個對應需要的替換次數。能到達的有 45,937 個；其餘 719 個是六個數字的重新排列，無法做到，因為第一次替換就會把兩個數字永遠合併。"}
	EditorialRelabelsFirstCode = Long{"EditorialRelabelsFirstCode",
		"DIGITS = \"123456\"\ncost = dict()\ncost[DIGITS] = 0\nmaps = [DIGITS]\nfor m in maps:  # as it grows\n  for x in DIGITS:\n    for y in DIGITS:\n      new = m.replace(x, y)\n      if new not in cost:\n        cost[new] = cost[m] + 1\n        maps.append(new)",
		"DIGITS = \"123456\"\ncost = dict()\ncost[DIGITS] = 0\nmaps = [DIGITS]\nfor m in maps:  # 边走边加长\n  for x in DIGITS:\n    for y in DIGITS:\n      new = m.replace(x, y)\n      if new not in cost:\n        cost[new] = cost[m] + 1\n        maps.append(new)",
		"DIGITS = \"123456\"\ncost = dict()\ncost[DIGITS] = 0\nmaps = [DIGITS]\nfor m in maps:  # 邊走邊加長\n  for x in DIGITS:\n    for y in DIGITS:\n      new = m.replace(x, y)\n      if new not in cost:\n        cost[new] = cost[m] + 1\n        maps.append(new)"}

	EditorialCountTitle = Long{"EditorialCountTitle", "The 6 by 6 count", "6×6 计数表", "6×6 計數表"}
	EditorialCount      = Long{"EditorialCount",
		"The answer is the least, over all maps, of the map’s cost plus the places that it leaves wrong. Walking the strings for every map takes 110 steps a map. But places with the same start digit and the same goal digit fare alike, so count them once, in a table of 6 by 6. A map picks one cell for each start digit, and those six cells add up to the places that it gets right: 6 steps a map, however long the strings are.",
		"答案是所有映射中“替换次数加上仍然不对的位置数”的最小值。对每个映射都扫描一遍串，每个映射要 110 步。但起始数字和目标数字都相同的位置，结果也完全一样，所以只需统计一次，记在 6×6 的表里。一个映射为每个起始数字选中一格，这六格之和就是它变对的位置数：不论串多长，每个映射只要 6 步。",
		"答案是所有對應中「替換次數加上仍然不對的位置數」的最小值。對每個對應都掃描一遍字串，每個對應要 110 步。但起始數字和目標數字都相同的位置，結果也完全一樣，所以只需統計一次，記在 6×6 的表裡。一個對應為每個起始數字選中一格，這六格之和就是它變對的位置數：不論字串多長，每個對應只要 6 步。"}
	EditorialCountCode = Long{"EditorialCountCode",
		"def par(start, goal):\n  count = [[0] * 7 for x in range(7)]\n  for x, y in zip(start, goal):\n    count[int(x)][int(y)] += 1\n  best = len(start)  # edits alone\n  for m in maps:\n    right = sum(\n      count[x][int(m[x - 1])]\n      for x in range(1, 7))\n    edits = len(start) - right\n    best = min(best, cost[m] + edits)\n  return best",
		"def par(start, goal):\n  count = [[0] * 7 for x in range(7)]\n  for x, y in zip(start, goal):\n    count[int(x)][int(y)] += 1\n  best = len(start)  # 只做修改\n  for m in maps:\n    right = sum(\n      count[x][int(m[x - 1])]\n      for x in range(1, 7))\n    edits = len(start) - right\n    best = min(best, cost[m] + edits)\n  return best",
		"def par(start, goal):\n  count = [[0] * 7 for x in range(7)]\n  for x, y in zip(start, goal):\n    count[int(x)][int(y)] += 1\n  best = len(start)  # 只做修改\n  for m in maps:\n    right = sum(\n      count[x][int(m[x - 1])]\n      for x in range(1, 7))\n    edits = len(start) - right\n    best = min(best, cost[m] + edits)\n  return best"}

	EditorialStartTitle = Long{"EditorialStartTitle", "The start is already the goal", "初始状态就是目标状态", "初始狀態就是目標狀態"}
	EditorialStart      = Long{"EditorialStart",
		"A search that tests only the boards that it moves to never tests the start. It goes out and back and prints `AA`; or, with the start marked as visited, it finds nothing and prints `-1` or no line at all, which shifts every later answer. Test the start before the loop. The answer is no moves, and still takes its line: `0`, or an empty line on HDU.",
		"如果搜索只检查走到的新状态，就永远不会检查起点。它会绕一圈回来输出 `AA`；若起点已被标记，则什么也找不到，输出 `-1` 或者干脆不输出，使后面的答案全部错位。请在循环之前先判断起点。答案是零步，但仍要占一行：输出 `0`，在 HDU 上则是一个空行。",
		"如果搜尋只檢查走到的新狀態，就永遠不會檢查起點。它會繞一圈回來輸出 `AA`；若起點已被標記，則什麼也找不到，輸出 `-1` 或者乾脆不輸出，使後面的答案全部錯位。請在迴圈之前先判斷起點。答案是零步，但仍要佔一行：輸出 `0`，在 HDU 上則是一個空行。"}
	EditorialLimitTitle = Long{"EditorialLimitTitle", "The limit is off by one", "步数上限差了 1", "步數上限差了 1"}
	EditorialLimit      = Long{"EditorialLimit",
		"Sicily allows a word of exactly N moves, and none longer. The slip comes from testing the limit on one board and the goal on its child. With a table it is one comparison: print `-1` if `len(word) > N`.",
		"Sicily 允许恰好 N 步的序列，但不能更长。出错往往是因为用当前状态判断上限，却用它的后继判断目标。有了表，只需一次比较：`len(word) > N` 时输出 `-1`。",
		"Sicily 允許恰好 N 步的序列，但不能更長。出錯往往是因為用目前狀態判斷上限，卻用它的後繼判斷目標。有了表，只需一次比較：`len(word) > N` 時輸出 `-1`。"}
	EditorialCappedTitle = Long{"EditorialCappedTitle", "Relabels are capped at six", "替换次数被限制在 6 次以内", "替換次數被限制在 6 次以內"}
	EditorialCapped      = Long{"EditorialCapped",
		"Six digits do not mean six relabels. Swapping two digits takes three, because one of them has to wait in a spare digit, and 1,410 maps take seven in all. Give the search no depth limit: run it until the queue is empty.",
		"六个数字并不意味着最多替换六次。交换两个数字要三次，因为其中一个必须先暂存到空闲的数字上；共有 1,410 个映射需要七次。不要限制搜索深度，一直搜到队列为空。",
		"六個數字並不表示最多替換六次。交換兩個數字要三次，因為其中一個必須先暫存到空閒的數字上；共有 1,410 個對應需要七次。不要限制搜尋深度，一直搜到佇列為空。"}
	EditorialBackwardsTitle = Long{"EditorialBackwardsTitle", "Solved backwards", "方向反了", "方向反了"}
	EditorialBackwards      = Long{"EditorialBackwards",
		"The arrows go one way: it takes three Bs to undo one B, so the way back is another word, often of another length. Tsinghua’s Toy goes from the given board to the solved one; to table that from the solved board, search with the inverse moves. UVALive 7263 turns the second string into the first. The other formats go from the solved board, or the first board, to the goal.",
		"边是有方向的：撤销一次 B 要再做三次 B，所以回来的序列不同，长度也常常不同。清华的 Toy 是从给定状态变到基本状态；若要从基本状态出发打表，必须用逆操作搜索。UVALive 7263 是把第二个串变成第一个串。其他格式都是从基本状态（或第一个状态）变到目标状态。",
		"邊是有方向的：撤銷一次 B 要再做三次 B，所以回來的序列不同，長度也常常不同。清華的 Toy 是從給定狀態變到基本狀態；若要從基本狀態出發建表，必須用逆操作搜尋。UVALive 7263 是把第二個字串變成第一個字串。其他格式都是從基本狀態（或第一個狀態）變到目標狀態。"}
	EditorialSideTitle = Long{"EditorialSideTitle", "Tiles are renamed on the wrong side", "重新编号乘在了错误的一侧", "重新編號乘在了錯誤的一側"}
	EditorialSide      = Long{"EditorialSide",
		"To use one table for every pair, change the names of the goal’s tiles and leave them where they are: `new[i] = place[goal[i]]`, where `place[t]` is where the start has tile t. Writing `new[start[i]] = goal[i]` moves them about instead. The two agree when the start is `12345678`, so a sample that begins there hides the slip.",
		"要用一张表回答所有询问，应当改变目标状态中方块的编号，而不移动它们：`new[i] = place[goal[i]]`，其中 `place[t]` 是方块 t 在初始状态中的位置。写成 `new[start[i]] = goal[i]` 则是移动了位置。初始状态为 `12345678` 时两者结果相同，所以这样的样例查不出错误。",
		"要用一張表回答所有詢問，應當改變目標狀態中方塊的編號，而不移動它們：`new[i] = place[goal[i]]`，其中 `place[t]` 是方塊 t 在初始狀態中的位置。寫成 `new[start[i]] = goal[i]` 則是移動了位置。初始狀態為 `12345678` 時兩者結果相同，所以這樣的範例查不出錯誤。"}
	EditorialOrderTitle = Long{"EditorialOrderTitle", "Tiles are read in the other order", "方块的读入顺序不对", "方塊的讀入順序不對"}
	EditorialOrder      = Long{"EditorialOrder",
		"Most judges list a board clockwise, so its last four tiles are the bottom row from right to left, and the solved board is `12345678`. Sicily lists it row by row, and the same board is `12348765`. Keep the input, the solved board and the moves all in one order; reversing the last four tiles converts between the two.",
		"多数评测系统按顺时针给出魔板，后四个数是第二行从右到左的方块，基本状态是 `12345678`。Sicily 则按行给出，同一个状态写作 `12348765`。输入、基本状态和操作必须使用同一种顺序；把后四个数反转即可互相转换。",
		"多數評測系統按順時針給出魔板，後四個數是下排從右到左的方塊，基本狀態是 `12345678`。Sicily 則逐排給出，同一個狀態寫作 `12348765`。輸入、基本狀態和操作必須使用同一種順序；把後四個數反轉即可互相轉換。"}
	EditorialReversedTitle = Long{"EditorialReversedTitle", "The word is reversed", "操作序列输出反了", "操作序列輸出反了"}
	EditorialReversed      = Long{"EditorialReversed",
		"To save memory, a search often keeps only each board’s parent and last move. Those links lead from the goal back to the start, so they give the last move first. The length is right and the word is not. Collect the letters and turn them round before printing.",
		"为了节省内存，搜索时常常只记录每个状态的父状态和最后一步。沿这些指针是从目标状态走回初始状态，最先得到的是最后一步，于是长度正确而序列不对。请先收集所有字母，反转之后再输出。",
		"為了節省記憶體，搜尋時常常只記錄每個狀態的父狀態和最後一步。沿這些指標是從目標狀態走回初始狀態，最先得到的是最後一步，於是長度正確而序列不對。請先收集所有字母，反轉之後再輸出。"}
	EditorialMovesTitle = Long{"EditorialMovesTitle", "The moves are not the judge’s", "操作与题目的不同", "操作與題目的不同"}
	EditorialMoves      = Long{"EditorialMoves",
		"B to the left, C anticlockwise, two letters exchanged or one wrong index: the search is sound, and solves another puzzle. A list of where each tile goes, used as a list of where each comes from, turns a move round. Sicily 1515 and Baekjoon 1682 have moves of their own, too. Print each move once on the solved board and compare it with the statement. The checker works your moves out from your words, as it has here.",
		"B 向左移、C 逆时针转、两个字母写反，或者写错一个下标：搜索本身没错，解的却是另一道题。把“每块去哪里”的表当成“每格从哪里来”的表，操作的方向就会反过来。Sicily 1515 和 Baekjoon 1682 的操作也各有不同。请对基本状态把每种操作各做一次并输出，再与题面对照。检查器能从你的序列推算出你的操作，如下所示。",
		"B 向左移、C 逆時針轉、兩個字母寫反，或者寫錯一個索引：搜尋本身沒錯，解的卻是另一道題。把「每塊去哪裡」的表當成「每格從哪裡來」的表，操作的方向就會反過來。Sicily 1515 和 Baekjoon 1682 的操作也各有不同。請對基本狀態把每種操作各做一次並輸出，再與題目敘述對照。檢查器能從你的序列推算出你的操作，如下所示。"}
	EditorialTiesTitle = Long{"EditorialTiesTitle", "Ties are broken in another order", "没有取字典序最小的序列", "沒有取字典序最小的序列"}
	EditorialTies      = Long{"EditorialTies",
		"The word is a shortest one, but not the first. That comes of trying the moves in another order than A, B, C, of letting a later word of the same length replace an earlier one, or of searching from the goal or from both ends, where the half that is built backwards is sorted by its last letter. Search from the start alone, and keep the first word that reaches each board.",
		"序列是最短的，但字典序不是最小的。原因可能是没有按 A、B、C 的顺序尝试，让后来的等长序列覆盖了先到的，或者从目标状态反向搜索、双向搜索：倒着生成的那一半是按最后一个字母排序的。请只从初始状态搜索，并保留最先到达每个状态的序列。",
		"序列是最短的，但字典序不是最小的。原因可能是沒有按 A、B、C 的順序嘗試，讓後來的等長序列覆蓋了先到的，或者從目標狀態反向搜尋、雙向搜尋：倒著產生的那一半是按最後一個字母排序的。請只從初始狀態搜尋，並保留最先到達每個狀態的序列。"}

	EditorialSpaceTitle = Long{"EditorialSpaceTitle", "White space differs", "空白字符不同", "空白字元不同"}
	EditorialSpace      = Long{"EditorialSpace",
		"Sicily accepts several spaces between the count and the word, and `0` alone. The judges of the USACO problem overlook white space at the ends of lines and of the file. The others are not known to forgive anything, and HDU calls it a presentation error. End every answer with one line feed, and print no other spaces or blank lines than the format has.",
		"Sicily 允许步数和序列之间有多个空格，也允许只输出 `0`。USACO 这道题的评测系统会忽略行末和文件末尾的空白。其他评测系统未必宽容，HDU 会判为格式错误（PE）。请在每个答案后输出一个换行，不要输出格式之外的空格或空行。",
		"Sicily 允許步數和序列之間有多個空格，也允許只輸出 `0`。USACO 這道題的評測系統會忽略行末和檔案末尾的空白。其他評測系統未必寬容，HDU 會判為格式錯誤（PE）。請在每個答案後輸出一個換行，不要輸出格式之外的空格或空行。"}
	EditorialExtraTitle = Long{"EditorialExtraTitle", "A prompt or a debug line", "提示语或调试输出", "提示語或除錯輸出"}
	EditorialExtra      = Long{"EditorialExtra",
		"A judge compares everything on standard output, and nobody is there to read a prompt. Print the answers and nothing else. Send debug lines to standard error, as with `cerr`, `System.err` or `file=sys.stderr`.",
		"评测系统会比较标准输出的全部内容，也没有人会去读提示语。只输出答案，别的都不要输出。调试信息请写到标准错误，例如 `cerr`、`System.err` 或 `file=sys.stderr`。",
		"評測系統會比較標準輸出的全部內容，也沒有人會去讀提示語。只輸出答案，別的都不要輸出。除錯訊息請寫到標準錯誤，例如 `cerr`、`System.err` 或 `file=sys.stderr`。"}
	EditorialEndTitle = Long{"EditorialEndTitle", "The end of the input is missed", "没有判断输入结束", "沒有判斷輸入結束"}
	EditorialEnd      = Long{"EditorialEnd",
		"HDU 1430 and UVALive 7263 simply stop at the end of the file. There `scanf` returns -1, which counts as true, so `while (scanf(...))` answers the last case for ever. Test that the read worked: `while (scanf(\"%s%s\", a, b) == 2)`, or `while (cin >> a >> b)`. On Sicily, stop at a limit of -1, before reading a board.",
		"HDU 1430 和 UVALive 7263 的输入到文件末尾就结束。此时 `scanf` 返回 -1，而 -1 被当作真，所以 `while (scanf(...))` 会不停地回答最后一组数据。请判断读入是否成功：`while (scanf(\"%s%s\", a, b) == 2)` 或 `while (cin >> a >> b)`。在 Sicily 上，读到上限 -1 就应停止，不要再读魔板。",
		"HDU 1430 和 UVALive 7263 的輸入到檔案末尾就結束。此時 `scanf` 傳回 -1，而 -1 被當作真，所以 `while (scanf(...))` 會不停地回答最後一組資料。請判斷讀入是否成功：`while (scanf(\"%s%s\", a, b) == 2)` 或 `while (cin >> a >> b)`。在 Sicily 上，讀到上限 -1 就應停止，不要再讀魔板。"}
)
