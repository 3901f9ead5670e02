#include "visualizers/problems/queens/view.hpp"
#include "visualizers/problems/sudoku/view.hpp"
// Draws one variable as a board: queens, a Sudoku, a knight's tour, a maze or a plain grid.
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/problems/program/view.hpp"

namespace backtrack::program {
namespace {

constexpr int sudoku_side = 9;

int digit_in(const std::string& cell) {
  return cell.size() == 1 && cell[0] >= '1' && cell[0] <= '9' ? cell[0] - '0' : sudoku::blank;
}

bool is_sudoku(const Grid& first) {
  if (first.rows != sudoku_side || first.columns != sudoku_side ||
      !std::ranges::all_of(first.cells,
                           [](const auto& cell) { return is_blank(cell) || digit_in(cell) > 0; }))
    return false;
  std::vector<int> digits;
  std::ranges::transform(first.cells, std::back_inserter(digits), digit_in);
  return std::ranges::count(digits, sudoku::blank) < 75 &&
         sudoku::clashes(sudoku::Shape(sudoku_side), digits).empty();
}

Picture::Kind kind_of(const State& state, const Picture& picture, bool wants_queens) {
  const Grid& first = picture.first;
  if (wants_queens && first.rows == first.columns && picture.shown->variable->changes)
    return Picture::Kind::queens;
  if (is_sudoku(first)) return Picture::Kind::sudoku;
  if (state.mentions("knight") && picture.shown->variable->changes) return Picture::Kind::knight;
  const bool is_maze = std::ranges::count(first.cells, "#") > 2 ||
                       picture.shown->variable->name.find("maze") != std::string::npos;
  return is_maze ? Picture::Kind::maze : Picture::Kind::grid;
}

/// The cells that the variable marks on that grid, if it is of a kind to do so.
std::optional<std::vector<Move>> marks_on(const State& state, const Picture& picture,
                                          const VariableState& shown) {
  if (&shown == picture.shown || !shown.variable->changes || shown.is_local) return std::nullopt;
  std::vector<Move> cells;
  if (state.recording.values[shown.now].kind == Value::Kind::set) {
    cells = state.cells_in(shown.now);
    const bool fits = std::ssize(cells) == state.recording.values[shown.now].length &&
                      std::ranges::all_of(cells, [&](Move it) { return picture.now.holds(it); });
    return fits ? std::optional(cells) : std::nullopt;
  }
  const std::optional<Grid> flags = state.grid(shown, shown.now);
  if (!flags || flags->rows != picture.now.rows || flags->columns != picture.now.columns)
    return std::nullopt;
  for (int i = 0; const std::string& cell : flags->cells) {
    const bool is_marked = lowercase(cell) == "true" || cell == "1";
    if (is_marked) cells.push_back(flags->place_of(i));
    if (++i; !is_marked && !is_blank(cell)) return std::nullopt;
  }
  return cells;
}

/// Prefers a board with marks on it to the marks alone.
void add_marks(const State& state, Picture& best) {
  for (const VariableState& shown : state.variables) {
    std::optional<Picture> board =
        shown.variable->changes ? std::nullopt : plain_picture(state, shown);
    if (!board || best.kind != Picture::Kind::grid || !marks_on(state, *board, *best.shown))
      continue;
    board->kind = kind_of(state, *board, false);
    best = std::move(*board);
  }
  for (const VariableState& shown : state.variables) {
    if (best.marks != nullptr ||
        (best.kind != Picture::Kind::grid && best.kind != Picture::Kind::maze))
      break;
    if (auto cells = marks_on(state, best, shown)) {
      best.marks = &shown;
      best.marked = std::move(*cells);
    }
  }
}

class PicturePainter {
 public:
  PicturePainter(Scene& scene, Rect area, const State& state, const Picture& picture)
      : scene_(scene),
        theme_(scene.theme()),
        area_(area),
        state_(state),
        picture_(picture),
        now_(picture.now),
        side_(area.w / real(now_.columns)) {}

