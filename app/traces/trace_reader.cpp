#include "app/traces/trace_reader.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// No event is this long, and keeping more would let one endless line use up the memory.
constexpr std::size_t longest_trace_line = 65'536;

std::optional<EventKind> kind_called(std::string_view word, bool has_domains) {
  if (has_domains && word == describe(EventKind::remove).in_trace) return EventKind::remove;
  for (const EventKind kind : {EventKind::choose, EventKind::unchoose, EventKind::reject,
                               EventKind::forced, EventKind::solution, EventKind::deepen}) {
    if (word == describe(kind).in_trace) return kind;
  }
  return std::nullopt;
}

int narrowed(std::int64_t number) {
  return static_cast<int>(std::clamp<std::int64_t>(number, -INT_MAX, INT_MAX));
}

/// Empty unless the event has a move exactly where it needs one.
std::optional<Claim> claim_of(EventKind kind, std::optional<Move> move) {
  if (kind == EventKind::reject && !move) kind = EventKind::cut;
  const bool needs_move =
      kind == EventKind::choose || kind == EventKind::forced || kind == EventKind::remove;
  const bool takes_none = kind == EventKind::solution || kind == EventKind::deepen;
  if (move ? takes_none : needs_move) return std::nullopt;
  return Claim{kind, move};
}

std::optional<Claim> plain_claim(EventKind kind, std::span<const std::string_view> operands) {
  if (operands.empty()) return claim_of(kind, std::nullopt);
  const auto var = parse_integer(operands.front());
  const auto value = parse_integer(operands.back());
  const auto column = operands.size() == 3 ? parse_integer(operands[1]) : std::nullopt;
  if (!var || !value || operands.size() != (column ? 3 : 2)) return std::nullopt;
  auto claim = claim_of(kind, Move{narrowed(*var), narrowed(*value)});
  if (claim && column) claim->column = narrowed(*column);
  return claim;
}

std::optional<Claim> json_claim(std::string_view line, bool has_domains) {
  nlohmann::json json = nlohmann::json::parse(line, nullptr, false);
  if (!json.is_object() || !json["event"].is_string()) return std::nullopt;
  const auto kind = kind_called(json["event"].get_ref<const std::string&>(), has_domains);
  if (!kind) return std::nullopt;
  const bool has_move = json["var"].is_number_integer() && json["value"].is_number_integer() &&
                        json["scope"] != "node";
  if (!has_move) return claim_of(*kind, std::nullopt);
  return claim_of(*kind, Move{narrowed(json["var"].get<std::int64_t>()),
                              narrowed(json["value"].get<std::int64_t>())});
}

}  // namespace

bool TraceReader::feed(std::string_view bytes) {
  return std::ranges::all_of(bytes, [this](char byte) { return take_byte(byte); });
}

bool TraceReader::take_byte(char byte) {
  // Events are ASCII, so dropping these reads UTF-16 too, which PowerShell writes, and drops any
  // byte-order mark.
  if (byte == '\0' || (number_ == 0 && line_.empty() && (byte & 0x80) != 0)) return true;
  const bool ends_pair = std::exchange(after_return_, byte == '\r') && byte == '\n';
  if (byte == '\n' || byte == '\r') return ends_pair || end_line();
  if (line_.size() < longest_trace_line) line_ += byte;
  return true;
}

bool TraceReader::end_line() {
  ++number_;
  const std::string_view text = trimmed(line_);
  const bool is_json = text.starts_with('{');
  std::optional<Claim> claim;
  if (is_json) {
    claim = json_claim(text, has_domains);
  } else if (const auto words = split_words(text, " \t,()"); !words.empty()) {
    // "Solution:" is more likely the heading of a board than an event.
    const auto kind = kind_called(
        lowercase(words.size() > 1 ? trimmed(words.front(), ":") : words.front()), has_domains);
    if (kind) claim = plain_claim(*kind, std::span(words).subspan(1));
    if (claim && claim->column && !on_grid_) claim.reset();
    if (kind && !claim && note_.empty())
      note_ = fmt::format("line {}, {}, is not quite an event, so it was ignored", number_,
                          in_quotes(text));
  }
  line_.clear();
  if (!claim) return true;
  claim->line = number_;
  return take_(*claim, is_json);
}

bool is_trace_text(std::string_view text) {
  bool found = false;
  TraceReader reader(
      [&](Claim claim, bool) {
        found = claim.move.has_value();
        return !found;
      },
      true);
  if (reader.feed(text.substr(0, 1'000'000))) reader.finish();
  return found;
}

}  // namespace backtrack
