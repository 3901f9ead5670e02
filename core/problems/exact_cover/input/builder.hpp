// Collects the items and options of an exact cover problem while it is being read, and declares the
// reader of each format.
#pragma once

#include <unordered_map>

#include "core/problems/exact_cover/exact_cover.hpp"
#include "core/reading/parse_context.hpp"

namespace backtrack::exact_cover {

class Builder {
 public:
  int add_item(std::string_view name, int line);
  void end_primary_items() { matrix_.primary = matrix_.item_count(); }
  std::optional<int> find_item(std::string_view name) const;
  int item_count() const { return matrix_.item_count(); }

  void add_option(std::span<const int> items, int line, const std::string& name = {});
  /// Whether the sets are more likely a few lines picked from code or prose.
  bool is_far_fetched(std::size_t skipped) const;
  /// Whether there are more ones than items, so that some options share one.
  bool has_overlap() const { return matrix_.start_of(matrix_.option_count()) > item_count(); }
  Matrix finish(ParseContext& context);

 private:
  Matrix matrix_;
  std::unordered_map<std::string, int> index_;  // Only looked up, so its order cannot matter.
  std::vector<int> seen_in_;                    ///< For each item, the latest option that has it.
  std::vector<std::string> dropped_;
};

/// Whether the text is surely Knuth's DLX1: it has a bar among its items, or its first options name
/// nothing else.
bool is_dlx(ParseContext& context);
void read_dlx(ParseContext& context, Builder& builder, Entry& entry);
// These return false, having read nothing, for any other text.
bool read_matrix(ParseContext& context, Builder& builder, Entry& entry);
bool read_sets(ParseContext& context, Builder& builder, Entry& entry);

/// Whether the row is like `A = {1, 2}` or "A: 1 2". Call `with_label` first.
inline bool is_set(const Row& row) {
  return row.kind == RowKind::list || (row.kind == RowKind::line && !row.label.empty());
}

}  // namespace backtrack::exact_cover
