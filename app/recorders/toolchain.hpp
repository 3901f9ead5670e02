// The commands that build and run a program in Java, C++ or C, and what their errors mean.
#pragma once

#include "app/recorders/child_process.hpp"
#include "app/recorders/syntax/outline.hpp"

namespace backtrack::compiled {

enum class Tool : std::uint8_t { javac, java, cpp_compiler, c_compiler };

struct Command {
  Tool tool;
  std::vector<std::string> arguments;
};

/// The commands run in a folder that has the files under "source", and assets/hooks under "hooks".
/// `home` is the folder of the user's file, or empty. They make "program", or "classes" for Java.
std::vector<Command> build_commands(Language language, std::span<const SourceText> files,
                                    const std::filesystem::path& home);
/// `entry` is a class and its method.
Command command_to_run_java(const std::filesystem::path& folder,
                            std::span<const std::string> entry);

/// Throws `InputError`, saying how to get the tool, if it is missing.
std::unique_ptr<ChildProcess> start_tool(const Command& command,
                                         const ChildProcess::Surroundings& surroundings);

struct CompilerError {
  std::string file;  ///< It is empty if the error is in none of the program's files.
  int line = 0;
  std::string message;
};

/// The first error in what a compiler has printed.
CompilerError first_error_in(std::string_view printed);
/// GCC reports a missing semicolon at the next token, which is mostly on a later line.
int line_to_mend(const CompilerError& error, std::string_view source);

}  // namespace backtrack::compiled
