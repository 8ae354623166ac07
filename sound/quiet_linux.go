package sound

import "github.com/ebitengine/purego"

// silenceDriverErrors keeps ALSA from filling the terminal with complaints when there is no sound card.
func silenceDriverErrors() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
