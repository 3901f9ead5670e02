// Removes what people save around the rows of a table: titles, footnotes, totals and empty margins.
// Whatever it leaves out, it names in a note.
#pragma once

#include <optional>
#include <vector>

#include "core/input/spaced_cells.hpp"
#include "core/input/table_layout.hpp"
#include "core/input/totals.hpp"
#include "core/reading/stated_number.hpp"

namespace backtrack {

/// When to take a last row that is the sum of the others for a total, though no word such as
/// "Total" says so.
enum class UnnamedTotal : std::uint8_t {
  never,    ///< The numbers are not amounts, so nobody would add them.
  surplus,  ///< If the table is square without it.
  likely,   ///< Unless the sum may well be a coincidence.
};

/// What a problem needs to say about its tables.
struct TableRules {
  const StatedNumber* parameter = nullptr;  ///< Such as the capacity.
  const StatedNumber* count = nullptr;
  UnnamedTotal totals = UnnamedTotal::never;
};

/// Passes on the header with its units, the rows of data, and settings such as "capacity: 10".
/// Literals pass unchanged.
class CleanTable {
 public:
  CleanTable(ParseContext& context, const TableRules& rules);

  /// The line of the words above columns of numbers, or 0.
  int header_line() const { return layout_->header.line; }
  /// The first rows.
  const std::vector<Row>& head() const { return head_; }
  void each_row(const RowSink& take, Also also = Also::nothing) const;

 private:
  /// A setting in cells beside the table, such as the last two of "Item,Weight,Value,,Capacity,10".
  struct SideSetting {
    Row setting;
    int name_line;
    std::size_t column;
    std::size_t width;         ///< 2 if its number is to the right of its name.
    bool is_past_gap = false;  ///< An empty column separates it from the table.
  };
  /// What one pass over the rows remembers.
  struct Pass {
    ParseContext& context;
    const RowSink& take;
    ColumnSums sums = {};
    int latest_line = 0;  ///< The line of the latest row of data.
  };

  bool is_setting(const Row& row) const;
  bool names_setting(const Row& row) const;
  bool is_plain(const Row& row, const Pass& pass) const;
  std::optional<SideSetting> side_setting_at(std::span<const Row> rows, std::size_t row,
                                             std::size_t column) const;
  void find_side_setting(std::span<const Row> rows);
  bool remove_side_setting(Row& row) const;
  void tidy(Row& row) const;
  bool is_total(const Row& row, Pass& pass) const;
  void clean(const Row& written, Pass& pass) const;
  void clean_row(Row& row, Pass& pass) const;

  ParseContext& context_;
  TableRules rules_;
  std::optional<SideSetting> side_setting_;
  std::size_t margin_ = 0;  ///< How many columns at the left are empty.
  std::optional<SpacedCells> spaced_cells_;
  std::optional<TableLayout> layout_;
  int last_line_ = 0;  ///< The last line of data, or 0 if the table is too long to tell yet.
  std::vector<Row> head_;
};

}  // namespace backtrack
