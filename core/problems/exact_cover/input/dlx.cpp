// Reads Knuth's DLX1: a line of items, and then one option on each line. Spaces separate the names,
// or commas or semicolons if the text comes from a spreadsheet.
#include <algorithm>
#include <set>

#include "core/problems/exact_cover/input/builder.hpp"
#include "core/text/wording.hpp"

namespace backtrack::exact_cover {
namespace {

constexpr std::string_view all_but_commas = " \t;\"";

bool is_dlx_comment(std::string_view line) {
  line = trimmed(line, cell_padding);
  return line.empty() || line.starts_with('|');
}

/// The line without its comment. "#a" is a name, though, if `is_item` says so.
std::string_view names_on(std::string_view line, const auto& is_item) {
  std::string_view rest = line;
  const std::string_view data = data_of(line);
  if (!data.empty() || !is_item(trimmed(take_word(rest, all_but_commas), ","))) return data;
  return line.substr(0, std::min(line.find(" # "), line.find(" // ")));
}

std::string_view take_name(std::string_view& text, std::string_view separators) {
  std::string_view name;
  while (name.empty() && !text.empty()) name = trimmed(take_word(text, separators), ",");
  return name;
}

/// The line that lists the items, and what separates the names in this text.
struct ItemLine {
  Line items;
  std::string_view separators = cell_padding;
  bool is_sure = false;
  bool fits_options = true;
};

std::set<std::string_view> first_names(std::string_view text, std::string_view separators) {
  std::set<std::string_view> names;
  for (int count = 0; !text.empty() && count < 50'000; ++count)
    names.insert(take_name(text, separators));
  names.erase("");
  return names;
}

/// Whether the first options below the line name each of its items at most once, and nothing else.
/// A line that starts as a comment does must also have a bar, or an option with its first name.
bool names_the_options(const Line& line, Lines below, std::string_view separators) {
  const std::set<std::string_view> items = first_names(line.text, separators);
  std::string_view start = line.text;
  const std::string_view first = take_name(start, separators);
  bool is_items = !data_of(line.text).empty() || items.contains("|") || is_digit(first.back());
  const auto is_item = [&](std::string_view name) { return items.contains(name); };
  int options = 0;
  for (auto next = below.next(); next && options < 20; next = below.next()) {
    std::string_view text = names_on(next->text, is_item);
    if (is_dlx_comment(text)) continue;
    std::set<std::string_view> seen;
    for (std::string_view name; !(name = take_name(text, separators)).empty();) {
      if (name != "-" && (!is_item(name) || !seen.insert(name).second)) return false;
    }
    if (seen.contains("|")) return false;
    is_items |= seen.contains(first);
    ++options;
  }
  return options > 0 && is_items;
}

bool is_bits(std::string_view line) { return has_only(line, "01. \t,;\""); }

/// Pieces of literals, and rows of a 0/1 matrix, may look like options by chance.
bool is_code_or_bits(std::string_view line) {
  line = trimmed(line, cell_padding);
  if (line.starts_with('[') || line.starts_with('{') || is_bits(line)) return true;
  const std::string_view word = take_word(line);
  return word.starts_with('(') && !contains(word, ')');
}

std::optional<ItemLine> find_item_line(const Document& document) {
  std::optional<ItemLine> first;
  Lines lines(document.text());
  int titles = 0;
  while (const auto written = lines.next()) {
    const bool is_marked = data_of(written->text).empty();
    const Line line{names_on(written->text, has_unspaced_mark), written->number};
    if (is_dlx_comment(line.text)) continue;
    const std::set<std::string_view> names = first_names(line.text, cell_padding);
    const bool has_bar = document.delimiter() != '|' || std::ranges::count(line.text, '|') == 1
                             ? contains(line.text, '|')
                             : false;
    const bool may_be_sure = has_bar || !is_code_or_bits(line.text);
    if (first_names(line.text, all_but_commas).size() > 1 &&
        names_the_options(line, lines, all_but_commas))
      return ItemLine{line, all_but_commas, may_be_sure};
    if (names_the_options(line, lines, cell_padding))
      return ItemLine{line, cell_padding, may_be_sure};
    if (is_marked) continue;
    if (!first) first = {line, cell_padding, has_bar, false};
    // A title shares no word with the line below it.
    Lines below = lines;
    const auto next = below.next();
    const auto is_shared = [&](std::string_view name) { return names.contains(name); };
    if (has_bar || ++titles > 3 || !next || !is_heading(line.text) ||
        std::ranges::any_of(first_names(next->text, cell_padding), is_shared))
      break;
  }
  return first;
}

void add_items(const ItemLine& item_line, Builder& builder) {
  const int line = item_line.items.number;
  bool secondary = false;
  std::string_view text = item_line.items.text;
  for (std::string_view name; !(name = take_name(text, item_line.separators)).empty();) {
    if (name == "|") {
      if (std::exchange(secondary, true))
        refuse_line(line, "there is more than one | among the items");
      continue;
    }
    if (contains(name, '|')) {
      refuse_line(line,
                  "{} has a multiplicity, as in DLX3; only plain exact cover (DLX1) is supported",
                  in_quotes(name));
    }
    builder.add_item(name, line);
    if (!secondary) builder.end_primary_items();
  }
}

/// Whether all but one of the first options name only items.
bool has_mostly_options(const ItemLine& item_line, const Document& document) {
  const std::set<std::string_view> items = first_names(item_line.items.text, item_line.separators);
  int fitting = 0;
  int others = 0;
  for (const Line& line : document.first_lines()) {
    if (line.number <= item_line.items.number || is_dlx_comment(line.text)) continue;
    ++(std::ranges::includes(items, first_names(line.text, item_line.separators)) ? fitting
                                                                                  : others);
  }
  return fitting > 1 && others <= 1 && !is_code_or_bits(item_line.items.text);
}

/// Decides whether "#A B" is an option. If no item is called "#A", it was more likely commented
/// out.
bool is_marked_option(ParseContext& context, const Line& line, const Builder& builder) {
  const auto is_item = [&](std::string_view name) { return builder.find_item(name).has_value(); };
  const Cells names = words_of(line.text, " \t,;\"#%/");
  const bool has_items = !names.empty() &&
                         std::ranges::all_of(std::span(names).subspan(1), is_item) &&
                         (is_item(names[0]) || (names.size() > 1 && has_unspaced_mark(line.text)));
  return has_items && context.is_data(line, false);
}

void read_option(Line line, std::string_view separators, const Builder& builder,
                 std::vector<int>& items) {
  items.clear();
  for (std::string_view name;
       !(name = take_name(line.text, separators)).empty() && items.size() <= max_items;) {
    const auto item = builder.find_item(name);
    if (!item && name != "-") {
      refuse_line(line.number, "{} is not among the items on the first line{}", in_quotes(name),
                  !contains(name, ':') ? "" : "; colours (DLX2) are not supported");
    }
    if (item) items.push_back(*item);
  }
}

}  // namespace

bool is_dlx(ParseContext& context) {
  const auto item_line = find_item_line(context.document);
  if (!item_line || item_line->is_sure) return item_line.has_value();
  // "00 01 10" may name items or be rows of a matrix. Rows would hardly all come again in later
  // lines.
  const Cells words = words_of(item_line->items.text, cell_padding);
  const bool has_binary_names =
      item_line->fits_options && is_bits(item_line->items.text) && words.size() > 1 &&
      first_names(item_line->items.text, cell_padding).size() == words.size() &&
      std::ranges::none_of(words, [](const std::string& word) { return contains(word, '.'); }) &&
      std::ranges::any_of(words, [](const std::string& word) { return word.size() > 1; });
  return has_binary_names &&
         context.settle_line(item_line->items,
                             {.interpretations = {{"dlx", "the names of the items"},
                                                  {"matrix", "rows of a 0/1 matrix"}}}) == "dlx";
}

void read_dlx(ParseContext& context, Builder& builder, Entry& entry) {
  const auto item_line = find_item_line(context.document);
  if (!item_line) refuse("there are no items");
  entry.form = "DLX1";
  entry.has_form = has_mostly_options(*item_line, context.document);
  add_items(*item_line, builder);
  const auto is_item = [&](std::string_view name) { return builder.find_item(name).has_value(); };
  std::vector<int> items;
  Lines lines(context.document.text());
  while (const auto line = lines.next()) {
    const bool is_option = line->number > item_line->items.number;
    std::string_view text = is_option ? names_on(line->text, is_item) : data_of(line->text);
    if (text.empty() && is_option && is_marked_option(context, *line, builder)) text = line->text;
    if (is_dlx_comment(text) || line->number == item_line->items.number) continue;
    if (!is_option) {
      context.skip(*line);
      continue;
    }
    read_option({text, line->number}, item_line->separators, builder, items);
    builder.add_option(items, line->number);
  }
}

}  // namespace backtrack::exact_cover
