#include "app/storage/toml_writing.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <sstream>

#include "core/text/encoding.hpp"

namespace backtrack {
namespace {

std::string entry_text(std::string_view key, const toml::node& value) {
  // In a string of several lines, toml++ would lose a first line end and not escape three quotes.
  const std::string_view text = value.value_or(std::string_view());
  const bool escape = text.starts_with('\n') || text.find("'''") != std::string_view::npos;
  const auto flags = escape ? toml::format_flags::none : toml::toml_formatter::default_flags;
  std::ostringstream out;
  out << key << " = " << toml::toml_formatter{value, flags} << '\n';
  return out.str();
}

}  // namespace

std::string text_entry(std::string_view key, std::string_view text) {
  return entry_text(key, toml::value(decode_text(text)));
}

std::string list_entry(std::string_view key, std::span<const std::string> texts) {
  toml::array list;
  for (const std::string& text : texts) list.push_back(text);
  return entry_text(key, list);
}

std::string table_entry(std::string_view key, const Choices& choices) {
  toml::table table;
  table.is_inline(true);
  for (const auto& [name, value] : choices) table.insert(name, value);
  return choices.empty() ? "" : entry_text(key, table);
}

std::string format_entries(std::string_view format, int version) {
  return text_entry("format", format) + fmt::format("version = {}\n", version);
}

}  // namespace backtrack