  void paint(bool is_main) {
    const bool has_route =
        is_main && picture_.kind != Picture::Kind::queens && picture_.kind != Picture::Kind::sudoku;
    switch (picture_.kind) {
      case Picture::Kind::queens: paint_queens(); break;
      case Picture::Kind::sudoku: paint_sudoku(); break;
      default: paint_cells(has_route);
    }
    for (int i = 0; i < std::ssize(now_.cells); ++i) {
      if (now_.cells[i] == picture_.before.cells[i]) continue;
      const bool is_cleared = is_blank(now_.cells[i]) && picture_.kind != Picture::Kind::maze;
      scene_.box(cell(now_.place_of(i)).inset(1.5F), 3)
          .stroke(picture_.shown->is_at_fault ? theme_.prune.strong
                  : is_cleared                ? theme_.muted
                                              : theme_.forced.strong,
                  std::clamp(side_ * 0.07F, 1.5F, 3.5F))
          .dashed(is_cleared ? 4 : 0);
    }
    if (const auto here = state_.cell_of_call();
        is_main && here && now_.holds(*here) && state_.event.kind != EventKind::start) {
      draw_focus(scene_, cell(*here), state_.event.kind);
      scene_.add_to_key({"▢", "this call's cell", theme_.tone(state_.event.kind).strong});
    }
  }

 private:
  Rect cell(Move place) const {
    return area_.cell(place.var, place.value, now_.rows, now_.columns);
  }

  void paint_queens() {
    queens::Rules rules(std::make_shared<const queens::Board>(queens::Board{now_.rows, {}}), {});
    std::vector<Event> played;
    std::vector<Move> wrong;
    // Until there is a call below each row's, an attacked queen may be only a stale entry.
    const bool is_full = state_.depth > now_.rows &&
                         std::ranges::count_if(now_.cells, std::not_fn(is_blank)) >= now_.rows;
    for (int i = 0; i < std::ssize(now_.cells); ++i) {
      if (is_blank(now_.cells[i])) continue;
      const Move queen = now_.place_of(i);
      const bool is_attacked = (state_.claims_success || is_full) &&
                               ((rules.safe_columns(queen.var) >> queen.value) & 1U) == 0;
      if (is_attacked || rules.column_of(queen.var) != queens::no_queen) {
        wrong.push_back(queen);
        continue;
      }
      rules.play(queen);
      played.push_back({EventKind::choose, Reason::none, 0, queen});
    }
    const EventKind kind = wrong.empty() ? state_.event.kind : EventKind::choose;
    queens::draw_queens(scene_, area_, rules, played, {.kind = kind, .move = {}});
    for (const Move queen : wrong) {
      scene_.add_to_key({"♛", "attacked", theme_.prune.strong});
      scene_.box(cell(queen)).fill(theme_.prune.soft);
      scene_.inscribe(cell(queen), "♛",
                      {side_ * 0.8F, theme_.prune.strong, Font::symbols, Align::centre});
    }
  }

  void paint_sudoku() {
    sudoku::Puzzle puzzle{sudoku::Shape(sudoku_side), {}, sudoku::usual_symbols(sudoku_side)};
    std::vector<Event> played;
    for (int i = 0; i < std::ssize(now_.cells); ++i) {
      const int digit = digit_in(now_.cells[i]);
      const bool is_given = now_.cells[i] == picture_.first.cells[i];
      puzzle.givens.push_back(is_given ? digit : sudoku::blank);
      if (!is_given && digit != sudoku::blank)
        played.push_back({EventKind::choose, Reason::none, 0, {i, digit}});
    }
    sudoku::Rules rules(std::make_shared<const sudoku::Puzzle>(std::move(puzzle)),
                        {sudoku::Pick::first, sudoku::Propagate::none});
    for (const Event& event : played) rules.play(event.move);
    sudoku::draw_sudoku(scene_, area_, rules, played);
  }

