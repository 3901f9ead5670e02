// Turns the values and scopes of a log into those of a recording.
#pragma once

#include <unordered_map>

#include "app/recorders/log/log.hpp"

namespace backtrack::compiled {

class ValueTable {
 public:
  explicit ValueTable(const Log& log);

  /// The value's number in the recording, or `none`.
  int number_of(int logged) { return number_of(logged, Place::alone); }
  /// The same, with all the items of its arrays.
  int number_of_whole(int logged) { return number_of(logged, Place::whole); }
  int atom(const std::string& text);
  /// As the recording writes it: the number of its shape, and then that of each value.
  std::string text_of(LoggedScope scope);
  /// The same, of only the call's own simple variables.
  std::string text_of_own(LoggedScope scope);
  /// Whether the value tells all that there is to it, so that equal numbers mean equal values.
  bool is_exact(int logged) const;

  /// The lines that define all the numbers that have been given out.
  std::string lines() const { return value_lines_ + shape_lines_; }

 private:
  /// An array is cut to as much as the run has used of any array of its length in such a place.
  enum class Place : std::uint8_t { alone, in_grid, whole };

  struct Binding {
    std::string name;
    int number;
  };

  void measure_arrays();
  bool is_blank(int logged) const;
  bool is_grid(const LoggedValue& array) const;
  bool is_simple(const LoggedValue& object) const;
  int number_of(int logged, Place place);
  int convert(const LoggedValue& value, Place place);
  int collection(std::string_view kind, int length, std::span<const int> parts, Place place);
  int array(const LoggedValue& value, Place place);
  int sorted(const LoggedValue& value);
  int object(const LoggedValue& value);
  int define(const std::string& line);
  void add_fields(const std::string& name, const LoggedValue& object, std::vector<Binding>& all);
  std::string text_of(std::span<const Binding> bindings);

  const Log& log_;
  std::map<std::pair<Place, int>, int> used_;  ///< By place and length.
  std::vector<std::array<int, 3>> numbers_;    ///< For each logged value, by place.
  std::unordered_map<std::string, int> values_;
  std::unordered_map<std::string, int> shapes_;
  std::string value_lines_;
  std::string shape_lines_;
};

/// All of a value, as a judge would print it.
std::string full_text(const Log& log, int logged);

}  // namespace backtrack::compiled
