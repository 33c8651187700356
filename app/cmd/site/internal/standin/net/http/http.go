// Package http takes the place of net/http in the wasm.
//
// go-app imports net/http for its server, which never runs in a browser. The
// linker drops that server, but not what the import initialises: TLS, X.509 and
// their self-tests, a fifth of the download. This declares just enough for
// go-app to compile.
package http

import (
	"errors"
	"io"
	"net/url"
)

const (
	StatusOK                  = 200
	StatusNotModified         = 304
	StatusNotFound            = 404
	StatusInternalServerError = 500
)

type Header interface {
	Get(key string) string
	Set(key, value string)
}

type Request struct {
	Header Header
	Host   string
	TLS    *struct{}
	URL    *url.URL
}

type Response struct {
	Body       io.ReadCloser
	Header     Header
	StatusCode int
}

type ResponseWriter interface {
	io.Writer
	Header() Header
	WriteHeader(status int)
}

type Handler interface {
	ServeHTTP(ResponseWriter, *Request)
}

type Dir string

func FileServer(Dir) Handler { panic(errors.ErrUnsupported) }

func NotFound(ResponseWriter, *Request) { panic(errors.ErrUnsupported) }

func Get(string) (*Response, error) { return nil, errors.ErrUnsupported }
