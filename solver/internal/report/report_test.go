package report

import "testing"

func TestAProgramsLinesAreShownAsText(t *testing.T) {
	for output, want := range map[string]string{
		"AB\r\nC\r\n":          "  yours:  AB\n          C\n",
		"\r\n":                 "  yours:  (an empty line)\n",
		"":                     "  yours:  (nothing)\n",
		"A\rB\x1b[0m\r\n":      "  yours:  A\\rB\\x1b[0m\n",
		"Error\n\tat Main\xff": "  yours:  Error\n              at Main\\xff\n",
	} {
		if got := Field("yours", output); got != want {
			t.Errorf("%q: got %q", output, got)
		}
	}
}
