#include "app/files/toml.hpp"

#include <algorithm>
#include <sstream>

#include "core/text/encoding.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

int line_of(const toml::node& node) { return static_cast<int>(node.source().begin.line); }

template <class T>
T read_as(const toml::node& node, std::string_view key, std::string_view expected) {
  const auto value = std::is_same_v<T, double> ? node.value<T>() : node.value_exact<T>();
  if (!value) refuse_line(line_of(node), "{} must be {}", in_quotes(key), expected);
  return *value;
}

template <class T>
T read_key(const toml::table& table, std::string_view key, std::optional<T> fallback,
           std::string_view expected) {
  if (const toml::node* node = table.get(key)) return read_as<T>(*node, key, expected);
  if (!fallback) refuse_line(line_of(table), "{} is missing", in_quotes(key));
  return *fallback;
}

template <class T>
std::vector<T> read_array(const toml::table& table, std::string_view key, auto read_element) {
  std::vector<T> elements;
  const toml::node* node = table.get(key);
  if (!node) return elements;
  if (!node->is_array()) refuse_line(line_of(*node), "{} must be a list", in_quotes(key));
  for (const toml::node& element : *node->as_array()) elements.push_back(read_element(element));
  return elements;
}

const toml::table& require_table(const toml::node& node, std::string_view key) {
  if (!node.is_table()) refuse_line(line_of(node), "{} must hold tables", in_quotes(key));
  return *node.as_table();
}

std::string entry_text(std::string_view key, const toml::node& value) {
  // In a string of several lines, toml++ would lose a first line end and not escape three quotes.
  const std::string_view text = value.value_or(std::string_view());
  const bool escape = text.starts_with('\n') || text.find("'''") != std::string_view::npos;
  const auto flags = escape ? toml::format_flags::none : toml::toml_formatter::default_flags;
  std::ostringstream out;
  out << key << " = " << toml::toml_formatter{value, flags} << '\n';
  return out.str();
}

/// The length of the string or comment at the front of the text, or else 1.
std::size_t opaque_length(std::string_view text) {
  if (text.front() == '#') return std::min(text.find('\n'), text.size());
  if (text.front() != '"' && text.front() != '\'') return 1;
  const std::string quote(text.starts_with(std::string(3, text.front())) ? 3 : 1, text.front());
  for (std::size_t at = quote.size(); at < text.size(); ++at) {
    if (text[at] == '\\' && quote[0] == '"') {
      ++at;
    } else if (text[at] == quote[0] && text.substr(at).starts_with(quote)) {
      return quote.size() == 1 ? at + 1
                               : std::min(text.find_first_not_of(quote[0], at), text.size());
    }
  }
  return text.size();
}

/// toml++ recurses once for each part of a key, and spends 100 bytes on each value.
void check_limits(std::string_view text) {
  constexpr int most_depth = 16;
  constexpr int most_values = 200'000;
  int parts = 0;
  int depth = 0;
  int values = 0;
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(opaque_length(rest))) {
    const char c = rest.front();
    parts = c == '\n' || c == ',' || c == '=' ? 0 : parts + (c == '.' ? 1 : 0);
    depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
    values += c == ',' || c == '=' || c == '[' || c == '.' ? 1 : 0;
    if (std::max(parts, depth) < most_depth && values < most_values) continue;
    const auto line = static_cast<int>(std::count(text.data(), rest.data(), '\n')) + 1;
    if (values < most_values) refuse_line(line, "keys and lists nest at most {} deep", most_depth);
    refuse_line(line, "there are more than {} keys and values", with_commas(most_values));
  }
}

}  // namespace

toml::table parse_toml(std::string_view text) {
  check_limits(text);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    refuse_line(static_cast<int>(error.source().begin.line), "not valid TOML: {}",
                error.description());
  }
}

std::string Statement::key() const {
  std::string key = code.substr(0, code.find('='));
  std::erase_if(
      key, [](char c) { return std::string_view(" \t\"'").find(c) != std::string_view::npos; });
  return key;
}

std::string Statement::comments() const {
  const std::string whole = code + tail;
  std::string lines;
  for (std::string_view rest = whole; !rest.empty(); rest.remove_prefix(opaque_length(rest))) {
    if (rest.front() == '#') lines.append(rest.substr(0, opaque_length(rest))) += '\n';
  }
  return lines;
}

