// Draws a tiling: the board, the pieces that are left, and a small picture of each way to cover the
// current item. At a dead end, those pictures are of the placements that come nearest.
#include <map>

#include "core/problems/exact_cover/names.hpp"
#include "visualizers/problems/exact_cover/view.hpp"

namespace backtrack::exact_cover {
namespace {

/// Lays out a rectangle of the tiling's cells on the screen.
class CellGrid {
 public:
  /// `cells` is in rows and columns of the tiling. It is made as large as `area` allows.
  CellGrid(const Matrix& matrix, Rect cells, Rect area)
      : matrix_(matrix),
        tiling_(*matrix.tiling),
        cells_(cells),
        frame_(area.fitted(cells.w / cells.h)) {}

  Rect frame() const { return frame_; }
  float side() const { return frame_.w / cells_.w; }
  bool shows(int item) const {
    return !tiling_.is_piece(item) && frame_.contains(cell(item).centre());
  }
  Rect cell(int item) const {
    return {frame_.x + (real(tiling_.column_of(item)) - cells_.x) * side(),
            frame_.y + (real(tiling_.row_of(item)) - cells_.y) * side(), side(), side()};
  }

  void fill(Scene& scene, int option, Color color) const {
    for (const int item : matrix_.option(option)) {
      if (shows(item)) scene.box(cell(item)).fill(color);
    }
  }

  /// Draws each side of a cell beyond which the piece does not go on.
  void outline(Scene& scene, int option, Color color, float width, float dash = 0) const {
    const std::span<const int> items = matrix_.option(option);
    for (const int item : items) {
      if (!shows(item)) continue;
      const Rect area = cell(item);
      const std::array corners{area.at(0, 0), area.at(1, 0), area.at(1, 1), area.at(0, 1),
                               area.at(0, 0)};
      for (std::size_t i = 0; i < 4; ++i) {
        const Point beyond = corners[i] + corners[i + 1] - area.centre();
        const auto holds = [&](int other) { return shows(other) && cell(other).contains(beyond); };
        if (std::ranges::none_of(items, holds))
          scene.line(corners[i], corners[i + 1], color, width).dashed(dash);
      }
    }
  }

  /// Writes the piece's name in the cell by which the option is named.
  void name(Scene& scene, int option, Color color) const {
    const std::span<const int> items = matrix_.option(option);
    scene.inscribe(cell(tiling_.first_cell_in(items)).inset(1, 0),
                   matrix_.items[tiling_.piece_in(items)],
                   {side() * 0.6F, color, Font::bold, Align::centre});
  }

 private:
  const Matrix& matrix_;
  const Tiling& tiling_;
  Rect cells_;
  Rect frame_;
};

Rect all_cells(const Tiling& tiling) { return {0, 0, real(tiling.columns), real(tiling.rows)}; }

/// The rows and columns that the option spans.
Rect span_of(const Matrix& matrix, int option) {
  const Tiling& tiling = *matrix.tiling;
  std::optional<Rect> all;
  for (const int item : matrix.option(option)) {
    if (tiling.is_piece(item)) continue;
    const Rect cell{real(tiling.column_of(item)), real(tiling.row_of(item)), 1, 1};
    all = all.value_or(cell).united(cell);
  }
  return all.value_or(Rect{});
}

Color color_of(const Theme& theme, const Matrix& matrix, int option) {
  return theme.series(matrix.tiling->piece_in(matrix.option(option))).soft;
}

class TilingPainter {
 public:
  TilingPainter(Scene& scene, const BoardInput& input, const Branching& branching)
      : scene_(scene),
        theme_(scene.theme()),
        input_(input),
        branching_(branching),
        matrix_(branching.matrix),
        tiling_(*matrix_.tiling),
        tone_(branching.tone(theme_)) {}

