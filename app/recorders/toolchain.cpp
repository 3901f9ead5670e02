#include "app/recorders/toolchain.hpp"

#include "app/files/disk.hpp"
#include "core/input/row.hpp"
#include "core/text/input_error.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::compiled {
namespace {

using Words = std::vector<std::string>;

#ifdef _WIN32
constexpr std::string_view how_to_get_java = "from adoptium.net, adding it to the PATH";
constexpr std::string_view how_to_get_compiler =
    "from msys2.org, adding its bin folder to the PATH";
constexpr const char* system_link_flag = "-Wl,--stack,67108864";
#elif defined(__APPLE__)
constexpr std::string_view how_to_get_java = "from adoptium.net";
constexpr std::string_view how_to_get_compiler = "with 'xcode-select --install'";
constexpr const char* system_link_flag = "-lm";
#else
constexpr std::string_view how_to_get_java = "as the package default-jdk, or from adoptium.net";
constexpr std::string_view how_to_get_compiler = "as the package g++";
constexpr const char* system_link_flag = "-lm";
#endif

struct ToolNames {
  std::string_view need;
  const char* variable;
  Words usual;
};

ToolNames names_of(Tool tool) {
  switch (tool) {
    case Tool::cpp_compiler:
      return {"Running C++ needs g++ or clang++", "BACKTRACK_CXX", {"g++", "clang++"}};
    case Tool::c_compiler:
      return {"Running C needs gcc or clang", "BACKTRACK_CC", {"gcc", "clang"}};
    default:
      return {"Running Java needs a JDK of version 11 or later",
              "BACKTRACK_JDK",
              {tool == Tool::java ? "java" : "javac"}};
  }
}

/// C++20 takes over some names that students give their globals, so only a program that needs it
/// gets it.
bool needs_cpp20(std::span<const SourceText> files) {
  return std::ranges::any_of(files, [](const SourceText& file) {
    return std::ranges::any_of(
        std::array{"ranges", "views::", ".contains(", "_with(", "span<", "<span>", "<=>",
                   "concept ", "ssize(", "erase_if(", "<bit>", "<format>", "<numbers>",
                   " popcount(", "std::popcount", "consteval"},
        [&](std::string_view sign) { return contains(file.text, sign); });
  });
}

Command javac_command(std::span<const SourceText> files, const std::filesystem::path& home) {
  Command command{Tool::javac,
                  {"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
                   "-J-Duser.language=en", "-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8",
                   "-nowarn", "-proc:none", "-d", "classes"}};
  // The other packages of a project lie under the folder that its own package's name leads up to.
  const std::string_view text = files.front().text;
  const std::size_t start = text.starts_with("package ") ? 0 : text.find("\npackage ");
  if (start != std::string_view::npos && !home.empty()) {
    std::filesystem::path root = home.parent_path();
    for (const char c : text.substr(start, text.find(';', start) - start))
      root = c == '.' ? root.parent_path() : root;
    command.arguments.insert(command.arguments.end(), {"-sourcepath", to_text(root)});
  }
  for (const SourceText& file : files) command.arguments.push_back("source/" + file.name);
  for (const char* name : {"Hooks", "Launcher", "Log", "Values"})
    command.arguments.push_back(fmt::format("hooks/java/{}.java", name));
  return command;
}

/// The file and line with which the text begins, if that is one of the program's.
CompilerError place_in(std::string_view text) {
  if (take_word(text, "/\\") != "source") return {};
  const std::string_view file = take_word(text, ":/\\");
  const auto line = parse_integer(take_word(text, ":"));
  return line ? CompilerError{std::string(file), static_cast<int>(*line), ""} : CompilerError();
}

}  // namespace

