#include "app/recorders/log/log.hpp"

#include <charconv>
#include <ranges>

#include "core/input/row.hpp"

namespace backtrack::compiled {
namespace {

constexpr std::array<std::string_view, 10> logged_kinds{
    "atom", "char", "string", "text", "array", "list", "set", "dict", "tuple", "object"};

class LogReader {
 public:
  explicit LogReader(const HookTable& table) : table_(table) {
    made_.is_recursive.resize(table.functions.size());
  }

  Log read(std::string_view text) && {
    for (std::size_t end = 0;
         made_.end.reason.empty() && (end = text.find('\n')) != std::string_view::npos;) {
      read_line(text.substr(0, end));
      text.remove_prefix(end + 1);
    }
    return std::move(made_);
  }

 private:
  static bool is_index(int index, const auto& items) {
    return index >= 0 && index < std::ssize(items);
  }

  void read_numbers(std::string_view text) {
    numbers_.clear();
    const char* end = text.data() + text.size();
    for (const char* next = text.data(); next < end;) {
      int number = 0;
      const auto [stop, error] = std::from_chars(next, end, number);
      if (error != std::errc()) break;
      numbers_.push_back(number);
      next = stop + 1;
    }
  }

  void read_line(std::string_view line) {
    const std::string_view word = line.substr(0, line.find(' '));
    line.remove_prefix(std::min(word.size() + 1, line.size()));
    if (word == "atom") return made_.values.push_back({.text = std::string(line)});
    if (word == "end") return read_end(line);
    read_numbers(line);
    if (numbers_.empty()) return;
    if (word == "thread") {
      open_calls_[thread_] = call_;
      call_ = open_calls_[thread_ = numbers_[0]];
    } else if (const auto* kind = std::ranges::find(logged_kinds, word);
               kind != logged_kinds.end()) {
      read_value(static_cast<LoggedValue::Kind>(kind - logged_kinds.begin()));
    } else if (numbers_.size() > 1) {
      read_event(word, numbers_[0], numbers_[1], values_from(2));
    }
  }

  std::span<const int> values_from(std::size_t first) {
    const std::span values = std::span(numbers_).subspan(first);
    for (int& value : values) value = is_index(value, made_.values) ? value : none;
    return values;
  }

  void read_value(LoggedValue::Kind kind) {
    LoggedValue value{kind, std::max(0, numbers_[0])};
    if (kind < LoggedValue::Kind::array) {
      for (const int byte : std::span(numbers_).subspan(1)) value.text += static_cast<char>(byte);
    } else {
      const std::span<const int> parts = values_from(1);
      value.parts.assign(parts.begin(), parts.end());
    }
    made_.values.push_back(std::move(value));
  }

  void read_end(std::string_view line) {
    made_.end.reason = take_word(line);
    read_numbers(take_word(line));
    if (!numbers_.empty() && is_index(numbers_[0], table_.statements))
      made_.end.statement = numbers_[0];
    made_.end.details = trimmed(line);
  }

  void read_event(std::string_view word, int first, int second, std::span<const int> values) {
    const int value = values.empty() ? none : values[0];
    if (word == "printed") {
      made_.printed.push_back({first, second});
    } else if (word == "saw") {
      read_term(first, value);
    } else if (word == "give" || word == "fail") {
      current().result = value;
      current().has_failed = word == "fail";
    } else if (word == "skip") {
      current().events.push_back({LoggedEvent::Kind::skip});
    } else if (word == "no-helpers") {
      made_.lacks_lines_of_helpers = true;
    } else if (word == "answer") {
      made_.answer = value;
    } else if (word == "later") {
      read_later(values);
    } else if (word == "enter" || word == "leave" || word == "recursive") {
      if (is_index(first, table_.functions)) read_call_event(word, first, second, values);
    } else if (is_index(first, table_.statements)) {
      read_statement_event(word, first, second, values);
    }
  }

  LoggedCall& current() { return made_.calls[call_]; }
  int now() const { return static_cast<int>(made_.printed.size()) - 1; }

