package text

// What the Learn page says before its long texts have come.
var (
	LearnTab       = Sentence{"Learn", "学习", "學習"}
	LessonsLoading = Sentence{"Loading the lessons…", "正在加载课程…", "正在載入課程…"}
	LessonsFailed  = Sentence{"The lessons could not be loaded. Check your connection.", "课程未能加载，请检查网络。", "課程未能載入，請檢查網路。"}
	LessonsRetry   = Sentence{"Try again", "重试", "重試"}
	LearnUnknown   = Sentence{"There is no lesson called “{0}”. Here are all of them.", "没有名为“{0}”的课程。以下是全部课程。", "沒有名為「{0}」的課程。以下是全部課程。"}
)
