#include "core/problems/intake.hpp"

#include <algorithm>
#include <utility>

#include "core/forms/numeral.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// Past this many skipped lines or invalid instances, the text is meant for something else.
constexpr int most_misfits = 1'000;

/// The parameter's values without any of this doubt's, and then `value`.
std::string values_with(std::string_view given, const Doubt& doubt, std::string_view value) {
  if (doubt.parameter != "read") return std::string(value);
  Cells values = words_of(given, ", ");
  std::erase_if(values, [&](const std::string& other) {
    return std::ranges::count(doubt.ways, other, &Way::value) > 0;
  });
  values.emplace_back(value);
  return joined(values, ",");
}

bool is_called(std::string_view name, std::string_view names) {
  const std::string key = name.size() == 1 ? std::string(name) : key_of(name);
  if (key.size() == 1 && name.size() > 1) return false;
  while (!names.empty()) {
    const std::string_view known = take_word(names);
    if (key == known || (known.size() > 5 && key.find(known) != std::string::npos)) return true;
  }
  return false;
}

}  // namespace

void Intake::each_row(const RowSink& take, Also also) {
  const int unclosed = document.each_row([&](const Row& row) {
    if (row.kind != RowKind::comment) {
      if (row.kind != RowKind::filler || also == Also::fillers) take(row);
      return;
    }
    const bool is_header = row.cells.front().size() == 1 && document.is_named_with_mark(row);
    const bool is_data =
        also == Also::marked_names &&
        (is_header || settle({fmt::format("line {}, {},", row.line, in_quotes(row.text)),
                              {{"names", "data"}, {"comments", "a comment"}},
                              document.is_named_with_mark(row) ? 0 : 1}) == "names");
    if (is_data) take({RowKind::line, row.line, row.text, "", row.cells});
  });
  if (unclosed > 0)
    note(fmt::format("the bracket on line {} is never closed; is the text cut short?", unclosed));
}

void Intake::each_line(const std::function<void(const Line&)>& take) const {
  Lines lines(document.text());
  while (const auto line = lines.next()) {
    const std::string_view data = document.data_in(line->text);
    if (!trimmed(data, " \t,;\"").empty()) take({data, line->number});
  }
}

void Intake::note(std::string text) {
  constexpr std::size_t most = 12;
  if (std::ranges::count(notes_, text) > 0 || notes_.size() > most) return;
  notes_.push_back(notes_.size() < most ? std::move(text) : "there are more such notes");
}

void Intake::skip(const Line& line) {
  const std::string number = std::to_string(line.number);
  if (!skipped_.empty() && skipped_.back() == number) return;
  if (skipped_.empty()) first_skipped_ = line.number;
  if (skipped_.size() == most_misfits)
    refuse_line(first_skipped_, "this line and {} more hold no data", with_commas(most_misfits));
  skipped_.push_back(number);
  if (skipped_.size() <= 2) {
    note(fmt::format("line {}, {}, is not read as data", number,
                     in_quotes(trimmed(line.text, " \t,;"))));
  }
}

std::string_view Intake::settle(const Doubt& doubt) {
  const std::string_view given = find_parameter(parameters, doubt.parameter).value_or("");
  const Cells values =
      doubt.parameter == "read" ? words_of(given, ", ") : Cells{std::string(given)};
  const auto named = std::ranges::find_if(
      doubt.ways, [&](const Way& way) { return std::ranges::count(values, way.value) > 0; });
  const bool is_picked = named != doubt.ways.end();
  const Way* taken = is_picked ? &*named : doubt.usual ? &doubt.ways.at(*doubt.usual) : nullptr;
  const bool is_new = std::ranges::count(settled_, doubt.ways.front().value) == 0;
  if (is_new) settled_.push_back(doubt.ways.front().value);
  std::vector<std::string> others;
  for (const Way& way : doubt.ways) {
    if (&way == taken || !is_new) continue;
    others.emplace_back(way.as);
    remedies_.push_back({std::string(doubt.parameter), values_with(given, doubt, way.value),
                         fmt::format("{} as {}", doubt.subject, way.as),
                         is_picked ? Need::settled : doubt.need,
                         taken ? fmt::format("{} as {}", doubt.subject, taken->as) : ""});
  }
  if (!taken) refuse_line(doubt.line, "{} may be {}", doubt.subject, listed(others, "or"));
  const std::string verdict = fmt::format("{} is read as {}", doubt.subject, taken->as);
  if (!is_picked) note(verdict);
  if (is_picked && is_new) picked_.push_back(verdict);
  return taken->value;
}

