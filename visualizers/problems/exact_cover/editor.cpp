// Edits a small matrix by toggling its cells.
#include <fmt/format.h>

#include "visualizers/problems/exact_cover/view.hpp"

namespace backtrack::exact_cover {
namespace {

class MatrixDraft final : public Cloneable<MatrixDraft> {
 public:
  static constexpr int most = 26;

  explicit MatrixDraft(const Matrix& matrix)
      : names_(matrix.items), secondary_(~first_bits(matrix.primary)) {
    for (int option = 0; option < matrix.option_count(); ++option) {
      Bits& row = rows_.emplace_back();
      for (const int item : matrix.option(option)) row |= bit(item);
    }
  }

  std::string text() const override {
    const auto names_in = [this](Bits items) {
      std::string text;
      for (const int item : Members(items & first_bits(columns())))
        text += (text.empty() ? "" : " ") + names_[item];
      return text;
    };
    std::string text = fmt::format("{} | {}\n", names_in(~secondary_), names_in(secondary_));
    for (const Bits row : rows_) text += (row == 0 ? "-" : names_in(row)) + "\n";
    return text;
  }
  std::string_view hint() const override {
    return "Click a cell to toggle it, and an item's name to make it secondary (in brackets) or "
           "primary.";
  }

  void draw(Scene& scene, Rect area) const override {
    const Theme& theme = scene.theme();
    draw_buttons(scene, area, {"Add option", "Remove option", "Add item", "Remove item"});
    const int rows = static_cast<int>(rows_.size()) + 1;
    area = area.fitted(real(columns()) / real(rows));
    for (int target = 0; target < rows * columns(); ++target) {
      const int row = target / columns();
      const int item = target % columns();
      const Rect cell = area.cell(row, item, rows, columns()).inset(2);
      if (row == 0) {
        scene.label(cell.inset(-2), has(secondary_, item) ? "(" + names_[item] + ")" : names_[item],
                    {std::min({std::max(cell.h * 0.5F, least_text), cell.h + 2, 24.F}), theme.ink,
                     Font::bold, Align::centre});
      } else {
        scene.box(cell, 5)
            .fill(has(rows_[row - 1], item) ? theme.ink : theme.well)
            .tag("cell", target);
      }
      add_target(
          scene, cell, target,
          row == 0 ? "Item " + names_[item] : fmt::format("Option {}, item {}", row, names_[item]));
    }
  }

  void click(Pointer pointer) override {
    const auto target = static_cast<int>(pointer.target);
    if (target >= 0)
      (target < columns() ? secondary_ : rows_[target / columns() - 1]) ^= bit(target % columns());
    if (target == -1 && rows_.size() < most) rows_.push_back(0);
    if (target == -2 && rows_.size() > 1) rows_.pop_back();
    if (target == -3 && columns() < most) add_item();
    if (target == -4 && columns() > 1) {
      names_.pop_back();
      for (Bits& row : rows_) row &= first_bits(columns());
    }
  }

 private:
  int columns() const { return static_cast<int>(names_.size()); }
  void add_item() {
    std::string name = "A";
    while (std::ranges::count(names_, name) > 0) ++name[0];
    secondary_ &= ~bit(columns());
    names_.push_back(name);
  }

  std::vector<std::string> names_;
  Bits secondary_;
  std::vector<Bits> rows_;
};

}  // namespace

std::unique_ptr<Draft> make_draft(const Instance& instance) {
  const Matrix& matrix = *shared_data<Matrix>(instance);
  const bool is_small = std::max(matrix.item_count(), matrix.option_count()) <= MatrixDraft::most;
  return is_small ? std::make_unique<MatrixDraft>(matrix) : nullptr;
}

}  // namespace backtrack::exact_cover