  void paint(Rect area) {
    const float ratio = real(tiling_.columns) / real(tiling_.rows);
    const float least_ways = area.h > 200 ? std::max(78.F, area.h * 0.3F) : 0;
    const bool has_ways = least_ways > 0 && branching_.item != no_item;
    // The pieces stand beside a short board. A long one leaves height over for what is below it.
    const float beside = area.w > 170 * ratio ? std::max(115.F, area.w * 0.27F) : 0;
    const float below = beside > 0 || area.h < 130 ? 0 : std::clamp(area.h * 0.22F, 60.F, 110.F);
    Rect top =
        area.take_top(std::min(area.h - least_ways - below, (area.w - beside - 20) / ratio + 18));
    if (beside > 0) {
      paint_pieces_left(top.take_right(beside).inset(3, 0));
    } else {
      paint_pieces_left(
          area.take_top(has_ways ? below + (area.h - least_ways - below) * 0.3F : 150));
    }
    paint_board(top);
    if (has_ways) paint_ways(area);
  }

 private:
  void paint_board(Rect area) {
    area.take_top(18);
    area.take_left(20);
    const CellGrid grid(matrix_, all_cells(tiling_), area.inset(1));
    paint_coordinates(grid);
    const HeatMap heat(input_.heat);
    for (int item = 0; item < matrix_.item_count(); ++item) {
      if (tiling_.is_piece(item)) continue;
      scene_.box(grid.cell(item).inset(0.5F)).fill(theme_.well);
      heat.draw(scene_, item, grid.cell(item));
      if (input_.answerable)
        scene_.answer_spot(grid.cell(item), {item, -1}, item_in_words(matrix_, item));
    }
    const bool solved = input_.search.event().kind == EventKind::solution;
    for (const int option : branching_.standing)
      grid.fill(scene_, option, heat.on() ? Color{} : color_of(theme_, matrix_, option));
    for (const int option : branching_.taken_back()) {
      grid.fill(scene_, option, color_of(theme_, matrix_, option).faded(0.45F));
      grid.outline(scene_, option, theme_.ink, 2, 3);
      grid.name(scene_, option, theme_.muted);
    }
    for (const int option : branching_.standing) {
      grid.outline(scene_, option, theme_.muted, 1.5F);
      grid.name(scene_, option, theme_.ink);
    }
    scene_.box(grid.frame()).stroke(solved ? theme_.solution.strong : theme_.muted, solved ? 4 : 1);
    scene_.add_to_key({matrix_.items[tiling_.piece_in(matrix_.option(0))], "a piece", theme_.ink,
                       "Its name is in its first cell, by which its place is given."});
    if (!branching_.taken_back().empty()) scene_.add_to_key({"- -", "taken back", theme_.ink});
    if (branching_.outcome == Branching::Outcome::trying) {
      grid.outline(scene_, branching_.ways[branching_.current], tone_.strong, 3.5F);
      scene_.add_to_key({"□", "just placed", tone_.strong});
      if (shows_counts()) paint_counts(grid);
    }
    paint_item(grid);
  }

  void paint_coordinates(const CellGrid& grid) {
    const bool is_cell = branching_.item != no_item && !tiling_.is_piece(branching_.item);
    const Rect frame = grid.frame();
    const Rect bounds = frame.inset(-22);
    const auto write = [&](int row, int column, Color color, Font font) {
      const Rect cell = frame.cell(row, column, tiling_.rows, tiling_.columns);
      if (row < tiling_.rows)
        scene_.note({frame.x - 4, cell.centre().y}, std::to_string(row + 1),
                    {least_text, color, font, Align::right}, bounds);
      if (column < tiling_.columns)
        scene_.note({cell.centre().x, frame.y - 10}, std::to_string(column + 1),
                    {least_text, color, font, Align::centre}, bounds);
    };
    // Numbers that do not fit are left out, so the current cell's are written first.
    if (is_cell)
      write(tiling_.row_of(branching_.item), tiling_.column_of(branching_.item), tone_.strong,
            Font::bold);
    const int every = grid.side() >= 21 ? 1 : grid.side() >= 11 ? 2 : 5;
    for (int i = 0; i < std::max(tiling_.rows, tiling_.columns); i += every)
      write(i, i, theme_.muted, Font::regular);
  }

  /// Whether the step picked its item for having the fewest ways, which the counts then show.
  bool shows_counts() const { return branching_.has_fewest && branching_.ways.size() > 1; }

