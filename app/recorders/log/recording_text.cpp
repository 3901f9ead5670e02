#include "app/recorders/log/recording_text.hpp"

#include "app/recorders/log/results.hpp"
#include "core/problems/program/input/writer.hpp"
#include "core/text/wording.hpp"

namespace backtrack::compiled {
namespace {

using program::escaped;

constexpr std::size_t most_output = 1 << 20;

/// The lines of both streams, in the order in which they ended.
class OutputLines {
 public:
  explicit OutputLines(const Remains& remains) {
    Stream output{"output", remains.output};
    Stream errors{"error", remains.errors};
    for (const Printed& printed : remains.log.printed) {
      take(output, printed.output);
      take(errors, printed.errors);
      counts_.push_back(count_);
    }
    for (Stream* stream : {&output, &errors}) {
      take(*stream, INT_MAX);
      const std::string_view kept = stream->text.substr(0, most_output);
      if (stream->taken < kept.size()) add(stream->key, kept.substr(stream->taken));
      if (stream->text.size() > most_output) add(stream->key, "(and more)");
    }
  }

  const std::string& text() const { return text_; }
  int count() const { return count_; }
  /// For an index into `Log::printed`.
  int count_at(int printed) const { return counts_[printed]; }

 private:
  struct Stream {
    std::string_view key;
    std::string_view text;
    std::size_t taken = 0;
  };

  void take(Stream& stream, int bytes) {
    const std::string_view ready =
        stream.text.substr(0, std::min<std::size_t>(std::max(bytes, 0), most_output));
    for (std::size_t end = 0; (end = ready.find('\n', stream.taken)) != std::string_view::npos;
         stream.taken = end + 1)
      add(stream.key, ready.substr(stream.taken, end - stream.taken));
  }

  void add(std::string_view key, std::string_view line) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    text_ += fmt::format("{} {}\n", key, escaped(program::with_spaces_for_tabs(line, 8)));
    ++count_;
  }

  std::string text_;
  int count_ = 0;
  std::vector<int> counts_;
};

/// Writes the tree depth first. A helper's call is left out, and what happened in it goes to its
/// caller.
class EventWriter {
 public:
  EventWriter(const Log& log, const HookTable& table, const OutputLines& output, ValueTable& values)
      : log_(log), table_(table), output_(output), values_(values), results_(log, table, values) {}

  std::string write(const RunEnd& end) && {
    struct Place {
      int call;
      std::size_t next_event = 0;
      int ordinal = none;
    };
    if (log_.lacks_lines_of_helpers) add("skip");
    for (std::vector<Place> stack{{0}}; !stack.empty();) {
      Place& place = stack.back();
      const std::vector<LoggedEvent>& events = log_.calls[place.call].events;
      if (place.next_event == events.size()) {
        if (log_.is_node(place.call)) leave(place.call, place.ordinal);
        stack.pop_back();
        continue;
      }
      end_unfinished();
      const LoggedEvent& event = events[place.next_event++];
      if (event.kind == LoggedEvent::Kind::call) {
        stack.push_back({event.index, 0, log_.is_node(event.index) ? enter(event.index) : none});
      } else {
        write_plain(event, place.call);
      }
    }
    if (end.outcome != program::Outcome::finished) halt(end.line);
    return std::move(text_);
  }

 private:
  template <class... Parts>
  void add(fmt::format_string<Parts...> pattern, Parts&&... parts) {
    fmt::format_to(std::back_inserter(text_), pattern, std::forward<Parts>(parts)...);
    text_ += '\n';
  }

  int line_of(int statement) const {
    return statement == none ? 0 : table_.statements[statement].text.line;
  }

  void write_plain(const LoggedEvent& event, int call) {
    if (event.kind == LoggedEvent::Kind::skip) return add("skip");
    if (event.kind == LoggedEvent::Kind::store) return write_store(event, call);
    std::string terms;
    for (const auto& [term, value] : event.terms)
      terms += fmt::format(" {} {}", term, values_.number_of(value));
    std::string scope = values_.text_of(event.scope);
    add("line {} {} {} | {} |{}", event.index, event.outcome ? int{*event.outcome} : none,
        output_.count_at(event.printed), scope == latest_scope_ ? "" : scope, terms);
    latest_scope_ = std::move(scope);
  }

  void write_store(const LoggedEvent& event, int call) {
    const std::optional<Store>& store = table_.statements[event.index].store;
    const int node = log_.node_of(call);
    if (!store || node == 0 || !(store->is_assignment || results_.stores_results(event.index)))
      return;
    if (const int value = results_.value_of(event); value != none && !store->is_assignment) {
      add("result {} {} {} | {}", line_of(event.index), output_.count_at(event.printed),
          values_.number_of(value),
          values_.text_of(node == call ? event.scope : log_.calls[node].entry));
      has_stored_.insert(node);
    }
    if (event.later != none && event.held != none && event.later != event.held)
      add("kept {} {} {} {}", line_of(event.index), values_.number_of(event.held),
          values_.number_of(event.later), escaped(store->source));
  }

