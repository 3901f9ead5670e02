// The values that each variable has left, and the trail: a stack of the values removed, from which
// backtracking puts them back.
#pragma once

#include <span>
#include <vector>

#include "core/problems/csp/network.hpp"

namespace backtrack::csp {

/// An entry of the trail.
struct Removal {
  Move move;
  int arc = 0;      ///< The arc whose revision removed the value: its reason.
  Step checks = 0;  ///< How many checks its propagation had made by then.
  bool operator==(const Removal&) const = default;
};

/// Each domain is a set of bits, in as many 64-bit words as it needs.
class Domains {
 public:
  /// The network must outlive the domains.
  explicit Domains(const Network& network)
      : network_(&network),
        bits_(network.domains),
        sizes_(network.variables.size()),
        removed_at_(static_cast<std::size_t>(network.slots)) {
    for (int var = 0; var < network.size(); ++var) for_each_value(var, [&](int) { ++sizes_[var]; });
  }

  void remove(Removal removal) {
    word_of(removal.move) &= ~bit(removal.move.value % 64);
    --sizes_[removal.move.var];
    removed_at_[network_->slot_of(removal.move)] = trail_size();
    trail_.push_back(removal);
  }

  /// Puts back the latest removals, until `size` are left on the trail.
  void restore(int size) {
    for (; trail_size() > size; trail_.pop_back()) {
      const Move removed = trail_.back().move;
      word_of(removed) |= bit(removed.value % 64);
      ++sizes_[removed.var];
    }
  }

  bool contains(Move move) const { return network_->has_in(bits_, move); }
  int size(int var) const { return sizes_[var]; }
  const std::vector<int>& sizes() const { return sizes_; }
  /// The values from 64 × `index` to 64 × `index` + 63.
  Bits word(const Var& var, int index) const { return bits_[var.first_word + index]; }

  void for_each_value(int var, auto visit) const {
    const Var& it = network_->variables[var];
    for (int index = 0; index < it.words(); ++index) {
      for (const int member : Members(word(it, index))) visit(64 * index + member);
    }
  }

  /// The next value in the domain, which must have one. After -1 comes the first.
  int value_after(int var, int value) const {
    const Bits* words = &bits_[network_->variables[var].first_word];
    int index = (value + 1) / 64;
    Bits later = words[index] & ~first_bits((value + 1) % 64);
    while (later == 0) later = words[++index];
    return 64 * index + lowest(later);
  }

  /// The last value in the domain, which must have one.
  int last_value(int var) const {
    const Var& it = network_->variables[var];
    int index = it.words() - 1;
    while (word(it, index) == 0) --index;
    return 64 * index + 63 - std::countl_zero(word(it, index));
  }

  std::span<const Removal> trail() const { return trail_; }
  int trail_size() const { return static_cast<int>(trail_.size()); }
  /// The position on the trail of a value that has been removed.
  int removal_of(Move gone) const { return removed_at_[network_->slot_of(gone)]; }

  bool operator==(const Domains& other) const {
    return bits_ == other.bits_ && sizes_ == other.sizes_ && trail_ == other.trail_;
  }

 private:
  Bits& word_of(Move move) {
    return bits_[network_->variables[move.var].first_word + move.value / 64];
  }

  const Network* network_;
  std::vector<Bits> bits_;
  std::vector<int> sizes_;
  std::vector<Removal> trail_;
  std::vector<int> removed_at_;  ///< By slot. It is stale for a value that has been put back.
};

}  // namespace backtrack::csp