void Intake::ask_for(std::string_view parameter) {
  remedies_.push_back({std::string(parameter), "", "", Need::missing});
}

void Intake::annotate(Entry& entry) {
  if (skipped_.size() > 2) {
    note(fmt::format("nor is line {}", listed(std::span(skipped_).subspan(2), "or")));
    entry.loose = true;
  }
  for (const std::string& verdict : picked_) entry.form += "; " + verdict;
  std::ranges::move(notes_, std::back_inserter(entry.notes));
  std::ranges::move(remedies_, std::back_inserter(entry.remedies));
  notes_.clear();
  picked_.clear();
  remedies_.clear();
  settled_.clear();
  skipped_.clear();
}

void Intake::add(int line, const std::function<void(Entry&)>& read) {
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

void Intake::finish() {
  if (!latest_) return;
  annotate(*latest_);
  take_(*std::exchange(latest_, std::nullopt));
}

std::optional<std::string> Stated::in(const Row& row) const {
  if (row.kind == RowKind::value) {
    return is_called(row.label, names_) && is_numeral(row.cells.front())
               ? std::optional(row.cells.front())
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
      !is_marked && (name.size() == 1 || (rest.starts_with(',') && row.width() > 2) ||
                     number.find(' ') < number.find_last_of("0123456789"));
  return !is_row && is_called(name, names_) && is_numeral(number)
             ? std::optional(std::string(number))
             : std::nullopt;
}

bool Stated::take(const Row& row) {
  const auto text = in(row);
  if (text) set(*text, row.line);
  return text.has_value();
}

void Stated::set(std::string text, int line) {
  if (text_ && *text_ != text) {
    refuse_line(line, "this gives {} as {}, but line {} gave it as {}", parameter_, in_quotes(text),
                line_, in_quotes(*text_));
  }
  text_ = std::move(text);
  line_ = line;
}

std::optional<Line> Stated::resolve(Intake& intake) const {
  const auto given = find_parameter(intake.parameters, parameter_);
  if (!given) return text_ ? std::optional(Line{*text_, line_}) : std::nullopt;
  if (text_ && *text_ != *given)
    intake.note(fmt::format("{} {} on line {} is overridden", parameter_, *text_, line_));
  return Line{*given, 0};
}

Decimal number_of(Intake& intake, const Numeral& numeral, const Line& cell) {
  // Only where semicolons part the cells is a point likely to group thousands.
  const bool is_comma = numeral.doubtful_mark == ',';
  const bool is_thousands =
      (is_comma || (numeral.doubtful_mark == '.' && intake.document.delimiter() == ';')) &&
      intake.settle({.subject = is_comma ? "the comma in " + in_quotes(cell.text)
                                         : "a point before three digits",
                     .ways = {{"thousands", "a mark of thousands"}, {"decimals", "a decimal mark"}},
                     .usual = is_comma ? std::nullopt : std::optional<std::size_t>(1),
                     .line = cell.number}) == "thousands";
  return parse_decimal(is_thousands ? numeral.as_thousands() : numeral.digits).value();
}

Parameter read_parameter(std::string_view values) {
  return {.name = "read",
          .placeholder = values,
          .help = "How to read what could be read in two ways; a note then names the value.",
          .picks_reading = true};
}

std::vector<Entry> entries_in(std::string_view text, const Choices& parameters,
                              void (*map)(Intake&)) {
  std::vector<Entry> entries;
  const Document document(text);
  Intake intake(document, parameters, [&](Entry entry) { entries.push_back(std::move(entry)); });
  map(intake);
  intake.finish();
  return entries;
}

}  // namespace backtrack
