#include "core/reading/parse_context.hpp"

#include <algorithm>
#include <utility>

#include "core/input/similar_names.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// Past this many skipped lines or invalid instances, the text is meant for something else.
constexpr int most_unusable = 1'000;

/// The flag's value for picking `value`. `--read` keeps what it says about other ambiguities.
std::string values_with(std::string_view given, const Ambiguity& ambiguity,
                        std::string_view value) {
  if (ambiguity.parameter != "read") return std::string(value);
  Cells values = words_of(given, ", ");
  std::erase_if(values, [&](const std::string& other) {
    return std::ranges::count(ambiguity.interpretations, other, &Interpretation::value) > 0;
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

}  // namespace

std::string quoted_line(const Line& line) {
  return fmt::format("line {}, {},", line.number, in_quotes(trimmed(line.text, " \t,;")));
}

void ParseContext::each_row(const RowSink& take, Also also) {
  const int unclosed = document.each_row([&](const Row& row) {
    if (row.kind == RowKind::named_like_comment || row.kind == RowKind::commented_out) {
      if (is_data({row.text, row.line}, row.kind == RowKind::named_like_comment))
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
    if (!trimmed(data, cell_padding).empty()) take({data, line->number});
    if (!data.empty() || also != Also::marked_names) continue;
    const CommentKind kind = document.classify(line->text);
    if (kind != CommentKind::comment && is_data(*line, kind == CommentKind::row)) take(*line);
  }
}

void ParseContext::note(std::string text) {
  constexpr std::size_t most = 12;
  if (std::ranges::count(pending_.notes, text) > 0 || pending_.notes.size() > most) return;
  pending_.notes.push_back(pending_.notes.size() < most ? std::move(text)
                                                        : "there are more such notes");
}

bool ParseContext::is_data(const Line& line, bool is_likely) {
  return settle_line(line, {.interpretations = {{"names", "data"}, {"comments", "a comment"}},
                            .usual = is_likely ? 0 : 1,
                            .need = has_unspaced_mark(line.text) ? Need::close : Need::remote}) ==
         "names";
}

void ParseContext::skip(const Line& line) {
  if (!pending_.skipped.empty() && pending_.skipped.back() == line.number) return;
  if (pending_.skipped.size() == most_unusable)
    refuse_line(pending_.skipped[0], "this line and {} more hold no data",
                with_commas(most_unusable));
  pending_.skipped.push_back(line.number);
  if (pending_.skipped.size() <= 2) note(quoted_line(line) + " is not read as data");
}

std::string_view ParseContext::settle_line(const Line& line, Ambiguity ambiguity) {
  const auto earlier = std::ranges::find_if(pending_.settled_lines, [&](const SettledLines& lines) {
    return lines.ambiguity == ambiguity.interpretations.front().value &&
           (lines.is_picked || lines.usual == ambiguity.usual);
  });
  if (earlier != pending_.settled_lines.end()) {
    // Some readers go through the text twice.
    if (line.number > earlier->latest) earlier->later.push_back(earlier->latest = line.number);
    return earlier->taken.value;
  }
  ambiguity.subject = quoted_line(line);
  const Interpretation taken =
      *std::ranges::find(ambiguity.interpretations, settle(ambiguity), &Interpretation::value);
  pending_.settled_lines.push_back({ambiguity.interpretations.front().value, ambiguity.usual,
                                    is_picked(taken.value), taken, line.number});
  return taken.value;
}

void ParseContext::note_look_alikes(std::span<const std::string> names, std::string_view things) {
  if (const auto twins = find_look_alikes(names))
    note(fmt::format("{} and {} are read as two {}", in_quotes(names[twins->first]),
                     in_quotes(names[twins->second]), things));
}

void ParseContext::note_unused_columns(const Row& header,
                                       const std::vector<std::optional<std::size_t>>& used) {
  for (std::size_t i = 0; i < header.cells.size(); ++i) {
    if (std::ranges::count(used, i) == 0 && !is_index_header(header.cells[i]))
      note(fmt::format("the column {} is not used", in_quotes(header.cells[i])));
  }
}

std::string_view ParseContext::settle(const Ambiguity& ambiguity) {
  const std::string_view given = find_parameter(parameters, ambiguity.parameter).value_or("");
  const auto named =
      std::ranges::find_if(ambiguity.interpretations, [&](const Interpretation& choice) {
        return ambiguity.parameter == "read" ? is_picked(choice.value) : choice.value == given;
      });
  const bool is_named = named != ambiguity.interpretations.end();
  const Interpretation* taken = is_named          ? &*named
                                : ambiguity.usual ? &ambiguity.interpretations.at(*ambiguity.usual)
                                                  : nullptr;
  const std::pair outcome(ambiguity.interpretations.front().value, taken ? taken->value : "");
  const bool is_new = std::ranges::count(pending_.settled, outcome) == 0;
  if (is_new) pending_.settled.push_back(outcome);
  std::vector<std::string> others;
  for (const Interpretation& choice : ambiguity.interpretations) {
    if (&choice == taken || !is_new) continue;
    others.emplace_back(choice.as);
    pending_.suggested_flags.push_back(
        {std::string(ambiguity.parameter), values_with(given, ambiguity, choice.value),
         fmt::format("{} as {}", ambiguity.subject, choice.as),
         is_named ? Need::settled : ambiguity.need,
         taken ? fmt::format("{} as {}", ambiguity.subject, taken->as) : ""});
  }
  if (!taken) refuse_line(ambiguity.line, "{} may be {}", ambiguity.subject, listed(others, "or"));
  const std::string verdict = fmt::format("{} is read as {}", ambiguity.subject, taken->as);
  if (!is_named) note(verdict);
  if (is_named && is_new) pending_.picked.push_back(verdict);
  return taken->value;
}

bool ParseContext::is_picked(std::string_view value) const {
  if (value == verbatim && document.is_verbatim()) return true;
  const Cells values = words_of(find_parameter(parameters, "read").value_or(""), ", ");
  return std::ranges::count(values, value) > 0;
}

void ParseContext::ask_for(std::string_view parameter) {
  pending_.suggested_flags.push_back({std::string(parameter), "", "", Need::missing});
}

/// Moves the notes and suggested flags so far into the entry.
void ParseContext::annotate(Entry& entry) {
  if (pending_.skipped.size() > 2) {
    pending_.notes.push_back(fmt::format("{} {} not read either",
                                         lines_text(std::span(pending_.skipped).subspan(2)),
                                         pending_.skipped.size() == 3 ? "is" : "are"));
    entry.loose = true;
  }
  for (const SettledLines& lines : pending_.settled_lines) {
    if (!lines.later.empty())
      pending_.notes.push_back(fmt::format("{} {} also read as {}", lines_text(lines.later),
                                           lines.later.size() == 1 ? "is" : "are", lines.taken.as));
  }
  for (const std::string& verdict : pending_.picked) entry.form += "; " + verdict;
  std::ranges::move(pending_.notes, std::back_inserter(entry.notes));
  std::ranges::move(pending_.suggested_flags, std::back_inserter(entry.suggested_flags));
  pending_ = {};
}

void ParseContext::add(int line, const std::function<void(Entry&)>& read) {
  if (valid_ + invalid_ == max_instances)
    refuse_line(line, "there are more than {} instances", with_commas(max_instances));
  if (latest_) take_(std::move(*latest_));
  latest_ = read_entry(line, read);
  annotate(*latest_);
  ++(latest_->instance ? valid_ : invalid_);
  if (invalid_ > most_unusable && invalid_ > valid_) {
    refuse_line(latest_->line, "{}; {} instances before it are invalid too", latest_->fault,
                with_commas(invalid_ - 1));
  }
}

void ParseContext::finish() {
  if (!latest_) return;
  annotate(*latest_);
  take_(*std::exchange(latest_, std::nullopt));
}

Parameter read_parameter(std::string_view values) {
  return {.name = "read",
          .placeholder = values,
          .help = "How to read what could be read in two ways; a note then names the value.",
          .picks_reading = true};
}

}  // namespace backtrack
