package report

import (
	"io"
	"os"

	"github.com/fatih/color"
	"github.com/mattn/go-isatty"
)

// isTerminal reports whether out is a terminal that understands escapes.
func isTerminal(out io.Writer) bool {
	file, ok := out.(interface{ Fd() uintptr })
	return ok && os.Getenv("TERM") != "dumb" && (isatty.IsTerminal(file.Fd()) || isatty.IsCygwinTerminal(file.Fd()))
}

// painter colours text only if out itself is a terminal. Left alone, the
// library would go by standard output.
func painter(out io.Writer, attributes ...color.Attribute) func(...any) string {
	paint := color.New(attributes...)
	if isTerminal(out) && os.Getenv("NO_COLOR") == "" {
		paint.EnableColor()
	} else {
		paint.DisableColor()
	}
	return paint.SprintFunc()
}
