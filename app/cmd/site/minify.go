package main

import (
	"fmt"
	"path"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

var minifiedKinds = map[string]esbuild.Loader{".js": esbuild.LoaderJS, ".css": esbuild.LoaderCSS}

// minify takes the comments and spaces out of a script or a style sheet, and returns any other
// file as it is. The syntax stays as written, since it was chosen for the oldest browsers.
func minify(name string, source []byte) ([]byte, error) {
	kind, ok := minifiedKinds[path.Ext(name)]
	if !ok {
		return source, nil
	}
	result := esbuild.Transform(string(source), esbuild.TransformOptions{
		Loader: kind, MinifyWhitespace: true, MinifyIdentifiers: kind == esbuild.LoaderJS, Charset: esbuild.CharsetUTF8,
	})
	if len(result.Errors) > 0 {
		fault := result.Errors[0]
		return nil, fmt.Errorf("%s:%d: %s", name, fault.Location.Line, fault.Text)
	}
	return result.Code, nil
}
