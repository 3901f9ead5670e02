// The keys and values of our TOML files. People may have written them by hand, so every fault in
// reading is an `InputError` with its line.
#pragma once

#include <toml++/toml.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/catalog/options.hpp"
#include "core/text/input_error.hpp"

namespace backtrack {

toml::table parse_toml(std::string_view text);

/// Whether the text has the line `format = "FORMAT"`. The rest need not be valid, so that a damaged
/// file gets the message of its own reader.
bool has_format(std::string_view text, std::string_view format);

/// A header, a key with its value, or a line with neither.
struct Statement {
  std::string code;
  std::string tail;  ///< What follows on its last line: spaces, a comment, the line end.

  /// The key, or a header with its brackets: "[[slide]]".
  std::string key() const;
  /// Only its comments, one on each line.
  std::string comments() const;
};

/// Splits valid TOML into statements. Joined again, they give the text and a final line end.
std::vector<Statement> statements_of(std::string_view text);

/// Typed access to one table, which must outlive it. Without a fallback, a key is required.
class Fields {
 public:
  explicit Fields(const toml::table& table) : table_(&table) {}

  bool has(std::string_view key) const { return table_->contains(key); }
  /// The line of `key`, or else of the table.
  int line(std::string_view key = {}) const;

  std::string text(std::string_view key, std::optional<std::string_view> fallback = {}) const;
  std::int64_t integer(std::string_view key, std::optional<std::int64_t> fallback = {}) const;
  double number(std::string_view key, double fallback) const;
  bool flag(std::string_view key, bool fallback) const;

  // These are empty if the key is absent.
  std::vector<std::string> texts(std::string_view key) const;
  std::vector<Fields> list(std::string_view key) const;
  std::optional<Fields> table(std::string_view key) const;
  /// A table of strings; whole numbers may go without quotes.
  NamedValues choices(std::string_view key) const;

  std::string text_or_integer(std::string_view key) const;
  /// A whole number from `low` to `high`. It is `low` if the key is absent.
  std::int64_t count(std::string_view key, std::int64_t low, std::int64_t high) const;
  /// The index of the key's text among `names`. It is the first if the key is absent.
  template <class Enum>
  Enum choice(std::string_view key, std::span<const std::string_view> names) const {
    return static_cast<Enum>(place_among(key, text(key, names.front()), names));
  }
  std::size_t place_among(std::string_view key, std::string_view name,
                          std::span<const std::string_view> names) const;

  /// Runs `read`, and gives an error that has no line of its own the line of `key`.
  auto with_line_of(std::string_view key, auto read) const {
    try {
      return read();
    } catch (const InputError& error) {
      throw InputError(error.what(), error.line() > 0 ? error.line() : line(key));
    }
  }

  /// Call this first: a newer file may have keys that would only confuse the message.
  void require_format(std::string_view format, int newest_version) const;
  /// Refuses any other key, which is most likely a typing error.
  void allow_only(std::initializer_list<std::string_view> keys,
                  std::span<const std::string_view> more = {}) const;

 private:
  const toml::table* table_;
};

// Each of these writes a whole line, "key = value", so that the caller can put the keys in the
// order that reads best.
std::string text_entry(std::string_view key, std::string_view text);
std::string list_entry(std::string_view key, std::span<const std::string> texts);
/// Writes an enum as its name in `names`.
std::string name_entry(std::string_view key, auto value, std::span<const std::string_view> names) {
  return text_entry(key, names[static_cast<std::size_t>(value)]);
}
/// Empty if the text is.
std::string comment_entry(std::string_view text);
/// Empty if there are no choices.
std::string table_entry(std::string_view key, const NamedValues& choices);

/// The two lines that every file of ours begins with.
std::string format_entries(std::string_view format, int version);

}  // namespace backtrack
