// Reads Pisinger's benchmark files. Each instance is a name, "n 50", "c 995", its optimum and time,
// and then rows of index, value, weight and a flag.
#include <algorithm>

#include "core/problems/knapsack/input/builder.hpp"

namespace backtrack::knapsack {
namespace {

std::optional<std::string_view> keyed(const Line& line, std::string_view key) {
  std::string_view rest = trimmed(line.text, cell_padding);
  if (take_word(rest, cell_padding) != key) return std::nullopt;
  rest = trimmed(rest, cell_padding);
  return parse_decimal(rest) ? std::optional(rest) : std::nullopt;
}

void read_block(ParseContext& context, std::span<const Line> lines, Entry& entry) {
  entry.form = "Pisinger's format";
  entry.has_form = true;
  Builder builder(context);
  std::optional<int> announced;
  for (const Line& line : lines) {
    const std::string_view text = trimmed(line.text, cell_padding);
    if (is_digit(text.front()) && announced) {
      builder.add({.line = line.number, .cells = words_of(text, cell_padding)},
                  {.weight = 2, .value = 1});
    } else if (const auto count = keyed(line, "n")) {
      announced = require_int(*count, {"n", 1, max_items}, line.number);
    } else if (const auto capacity = keyed(line, "c")) {
      builder.capacity.set(std::string(*capacity), line.number);
    } else if (!announced && keyed((&line)[1], "n")) {
      entry.name = text;
    } else if (!keyed(line, "z") && !keyed(line, "time") && !text.starts_with('-')) {
      context.skip(line);
    }
  }
  if (announced != static_cast<int>(builder.size()))
    refuse("the number of items differs from n by {}",
           std::abs(announced.value() - static_cast<int>(builder.size())));
  entry.instance = make_instance(builder.finish());
}

}  // namespace

bool read_pisinger(ParseContext& context) {
  const std::vector<Line>& first = context.document.first_lines();
  const auto begins = [](const Line& one, const Line& next) {
    // "n,25,27" is an item called n.
    return !contains(keyed(one, "n").value_or(","), ',') && keyed(next, "c");
  };
  if (std::ranges::adjacent_find(first, begins) == first.end()) return false;

  std::vector<Line> block;
  std::optional<int> start;
  const auto add = [&](std::size_t count) {
    const auto lines = std::span(block).first(count);
    context.add(start.value(), [&](Entry& entry) { read_block(context, lines, entry); });
    block.erase(block.begin(), block.begin() + std::ssize(lines));
  };
  context.each_line([&](const Line& line) {
    if (block.size() > 2 * std::size_t{max_items})
      refuse_line(line.number, "an instance has too many items");
    if (!block.empty() && begins(block.back(), line)) {
      const int number = block.back().number;
      if (start) add(block.size() - (is_heading(block.end()[-2].text) ? 2 : 1));
      start = number;
    }
    block.push_back(line);
  });
  if (start) add(block.size());
  return true;
}

}  // namespace backtrack::knapsack