std::vector<Command> build_commands(Language language, std::span<const SourceText> files,
                                    const std::filesystem::path& home) {
  if (language == Language::java) return {javac_command(files, home)};
  const Tool compiler = language == Language::c ? Tool::c_compiler : Tool::cpp_compiler;
  // The runtime has the handler for `-fsanitize=bounds`, so nothing is linked for that.
  Words flags{"-w",           "-fsanitize=bounds", "-idirafter",
              "hooks/native", "-iquote",           home.empty() ? "source" : to_text(home),
              "-include"};
  if (language == Language::c) {
    flags.emplace_back("hooks/native/hooks.h");
  } else {
    flags.insert(flags.end(),
                 {"hooks/native/hooks.hpp", needs_cpp20(files) ? "-std=gnu++2a" : "-std=gnu++17",
                  "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"});
  }
  std::vector<Command> commands;
  Words link{"runtime.o"};
  for (const SourceText& file : files) {
    if (file.is_included) continue;
    link.push_back(fmt::format("{}.o", commands.size()));
    Words& words = commands.emplace_back(Command{compiler, flags}).arguments;
    words.insert(words.end(), {"-c", "source/" + file.name, "-o", link.back()});
  }
  link.insert(link.end(), {"-pthread", system_link_flag, "-o", "program"});
  commands.push_back(
      {compiler, {"-w", "-O1", "-x", "c", "-c", "hooks/native/runtime.c", "-o", "runtime.o"}});
  commands.push_back({compiler, link});
  return commands;
}

Command command_to_run_java(const std::filesystem::path& folder,
                            std::span<const std::string> entry) {
  Command command{
      Tool::java,
      {"-Xmx2g", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow",
       "-Dfile.encoding=UTF-8", "-cp", to_text(folder / "classes"), "__recorder__.Launcher"}};
  command.arguments.insert(command.arguments.end(), entry.begin(), entry.end());
  return command;
}

std::unique_ptr<ChildProcess> start_tool(const Command& command,
                                         const ChildProcess::Surroundings& surroundings) {
  const bool is_java = command.tool <= Tool::java;
  auto [need, variable, names] = names_of(command.tool);
  if (const std::string named = environment_variable(variable); !named.empty()) {
    const std::filesystem::path path = is_java ? to_path(named) / "bin" / names[0] : to_path(named);
    names = {path.has_parent_path() ? to_text(full_path(path)) : named};
  }
  std::string cause;
  for (const std::string& name : names) {
    Words words{name};
    words.insert(words.end(), command.arguments.begin(), command.arguments.end());
    try {
      return std::make_unique<ChildProcess>(words, surroundings);
    } catch (const std::system_error& error) {
      cause = lowercase(error.code().message());
    }
  }
  refuse("{}, and '{}' did not start: {}. Install it {}; or name yours in {}.", need, names[0],
         cause, is_java ? how_to_get_java : how_to_get_compiler, variable);
}

CompilerError first_error_in(std::string_view printed) {
  constexpr std::string_view sign = "error: ";
  constexpr std::size_t longest = 300;
  if (const std::size_t at = printed.find("undefined reference"); at != std::string_view::npos)
    return {"", 0, std::string(printed.substr(at, printed.find('\n', at) - at).substr(0, longest))};
  const std::size_t first = printed.find(sign);
  if (first == std::string_view::npos)
    return {"", 0, std::string(trimmed(printed).substr(0, longest))};
  const std::size_t start = printed.rfind('\n', first) + 1;
  const std::string_view report = printed.substr(0, printed.find(sign, first + 1));
  // An error in a library's template names the program's own line before or after itself.
  CompilerError error = place_in(printed.substr(start));
  for (const Line& line : split_lines(report)) {
    if (error.line == 0) error = place_in(line.text);
  }
  std::string_view rest = report.substr(first + sign.size());
  error.message = take_word(rest, "\r\n").substr(0, longest);
  if (const std::size_t symbol = rest.find("  symbol: "); symbol != std::string_view::npos) {
    rest.remove_prefix(symbol + 10);
    error.message += fmt::format(": {}", trimmed(take_word(rest, "\r\n")));
  }
  return error;
}

int line_to_mend(const CompilerError& error, std::string_view source) {
  constexpr std::string_view sign = "‘;’ before ‘";
  const std::vector<Line> lines = split_lines(source);
  const std::size_t at = error.message.find(sign);
  if (at == std::string::npos || error.line < 1 || error.line > std::ssize(lines))
    return error.line;
  std::string_view token = std::string_view(error.message).substr(at + sign.size());
  token = token.substr(0, token.find("’"));
  const auto code_of = [&](int line) {
    return trimmed(lines[line - 1].text.substr(0, lines[line - 1].text.find("//")));
  };
  if (code_of(error.line).rfind(token) != 0) return error.line;
  int before = error.line - 1;
  while (before > 0 && code_of(before).empty()) --before;
  return before > 0 && !code_of(before).ends_with(';') ? before : error.line;
}

}  // namespace backtrack::compiled