  /// In a maze of 0s and 1s, the top left corner is taken to be open.
  bool is_wall(int i) const {
    const std::vector<std::string>& first = picture_.first.cells;
    const bool is_binary = first[i] == "0" || first[i] == "1";
    return picture_.kind == Picture::Kind::maze &&
           (first[i] == "#" || first[i] == "█" || (is_binary && first[i] != first[0]));
  }

  /// The knight's squares in the order of their numbers, or else the first list of cells that
  /// changes.
  std::vector<Move> route() const {
    std::map<std::int64_t, Move> numbered;
    for (int i = 0; picture_.kind == Picture::Kind::knight && i < std::ssize(now_.cells); ++i) {
      const std::int64_t number = parse_integer(now_.cells[i]).value_or(-1);
      if (number > 0 || (number == 0 && std::ranges::count(picture_.first.cells, "0") == 1))
        numbered[number] = now_.place_of(i);
    }
    std::vector<Move> cells;
    for (const auto& entry : numbered) cells.push_back(entry.second);
    for (const VariableState& shown : state_.variables) {
      if (cells.empty() && shown.variable->shortest != shown.variable->longest &&
          state_.recording.values[shown.now].kind == Value::Kind::list)
        cells = state_.cells_in(shown.now);
    }
    std::erase_if(cells, [this](Move it) { return !now_.holds(it); });
    return cells;
  }

  Color marked_color() const {
    return mix(theme_.card,
               picture_.marks->is_at_fault ? theme_.prune.strong : theme_.forced.strong, 0.3F);
  }

  Color fill_of(int i, bool is_on_route, Tone tone) const {
    if (is_wall(i)) return mix(theme_.ink, theme_.muted, 0.5F);
    const Move place = now_.place_of(i);
    if (picture_.kind == Picture::Kind::knight)
      return (place.var + place.value) % 2 == 1 ? mix(theme_.well, theme_.faint, 0.3F)
                                                : theme_.card;
    if (is_on_route) return tone.soft;
    if (std::ranges::count(picture_.marked, place) > 0) return marked_color();
    return now_.cells[i] != picture_.first.cells[i] ? theme_.undone.soft : theme_.card;
  }

  void paint_cells(bool has_route) {
    const bool is_chess = picture_.kind == Picture::Kind::knight;
    const std::vector<Move> cells = has_route ? route() : std::vector<Move>();
    const Tone tone = state_.event.kind == EventKind::solution ? theme_.solution : theme_.guess;
    for (int i = 0; i < std::ssize(now_.cells); ++i) {
      const Move place = now_.place_of(i);
      const Color fill = fill_of(i, std::ranges::count(cells, place) > 0, tone);
      scene_.box(cell(place)).fill(fill).stroke(is_wall(i) ? fill : theme_.rule);
    }
    const Color line =
        mix(tone.strong, theme_.card, picture_.kind == Picture::Kind::maze ? 0 : 0.55F);
    if (picture_.kind == Picture::Kind::maze) {
      scene_.add_to_key({"■", "wall", theme_.ink});
      scene_.add_to_key({"•", "marked", theme_.muted, "The program has written in this cell."});
    }
    if (picture_.marks != nullptr)
      scene_.add_to_key({"■", "in " + picture_.marks->variable->name, marked_color()});
    if (is_chess) scene_.add_to_key({"1 2 3", "order of visits", tone.strong});
    if (!is_chess && !cells.empty()) scene_.add_to_key({"—", "path so far", tone.strong});
    for (std::size_t i = 1; i < cells.size(); ++i)
      scene_.line(cell(cells[i - 1]).centre(), cell(cells[i]).centre(), line,
                  std::clamp(side_ * (is_chess ? 0.05F : 0.16F), 1.5F, 7.F));
    for (int i = 0; i < std::ssize(now_.cells); ++i) {
      const Move place = now_.place_of(i);
      paint_content(i, std::ranges::count(cells, place) > 0,
                    !cells.empty() && cells.back() == place, tone);
    }
    scene_.box(area_).stroke(theme_.muted, 1.5F);
  }

