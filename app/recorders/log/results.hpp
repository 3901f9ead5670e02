// Decides which events of a run are its solutions, and which calls repeat earlier ones.
#pragma once

#include "app/recorders/log/value_table.hpp"

namespace backtrack::compiled {

class Results {
 public:
  Results(const Log& log, const HookTable& table, const ValueTable& values);

  /// Whether the statement adds results to a collection, and not steps or marks.
  bool stores_results(int statement) const { return result_stores_.contains(statement); }
  /// What the store added, or `none`.
  int value_of(const LoggedEvent& store) const;
  /// Whether the call is the first to succeed, or a leaf that prints.
  bool has_found(int call) const { return nodes_[call].has_found; }
  /// What a repeat of the call would have too. It is empty if that cannot be told.
  std::vector<int> key_of(int index) const;

 private:
  struct Node {
    int first_child = none;
    bool relays = false;        ///< A child has had the success that it passes on.
    bool is_talkative = false;  ///< It printed before its first child.
    bool has_found = false;
  };

  void find_successes();
  bool says_yes(const LoggedCall& call) const;
  std::set<int> stores_before_a_call(const LoggedCall& call) const;
  void find_result_stores();
  void find_memos();
  int value_named(LoggedScope scope, std::string_view name) const;

  const Log& log_;
  const HookTable& table_;
  const ValueTable& values_;
  std::vector<Node> nodes_;  ///< For each call.
  std::set<int> result_stores_;
  std::set<std::string_view> memos_;     ///< Calls leave these changed, and never choose in them.
  std::set<std::string_view> changing_;  ///< These differ between a call and its parent.
};

}  // namespace backtrack::compiled
