// The draft for an instance that is a table, such as a list of numbers.
#include <fmt/format.h>

#include <utility>

#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "visualizers/board/draft.hpp"
#include "visualizers/board/parts.hpp"

namespace backtrack {
namespace {

class TableDraft final : public Cloneable<TableDraft> {
 public:
  using Row = std::vector<std::string>;
  TableDraft(Row headings, std::vector<Row> rows)
      : headings_(std::move(headings)), rows_(std::move(rows)) {}

  std::string text() const override {
    std::string text;
    const auto add = [&](const Row& row) {
      for (const std::string& cell : row) {
        const bool plain = cell.find_first_of(",;\"#%/|") == std::string::npos;
        text += (plain ? cell : quoted_cell(cell)) + (&cell == &row.back() ? "\n" : ",");
      }
    };
    if (columns() > 1) add(headings_);
    for (const Row& row : rows_) add(row);
    return text;
  }
  std::string_view hint() const override {
    return "Click a cell, or move with the arrows, and type. Down from the last row adds one.";
  }

  void draw(Scene& scene, Rect area) const override {
    const Theme& theme = scene.theme();
    if (columns() > 1) {
      draw_buttons(scene, area,
                   {"Add a row", "Remove this row",
                    fmt::format("Swap {} and {}", headings_[1], headings_[2])});
    } else {
      draw_buttons(scene, area, {"Add a row", "Remove this row"});
    }
    area = Rect::around(area.centre(), std::min(area.w, 50 + 170 * real(columns())), area.h);
    constexpr float height = 34;
    Rect top = area.take_top(height);
    top.take_left(50);
    for (int column = 0; column < columns(); ++column) {
      scene.label(top.cell(0, column, 1, columns()), headings_[column],
                  {15, theme.muted, Font::bold, Align::centre});
    }
    const VisibleRange visible =
        VisibleRange::around(row_, count(), std::max(1, static_cast<int>(area.h / height)));
    for (int row = visible.first; visible.holds(row); ++row) {
      Rect line = area.take_top(height);
      scene.label(line.take_left(50), std::to_string(row),
                  {14, theme.muted, Font::regular, Align::centre});
      for (int column = 0; column < columns(); ++column) {
        const Rect cell = line.cell(0, column, 1, columns()).inset(2);
        const bool current = row == row_ && column == column_;
        scene.box(cell, 5).toned(current ? theme.guess : Tone{theme.rule, theme.card},
                                 current ? 2 : 1);
        scene.label(cell.inset(8, 0), rows_[row][column],
                    {18, theme.ink, Font::medium, Align::centre});
        add_target(scene, cell, row * columns() + column,
                   fmt::format("{} {}", headings_[column], row));
      }
    }
  }

  void click(Pointer pointer) override {
    const auto target = static_cast<int>(pointer.target);
    if (target >= 0) {
      row_ = target / columns();
      column_ = target % columns();
    } else if (target == -1) {
      row_ = count() - 1;
      arrow(0, 1);
    } else if (target == -2 && count() > 1) {
      rows_.erase(rows_.begin() + row_);
      arrow(0, row_ == count() ? -1 : 0);
    } else if (target == -3) {
      for (Row& row : rows_) std::swap(row[1], row[2]);
    }
    typing_ = false;
  }
  bool takes_typing() const override { return true; }
  void type(char32_t character) override {
    type_into(rows_[row_][column_], character, std::exchange(typing_, true));
  }

  void erase() override { rows_[row_][column_].clear(); }
  void arrow(int across, int down) override {
    if (row_ + down == count()) rows_.push_back(columns() > 1 ? Row{"", "1", "1"} : Row{"1"});
    row_ = std::max(0, row_ + down);
    column_ = std::clamp(column_ + across, 0, columns() - 1);
    typing_ = false;
  }

 private:
  int columns() const { return static_cast<int>(headings_.size()); }
  int count() const { return static_cast<int>(rows_.size()); }

  Row headings_;
  std::vector<Row> rows_;
  int row_ = 0;
  int column_ = 0;
  bool typing_ = false;  ///< The first key in a cell replaces it; later ones add to it.
};

}  // namespace

std::unique_ptr<Draft> table_draft(std::vector<std::string> headings,
                                   std::vector<std::vector<std::string>> rows) {
  return std::make_unique<TableDraft>(std::move(headings), std::move(rows));
}

std::unique_ptr<Draft> number_list_draft(std::span<const std::int64_t> numbers) {
  std::vector<TableDraft::Row> rows;
  for (const std::int64_t number : numbers) rows.push_back({std::to_string(number)});
  return table_draft({"number"}, std::move(rows));
}

}  // namespace backtrack
