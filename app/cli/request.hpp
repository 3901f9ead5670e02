// What the command line asked for, and the commands that carry it out.
#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>
#include <vector>

#include "app/runs/setup.hpp"
#include "core/analysis/run_summary.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

enum class Exit : std::uint8_t { done = 0, fault = 1, bad_input = 2, stopped = 3 };

inline constexpr std::string_view lesson_prefix = "lesson:";

struct Request {
  std::string problem;
  std::string input;
  std::vector<std::string> data;  ///< The `.dzn` files of a model.
  std::string trace;
  /// The flags that were given, by name without dashes. A switch has an empty value.
  NamedValues flags;
  /// For a flag that was given more than once, `flags` has only the last of these.
  std::map<std::string, std::vector<std::string>> every_value;

  bool has(std::string_view flag) const { return flags.contains(flag); }
  std::string text(std::string_view flag) const;
  /// Throws `InputError` unless the flag is absent or a whole number of at least `least`.
  std::optional<std::int64_t> number(std::string_view flag, std::int64_t least = 0) const;
  /// The problem's options, and the seed. Throws `InputError` for a flag of another problem.
  Settings settings() const;
  NamedValues parameters() const;
  /// Throws `InputError` if the file that this flag names is one that the request reads.
  void protect_input_from(std::string_view flag) const;
  /// The index of the flag's value among `names`, or the first if it is absent. Throws `InputError`
  /// for any other value.
  template <class Enum>
  Enum choice(std::string_view flag, std::span<const std::string_view> names) const {
    const auto found = has(flag) ? std::ranges::find(names, text(flag)) : names.begin();
    if (found == names.end())
      refuse("--{} takes {}, not {}", flag, joined(names, "|"), in_quotes(text(flag)));
    return static_cast<Enum>(found - names.begin());
  }
};

/// The instances that a request names, with its options.
class Selection {
 public:
  /// Reads the input, and checks the options even if no instance is valid.
  explicit Selection(const Request& request);

  const Input& input() const { return *input_; }
  /// The entry that `--instance` names, or else all of them.
  const std::vector<std::size_t>& selected() const { return selected_; }
  Settings settings(std::size_t entry) const;
  /// Throws `InputError` if the entry is invalid.
  Setup setup(std::size_t entry) const;
  /// The first selected entry, for commands that work on one run. It calls `report_reading`.
  Setup single() const;
  /// These add the flags that would read the entry another way.
  std::string fault(std::size_t entry) const;
  std::string understood(std::size_t entry) const;
  /// What the reader assumed, and then the `ineffective_options`.
  std::vector<std::string> notes(std::size_t entry) const;
  /// A note for each given option that has no effect.
  std::vector<std::string> ineffective_options(std::size_t entry) const;
  /// Says on standard error how the entry was read, if there are notes or that is a terminal. It is
  /// for commands whose output has no place for this.
  void report_reading(std::size_t entry) const;

 private:
  std::shared_ptr<const Input> input_;
  NamedValues options_;
  std::uint64_t seed_;
  const Mistake* mistake_;
  std::vector<std::size_t> selected_;
};

/// An invalid entry gives an invalid result, and its fault goes to standard error. The result's
/// message ends in `notes`.
RunSummary solve_entry(const Selection& selection, std::size_t entry, const Settings& settings,
                       Step max_steps, std::vector<std::string> notes);

/// The exit status after one more result; bad input outranks a stop.
Exit worse_of(Exit so_far, Status status);

/// Does what the arguments (without the program's name) ask, by one of the commands below.
Exit parse_and_run(std::vector<std::string> arguments);

Exit check_command(const Request& request);
Exit code_command(const Request& request);
Exit compare_command(const Request& request);
Exit estimate_command(const Request& request);
Exit export_command(const Request& request);
Exit homework_command(const Request& request);
Exit list_command(const Request& request);
Exit record_command(const Request& request);
Exit solve_command(const Request& request);
Exit trace_command(const Request& request);
Exit window_command(const Request& request);

}  // namespace backtrack
