package class

// What a file is, by its name or its first bytes.

import (
	"path"
	"slices"
	"strings"

	"magicboard/solver/internal/runner"
)

var (
	// What systems, archivers and build tools leave about. Hidden files are clutter too.
	clutter = strings.Fields("__macosx __pycache__ thumbs.db desktop.ini cmakefiles node_modules site-packages")

	// What no program needs, and may be large. It is never read, and counts towards no limit of size.
	bulky = strings.Fields(`.doc .docx .pdf .ppt .pptx .xls .xlsx .odt .rtf .wps .pages .png .jpg .jpeg .gif .bmp .heic .mp4 .mov .avi
		.pdb .ilk .idb .obj .o .pch .gch .ipch .sdf .db .ncb .class`)

	otherArchives = strings.Fields(".rar .7z .tar .gz .tgz .bz2 .xz")
	headers       = strings.Fields(".h .hpp .hh .hxx .inc")
	otherSources  = strings.Fields(".rs .cs .js .ts .kt .rb .php .swift .scala .hs .lua .pl .m .vb .dart .jl .ipynb")
)

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || slices.Contains(clutter, strings.ToLower(name))
}

func isZip(name string) bool    { return extension(name) == ".zip" }
func isHeader(name string) bool { return slices.Contains(headers, extension(withoutTxt(name))) }

func isCode(name string) bool { return runner.LanguageOf(name) != nil || isHeader(name) }

// isUnread reports whether a file's bytes are of no use in marking.
func isUnread(name string) bool {
	return slices.Contains(bulky, extension(name)) || slices.Contains(otherArchives, extension(name))
}

// withoutTxt takes off the .txt that Notepad adds to the name of a source.
func withoutTxt(name string) string {
	if extension(name) != ".txt" {
		return name
	}
	short := name[:len(name)-len(".txt")]
	if runner.LanguageOf(short) != nil || slices.Contains(headers, extension(short)) {
		return short
	}
	return name
}

// stem returns a name without the extension that tells its kind. Any other
// dot, as in li.ming, is part of the name.
func stem(name string) string {
	name = withoutTxt(name)
	known := slices.Concat(bulky, otherArchives, headers, otherSources, strings.Fields(".zip .txt .html .md .exe .out .sh"))
	if runner.LanguageOf(name) == nil && !slices.Contains(known, extension(name)) {
		return name
	}
	return strings.TrimSuffix(strings.TrimSuffix(name, path.Ext(name)), ".tar")
}
