#include "core/reading/parse_context.hpp"

#include <algorithm>
#include <utility>

#include "core/input/names.hpp"
#include "core/input/numeral.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// Past this many skipped lines or invalid instances, the text is meant for something else.
constexpr int most_misfits = 1'000;

/// The parameter's values without any of this ambiguity's, and then `value`.
std::string values_with(std::string_view given, const Ambiguity& ambiguity,
                        std::string_view value) {
  if (ambiguity.parameter != "read") return std::string(value);
  Cells values = words_of(given, ", ");
  std::erase_if(values, [&](const std::string& other) {
    return std::ranges::count(ambiguity.ways, other, &Interpretation::value) > 0;
  });
  values.emplace_back(value);
  return joined(values, ",");
}

/// "line 3", or "lines 3 to 9 and 12".
std::string lines_text(std::span<const int> lines) {
  std::vector<std::string> runs;
  for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
    while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) ++last;
    runs.push_back(first == last ? std::to_string(lines[first])
                                 : fmt::format("{} to {}", lines[first], lines[last]));
  }
  return (lines.size() == 1 ? "line " : "lines ") + listed(runs, "and", 20);
}

std::string quoted_line(const Line& line) {
  return fmt::format("line {}, {},", line.number, in_quotes(trimmed(line.text, " \t,;")));
}

}  // namespace

void ParseContext::each_row(const RowSink& take, Also also) {
  const int unclosed = document.each_row([&](const Row& row) {
    if (row.kind == RowKind::marked || row.kind == RowKind::comment) {
      if (is_data({row.text, row.line}, row.kind == RowKind::marked))
        take({RowKind::line, row.line, row.text, "", row.cells});
    } else if (row.kind != RowKind::filler || also == Also::fillers) {
      take(row);
    }
  });
  if (unclosed > 0)
    note(fmt::format("the bracket on line {} is never closed; is the text cut short?", unclosed));
}

void ParseContext::each_line(const std::function<void(const Line&)>& take, Also also) {
  Lines lines(document.text());
  while (const auto line = document.next_line(lines)) {
    const std::string_view data = document.data_in(line->text);
    if (!trimmed(data, " \t,;\"").empty()) take({data, line->number});
    if (!data.empty() || also != Also::marked_names) continue;
    const Marked marked = document.classify(line->text);
    if (marked != Marked::comment && is_data(*line, marked == Marked::row)) take(*line);
  }
}

void ParseContext::note(std::string text) {
  constexpr std::size_t most = 12;
  if (std::ranges::count(notes_, text) > 0 || notes_.size() > most) return;
  notes_.push_back(notes_.size() < most ? std::move(text) : "there are more such notes");
}

bool ParseContext::is_data(const Line& line, bool is_likely) {
  return settle_line(line, {.ways = {{"names", "data"}, {"comments", "a comment"}},
                            .usual = is_likely ? 0 : 1,
                            .need = has_tight_mark(line.text) ? Need::close : Need::remote}) ==
         "names";
}

void ParseContext::skip(const Line& line) {
  if (!skipped_.empty() && skipped_.back() == line.number) return;
  if (skipped_.size() == most_misfits)
    refuse_line(skipped_[0], "this line and {} more hold no data", with_commas(most_misfits));
  skipped_.push_back(line.number);
  if (skipped_.size() <= 2) note(quoted_line(line) + " is not read as data");
}

std::string_view ParseContext::settle_line(const Line& line, Ambiguity ambiguity) {
  const auto earlier = std::ranges::find_if(settled_lines_, [&](const SettledLines& lines) {
    return lines.ambiguity == ambiguity.ways.front().value &&
           (lines.is_picked || lines.usual == ambiguity.usual);
  });
  if (earlier != settled_lines_.end()) {
    // Some readers go through the text twice.
    if (line.number > earlier->latest) earlier->later.push_back(earlier->latest = line.number);
    return earlier->taken.value;
  }
  ambiguity.subject = quoted_line(line);
  const Interpretation taken =
      *std::ranges::find(ambiguity.ways, settle(ambiguity), &Interpretation::value);
  const bool is_picked =
      std::ranges::count(words_of(find_parameter(parameters, "read").value_or(""), ", "),
                         taken.value) > 0;
  settled_lines_.push_back(
      {ambiguity.ways.front().value, ambiguity.usual, is_picked, taken, {}, line.number});
  return taken.value;
}

void ParseContext::note_look_alikes(std::span<const std::string> names, std::string_view things) {
  if (const auto twins = find_look_alikes(names))
    note(fmt::format("{} and {} are read as two {}", in_quotes(names[twins->first]),
                     in_quotes(names[twins->second]), things));
}

