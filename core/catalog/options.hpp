// A problem's table of options. The window's toggles and the command line's flags are both
// generated from it.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/search/bound.hpp"

namespace backtrack {

struct OptionValue {
  std::string_view name;   ///< As typed after the flag.
  std::string_view label;  ///< As shown on a toggle.
  std::string_view help;
};

/// One choice about how to search, such as `--pick fewest|first`.
struct Option {
  std::string_view name;
  std::string_view title;
  std::vector<OptionValue> values;  ///< In the order of the problem's enum for this option.
  std::string_view plain;           ///< The value that means "off", or no heuristic.
  bool featured = true;             ///< Whether its toggle is shown even while it is off.
  /// If set, the option has an effect only while this other option is at its plain value.
  std::string_view overruled_by = {};
  /// The default, if that is not the first value.
  std::string_view preset = {};
  /// False if the option changes the question, as `--find` does, and not just how it is answered.
  bool is_heuristic = true;
  /// If set, this option fine-tunes that other one, whose toggle switches both.
  std::string_view refines = {};
  /// A rarely used option. The JSON and the ladder mention it only while it is on.
  bool is_extra = false;

  /// Whether `--vary all` leaves it out, so that it has to be named.
  bool is_on_request() const { return is_extra || !refines.empty(); }

  /// The position of `value`. Throws `InputError`, listing the valid values, if there is none.
  std::size_t index_of(std::string_view value) const;
  /// All values, with the default first: "fewest|first".
  std::string value_names() const;
};

/// Option names with the values given to them.
using NamedValues = std::map<std::string, std::string, std::less<>>;

/// A value for every option of one problem.
class Settings {
 public:
  /// Every option starts at its default. The table must outlive the settings.
  explicit Settings(std::span<const Option> table);

  /// Throws `InputError` for an unknown option or value.
  void set(std::string_view option, std::string_view value);
  void set(const NamedValues& choices);
  /// Like `set`, but as a toggle does it: options that refine this one go on and off with it.
  void choose(std::string_view option, std::string_view value);

  std::span<const Option> table() const { return table_; }
  const Option& option(std::string_view name) const { return table_[find(name)]; }
  const OptionValue& value(std::string_view option) const;
  bool is(std::string_view option, std::string_view value_name) const {
    return value(option).name == value_name;
  }
  bool is_plain(const Option& option) const { return is(option.name, option.plain); }
  bool has_effect(const Option& option) const;
  template <class Enum>
  Enum get(std::string_view option) const {
    return static_cast<Enum>(chosen_[find(option)]);
  }

  /// Whether any option is set to "random", so that the seed matters.
  bool uses_seed() const;
  std::uint64_t seed() const { return seed_; }
  void set_seed(std::uint64_t seed) { seed_ = seed; }

  bool operator==(const Settings& other) const {
    return table_.data() == other.table_.data() && chosen_ == other.chosen_ && seed_ == other.seed_;
  }

 private:
  std::size_t find(std::string_view option) const;

  std::span<const Option> table_;
  std::vector<std::size_t> chosen_;
  std::uint64_t seed_ = 1;
};

/// `base` with every combination of values of the `varied` options, the last one changing fastest.
/// Combinations that differ only in an option without effect appear once.
std::vector<Settings> combinations(const Settings& base, std::span<const std::string> varied);

/// The same settings with every heuristic off.
Settings without_heuristics(Settings settings);

/// The labels of the values that these options have: "Row by row, Forward checking".
std::string describe(const Settings& settings, std::span<const std::string> options);

/// `--find first|all`, which most problems have. Read it with `get<Find>`.
Option find_option(std::string_view preset = "first");
/// `--search`, for problems whose rules are `Bounded`. `usual` is its default.
Option search_option(Traversal usual);
/// The value of `--search`, or `depth` for a problem without that option.
Traversal traversal_of(const Settings& settings);
/// `--candidates all|remaining`, for problems that look ahead. Read it with `get<Candidates>`.
Option candidates_option(std::string_view overruled_by = {});

}  // namespace backtrack
