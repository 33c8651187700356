// Package template takes the place of text/template in the wasm. Only go-app's server uses it.
package template

import "io"

const absent = "the wasm has no text/template"

type Template struct{}

func New(string) *Template                        { panic(absent) }
func Must(*Template, error) *Template             { panic(absent) }
func (*Template) Parse(string) (*Template, error) { panic(absent) }
func (*Template) Execute(io.Writer, any) error    { panic(absent) }
