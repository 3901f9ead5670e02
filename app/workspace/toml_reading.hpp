// Reading TOML that people may have written by hand: every fault is an `InputError` with its line.
#pragma once

#include <toml++/toml.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/problems/options.hpp"

namespace backtrack {

toml::table parse_toml(std::string_view text);

/// Typed access to one table, which must outlive it. Without a fallback, a key is required.
class Fields {
 public:
  explicit Fields(const toml::table& table) : table_(&table) {}

  [[nodiscard]] bool has(std::string_view key) const { return table_->contains(key); }
  /// The line of `key`, or else of the table.
  [[nodiscard]] int line(std::string_view key = {}) const;

  [[nodiscard]] std::string text(std::string_view key,
                                 std::optional<std::string_view> fallback = {}) const;
  [[nodiscard]] std::int64_t integer(std::string_view key,
                                     std::optional<std::int64_t> fallback = {}) const;
  [[nodiscard]] double number(std::string_view key, double fallback) const;
  [[nodiscard]] bool flag(std::string_view key, bool fallback) const;

  // These are empty if the key is absent.
  [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;
  [[nodiscard]] std::vector<std::int64_t> integers(std::string_view key) const;
  [[nodiscard]] std::vector<Fields> list(std::string_view key) const;
  /// A table of strings; whole numbers may go without quotes.
  [[nodiscard]] Choices choices(std::string_view key) const;

  /// Refuses any other key, which is most likely a typing error.
  void allow_only(std::initializer_list<std::string_view> keys) const;

 private:
  const toml::table* table_;
};

}  // namespace backtrack
