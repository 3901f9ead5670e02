// A table as people save it has more than its rows. This takes the rest away, once for every
// problem, and names in a note whatever it leaves out.
#pragma once

#include <optional>
#include <vector>

#include "core/input/outline.hpp"
#include "core/input/spacing.hpp"
#include "core/input/totals.hpp"
#include "core/reading/parse_context.hpp"

namespace backtrack {

/// When a last row that adds up the others is their total, though no word says so.
enum class UnnamedTotal : std::uint8_t {
  never,    ///< The numbers are no amounts.
  surplus,  ///< If the table is square without it.
  likely,   ///< Unless that may well be chance.
};

/// What a problem says of its tables.
struct TableRules {
  const Stated* parameter = nullptr;  ///< It may also stand in a cell beside the table.
  const Stated* count = nullptr;
  UnnamedTotal totals = UnnamedTotal::never;
};

/// Hands over the header with its units, the rows and the settings, but no titles, footnotes,
/// totals or empty margins. Literals pass as they are.
class CleanTable {
 public:
  CleanTable(ParseContext& context, const TableRules& rules);

  /// The line of the words above columns of numbers, or 0.
  [[nodiscard]] int header_line() const { return outline_->header.line; }
  /// The first rows.
  [[nodiscard]] const std::vector<Row>& head() const { return head_; }
  void each_row(const RowSink& take, Also also = Also::nothing) const;

 private:
  /// Where a setting stands beside the table.
  struct Aside {
    Row setting;
    int name_line;
    std::size_t column;
    std::size_t width;         ///< 2 if its number is to the right of its name.
    bool is_past_gap = false;  ///< An empty column parts it from the table.
  };
  /// What one pass over the rows remembers.
  struct Pass {
    ParseContext& context;
    const RowSink& take;
    ColumnSums sums = {};
    int latest_line = 0;  ///< Of a row of data.
  };

  [[nodiscard]] bool is_setting(const Row& row) const;
  [[nodiscard]] bool names_setting(const Row& row) const;
  [[nodiscard]] bool is_plain(const Row& row, const Pass& pass) const;
  [[nodiscard]] std::optional<Aside> aside_at(std::span<const Row> rows, std::size_t row,
                                              std::size_t column) const;
  void find_aside(std::span<const Row> rows);
  bool remove_aside(Row& row) const;
  void tidy(Row& row) const;
  [[nodiscard]] bool is_total(const Row& row, Pass& pass) const;
  void clean(const Row& written, Pass& pass) const;
  void clean_row(Row& row, Pass& pass) const;

  ParseContext& context_;
  TableRules rules_;
  std::optional<Aside> aside_;
  std::size_t margin_ = 0;  ///< The empty columns to the left.
  std::optional<Spacing> spacing_;
  std::optional<TableOutline> outline_;
  int last_line_ = 0;  ///< Of the last row with numbers, if the first rows are all there are.
  std::vector<Row> head_;
};

}  // namespace backtrack
