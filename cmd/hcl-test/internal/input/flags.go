package input

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/dsl"
)

// AddFlags adds the flags that say how files are loaded.
func AddFlags(command *cobra.Command, options *dsl.Options) {
	command.Flags().StringArrayVar(&options.AllowKeys, "allow-key", nil, "let scenarios set this Hadoop `KEY`, though it is not a known one (repeatable)")
	command.Flags().StringArrayVar(&options.AllowDirs, "allow-dir", nil, "let scenarios read XML and set-up files in `DIR` too (repeatable)")
	command.Flags().Var(varFlag{options}, "var", "set a variable, or choose among the cases of a matrix (repeatable)")
}

// varFlag is the value of --var.
type varFlag struct{ options *dsl.Options }

func (varFlag) Type() string { return "NAME=VALUE" }

func (varFlag) String() string { return "" }

func (f varFlag) Set(text string) error {
	name, value, found := strings.Cut(text, "=")
	if name = strings.TrimSpace(name); !found || name == "" {
		return errors.New("write NAME=VALUE, such as nodes=8")
	}
	if _, taken := f.options.Vars[name]; taken {
		return fmt.Errorf("%q has a value already; for several values, give the file a matrix", name)
	}
	if f.options.Vars == nil {
		f.options.Vars = map[string]string{}
	}
	f.options.Vars[name] = value
	return nil
}
