#include "core/reading/stated_number.hpp"

#include <algorithm>
#include <utility>

#include "core/input/quantity.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

bool StatedNumber::is_called(std::string_view name) const {
  // The unit in "limit (kg)" is no part of the name.
  name = trimmed(name.substr(0, name.find('(')));
  const std::string key = name.size() == 1 ? std::string(name) : key_of(name);
  if (key.size() == 1 && name.size() > 1) return false;
  for (std::string_view names = names_; !names.empty();) {
    const std::string_view known = take_word(names);
    if (key == known || (known.size() > 5 && contains(key, known))) return true;
  }
  return false;
}

std::optional<std::string> StatedNumber::in(const Row& row) const {
  if (row.kind == RowKind::value) {
    return is_called(row.label) && is_quantity(row.cells.front()) ? std::optional(row.cells.front())
                                                                  : std::nullopt;
  }
  constexpr std::string_view padding = " \t,;|\"";
  const std::string_view text = trimmed(row.text, padding);
  if (row.kind != RowKind::line || text.size() > 80 || text.empty() || !is_letter(text.front()))
    return std::nullopt;
  const std::size_t end = std::min(text.find_first_of("0123456789:=,;|\t$.-"), text.size());
  const std::string_view name = trimmed(text.substr(0, end), padding);
  const std::string_view rest = text.substr(end);
  std::string_view number =
      rest.substr(std::min(rest.find_first_not_of(" \t,;|\":="), rest.size()));
  if (number.ends_with('.')) number.remove_suffix(1);
  // Without a colon or an equals sign, "W,5,10" and "W 5" may be items or edges.
  const bool is_marked = rest.starts_with(':') || rest.starts_with('=');
  // Even with a colon, a name in quotes that two numbers follow is an item.
  const bool has_two_numbers = row.text.starts_with('"') && row.width() > 2 &&
                               trimmed(rest, ":= \"").starts_with(',') &&
                               is_quantity(row.cells[1]) && is_quantity(row.cells[2]);
  const bool is_row =
      contains(name, "  ") || has_two_numbers ||
      (!is_marked && (name.size() == 1 || (rest.starts_with(',') && row.width() > 2) ||
                      number.find(' ') < number.find_last_of("0123456789")));
  return !is_row && is_called(name) && is_quantity(number) ? std::optional(std::string(number))
                                                           : std::nullopt;
}

bool StatedNumber::take(const Row& row) {
  const auto text = in(row);
  if (!text) return false;
  const std::string unit =
      unit_in(row.is_literal() ? row.label
                               : row.text.substr(0, row.text.find_first_of("0123456789:=,;|\t")));
  const bool lacks_unit = !unit.empty() && parse_quantity(*text).value().unit.empty();
  set(lacks_unit ? *text + ' ' + unit : *text, row.line);
  return true;
}

void StatedNumber::set(std::string text, int line) {
  if (text_ && *text_ != text) {
    refuse_line(line, "this gives {} as {}, but line {} gave it as {}", parameter_, in_quotes(text),
                line_, in_quotes(*text_));
  }
  text_ = std::move(text);
  line_ = line;
}

std::optional<Line> StatedNumber::resolve(ParseContext& context) const {
  const auto given = find_parameter(context.parameters, parameter_);
  if (!given) return text_ ? std::optional(Line{*text_, line_}) : std::nullopt;
  if (text_ && *text_ != *given)
    context.note(fmt::format("{} {} on line {} is overridden", parameter_, *text_, line_));
  return Line{*given, 0};
}

}  // namespace backtrack
