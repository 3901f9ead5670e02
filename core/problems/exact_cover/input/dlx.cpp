// Knuth's DLX1: a line of items, then an option to a line. A name is any run without spaces, but
// spreadsheets part the names with commas or semicolons instead.
#include <algorithm>
#include <set>

#include "core/problems/exact_cover/input/builder.hpp"
#include "core/text/wording.hpp"

namespace backtrack::exact_cover {
namespace {

constexpr std::string_view all_separators = " \t,;\"";
constexpr std::string_view all_but_commas = " \t;\"";

bool is_dlx_comment(std::string_view line) {
  line = trimmed(line, all_separators);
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

/// The line of items, and how names are parted.
struct Opening {
  Line items;
  std::string_view separators = all_separators;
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

bool is_bits(std::string_view line) {
  return line.find_first_not_of("01. \t,;\"") == std::string_view::npos;
}

/// Pieces of literals, and rows of a 0/1 matrix, may look like options by chance.
bool is_code_or_bits(std::string_view line) {
  line = trimmed(line, all_separators);
  if (line.starts_with('[') || line.starts_with('{') || is_bits(line)) return true;
  const std::string_view word = take_word(line);
  return word.starts_with('(') && word.find(')') == std::string_view::npos;
}

std::optional<Opening> find_opening(const Document& document) {
  std::optional<Opening> first;
  Lines lines(document.text());
  int titles = 0;
  while (const auto written = lines.next()) {
    const bool is_marked = data_of(written->text).empty();
    const Line line{names_on(written->text, has_tight_mark), written->number};
    if (is_dlx_comment(line.text)) continue;
    const std::set<std::string_view> names = first_names(line.text, all_separators);
    const bool has_bar = document.delimiter() != '|' || std::ranges::count(line.text, '|') == 1
                             ? line.text.find('|') != std::string_view::npos
                             : false;
    const bool may_be_sure = has_bar || !is_code_or_bits(line.text);
    if (first_names(line.text, all_but_commas).size() > 1 &&
        names_the_options(line, lines, all_but_commas))
      return Opening{line, all_but_commas, may_be_sure};
    if (names_the_options(line, lines, all_separators))
      return Opening{line, all_separators, may_be_sure};
    if (is_marked) continue;
    if (!first) first = {line, all_separators, has_bar, false};
    // A title shares no word with the line below it.
    Lines below = lines;
    const auto next = below.next();
    const auto is_shared = [&](std::string_view name) { return names.contains(name); };
    if (has_bar || ++titles > 3 || !next || !is_heading(line.text) ||
        std::ranges::any_of(first_names(next->text, all_separators), is_shared))
      break;
  }
  return first;
}

void add_items(const Opening& opening, Builder& builder) {
  const int line = opening.items.number;
  bool secondary = false;
  std::string_view text = opening.items.text;
  for (std::string_view name; !(name = take_name(text, opening.separators)).empty();) {
    if (name == "|") {
      if (std::exchange(secondary, true))
        refuse_line(line, "there is more than one | among the items");
      continue;
    }
    if (name.find('|') != std::string_view::npos) {
      refuse_line(line,
                  "{} has a multiplicity, as in DLX3; only plain exact cover (DLX1) is supported",
                  in_quotes(name));
    }
    builder.add_item(name, line);
    if (!secondary) builder.end_primary_items();
  }
}

/// Whether all but one of the first options name only items.
bool has_mostly_options(const Opening& opening, const Document& document) {
  const std::set<std::string_view> items = first_names(opening.items.text, opening.separators);
  int fitting = 0;
  int others = 0;
  for (const Line& line : document.first_lines()) {
    if (line.number <= opening.items.number || is_dlx_comment(line.text)) continue;
    ++(std::ranges::includes(items, first_names(line.text, opening.separators)) ? fitting : others);
  }
  return fitting > 1 && others <= 1 && !is_code_or_bits(opening.items.text);
}

/// "#A B" is more likely an option that was commented out, if no item is called "#A".
bool is_marked_option(ParseContext& context, const Line& line, const Builder& builder) {
  const auto is_item = [&](std::string_view name) { return builder.find_item(name).has_value(); };
  const Cells names = words_of(line.text, " \t,;\"#%/");
  const bool has_items = !names.empty() &&
                         std::ranges::all_of(std::span(names).subspan(1), is_item) &&
                         (is_item(names[0]) || (names.size() > 1 && has_tight_mark(line.text)));
  return has_items && context.is_data(line, false);
}

void read_option(Line line, std::string_view separators, const Builder& builder,
                 std::vector<int>& items) {
  items.clear();
  for (std::string_view name;
       !(name = take_name(line.text, separators)).empty() && items.size() <= max_items;) {
    const auto item = builder.find_item(name);
    if (!item && name != "-") {
      refuse_line(
          line.number, "{} is not among the items on the first line{}", in_quotes(name),
          name.find(':') == std::string_view::npos ? "" : "; colours (DLX2) are not supported");
    }
    if (item) items.push_back(*item);
  }
}

}  // namespace

bool is_dlx(ParseContext& context) {
  const auto opening = find_opening(context.document);
  if (!opening || opening->is_sure) return opening.has_value();
  // Packed rows of a matrix would hardly all be repeated from the first line.
  const Cells words = words_of(opening->items.text, all_separators);
  const bool has_binary_names =
      opening->fits_options && is_bits(opening->items.text) && words.size() > 1 &&
      first_names(opening->items.text, all_separators).size() == words.size() &&
      std::ranges::none_of(words,
                           [](const std::string& word) { return word.find('.') < word.size(); }) &&
      std::ranges::any_of(words, [](const std::string& word) { return word.size() > 1; });
  return has_binary_names &&
         context.settle_line(opening->items, {.ways = {{"dlx", "the names of the items"},
                                                       {"matrix", "rows of a 0/1 matrix"}}}) ==
             "dlx";
}

void read_dlx(ParseContext& context, Builder& builder, Entry& entry) {
  const auto opening = find_opening(context.document);
  if (!opening) refuse("there are no items");
  entry.form = "DLX1";
  entry.has_form = has_mostly_options(*opening, context.document);
  add_items(*opening, builder);
  const auto is_item = [&](std::string_view name) { return builder.find_item(name).has_value(); };
  std::vector<int> items;
  Lines lines(context.document.text());
  while (const auto line = lines.next()) {
    const bool is_option = line->number > opening->items.number;
    std::string_view text = is_option ? names_on(line->text, is_item) : data_of(line->text);
    if (text.empty() && is_option && is_marked_option(context, *line, builder)) text = line->text;
    if (is_dlx_comment(text) || line->number == opening->items.number) continue;
    if (!is_option) {
      context.skip(*line);
      continue;
    }
    read_option({text, line->number}, opening->separators, builder, items);
    builder.add_option(items, line->number);
  }
}

}  // namespace backtrack::exact_cover
