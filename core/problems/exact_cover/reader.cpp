// Reads exact cover problems: Knuth's DLX1 format, a 0/1 matrix, or "pentominoes 6x10".
#include <unordered_map>

#include "core/problems/exact_cover/exact_cover.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::exact_cover {
namespace {

constexpr std::string_view name_separators = " \t,;\"";

class Builder {
 public:
  void add_item(std::string_view name, int line) {
    if (name == "-" || without_comment(name).empty())
      refuse_line(line, "{} cannot be the name of an item", in_quotes(name));
    if (matrix_.item_count() == max_items)
      refuse_line(line, "there are more than {} items", with_commas(max_items));
    if (!index_.emplace(name, matrix_.item_count()).second)
      refuse_line(line, "the item {} is named twice", in_quotes(name));
    matrix_.items.emplace_back(name);
    seen_in_.push_back(-1);
  }
  void end_primary_items() { matrix_.primary = matrix_.item_count(); }

  [[nodiscard]] int item_named(std::string_view name, int line) const {
    if (const auto found = index_.find(std::string(name)); found != index_.end())
      return found->second;
    refuse_line(
        line, "{} is not among the items on the first line{}", in_quotes(name),
        name.find(':') == std::string_view::npos ? "" : "; colours (DLX2) are not supported");
  }

  void add_option(std::span<const int> items, int line) {
    const int option = matrix_.option_count();
    if (option == max_options || matrix_.start_of(option) + std::ssize(items) > max_entries) {
      refuse_line(line, "the limits are {} options, with {} items in all", with_commas(max_options),
                  with_commas(max_entries));
    }
    for (const int item : items) {
      if (std::exchange(seen_in_[item], option) == option) {
        refuse_line(line, "this option has the item {} twice", in_quotes(matrix_.items[item]));
      }
    }
    matrix_.add_option(items);
    if (!matrix_.is_usable(option)) dropped_.push_back(std::to_string(line));
  }

  Matrix finish(std::vector<std::string>& notes) {
    if (matrix_.primary == 0) refuse("there are no primary items");
    if (matrix_.option_count() == 0)
      refuse("there are no options: after the line of items, give one option a line");
    if (!dropped_.empty()) {
      notes.push_back(
          fmt::format("an option with no primary item is dropped, on line {}", listed(dropped_)));
    }
    matrix_.tiling = find_tiling(matrix_);
    return std::move(matrix_);
  }