std::string_view ParseContext::settle(const Ambiguity& ambiguity) {
  const std::string_view given = find_parameter(parameters, ambiguity.parameter).value_or("");
  const Cells values =
      ambiguity.parameter == "read" ? words_of(given, ", ") : Cells{std::string(given)};
  const auto named = std::ranges::find_if(ambiguity.ways, [&](const Interpretation& way) {
    return std::ranges::count(values, way.value) > 0;
  });
  const bool is_picked = named != ambiguity.ways.end();
  const Interpretation* taken = is_picked         ? &*named
                                : ambiguity.usual ? &ambiguity.ways.at(*ambiguity.usual)
                                                  : nullptr;
  const std::pair outcome(ambiguity.ways.front().value, taken ? taken->value : "");
  const bool is_new = std::ranges::count(settled_, outcome) == 0;
  if (is_new) settled_.push_back(outcome);
  std::vector<std::string> others;
  for (const Interpretation& way : ambiguity.ways) {
    if (&way == taken || !is_new) continue;
    others.emplace_back(way.as);
    suggested_flags_.push_back(
        {std::string(ambiguity.parameter), values_with(given, ambiguity, way.value),
         fmt::format("{} as {}", ambiguity.subject, way.as),
         is_picked ? Need::settled : ambiguity.need,
         taken ? fmt::format("{} as {}", ambiguity.subject, taken->as) : ""});
  }
  if (!taken) refuse_line(ambiguity.line, "{} may be {}", ambiguity.subject, listed(others, "or"));
  const std::string verdict = fmt::format("{} is read as {}", ambiguity.subject, taken->as);
  if (!is_picked) note(verdict);
  if (is_picked && is_new) picked_.push_back(verdict);
  return taken->value;
}

void ParseContext::ask_for(std::string_view parameter) {
  suggested_flags_.push_back({std::string(parameter), "", "", Need::missing});
}

void ParseContext::annotate(Entry& entry) {
  if (skipped_.size() > 2) {
    notes_.push_back(fmt::format("{} {} not read either",
                                 lines_text(std::span(skipped_).subspan(2)),
                                 skipped_.size() == 3 ? "is" : "are"));
    entry.loose = true;
  }
  for (const SettledLines& lines : settled_lines_) {
    if (!lines.later.empty())
      notes_.push_back(fmt::format("{} {} also read as {}", lines_text(lines.later),
                                   lines.later.size() == 1 ? "is" : "are", lines.taken.as));
  }
  for (const std::string& verdict : picked_) entry.form += "; " + verdict;
  std::ranges::move(notes_, std::back_inserter(entry.notes));
  std::ranges::move(suggested_flags_, std::back_inserter(entry.suggested_flags));
  notes_.clear();
  picked_.clear();
  suggested_flags_.clear();
  settled_.clear();
  settled_lines_.clear();
  skipped_.clear();
}

void ParseContext::add(int line, const std::function<void(Entry&)>& read) {
  if (valid_ + invalid_ == max_instances)
    refuse_line(line, "there are more than {} instances", with_commas(max_instances));
  if (latest_) take_(std::move(*latest_));
  latest_ = read_entry(line, read);
  annotate(*latest_);
  ++(latest_->instance ? valid_ : invalid_);
  if (invalid_ > most_misfits && invalid_ > valid_) {
    refuse_line(latest_->line, "{}; {} instances before it are invalid too", latest_->fault,
                with_commas(invalid_ - 1));
  }
}

void ParseContext::finish() {
  if (!latest_) return;
  annotate(*latest_);
  take_(*std::exchange(latest_, std::nullopt));
}

bool Stated::is_called(std::string_view name) const {
  // The unit in "limit (kg)" is no part of the name.
  name = trimmed(name.substr(0, name.find('(')));
  const std::string key = name.size() == 1 ? std::string(name) : key_of(name);
  if (key.size() == 1 && name.size() > 1) return false;
  for (std::string_view names = names_; !names.empty();) {
    const std::string_view known = take_word(names);
    if (key == known || (known.size() > 5 && key.find(known) != std::string::npos)) return true;
  }
  return false;
}

std::optional<std::string> Stated::in(const Row& row) const {
  if (row.kind == RowKind::value) {
    return is_called(row.label) && is_numeral(row.cells.front()) ? std::optional(row.cells.front())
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
  // "W,5,10" and "W 5" may be items or edges.
  const bool is_marked = rest.starts_with(':') || rest.starts_with('=');
  const bool is_row =
      name.find("  ") != std::string_view::npos ||
      (!is_marked && (name.size() == 1 || (rest.starts_with(',') && row.width() > 2) ||
                      number.find(' ') < number.find_last_of("0123456789")));
  return !is_row && is_called(name) && is_numeral(number) ? std::optional(std::string(number))
                                                          : std::nullopt;
}

bool Stated::take(const Row& row) {
  const auto text = in(row);
  if (!text) return false;
  const std::string unit =
      unit_in(row.is_literal() ? row.label
                               : row.text.substr(0, row.text.find_first_of("0123456789:=,;|\t")));
  const bool lacks_unit = !unit.empty() && parse_numeral(*text).value().unit.empty();
  set(lacks_unit ? *text + ' ' + unit : *text, row.line);
  return true;
}

void Stated::set(std::string text, int line) {
  if (text_ && *text_ != text) {
    refuse_line(line, "this gives {} as {}, but line {} gave it as {}", parameter_, in_quotes(text),
                line_, in_quotes(*text_));
  }
  text_ = std::move(text);
  line_ = line;
}

std::optional<Line> Stated::resolve(ParseContext& context) const {
  const auto given = find_parameter(context.parameters, parameter_);
  if (!given) return text_ ? std::optional(Line{*text_, line_}) : std::nullopt;
  if (text_ && *text_ != *given)
    context.note(fmt::format("{} {} on line {} is overridden", parameter_, *text_, line_));
  return Line{*given, 0};
}

Parameter read_parameter(std::string_view values) {
  return {.name = "read",
          .placeholder = values,
          .help = "How to read what could be read in two ways; a note then names the value.",
          .picks_reading = true};
}

}  // namespace backtrack