  LoggedScope scope_of(std::span<const ShownVariable> variables, std::span<const int> values) {
    if (values.size() != variables.size()) return {};
    made_.numbers.insert(made_.numbers.end(), values.begin(), values.end());
    return {variables, made_.numbers.size() - values.size()};
  }

  void read_call_event(std::string_view word, int function, int statement,
                       std::span<const int> values) {
    const LoggedScope scope = scope_of(table_.functions[function].variables, values);
    if (!is_index(statement, table_.statements)) statement = none;
    if (word == "recursive") {
      made_.is_recursive[function] = true;
    } else if (word == "enter") {
      const int index = static_cast<int>(made_.calls.size());
      current().events.push_back({LoggedEvent::Kind::call, index});
      made_.calls.push_back({.function = function,
                             .parent = call_,
                             .called_from = statement,
                             .printed_at_entry = now(),
                             .entry = scope,
                             .caller = made_.calls[made_.node_of(call_)].latest});
      call_ = index;
    } else if (current().function == function) {
      LoggedCall& call = current();
      std::tie(call.left_from, call.printed_at_exit, call.exit, call.has_left) =
          std::tuple(statement, now(), scope, true);
      call_ = call.parent;
    }
  }

  /// Null unless the statement is the latest that its function has run in the current call.
  LoggedEvent* latest_run_of(int statement) {
    const int function = table_.statements[statement].text.function;
    for (LoggedEvent& event : current().events | std::views::reverse) {
      if (event.kind == LoggedEvent::Kind::line &&
          table_.statements[event.index].text.function == function)
        return event.index == statement ? &event : nullptr;
    }
    return nullptr;
  }

  void read_term(int term, int value) {
    if (!is_index(term, table_.terms) || value == none) return;
    if (LoggedEvent* run = latest_run_of(table_.terms[term].statement))
      run->terms.emplace_back(term, value);
  }

  void read_statement_event(std::string_view word, int statement, int second,
                            std::span<const int> values) {
    const HookedStatement& hooked = table_.statements[statement];
    if (word == "test") {
      if (LoggedEvent* run = latest_run_of(statement)) run->outcome = second != 0;
      return;
    }
    if (word == "hold") return read_hold(statement, second != 0, values.empty() ? none : values[0]);
    const LoggedScope scope = scope_of(hooked.variables, values);
    if (word == "store") return read_store(statement, scope);
    if (hooked.text.function == current().function) current().latest = scope;
    // The first turn of a loop completes the line that began the loop.
    const LoggedEvent* earlier = hooked.is_announced ? latest_run_of(statement) : nullptr;
    if (word == "line" && (earlier == nullptr || earlier->outcome.has_value()))
      current().events.push_back({LoggedEvent::Kind::line, statement, now(), scope});
  }

  void read_hold(int statement, bool is_watched, int value) {
    if (is_watched) watched_.emplace_back(call_, current().events.size());
    current().events.push_back(
        {.kind = LoggedEvent::Kind::store, .index = statement, .printed = now(), .held = value});
  }

  void read_store(int statement, LoggedScope scope) {
    std::vector<LoggedEvent>& events = current().events;
    const bool is_held = !events.empty() && events.back().kind == LoggedEvent::Kind::store &&
                         events.back().index == statement && events.back().scope.variables.empty();
    if (!is_held) events.push_back({LoggedEvent::Kind::store, statement, now()});
    events.back().scope = scope;
  }

  void read_later(std::span<const int> values) {
    for (std::size_t i = 0; i < std::min(values.size(), watched_.size()); ++i)
      made_.calls[watched_[i].first].events[watched_[i].second].later = values[i];
    watched_.clear();
  }

  const HookTable& table_;
  Log made_;
  std::vector<int> numbers_;  ///< Those of the current line.
  int thread_ = 0;
  int call_ = 0;
  std::map<int, int> open_calls_;                     ///< Of the other threads.
  std::vector<std::pair<int, std::size_t>> watched_;  ///< A call, and one of its stores.
};

}  // namespace

int Log::node_of(int call) const {
  while (call > 0 && !is_node(call)) call = calls[call].parent;
  return call;
}

Log read_log(std::string_view text, const HookTable& table) { return LogReader(table).read(text); }

}  // namespace backtrack::compiled
