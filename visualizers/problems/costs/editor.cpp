// Edits the matrix of an assignment, or of a tour whose cities have no coordinates.
#include <fmt/format.h>

#include <utility>

#include "core/text/lines.hpp"
#include "core/text/wording.hpp"
#include "visualizers/problems/costs/view.hpp"

namespace backtrack::costs {
namespace {

class CostDraft final : public Cloneable<CostDraft> {
 public:
  static constexpr int most = 12;

  explicit CostDraft(const Matrix& matrix)
      : table_(matrix),
        cells_(cells_of(matrix)),
        is_symmetric_(matrix.is_graph && !matrix.asymmetry()),
        cursor_{0, matrix.is_graph ? 1 : 0} {
    std::ranges::replace(cells_, "inf", "-");
  }

  std::string text() const override {
    std::vector<std::string> cells = cells_;
    for (std::string& cell : cells) cell = cell.empty() || cell == "-" ? "inf" : cell;
    return table_text(cells, table_.rows, table_.columns);
  }

  std::string_view hint() const override {
    return "Click an entry, or move with the arrows, and type. A dash stands for none.";
  }

  void draw(Scene& scene, Rect area) const override {
    const Theme& theme = scene.theme();
    if (table_.is_graph) {
      draw_buttons(scene, area,
                   {"Add a city", "Remove the last",
                    is_symmetric_ ? "Typing: both ways" : "Typing: one way"});
    } else {
      draw_buttons(scene, area, {"Add a row and column", "Remove the last"});
    }
    const Rect grid = place_cost_grid(scene, area, Matrix(table_));
    for (int index = 0; index < size() * size(); ++index) {
      const Edge edge{index / size(), index % size()};
      if (table_.is_graph && edge.from == edge.to) continue;
      const Rect cell = grid.cell(edge.from, edge.to, size(), size()).inset(1.5F);
      scene.box(cell, 5).toned(edge == cursor_ ? theme.guess : Tone{theme.rule, theme.card},
                               edge == cursor_ ? 2 : 1);
      scene.inscribe(
          cell, cells_[index],
          {std::clamp(cell.h * 0.4F, least_text, 20.F), theme.ink, Font::medium, Align::centre});
      add_target(scene, cell, index,
                 fmt::format("Row {}, column {}: {}", edge.from + 1, edge.to + 1, cells_[index]));
    }
  }

  void click(Pointer pointer) override {
    const auto target = static_cast<int>(pointer.target);
    if (target >= 0) cursor_ = {target / size(), target % size()};
    if (target == -1 && size() < most) resize(size() + 1);
    if (target == -2 && size() > 2) resize(size() - 1);
    if (target == -3) is_symmetric_ = !is_symmetric_;
    arrow(0, 0);
  }

  bool takes_typing() const override { return true; }
  void type(char32_t character) override {
    const bool belongs =
        character == '\b' || (character < 128 && (is_digit(static_cast<char>(character)) ||
                                                  character == '.' || character == '-'));
    if (!belongs || (table_.is_graph && cursor_.from == cursor_.to)) return;
    std::string& cell = cells_[cursor_.from * size() + cursor_.to];
    type_into(cell, character, std::exchange(typing_, true));
    if (is_symmetric_) cells_[cursor_.to * size() + cursor_.from] = cell;
  }
  void erase() override {
    typing_ = false;
    type('-');
    typing_ = false;
  }

  void arrow(int across, int down) override {
    const auto moved = [&](int by) {
      return Edge{std::clamp(cursor_.from + by * down, 0, size() - 1),
                  std::clamp(cursor_.to + by * across, 0, size() - 1)};
    };
    const auto is_loop = [&](Edge edge) { return table_.is_graph && edge.from == edge.to; };
    cursor_ = !is_loop(moved(1)) ? moved(1) : !is_loop(moved(2)) ? moved(2) : moved(0);
    typing_ = false;
  }

 private:
  int size() const { return table_.size; }

  void resize(int wanted) {
    std::vector<std::string> cells;
    for (int index = 0; index < wanted * wanted; ++index) {
      const int row = index / wanted;
      const int column = index % wanted;
      cells.push_back(std::max(row, column) < size()     ? cells_[row * size() + column]
                      : table_.is_graph && row == column ? "-"
                                                         : "1");
    }
    cells_ = std::move(cells);
    for (std::vector<std::string>* names : {&table_.rows, &table_.columns}) {
      if (!names->empty()) names->resize(static_cast<std::size_t>(wanted), unused_name(*names));
    }
    table_.size = wanted;
    table_.cells.assign(cells_.size(), 0);
  }

  Table table_;  ///< Only its size and its names are used.
  std::vector<std::string> cells_;

  bool is_symmetric_;
  Edge cursor_;
  bool typing_ = false;
};

}  // namespace

std::unique_ptr<Draft> matrix_draft(const Matrix& matrix) {
  return matrix.size <= CostDraft::most ? std::make_unique<CostDraft>(matrix) : nullptr;
}

}  // namespace backtrack::costs
