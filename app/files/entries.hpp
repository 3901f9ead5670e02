#pragma once

#include <deque>

#include "core/catalog/problem.hpp"

namespace backtrack {

/// The entries of one input. An instance is far larger than its text, so all but the first few
/// thousand are kept as text, and read again when they are asked for.
class Entries {
 public:
  explicit Entries(const Problem& problem) : problem_(&problem) {}

  void add(Entry entry);
  [[nodiscard]] std::size_t size() const { return whole_.size() + packed_.size(); }
  [[nodiscard]] std::size_t valid() const { return valid_; }
  [[nodiscard]] const Entry& front() const { return whole_.front(); }
  [[nodiscard]] Entry operator[](std::size_t index) const;

 private:
  /// What an entry most often has in common with the one before it: all but these.
  struct Packed {
    std::uint32_t end;  ///< Of its name and its text in `bytes_`.
    std::uint32_t kind;
    int line;
  };
  struct Kind {
    Entry entry;
    NamedValues parameters;
  };

  const Problem* problem_;
  std::vector<Entry> whole_;
  std::deque<Packed> packed_;
  std::deque<Kind> kinds_;
  std::deque<char> bytes_;
  std::size_t valid_ = 0;
  /// Callers ask for one entry several times running. Only the thread that owns the input does.
  mutable std::optional<std::pair<std::size_t, Entry>> latest_;
};

}  // namespace backtrack
