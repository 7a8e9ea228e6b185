package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

// addCompletion goes by the placeholders in each command's usage, so that a
// new command or flag needs no code for it.
func addCompletion(root *cobra.Command) {
	for _, command := range root.Commands() {
		if command.ValidArgsFunction == nil {
			command.ValidArgsFunction = completeArguments
		}
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if placeholder, _ := pflag.UnquoteUsage(flag); placeholder != "" {
				_ = command.RegisterFlagCompletionFunc(flag.Name, completerOf(flag.Name, placeholder)) // a flag may have its own
			}
		})
	}
}

var takeBundles = []string{"affects", "bundle", "compare", "explain", "explore", "export", "run", "shrink", "trace", "validate"}

func completeArguments(command *cobra.Command, _ []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	switch {
	case slices.Contains(takeBundles, command.Name()):
		return []string{"hcl", "zip"}, cobra.ShellCompDirectiveFilterFileExt
	case strings.Contains(command.Use, ".xml"), strings.Contains(command.Use, "XML"), command.Name() == "import":
		return nil, cobra.ShellCompDirectiveDefault
	case strings.Contains(command.Use, "PATH"), strings.Contains(command.Use, "FILE"), strings.Contains(command.Use, "SCENARIO"):
		return []string{"hcl"}, cobra.ShellCompDirectiveFilterFileExt
	}
	return nil, cobra.ShellCompDirectiveNoFileComp
}

func completerOf(flag, placeholder string) cobra.CompletionFunc {
	switch {
	case flag == "on":
		return completeTarget
	case flag == "scheduler":
		return cobra.FixedCompletions([]string{"capacity", "fair", "fifo"}, cobra.ShellCompDirectiveNoFileComp)
	case flag == "markup":
		return cobra.FixedCompletions([]string{"jira", "markdown"}, cobra.ShellCompDirectiveNoFileComp)
	case placeholder == "DIR":
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	case strings.HasPrefix(placeholder, "FILE"), placeholder == "PATH":
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	}
	return cobra.NoFileCompletions
}

func completeTarget(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if path, ok := strings.CutPrefix(typed, "hadoop:"); ok && strings.ContainsAny(path, `/\`) {
		return completeHadoopFolder(path), cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}
	all := []cobra.Completion{"model", "hadoop"}
	for _, release := range model.Releases() {
		all = append(all, "model:"+release)
	}
	for _, release := range keys.Supported() {
		all = append(all, "hadoop:"+release)
	}
	return all, cobra.ShellCompDirectiveNoFileComp
}

// completeHadoopFolder lists folders itself, since no shell does after a prefix.
func completeHadoopFolder(path string) (folders []cobra.Completion) {
	parent, start := filepath.Split(path)
	spec, _ := targets.Parse("hadoop:" + parent)
	entries, _ := os.ReadDir(spec.Dir) // an unreadable folder offers nothing
	for _, entry := range entries {
		info, err := os.Stat(filepath.Join(spec.Dir, entry.Name()))
		if err == nil && info.IsDir() && strings.HasPrefix(entry.Name(), start) {
			folders = append(folders, "hadoop:"+parent+entry.Name()+"/")
		}
	}
	return folders
}
