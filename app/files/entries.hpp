// The instances of one input, stored so that a file of millions of them fits in memory.
#pragma once

#include <deque>

#include "core/catalog/problem.hpp"
#include "core/reading/entry.hpp"

namespace backtrack {

/// An instance is far larger than its text. So only the first 10,000 entries are kept whole. The
/// rest are kept as text, and parsed again when they are asked for.
class Entries {
 public:
  explicit Entries(const Problem& problem) : problem_(&problem) {}

  void add(Entry entry);
  std::size_t size() const { return whole_.size() + packed_.size(); }
  std::size_t valid() const { return valid_; }
  const Entry& front() const { return whole_.front(); }
  Entry operator[](std::size_t index) const;

 private:
  /// An entry that is kept as text.
  struct Packed {
    std::uint32_t end;  ///< Where its name and its text end in `bytes_`.
    std::uint32_t kind;
    int line;
  };
  /// All but the instance, name and line of an entry. Consecutive entries mostly share this.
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
  /// The entry that was parsed last, since callers ask for one several times in a row. Only the
  /// thread that owns the input may do so.
  mutable std::optional<std::pair<std::size_t, Entry>> latest_;
};

}  // namespace backtrack
