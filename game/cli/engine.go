//go:build !js

package cli

import "merels/ai/uci"

type engineCommand struct{}

func (engineCommand) Help() string {
	return `Example: printf 'position startpos moves d6\ngo movetime 500\n' | merels engine`
}

func (engineCommand) Run(env *Environment) error { return uci.Serve(env.In, env.Out) }
