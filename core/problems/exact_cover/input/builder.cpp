#include "core/problems/exact_cover/input/builder.hpp"

#include <algorithm>
#include <utility>

#include "core/input/similar_names.hpp"
#include "core/text/wording.hpp"

namespace backtrack::exact_cover {
namespace {

/// An instance is saved as DLX1, where a space ends a name.
std::string one_word(std::string_view name) {
  std::string word(name);
  std::ranges::replace_if(
      word, [](char c) { return c == ' ' || c == '\t'; }, '_');
  return word;
}

}  // namespace

int Builder::add_item(std::string_view name, int line) {
  if (name.empty() || name == "-" || (data_of(name).empty() && !has_unspaced_mark(name)) ||
      contains_any(name, "|\";") || name.ends_with(',') || name.starts_with(','))
    refuse_line(line, "{} cannot be the name of an item", in_quotes(name));
  if (item_count() == max_items)
    refuse_line(line, "there are more than {} items", with_commas(max_items));
  if (!index_.emplace(one_word(name), item_count()).second)
    refuse_line(line, "the item {} is named twice", in_quotes(name));
  matrix_.items.push_back(one_word(name));
  seen_in_.push_back(-1);
  return item_count() - 1;
}

std::optional<int> Builder::find_item(std::string_view name) const {
  const auto found = index_.find(one_word(name));
  return found == index_.end() ? std::nullopt : std::optional(found->second);
}

void Builder::add_option(std::span<const int> items, int line, const std::string& name) {
  const int option = matrix_.option_count();
  if (option == max_options || matrix_.start_of(option) + std::ssize(items) > max_entries) {
    refuse_line(line, "the limits are {} options, with {} items in all", with_commas(max_options),
                with_commas(max_entries));
  }
  for (const int item : items) {
    if (std::exchange(seen_in_[item], option) == option)
      refuse_line(line, "this option has the item {} twice", in_quotes(matrix_.items[item]));
  }
  matrix_.add_option(items);
  if (!name.empty()) {
    matrix_.option_names.resize(static_cast<std::size_t>(option));
    matrix_.option_names.push_back(name);
  }
  if (!matrix_.is_usable(option) && dropped_.size() < 10'000)
    dropped_.push_back(std::to_string(line));
}

bool Builder::is_far_fetched(std::size_t skipped) const {
  return (skipped > 2 && std::cmp_greater_equal(skipped, matrix_.option_count())) ||
         matrix_.option_count() < 2 ||
         5 * std::ranges::count_if(matrix_.items, looks_like_code) > item_count();
}

Matrix Builder::finish(ParseContext& context) {
  if (matrix_.primary == 0) refuse("there are no primary items");
  if (matrix_.option_count() == 0)
    refuse("there are no options: after the line of items, give one option a line");
  if (!dropped_.empty())
    context.note(
        fmt::format("an option with no primary item is dropped, on line {}", listed(dropped_)));
  const Cells& names = matrix_.option_names;
  if (!names.empty() &&
      (std::ssize(names) < matrix_.option_count() || std::ranges::count(names, "") > 0)) {
    context.note("only some options have names, so none is used");
    matrix_.option_names.clear();
  }
  context.note_look_alikes(matrix_.items, "items");
  matrix_.tiling = find_tiling(matrix_);
  return std::move(matrix_);
}

}  // namespace backtrack::exact_cover
