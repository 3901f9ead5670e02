// A pane as text for the clipboard.
#pragma once

#include "app/runs/pane.hpp"

namespace backtrack {

/// Text that reads back as the pane's instance, parameters included.
std::string instance_text(const Pane& pane);

enum class Shell : std::uint8_t { posix, cmd };
#ifdef _WIN32
inline constexpr Shell local_shell = Shell::cmd;
#else
inline constexpr Shell local_shell = Shell::posix;
#endif

/// The parameters, and the options that differ from `usual`: " --capacity 10 --bound none".
std::string flags_of(const NamedValues& parameters, const Settings& settings, const Settings& usual,
                     Shell shell);
/// A command that opens the window at this very step. Throws `InputError` if it is too long to run.
std::string command_line(const Pane& pane, Shell shell = local_shell);

}  // namespace backtrack