  int enter(int index) {
    const LoggedCall& call = log_.calls[index];
    const auto earlier = finished_.find(results_.key_of(index));
    add("enter {} {} {} {} | {} | {}", line_of(call.called_from),
        output_.count_at(call.printed_at_entry), call.function,
        earlier == finished_.end() ? none : earlier->second, values_.text_of(call.entry),
        call.caller.variables.empty() ? "" : values_.text_of_own(call.caller));
    return calls_++;
  }

  void write_exit(std::string_view key, const LoggedCall& call, int value) {
    const program::Function& function = table_.functions[call.function].text;
    const bool has_returned =
        call.left_from != none &&
        (call.has_failed || table_.statements[call.left_from].text.text.starts_with("return"));
    add("{} {} {} {} | {}", key, has_returned ? line_of(call.left_from) : function.last_line,
        output_.count_at(std::max(call.printed_at_entry, call.printed_at_exit)), value,
        values_.text_of(call.has_left ? call.exit : call.entry));
  }

  int result_of(const LoggedCall& call) {
    return call.result == none ? values_.atom("None") : values_.number_of(call.result);
  }

  void leave(int index, int ordinal) {
    const LoggedCall& call = log_.calls[index];
    if (!call.has_left || call.has_failed) return unfinished_.push_back(index);
    end_unfinished();
    if (std::vector<int> key = results_.key_of(index); !key.empty())
      finished_.try_emplace(std::move(key), ordinal);
    if (results_.has_found(index) && !has_stored_.contains(index))
      write_exit(
          "result", call,
          table_.functions[call.function].answers_in_ints ? values_.atom("True") : result_of(call));
    write_exit("leave", call, result_of(call));
  }

  void end_unfinished() {
    for (const int index : std::exchange(unfinished_, {}))
      write_exit("leave", log_.calls[index], result_of(log_.calls[index]));
  }

  void halt(int line) {
    std::string scope;
    if (!unfinished_.empty()) {
      const LoggedCall& call = log_.calls[unfinished_.front()];
      scope = values_.text_of(call.latest.variables.empty() ? call.entry : call.latest);
    }
    add("halt {} {} | {}", line, output_.count(), scope);
  }

  const Log& log_;
  const HookTable& table_;
  const OutputLines& output_;
  ValueTable& values_;
  Results results_;
  std::string text_;
  std::string latest_scope_;
  int calls_ = 0;
  std::set<int> has_stored_;
  std::map<std::vector<int>, int> finished_;  ///< The first call with each key.
  /// Their ends are written only if more follows. Otherwise the run ends inside them.
  std::vector<int> unfinished_;
};

std::string lines_of_table(const HookTable& table) {
  std::string text;
  for (const HookedFunction& hooked : table.functions) {
    const program::Function& it = hooked.text;
    text += escaped(fmt::format("function {} {} {} | {} | {}", it.first_line, it.last_line, it.name,
                                joined(it.parameters, " "), joined(it.locals, " "))) +
            '\n';
  }
  for (const HookedStatement& hooked : table.statements) {
    const program::Statement& it = hooked.text;
    text += fmt::format("statement {} {} {} {}\nmeans {}\n", it.line, it.function, it.parent,
                        escaped(it.written), escaped(it.text));
  }
  for (const Term& term : table.terms) text += fmt::format("term {}\n", escaped(term.text));
  return text;
}

}  // namespace

std::string recording_text(const RecordingOrder& order, const HookTable& table,
                           const Remains& remains, const RunEnd& end) {
  const Log& log = remains.log;
  std::string text = program::opening_lines(
      order.title, {table.watched.front().text, order.language, order.call, order.input});
  for (const SourceText& file : std::span(table.watched).subspan(1))
    text += program::keyed("file", file.name) + program::source_lines(file.text);
  if (log.answer != none) text += program::keyed("gives", full_text(log, log.answer));

  const OutputLines output(remains);
  ValueTable values(log);
  const std::string events = end.outcome == program::Outcome::invalid
                                 ? ""
                                 : EventWriter(log, table, output, values).write(end);
  const int answer = values.number_of_whole(log.answer);
  text += output.text() + lines_of_table(table) + values.lines() + events;
  return text += fmt::format("end {} {} {} {}\n",
                             program::outcome_names.at(static_cast<std::size_t>(end.outcome)),
                             end.line, answer, escaped(end.message));
}

}  // namespace backtrack::compiled