  /// Writes in each empty cell how many ways it had, if all those numbers fit.
  void paint_counts(const CellGrid& grid) {
    const TextStyle style{least_text, theme_.muted, Font::regular, Align::centre};
    if (grid.side() < scene_.width("888", style) + 1) return;
    const int named = tiling_.first_cell_in(matrix_.option(branching_.ways[branching_.current]));
    for (int item = 0; item < matrix_.primary; ++item) {
      if (branching_.covered[item] || tiling_.is_piece(item) || item == named) continue;
      const std::string count = std::to_string(branching_.ways_left[item]);
      scene_.inscribe(grid.cell(item), count, style);
      scene_.add_to_key({count, "ways it had", theme_.muted,
                         "The ways to cover that cell, or to place that piece."});
    }
  }

  /// Marks the cell that the step is about.
  void paint_item(const CellGrid& grid) {
    if (branching_.item == no_item || !grid.shows(branching_.item)) return;
    const Color color = branching_.ways.empty() ? theme_.prune.strong : theme_.ink;
    const Rect cell = grid.cell(branching_.item);
    scene_.circle(cell.centre(), cell.w * 0.43F)
        .stroke(color, std::clamp(cell.w * 0.12F, 1.5F, 4.F));
    scene_.add_to_key({"◯", "the cell to cover", color});
  }

  /// For each piece that is left, the option that shows it lying flattest.
  std::map<int, int> pieces_left() const {
    std::map<int, int> shape_of;
    for (int option = 0; option < matrix_.option_count(); ++option) {
      int& shape =
          shape_of.try_emplace(tiling_.piece_in(matrix_.option(option)), option).first->second;
      if (span_of(matrix_, option).h < span_of(matrix_, shape).h) shape = option;
    }
    for (const int option : branching_.has_failed() ? branching_.path : branching_.standing)
      shape_of.erase(tiling_.piece_in(matrix_.option(option)));
    return shape_of;
  }

  void paint_pieces_left(Rect area) {
    if (area.h < 50) return;
    const std::map<int, int> shape_of = pieces_left();
    area.take_top(3);
    scene_.inscribe(area.take_top(18), shape_of.empty() ? "No piece is left" : "Pieces left",
                    {least_text, theme_.muted});
    Point largest{1, 1};
    for (const auto& [piece, option] : shape_of) {
      const Rect cells = span_of(matrix_, option);
      largest = {std::max(largest.x, cells.w), std::max(largest.y, cells.h)};
    }
    const CardGrid cards(area, static_cast<int>(shape_of.size()), 1.9F, 52);
    for (int index = 0; const auto& [piece, option] : shape_of) {
      const Rect card = cards.cell(index++);
      if (piece == branching_.item) scene_.box(card, 5).toned(tone_, 2.5F);
      Rect inner = card.inset(3, 2.5F);
      const Rect count = inner.take_right(inner.w > 75 ? 30 : 0);
      if (shows_counts())
        scene_.inscribe(count, std::to_string(branching_.ways_left[piece]),
                        {least_text, theme_.muted});
      const float side = std::min((inner.w - 15) / largest.x, inner.h / largest.y);
      if (side < 1) return;
      const Rect cells = span_of(matrix_, option);
      inner = Rect::around(inner.centre(), cells.w * side + 15, inner.h);
      scene_.inscribe(inner.take_left(15).inset(0, -2.5F), matrix_.items[piece],
                      {least_text, theme_.ink, Font::bold});
      const CellGrid grid(matrix_, cells, inner);
      grid.fill(scene_, option, color_of(theme_, matrix_, option));
      grid.outline(scene_, option, theme_.muted, 1);
      scene_.hotspot({card, item_in_words(matrix_, piece)});
      if (input_.answerable) scene_.answer_spot(card, {piece, -1}, item_in_words(matrix_, piece));
    }
  }

  /// The item's options that overlap least with what is placed. A cell gets one for each piece
  /// left.
  std::vector<int> nearest_misses() const {
    std::multimap<std::ptrdiff_t, int> by_overlap;
    for (int option = 0; option < matrix_.option_count(); ++option) {
      const std::span<const int> items = matrix_.option(option);
      if (std::ranges::count(items, branching_.item) == 0 ||
          branching_.covered[tiling_.piece_in(items)])
        continue;
      by_overlap.emplace(
          std::ranges::count_if(items, [&](int item) { return branching_.covered[item]; }), option);
    }
    std::vector<int> nearest;
    std::vector<bool> is_shown(matrix_.items.size());
    for (const auto& [overlap, option] : by_overlap) {
      const int piece = tiling_.piece_in(matrix_.option(option));
      if (piece == branching_.item || !is_shown[piece]) nearest.push_back(option);
      is_shown[piece] = true;
    }
    return nearest;
  }

