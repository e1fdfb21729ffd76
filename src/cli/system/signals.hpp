#pragma once

namespace faceup::cli {

// Thrown to unwind after Ctrl-C. It is no std::exception, so that nothing mistakes it for an error.
struct Interrupted {};

// From here on, Ctrl-C, SIGTERM, SIGHUP and SIGQUIT only set `interrupted`, so that finished answers can be
// printed whole and other programs be ended. A run that does not end by itself within a second is ended all
// the same. A signal that the parent had ignored stays ignored.
void handle_signals();

bool interrupted();

// Ends the process by the signal that interrupted it, which is how a shell knows to stop its own loop.
[[noreturn]] void exit_interrupted();

// Ends the process without a word, as any program does whose reader has gone.
[[noreturn]] void exit_on_closed_pipe();

}  // namespace faceup::cli
