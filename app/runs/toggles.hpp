// A pane's switches for its options. They remember enough that a second flip undoes the first.
#pragma once

#include <map>
#include <vector>

#include "core/catalog/options.hpp"

namespace backtrack {

/// The option's first value other than the plain one.
inline const OptionValue& first_on_value(const Option& option) {
  return option.values[option.values.front().name == option.plain ? 1 : 0];
}

class Toggles {
 public:
  /// Call it with the settings of each run that the pane starts.
  void observe(const Settings& settings);

  /// The options that have a switch, in the order of their number keys. An option that is not
  /// featured joins the end when it is first used, so no switch ever changes its key.
  const std::vector<const Option*>& options() const { return options_; }
  /// Whether its switch stays where room is short. Of the others, the count says what is to be
  /// found, an option that refines another goes on and off with it, and a rare one waits until it
  /// is used.
  bool is_essential(const Option& option) const {
    return option.name != "find" && option.refines.empty() &&
           (!option.is_extra || latest_.contains({&option, false}));
  }
  /// What the switch turns on: the value that was last in use, other than the plain one.
  const OptionValue& on_value(const Option& option) const;
  /// Like `Settings::choose`, but an option that goes on and off with this one gets back the value
  /// that it had when the switch was last in that position.
  Settings with_value(Settings settings, const Option& option, std::string_view value) const;

 private:
  std::vector<const Option*> options_;
  /// The latest settings in which each option was off, and those in which it was on. The key's flag
  /// is true for off.
  std::map<std::pair<const Option*, bool>, Settings> latest_;
};

}  // namespace backtrack