 private:
  Matrix matrix_;
  std::unordered_map<std::string, int> index_;  // Only looked up, so its order cannot matter.
  std::vector<int> seen_in_;                    ///< For each item, the latest option that has it.
  std::vector<std::string> dropped_;
};

void read_dlx(std::span<const Line> lines, Builder& builder) {
  const int first = lines.front().number;
  bool secondary = false;
  for (const std::string_view name : split_words(lines.front().text, name_separators)) {
    if (name == "|") {
      if (std::exchange(secondary, true))
        refuse_line(first, "there is more than one | among the items");
      continue;
    }
    if (name.find('|') != std::string_view::npos) {
      refuse_line(first,
                  "{} has a multiplicity, as in DLX3; only plain exact cover (DLX1) is supported",
                  in_quotes(name));
    }

    builder.add_item(name, first);
    if (!secondary) builder.end_primary_items();
  }
  std::vector<int> items;
  for (const Line& line : lines.subspan(1)) {
    items.clear();
    for (const std::string_view name : split_words(line.text, name_separators)) {
      if (name != "-") items.push_back(builder.item_named(name, line.number));
    }
    builder.add_option(items, line.number);
  }
}

/// The line as a string of 0s and 1s, if it is one word of them or single digits apart.
std::optional<std::string> bits_of(std::string_view line) {
  const auto words = split_words(line, list_separators);
  std::string bits;
  for (std::string_view word : words) {
    if (word.ends_with(".0")) word.remove_suffix(2);
    if (word.find_first_not_of("01") != std::string_view::npos ||
        (word.size() > 1 && words.size() > 1))
      return std::nullopt;
    bits += word;
  }
  return bits.empty() ? std::nullopt : std::optional(bits);
}

/// Above the rows may stand a title, the number of columns, or their names.
bool read_matrix(std::span<const Line> lines, Builder& builder) {
  const auto is_row = [](const Line& line) { return bits_of(line.text).has_value(); };
  const auto has_bar = [](const Line& line) {
    return line.text.find('|') != std::string_view::npos;
  };
  auto first = std::ranges::find_if(lines, is_row);
  if (first == lines.end() || first - lines.begin() > 3 ||
      std::any_of(lines.begin(), first, has_bar))
    return false;
  const auto width_of = [](const Line& line) { return bits_of(line.text).value_or("").size(); };
  if (first + 1 != lines.end() && is_row(first[1]) &&
      parse_integer(trimmed(first->text)) == static_cast<Step>(width_of(first[1])) &&
      width_of(*first) != width_of(first[1])) {
    ++first;
  }
  const std::size_t width = width_of(*first);
  const auto above = first == lines.begin() ? std::vector<std::string_view>()
                                            : split_words(first[-1].text, name_separators);
  // In DLX, a line such as "0 1" is an option of two items that the first line has named.
  const auto named = split_words(lines.front().text, name_separators);
  if (first != lines.begin() && named.size() > 1 &&
      std::ranges::count(named, split_words(first->text, list_separators).front()) > 0)
    return false;

  for (std::size_t column = 0; column < width; ++column) {
    const std::string letter(1, static_cast<char>('A' + column % 26));
    builder.add_item(above.size() == width && width > 1 ? std::string(above[column])
                     : width <= 26                      ? letter
                                                        : fmt::format("c{}", column),
                     first->number);
  }
  builder.end_primary_items();
  for (const Line& line : std::span(first, lines.end())) {
    const std::string bits = bits_of(line.text).value_or("");
    if (bits.size() != width)
      refuse_line(line.number, "each row of this matrix must be {} 0s and 1s", width);
    std::vector<int> items;
    for (int column = 0; column < std::ssize(bits); ++column) {
      if (bits[column] == '1') items.push_back(column);
    }
    builder.add_option(items, line.number);
  }
  return true;
}

Matrix read_pentominoes(std::string_view size) {
  const auto sides = split_words(size, " :x");
  const auto side = [&](std::size_t i) {
    return sides.size() == 2 ? parse_integer(sides[i]).value_or(0) : 0;
  };
  const std::int64_t rows = std::min(side(0), side(1));
  if (rows < 3 || rows > 6 || std::max(side(0), side(1)) != 60 / rows) {
    refuse("the pentominoes fill 3x20, 4x15, 5x12 or 6x10, not {}", in_quotes(trimmed(size)));
  }
  return pentominoes(static_cast<int>(rows), static_cast<int>(60 / rows));
}

}  // namespace

std::vector<Entry> read(std::string_view text, const Choices& /*parameters*/) {
  std::vector<Line> lines = data_lines(text);
  std::erase_if(
      lines, [](const Line& line) { return trimmed(line.text, name_separators).starts_with('|'); });
  if (lines.empty()) return {};
  return {read_entry(0, [&](Entry& entry) {
    constexpr std::string_view keyword = "pentominoes";
    const Line first{trimmed(lines.front().text), lines.front().number};
    if (lines.size() == 1 && first.text.starts_with(keyword)) {
      entry.instance = make_instance(read_pentominoes(first.text.substr(keyword.size())));
      return;
    }
    const bool has_bits = first.text.find_first_of("01") != std::string_view::npos;
    if (lines.size() == 1 && has_bits && !bits_of(first.text) &&
        first.text.find_first_not_of("01, ;/") == std::string_view::npos) {
      lines.clear();
      for (const std::string_view row : split_words(first.text, ", ;/"))
        lines.push_back({row, first.number});
    }
    Builder builder;
    if (!read_matrix(lines, builder)) read_dlx(lines, builder);
    entry.instance = make_instance(builder.finish(entry.notes));
  })};
}

}  // namespace backtrack::exact_cover
