// Knuth's DLX1: a line of items, then an option to a line. A name is any run without spaces, but
// spreadsheets part the names with commas or semicolons instead.
#include <algorithm>
#include <set>

#include "core/problems/exact_cover/builder.hpp"
#include "core/text/wording.hpp"

namespace backtrack::exact_cover {
namespace {

constexpr std::string_view all_separators = " \t,;\"";
constexpr std::string_view all_but_commas = " \t;\"";

bool is_dlx_comment(std::string_view line) {
  line = trimmed(line, all_separators);
  return line.empty() || line.starts_with('|');
}

/// The line without its comment. "#1" is a name, though, if `is_item` says so.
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
};

std::set<std::string_view> first_names(std::string_view text, std::string_view separators) {
  std::set<std::string_view> names;
  for (int count = 0; !text.empty() && count < 50'000; ++count)
    names.insert(take_name(text, separators));
  names.erase("");
  return names;
}

/// Whether the first options below the line name each of its items at most once, and nothing else.
bool names_the_options(const Line& line, Lines below, std::string_view separators) {
  const std::set<std::string_view> items = first_names(line.text, separators);
  const auto is_item = [&](std::string_view name) { return items.contains(name); };
  int options = 0;
  for (auto next = below.next(); next && options < 20; next = below.next()) {
    std::string_view text = names_on(next->text, is_item);
    if (is_dlx_comment(text)) continue;
    std::set<std::string_view> seen;
    for (std::string_view name; !(name = take_name(text, separators)).empty();) {
      if (name != "-" && (!is_item(name) || !seen.insert(name).second)) return false;
    }
    ++options;
  }
  return options > 0;
}

/// Pieces of literals, and rows of a 0/1 matrix, may look like options by chance.
bool is_code_or_bits(std::string_view line) {
  line = trimmed(line, all_separators);
  if (line.starts_with('[') || line.starts_with('{') ||
      line.find_first_not_of("01. \t,;\"") == std::string_view::npos)
    return true;
  const std::string_view word = take_word(line);
  return word.starts_with('(') && word.find(')') == std::string_view::npos;
}

std::optional<Opening> find_opening(const Document& document) {
  std::optional<Opening> first;
  Lines lines(document.text());
  int titles = 0;
  while (const auto written = lines.next()) {
    const bool is_marked = data_of(written->text).empty();
    const Line line{
        names_on(written->text,
                 [](std::string_view name) { return name.size() > 1 && is_digit(name[1]); }),
        written->number};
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
    if (!first) first = {line, all_separators, has_bar};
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

}  // namespace

bool is_dlx(const Document& document) {
  const auto opening = find_opening(document);
  return opening && opening->is_sure;
}

void read_dlx(Intake& intake, Builder& builder) {
  const auto opening = find_opening(intake.document);
  if (!opening) refuse("there are no items");
  add_items(*opening, builder);
  const auto is_item = [&](std::string_view name) { return builder.find_item(name).has_value(); };
  std::vector<int> items;
  Lines lines(intake.document.text());
  while (const auto line = lines.next()) {
    const bool is_option = line->number > opening->items.number;
    std::string_view text = is_option ? names_on(line->text, is_item) : data_of(line->text);
    if (is_dlx_comment(text) || line->number == opening->items.number) continue;
    if (!is_option) {
      intake.skip(*line);
      continue;
    }
    items.clear();
    for (std::string_view name;
         !(name = take_name(text, opening->separators)).empty() && items.size() <= max_items;) {
      const auto item = builder.find_item(name);
      if (!item && name != "-") {
        refuse_line(
            line->number, "{} is not among the items on the first line{}", in_quotes(name),
            name.find(':') == std::string_view::npos ? "" : "; colours (DLX2) are not supported");
      }
      if (item) items.push_back(*item);
    }
    builder.add_option(items, line->number);
  }
}

}  // namespace backtrack::exact_cover