  void paint_content(int i, bool is_on_route, bool is_last, Tone tone) {
    const Rect square = cell(now_.place_of(i));
    const std::string& text = now_.cells[i];
    const bool has_changed = text != picture_.first.cells[i];
    TextStyle style{side_ * 0.5F,
                    is_on_route || has_changed ? tone.strong
                    : is_blank(text)           ? theme_.muted
                                               : theme_.ink,
                    Font::medium, Align::centre};
    if (picture_.kind == Picture::Kind::maze) {
      if (has_changed || is_on_route)
        return void(scene_.circle(square.centre(), side_ * (is_on_route ? 0.13F : 0.09F))
                        .fill(is_on_route ? tone.strong : theme_.muted));
      if (is_wall(i) || is_blank(text) || text == "1") return;
    } else if (picture_.kind == Picture::Kind::knight) {
      if (is_last)
        return void(
            scene_.inscribe(square, "♞", {side_ * 0.8F, tone.strong, Font::symbols, Align::centre})
                .tag("knight"));
      if (!is_on_route) return;
      scene_.circle(square.centre(), std::max(side_ * 0.29F, std::min(side_ / 2, 11.F)))
          .toned(tone);
      style.size = side_ * 0.34F;
    }
    if (has_changed && picture_.kind == Picture::Kind::grid)
      scene_.add_to_key({"", "differs from the start", tone.strong});
    write_value(square.inset(1), text, style);
  }

  void write_value(Rect square, const std::string& text, const TextStyle& style) {
    const bool is_boolean = lowercase(text) == "true" || lowercase(text) == "false";
    if (is_boolean) scene_.add_to_key({"T F", "True, False", theme_.ink});
    scene_.inscribe(square, is_boolean ? uppercase(text.substr(0, 1)) : text, style);
  }

  Scene& scene_;
  const Theme& theme_;
  Rect area_;
  const State& state_;
  const Picture& picture_;
  const Grid& now_;
  float side_;
};

}  // namespace

std::optional<Picture> plain_picture(const State& state, const VariableState& shown) {
  const std::optional<Grid> now = state.grid(shown, shown.now);
  if (!now) return std::nullopt;
  const auto like_now = [&](ValueId id) {
    const std::optional<Grid> then = state.grid(shown, id);
    return then && then->rows == now->rows && then->columns == now->columns ? *then : *now;
  };
  return Picture{Picture::Kind::grid, &shown, *now, like_now(shown.before),
                 like_now(shown.variable->first)};
}

std::optional<Picture> picture_of(const State& state, View look) {
  const bool wants_queens =
      look == View::queens || (look == View::picture && state.mentions("queen"));
  std::optional<Picture> best;
  const auto rank = [](const Picture& it) {
    return std::tuple(it.kind != Picture::Kind::grid, it.shown->variable->changes,
                      it.now.cells.size());
  };
  for (const VariableState& shown : state.variables) {
    std::optional<Picture> picture = shown.is_local ? std::nullopt : plain_picture(state, shown);
    if (picture && look != View::data) picture->kind = kind_of(state, *picture, wants_queens);
    // A table of steps or of pairs is no board.
    if (picture && !shown.variable->changes && picture->now.columns == 2 && picture->now.rows > 2)
      continue;
    if (!picture && wants_queens && !best) picture = queens_from_columns(state, shown);
    if (picture && (!best || rank(*picture) > rank(*best))) best = std::move(picture);
  }
  if (best && look != View::data) add_marks(state, *best);
  return best;
}

void draw_picture(Scene& scene, Rect area, const State& state, const Picture& picture,
                  bool is_main) {
  PicturePainter(scene, area, state, picture).paint(is_main);
}

}  // namespace backtrack::program
