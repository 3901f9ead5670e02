#include "app/runs/toggles.hpp"

#include <algorithm>

namespace backtrack {

void Toggles::observe(const Settings& settings) {
  if (options_.empty()) {
    for (const Option& option : settings.table()) {
      if (option.featured) options_.push_back(&option);
    }
  }
  for (const Option& option : settings.table()) {
    latest_.insert_or_assign({&option, settings.is_plain(option)}, settings);
    if (!settings.is_plain(option) && std::ranges::count(options_, &option) == 0)
      options_.push_back(&option);
  }
}

const OptionValue& Toggles::on_value(const Option& option) const {
  if (const auto on = latest_.find({&option, false}); on != latest_.end())
    return on->second.value(option.name);
  return first_on_value(option);
}

Settings Toggles::with_value(Settings settings, const Option& option,
                             std::string_view value) const {
  settings.choose(option.name, value);
  const auto earlier = latest_.find({&option, settings.is_plain(option)});
  if (earlier == latest_.end()) return settings;
  for (const Option& other : settings.table()) {
    if (other.refines == option.name)
      settings.set(other.name, earlier->second.value(other.name).name);
  }
  return settings;
}

}  // namespace backtrack