std::vector<Statement> statements_of(std::string_view text) {
  std::vector<Statement> statements;
  while (!text.empty()) {
    std::size_t length = 0;
    for (int depth = 0;
         length < text.size() && (depth > 0 || (text[length] != '\n' && text[length] != '#'));
         length += opaque_length(text.substr(length))) {
      const char c = text[length];
      depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
    }
    const std::size_t end = std::min(text.find('\n', length), text.size());
    length = text.substr(0, length).find_last_not_of(" \t") + 1;
    statements.push_back({std::string(text.substr(0, length)),
                          std::string(text.substr(length, end - length)) + '\n'});
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return statements;
}

int Fields::line(std::string_view key) const {
  const toml::node* node = table_->get(key);
  return line_of(node ? *node : *table_);
}

std::string Fields::text(std::string_view key, std::optional<std::string_view> fallback) const {
  return std::string(read_key(*table_, key, fallback, "text in quotes"));
}

std::int64_t Fields::integer(std::string_view key, std::optional<std::int64_t> fallback) const {
  return read_key(*table_, key, fallback, "a whole number");
}

double Fields::number(std::string_view key, double fallback) const {
  return read_key<double>(*table_, key, fallback, "a number");
}

bool Fields::flag(std::string_view key, bool fallback) const {
  return read_key<bool>(*table_, key, fallback, "true or false");
}

std::vector<std::string> Fields::texts(std::string_view key) const {
  return read_array<std::string>(*table_, key, [key](const toml::node& node) {
    return read_as<std::string>(node, key, "a list of texts");
  });
}

std::vector<Fields> Fields::list(std::string_view key) const {
  return read_array<Fields>(
      *table_, key, [key](const toml::node& node) { return Fields(require_table(node, key)); });
}

std::optional<Fields> Fields::table(std::string_view key) const {
  const toml::node* node = table_->get(key);
  return node ? std::optional(Fields(require_table(*node, key))) : std::nullopt;
}

NamedValues Fields::choices(std::string_view key) const {
  NamedValues choices;
  const toml::node* node = table_->get(key);
  if (!node) return choices;
  const toml::table& table = require_table(*node, key);
  for (const auto& [name, value] : table)
    choices.emplace(name.str(), Fields(table).text_or_integer(name.str()));
  return choices;
}

std::string Fields::text_or_integer(std::string_view key) const {
  const auto whole = (*table_)[key].value_exact<std::int64_t>();
  return whole ? std::to_string(*whole) : text(key);
}

std::int64_t Fields::count(std::string_view key, std::int64_t low, std::int64_t high) const {
  const std::int64_t value = integer(key, low);
  if (value < low || value > high)
    refuse_line(line(key), "{} must be from {} to {}", in_quotes(key), low, with_commas(high));
  return value;
}

std::size_t Fields::place_among(std::string_view key, std::string_view name,
                                std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    refuse_line(line(key), "{} must be {}", in_quotes(key),
                listed(std::vector<std::string>(names.begin(), names.end()), "or"));
  }
  return static_cast<std::size_t>(found - names.begin());
}

void Fields::require_format(std::string_view format, int newest_version) const {
  if (text("format") != format) refuse_line(line("format"), "'format' must be \"{}\"", format);
  const std::int64_t version = integer("version");
  if (version < 1 || version > newest_version) {
    refuse_line(line("version"),
                "this file has format version {}, but this Backtrack Lab reads only up to {}{}",
                version, newest_version, version > newest_version ? "; a newer one wrote it" : "");
  }
}

void Fields::allow_only(std::initializer_list<std::string_view> keys,
                        std::span<const std::string_view> more) const {
  std::vector<std::string> known(keys.begin(), keys.end());
  known.insert(known.end(), more.begin(), more.end());
  for (const auto& [name, value] : *table_) {
    if (std::ranges::count(known, name.str()) > 0) continue;
    refuse_line(line_of(value), "unknown key {}; here one can use {}", in_quotes(name.str()),
                listed(known, "and", 30));
  }
}

std::string text_entry(std::string_view key, std::string_view text) {
  return entry_text(key, toml::value(decode_text(text)));
}

std::string list_entry(std::string_view key, std::span<const std::string> texts) {
  toml::array list;
  for (const std::string& text : texts) list.push_back(text);
  return entry_text(key, list);
}

std::string comment_entry(std::string_view text) {
  std::string line = printable(text);
  std::ranges::replace(line, '\n', ' ');
  return text.empty() ? "" : "# " + line + "\n";
}

std::string table_entry(std::string_view key, const NamedValues& choices) {
  toml::table table;
  table.is_inline(true);
  for (const auto& [name, value] : choices) table.insert(name, value);
  return choices.empty() ? "" : entry_text(key, table);
}

bool has_format(std::string_view text, std::string_view format) {
  constexpr std::string_view ours = "backtrack-";
  for (std::size_t at = text.find(ours); at != std::string_view::npos;
       at = text.find(ours, text.find('\n', at))) {
    const std::size_t line = text.rfind('\n', at) + 1;
    const std::string_view before = text.substr(line, at - line);
    const std::size_t key = before.find("format");
    if (key < before.find('#')) return text.substr(at).starts_with(format);
  }
  return false;
}

std::string format_entries(std::string_view format, int version) {
  return text_entry("format", format) + fmt::format("version = {}\n", version);
}

}  // namespace backtrack
