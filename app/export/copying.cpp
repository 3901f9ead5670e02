#include "app/export/copying.hpp"

#include <fmt/ranges.h>

#include "app/files/disk.hpp"
#include "app/files/loading.hpp"
#include "app/recording/programs.hpp"
#include "core/text/input_error.hpp"
#include "core/text/lines.hpp"

namespace backtrack {
namespace {

std::string shell_word(std::string_view text, Shell shell) {
  const std::string_view harmless = shell == Shell::cmd ? ".:/-_=" : ".,:/-_=@";
  if (!text.empty() && std::ranges::all_of(text, [&](char c) {
        return is_letter(c) || is_digit(c) || harmless.find(c) != std::string_view::npos;
      }))
    return std::string(text);
  const char quote = shell == Shell::cmd ? '"' : '\'';
  // This character is special even inside quotes, so the quotes are closed around it.
  const char special = shell == Shell::cmd ? '%' : '\'';
  const std::string_view escaped = shell == Shell::cmd ? R"("^%")" : R"('\'')";
  std::string word(1, quote);
  const auto close = [&](std::string_view with) {
    // To a Windows program, the backslashes before a quote are escapes.
    if (shell == Shell::cmd) word.append(word.size() - 1 - word.find_last_not_of('\\'), '\\');
    word += with;
  };
  // It takes two percent signs to name a variable.
  const bool is_harmless = shell == Shell::cmd && std::ranges::count(text, '%') < 2;
  for (const char c : text) c == special && !is_harmless ? close(escaped) : word.push_back(c);
  close({&quote, 1});
  return word;
}

/// cmd.exe has no way to pass a line end, and no safe one for a quote.
std::string input_word(std::string_view text, Shell shell) {
  if (shell == Shell::posix || text.find_first_of("\n\"") == std::string_view::npos)
    return shell_word(text, shell);
  std::string word(hex_prefix);
  for (const char c : text) word += fmt::format("{:02x}", static_cast<unsigned char>(c));
  return word;
}

std::string flag_text(std::string_view name, const std::string& value, Shell shell) {
  return fmt::format(" --{}{}{}", name, value.starts_with('-') ? '=' : ' ',
                     shell_word(value, shell));
}

}  // namespace

std::string flags_of(const NamedValues& parameters, const Settings& settings, const Settings& usual,
                     Shell shell) {
  std::string flags;
  for (const auto& [name, value] : parameters) flags += flag_text(name, value, shell);
  for (const Option& option : settings.table()) {
    const std::string value(settings.value(option.name).name);
    if (!usual.is(option.name, value)) flags += flag_text(option.name, value, shell);
  }
  return settings.uses_seed() ? flags + flag_text("seed", std::to_string(settings.seed()), shell)
                              : flags;
}

std::string instance_text(const Pane& pane) {
  const InstanceText text = pane.setup().instance->editable();
  if (is_program(*pane.setup().problem)) return text.input;
  std::string parameters;
  for (const auto& [name, value] : text.parameters)
    parameters += fmt::format("{}: {}\n", name, value);
  return parameters + text.input;
}

std::string command_line(const Pane& pane, Shell shell) {
  const Setup& setup = pane.setup();
  const bool from_file = setup.source && file_exists(to_path(setup.source->path));
  const InstanceText text = from_file ? InstanceText{setup.source->path, setup.source->parameters}
                                      : setup.instance->write();
  std::string flags;
  const auto add = [&](std::string_view name, const auto& value) {
    flags += flag_text(name, fmt::to_string(value), shell);
  };
  if (from_file && setup.source->entries.size() > 1) add("instance", setup.entry + 1);

  const Settings usual =
      from_file ? setup.source->settings(setup.entry) : Settings(setup.problem->options);
  flags += flags_of(text.parameters, setup.settings, usual, shell);
  if (setup.mistake) add("mistake", setup.mistake->name);
  if (setup.is_trace()) add("trace", "TRACE");
  if (setup.script && setup.script->base != 0) add("base", setup.script->base);

  add("step", pane.step());

  const std::size_t longest = shell == Shell::cmd ? 8191 : 131'071;
  const std::string input = input_word(std::string_view(text.input).substr(0, longest), shell);
  // A word that begins with a dash would be a flag, unless it follows "--".
  std::string command = text.input.starts_with('-')
                            ? fmt::format("backtrack {}{} -- {}", setup.problem->name, flags, input)
                            : fmt::format("backtrack {} {}{}", setup.problem->name, input, flags);
  if (command.size() > longest)
    refuse("This instance is too long for a command line. Ctrl+S saves it as a workspace.");
  return command;
}

}  // namespace backtrack