  void paint_ways(Rect area) {
    const bool misses = branching_.ways.empty();
    const std::vector<int> options = misses ? nearest_misses() : branching_.ways;
    if (options.empty()) return;
    const Rect caption = area.take_top(21);
    const VisibleRange visible = VisibleRange::around(
        std::max(branching_.current, 0), static_cast<int>(options.size()),
        std::clamp(static_cast<int>(area.w * area.h / 4500), 4, misses ? 6 : 20));
    std::string words = misses ? "Nearest misses" : "Ways";
    if (!misses && visible.count < std::ssize(options))
      words = fmt::format("Ways {} to {}", visible.first + 1, visible.first + visible.count);
    scene_.inscribe(caption, words, {least_text, theme_.muted});

    // All the pictures show the same cells, so that they can be compared.
    Rect cells = span_of(matrix_, options[visible.first]);
    for (int i = visible.first; visible.holds(i); ++i)
      cells = cells.united(span_of(matrix_, options[i]));
    cells = cells.inset(-1);
    cells.take_left(-cells.x);
    cells.take_top(-cells.y);
    cells.take_right(cells.right() - real(tiling_.columns));
    cells.take_bottom(cells.bottom() - real(tiling_.rows));
    const CardGrid cards(area, visible.count, cells.w / cells.h, cells.h * 22 + 10);
    for (int i = visible.first; visible.holds(i); ++i)
      paint_way(CellGrid(matrix_, cells, cards.cell(i - visible.first).inset(5)), options[i], i);
  }

  void paint_way(const CellGrid& grid, int option, int index) {
    for (int item = 0; item < matrix_.item_count(); ++item) {
      if (!grid.shows(item)) continue;
      branching_.covered[item] ? scene_.box(grid.cell(item)).fill(theme_.muted)
                               : scene_.box(grid.cell(item).inset(0.5F)).fill(theme_.well);
    }
    grid.fill(scene_, option, color_of(theme_, matrix_, option));
    for (const int item : matrix_.option(option)) {
      if (!branching_.covered[item]) continue;
      scene_.box(grid.cell(item)).fill(theme_.prune.strong);
      scene_.cross(grid.cell(item).centre(), grid.side() * 0.25F, theme_.card);
      scene_.add_to_key({"✕", "overlap", theme_.prune.strong, "Another piece is there already."});
    }
    grid.outline(scene_, option, theme_.ink, 1.2F, branching_.is_tried(index) ? 3 : 0);
    if (branching_.is_tried(index)) scene_.add_to_key({"- -", "taken back", theme_.ink});
    paint_item(grid);
    const bool is_current = index == branching_.current;
    scene_.box(grid.frame().inset(is_current ? -2 : 0), 2)
        .stroke(is_current ? tone_.strong : theme_.rule, is_current ? 3 : 1);
    const std::string name = option_in_words(matrix_, option);
    scene_.hotspot({grid.frame(), name});
    if (input_.selected >= 0 && !branching_.ways.empty())
      scene_.answer_spot(grid.frame(), {-1, option}, name);
  }

  Scene& scene_;
  const Theme& theme_;
  const BoardInput& input_;
  const Branching& branching_;
  const Matrix& matrix_;
  const Tiling& tiling_;
  Tone tone_;
};

}  // namespace

void draw_tiling(Scene& scene, Rect area, const BoardInput& input, const Branching& branching) {
  TilingPainter(scene, input, branching).paint(area);
}

void draw_plain_tiling(Scene& scene, Rect area, const Matrix& matrix,
                       std::span<const Event> played) {
  const CellGrid grid(matrix, all_cells(*matrix.tiling), area);
  scene.box(grid.frame()).fill(scene.theme().well);
  for (const Event& placed : played)
    grid.fill(scene, placed.move.value, color_of(scene.theme(), matrix, placed.move.value));
  for (const Event& placed : played) {
    grid.outline(scene, placed.move.value, scene.theme().ink, 1.5F);
    grid.name(scene, placed.move.value, scene.theme().ink);
  }
}

}  // namespace backtrack::exact_cover
