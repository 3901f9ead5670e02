#include "core/catalog/options.hpp"

#include <algorithm>

#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

std::size_t Option::index_of(std::string_view value) const {
  const auto found = std::ranges::find(values, value, &OptionValue::name);
  if (found == values.end()) refuse("--{} takes {}, not {}", name, value_names(), in_quotes(value));
  return static_cast<std::size_t>(found - values.begin());
}

std::string Option::value_names() const {
  std::string names(preset);
  for (const OptionValue& value : values) {
    if (value.name != preset) names += fmt::format("{}{}", names.empty() ? "" : "|", value.name);
  }
  return names;
}

Settings::Settings(std::span<const Option> table) : table_(table) {
  for (const Option& option : table) {
    chosen_.push_back(option.preset.empty() ? 0 : option.index_of(option.preset));
  }
}

void Settings::set(std::string_view option, std::string_view value) {
  const std::size_t index = find(option);
  chosen_[index] = table_[index].index_of(value);
}

void Settings::set(const NamedValues& choices) {
  for (const auto& [option, value] : choices) set(option, value);
}

void Settings::choose(std::string_view option, std::string_view value) {
  const bool was_off = is_plain(this->option(option));
  set(option, value);
  if (was_off == is_plain(this->option(option))) return;
  for (const Option& other : table_) {
    if (other.refines == option) set(other.name, was_off ? other.values.back().name : other.plain);
  }
}

const OptionValue& Settings::value(std::string_view option) const {
  const std::size_t index = find(option);
  return table_[index].values[chosen_[index]];
}

bool Settings::has_effect(const Option& option) const {
  return option.overruled_by.empty() || is_plain(this->option(option.overruled_by));
}

bool Settings::uses_seed() const {
  return std::ranges::any_of(table_,
                             [this](const Option& option) { return is(option.name, "random"); });
}

std::size_t Settings::find(std::string_view option) const {
  const auto found = std::ranges::find(table_, option, &Option::name);
  if (found != table_.end()) return static_cast<std::size_t>(found - table_.begin());
  std::vector<std::string> names;
  for (const Option& known : table_) names.push_back(fmt::format("--{}", known.name));
  refuse("this problem has no option --{}; it has {}", option, listed(names));
}

std::vector<Settings> combinations(const Settings& base, std::span<const std::string> varied) {
  std::vector<Settings> all{base};
  for (const std::string& name : varied) {
    std::vector<Settings> extended;
    for (Settings settings : all) {
      for (const OptionValue& value : base.option(name).values) {
        settings.set(name, value.name);
        if (std::ranges::count(extended, settings) == 0) extended.push_back(settings);
      }
    }
    all = std::move(extended);
  }
  std::erase_if(all, [&](const Settings& settings) {
    return std::ranges::any_of(base.table(), [&](const Option& option) {
      return !settings.has_effect(option) &&
             !settings.is(option.name, base.value(option.name).name);
    });
  });
  return all;
}

Settings without_heuristics(Settings settings) {
  for (const Option& option : settings.table()) {
    if (option.is_heuristic) settings.set(option.name, option.plain);
  }
  return settings;
}

std::string describe(const Settings& settings, std::span<const std::string> options) {
  std::string text;
  for (const std::string& name : options) {
    if (!settings.has_effect(settings.option(name))) continue;
    text += fmt::format("{}{}", text.empty() ? "" : ", ", settings.value(name).label);
  }
  return text;
}

Option find_option(std::string_view preset) {
  return {
      .name = "find",
      .title = "What to find",
      .values = {{"first", "First solution", "Stop at the first solution."},
                 {"all", "All solutions", "Go on after each solution, through the whole tree."}},
      .plain = "first",
      .preset = preset,
      .is_heuristic = false};
}

Option search_option(Traversal usual) {
  Option option{
      .name = "search",
      .title = "Order of nodes",
      .values = {{"depth", "Depth first", "Follow one path down, and go back only when it ends."},
                 {"best", "Best first",
                  "Expand the waiting node with the most promising bound; of equals, the deepest, "
                  "and then the oldest."},
                 {"breadth", "Breadth first", "Expand the node that has waited longest."}},
      .plain = "depth",
      .is_extra = usual == Traversal::depth};
  std::swap(option.values.front(), option.values[static_cast<std::size_t>(usual)]);
  return option;
}

Traversal traversal_of(const Settings& settings) {
  if (std::ranges::count(settings.table(), "search", &Option::name) == 0) return Traversal::depth;
  return settings.is("search", "best")      ? Traversal::best
         : settings.is("search", "breadth") ? Traversal::breadth
                                            : Traversal::depth;
}

Option candidates_option(std::string_view overruled_by) {
  return {.name = "candidates",
          .title = "Values to try",
          .values = {{"all", "Every value", "Try every value, and reject those that clash."},
                     {"remaining", "Only values left",
                      "Do not try a value that the standing moves rule out."}},
          .plain = "all",
          .featured = false,
          .overruled_by = overruled_by,
          .refines = "propagate"};
}

}  // namespace backtrack
