// Reads the state of a search back from the picture of its board, as a viewer would, at every step.
// The places where a student can answer say where each variable is, so no coordinate is fixed here.
#include <gmock/gmock.h>

#include <set>

#include "tests/core/support.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack {
namespace {

bool is_text(const Shape& shape) { return shape.kind == Shape::Kind::text; }
Point middle_of(const Shape& shape) {
  return is_text(shape) ? shape.a : mix(shape.a, shape.b, 0.5F);
}

/// A board at one step.
class Picture {
 public:
  Picture(const Search& shown, const Theme& colors, const Typefaces& fonts)
      : search(shown), event(shown.event()), theme(colors), scene(colors, fonts) {
    draw_board(scene, {.search = search, .area = {30, 20, 720, 600}, .answerable = true});
  }

  /// Where a student would point for this variable, value or move.
  Rect place(Move move) const {
    for (const Hotspot& spot : scene.hotspots()) {
      if (spot.action == Hotspot::Action::pick && spot.move == move) return spot.area;
    }
    throw std::out_of_range(fmt::format("no place for {} {}", move.var, move.value));
  }
  /// The shapes of one kind that are centred in the area.
  std::vector<Shape> within(Rect area, Shape::Kind kind) const {
    std::vector<Shape> found;
    for (const Shape& shape : scene.shapes()) {
      if (shape.kind == kind && area.contains(middle_of(shape))) found.push_back(shape);
    }
    return found;
  }
  std::vector<std::string> texts(Rect area) const {
    std::vector<std::string> found;
    for (const Shape& shape : within(area, Shape::Kind::text)) found.push_back(shape.text);
    return found;
  }
  /// The largest text in the area, if that is at least `least` of its height.
  Shape main_text(Rect area, float least = 0) const {
    Shape largest{.radius = least * area.h};
    for (const Shape& shape : within(area, Shape::Kind::text)) {
      if (shape.radius >= largest.radius) largest = shape;
    }
    return largest;
  }
  bool has_box(Rect area, Color fill) const {
    return std::ranges::count(within(area, Shape::Kind::box), fill, &Shape::fill_color) > 0;
  }
  bool says(const std::string& words) const {
    return std::ranges::any_of(scene.shapes(), [&](const Shape& shape) {
      return (' ' + shape.text + ' ').find(' ' + words + ' ') != std::string::npos;
    });
  }

  /// The text to the right of these words, on their line.
  std::string text_after(const std::string& words) const {
    const auto name = std::ranges::find(scene.shapes(), words, &Shape::text);
    if (name == scene.shapes().end()) return {};
    return main_text({name->a.x + 1, name->a.y - 1, 1000, 2}).text;
  }

  /// The moves that stand, and the one that is being refused.
  std::map<int, Event> moves_by_variable() const {
    std::map<int, Event> moves;
    for (const Event& played : search.played()) moves[played.move.var] = played;
    if (event.kind == EventKind::reject) moves[event.move.var] = event;
    return moves;
  }
  /// Whether a ring in ink lies in the area, which marks a cause.
  bool has_ring(Rect area) const {
    return std::ranges::count(within(area, Shape::Kind::box), theme.ink, &Shape::stroke_color) > 0;
  }
  /// The colours for a move that stands: a solution may turn all of them green.
  auto is_ink_of(EventKind kind) const {
    return testing::AnyOf(theme.tone(kind).strong,
                          theme.tone(event.kind == EventKind::solution ? event.kind : kind).strong);
  }

  const Search& search;
  const Event& event;
  const Theme& theme;
  Scene scene;
};

/// The places of a square board's cells, row by row, must make a grid in reading order.
void expect_grid(int side, const std::function<Rect(int cell)>& place) {
  const Rect whole = place(0).united(place(side * side - 1));
  for (int cell = 0; cell < side * side; ++cell)
    EXPECT_TRUE(whole.cell(cell / side, cell % side, side, side).contains(place(cell).centre()));
}

class Boards : public testing::Test {
 protected:
  /// The run must have events of all the kinds in `shows`, or it would prove too little.
  void at_every_step(const std::unique_ptr<Search>& search, std::initializer_list<EventKind> shows,
                     const std::function<void(const Picture&)>& check) const {
    do {
      SCOPED_TRACE(fmt::format("step {}: {}", search->step(), search->narrator().sentence()));
      check(Picture(*search, theme, fonts));
    } while (!HasFailure() && search->advance(1) == 1);
    for (const EventKind kind : shows)
      EXPECT_GT(search->counts().of(kind), 0) << describe(kind).in_trace;
  }

  /// `start`, under a name that `using enum EventKind` does not hide.
  static auto begin(std::string_view problem, const InstanceText& text,
                    const NamedValues& options = {}) {
    return start(problem, text, options);
  }

  Theme theme = Theme::of(ThemeKind::light);
  Typefaces fonts;
};

void expect_sudoku(const Picture& picture, const std::string& givens) {
  expect_grid(4, [&](int cell) { return picture.place({cell, -1}); });
  const auto moves = picture.moves_by_variable();
  for (int cell = 0; cell < 16; ++cell) {
    const Shape digit = picture.main_text(picture.place({cell, -1}), 0.4F);
    if (const auto move = moves.find(cell); move != moves.end()) {
      EXPECT_EQ(digit.text, std::to_string(move->second.move.value));
      EXPECT_THAT(digit.fill_color, picture.is_ink_of(move->second.kind));
    } else {
      // A digit that has no place left is shown struck out, and one that was undone, faint.
      const bool stands =
          digit.fill_color != picture.theme.prune.strong && digit.fill_color != picture.theme.faint;
      EXPECT_EQ(stands ? digit.text : "", givens[cell] == '.' ? "" : givens.substr(cell, 1));
    }
  }
}

TEST_F(Boards, SudokuHasEachDigitInItsCell) {
  using enum EventKind;
  const std::string givens = "1.....2..3......";
  at_every_step(begin("sudoku", {givens}, {{"propagate", "naked"}, {"find", "all"}}),
                {forced, reject, unchoose, solution},
                [&](const Picture& picture) { expect_sudoku(picture, givens); });
}

TEST_F(Boards, SudokuRingsOneHolderOfEachDigitThatAForcedCellCannotTake) {
  const auto search = begin("sudoku", {"1.....2..3......"}, {{"propagate", "naked"}});
  at_every_step(search, {EventKind::forced}, [](const Picture& picture) {
    if (picture.event.kind != EventKind::forced) return;
    const auto [forced, digit] = picture.event.move;
    std::vector digits{std::to_string(digit)};
    for (int cell = 0; cell < 16; ++cell) {
      const Rect place = picture.place({cell, -1});
      if (!picture.has_ring(place)) continue;
      digits.push_back(picture.main_text(place).text);
      const auto box = [](int at) { return at / 8 * 2 + at % 4 / 2; };
      EXPECT_TRUE(cell / 4 == forced / 4 || cell % 4 == forced % 4 || box(cell) == box(forced));
    }
    EXPECT_THAT(digits, testing::UnorderedElementsAre("1", "2", "3", "4"));
  });
}

TEST_F(Boards, AnEmptySudokuCellListsItsCandidates) {
  const auto search = begin("sudoku", {"1.....2..3......"});
  const Picture picture(*search, theme, fonts);
  EXPECT_THAT(picture.texts(picture.place({1, -1})), testing::ElementsAre("2", "4"));
  EXPECT_THAT(picture.texts(picture.place({5, -1})), testing::ElementsAre("4"));
  EXPECT_THAT(picture.texts(picture.place({15, -1})), testing::ElementsAre("1", "2", "3", "4"));
}

TEST_F(Boards, QueensStandOnTheirSquares) {
  using enum EventKind;
  const auto search = begin("queens", {"6 5:1"}, {{"propagate", "forced"}, {"find", "all"}});
  at_every_step(search, {forced, reject, cut, unchoose, solution}, [](const Picture& picture) {
    const auto square = [&](int site) { return picture.place({site / 6, site % 6}); };
    expect_grid(6, square);
    auto moves = picture.moves_by_variable();
    moves[5].move = {5, 1};
    for (int site = 0; site < 36; ++site) {
      const Event& move = moves[site / 6];
      const bool stands = move.move.value == site % 6;
      EXPECT_EQ(std::ranges::count(picture.texts(square(site)), "♛"), stands ? 1 : 0) << site;
      if (stands && move.kind != EventKind::start) {
        EXPECT_THAT(picture.main_text(square(site)).fill_color, picture.is_ink_of(move.kind));
      }
    }
  });
}

void expect_sack(const Picture& picture) {
  constexpr std::array weights{5, 4, 6, 3};
  constexpr std::array values{10, 40, 30, 50};
  auto moves = picture.moves_by_variable();
  int weight = 0;
  for (int item = 0; item < 4; ++item) {
    const Rect card = picture.place({item, -1});
    const bool taken = moves[item].kind == EventKind::choose && moves[item].move.value == 1;
    EXPECT_EQ(picture.main_text(card).text, std::string(1, "ABCD"[item]));
    EXPECT_THAT(picture.texts(card),
                testing::IsSupersetOf({fmt::format("weight {}", weights.at(item)),
                                       fmt::format("value {}", values.at(item))}));
    EXPECT_EQ(picture.has_box(card, picture.theme.guess.soft) ||
                  picture.has_box(card, picture.theme.solution.soft),
              taken);
    EXPECT_EQ(picture.has_box(card, picture.theme.prune.soft),
              moves[item].kind == EventKind::reject);
    if (taken) weight += weights.at(item);
  }
  EXPECT_TRUE(picture.says(fmt::format("weight {} of capacity 10", weight)));
  if (picture.event.kind == EventKind::reject) {
    EXPECT_TRUE(picture.says("> capacity 10"));
  } else if (picture.event.kind != EventKind::solution) {
    EXPECT_TRUE(picture.says("best " + picture.search.state().answer().best.value_or("0")));
  }
}

TEST_F(Boards, TheKnapsackShowsWhatIsTakenItsWeightAndTheBest) {
  using enum EventKind;
  for (const char* order : {"given", "ratio"}) {
    at_every_step(
        begin("knapsack", {"5:10,4:40,6:30,3:50", {{"capacity", "10"}}}, {{"order", order}}),
        {reject, cut, solution}, expect_sack);
  }
}

void expect_cycle_of_five(const Picture& picture) {
  const auto joined = [&](int one, int other) {
    return std::ranges::any_of(picture.scene.shapes(), [&](const Shape& line) {
      const auto leads = [&](int from, int to) {
        return picture.place({from, -1}).contains(line.a) &&
               picture.place({to, -1}).contains(line.b);
      };
      return line.kind == Shape::Kind::line && (leads(one, other) || leads(other, one));
    });
  };
  auto moves = picture.moves_by_variable();
  for (int vertex = 0; vertex < 5; ++vertex) {
    const Rect place = picture.place({vertex, -1});
    const Rect middle = place.inset(place.w * 0.4F);
    EXPECT_EQ(picture.main_text(middle).text, std::string(1, "abcde"[vertex]));
    const int color = moves[vertex].move.value;
    for (int other = 0; other < 3; ++other)
      EXPECT_EQ(picture.within(middle, Shape::Kind::box).back().stroke_color ==
                    picture.theme.series(other).strong,
                other == color);
    EXPECT_TRUE(joined(vertex, (vertex + 1) % 5));
    EXPECT_FALSE(joined(vertex, (vertex + 2) % 5));
  }
}

TEST_F(Boards, AGraphHasItsEdgesAndEachVertexItsNameAndColour) {
  using enum EventKind;
  at_every_step(begin("coloring", {"a-b-c-d-e-a"}), {reject, unchoose, deepen, solution},
                expect_cycle_of_five);
}

TEST_F(Boards, APartitionStacksEachNumberInItsGroupToScale) {
  using enum EventKind;
  const auto search = begin("partition", {"5,4,3,3,3,2", {{"groups", "2"}}});
  at_every_step(search, {reject, unchoose, solution}, [](const Picture& picture) {
    constexpr std::array numbers{5, 4, 3, 3, 3, 2};
    std::array<float, 2> sums{};
    for (const Event& placed : picture.search.played()) {
      const Rect bin = picture.place({-1, placed.move.value});  // As high as the target, 10.
      const int number = numbers.at(placed.move.var);
      const float top = sums.at(placed.move.value) += real(number);
      const Point middle = bin.at(0.5F, 1 - (top - real(number) / 2) / 10);
      EXPECT_THAT(picture.texts(Rect::around(middle, bin.w / 2, bin.h / 20)),
                  testing::ElementsAre(std::to_string(number)));
    }
    for (int group = 0; group < 2; ++group) {
      Rect bin = picture.place({-1, group});
      EXPECT_THAT(picture.texts({bin.x, bin.bottom(), bin.w, bin.h}),
                  testing::Contains(fmt::format("{:.0f}", sums.at(group))));
      const Rect room = bin.take_top(bin.h * (1 - sums.at(group) / 10));
      EXPECT_FALSE(picture.has_box(room, picture.theme.guess.soft));
    }
  });
}

TEST_F(Boards, ACombinationSumShowsItsCandidatesAndItsSum) {
  using enum EventKind;
  const auto search = begin("combination-sum", {"6,2,7,3", {{"target", "7"}}});
  at_every_step(search, {reject, unchoose, solution}, [](const Picture& picture) {
    constexpr std::array numbers{6, 2, 7, 3};
    for (int index = 0; index < 4; ++index) {
      const Rect card = picture.place({index, 1});
      EXPECT_EQ(picture.main_text(card).text, std::to_string(numbers.at(index)));
      const bool too_large = picture.event.kind == EventKind::reject &&
                             numbers.at(index) >= numbers.at(picture.event.move.var);
      EXPECT_EQ(picture.has_box(card, picture.theme.prune.soft), too_large);
    }
    std::string terms;
    int sum = 0;
    for (const Event& term : picture.search.played()) {
      terms += fmt::format("{}{}", sum > 0 ? " + " : "", numbers.at(term.move.var));
      sum += numbers.at(term.move.var);
    }
    if (picture.event.kind == EventKind::reject || picture.event.kind == EventKind::unchoose) {
      terms += fmt::format("{}{}", sum > 0 ? " + " : "", numbers.at(picture.event.move.var));
      sum += numbers.at(picture.event.move.var);
    }
    EXPECT_TRUE(picture.says(fmt::format("{} {}", terms.size() > 1 ? terms + " =" : "sum", sum)));
    EXPECT_TRUE(picture.says("target 7"));
  });
}

void expect_matrix(const Picture& picture, const std::vector<std::string>& options) {
  std::set<int> chosen;
  std::string covered;
  for (const Event& played : picture.search.played()) {
    chosen.insert(played.move.value);
    covered += options[played.move.value];
  }
  for (int option = 0; option < std::ssize(options); ++option) {
    const Rect row = picture.place({-1, option});
    const bool live = options[option].find_first_of(covered) == std::string::npos;
    std::string ones;
    for (int item = 0; item < 4; ++item) {
      const Rect header = picture.place({item, -1});
      const Rect cell{header.x, row.y, header.w, row.h};
      for (const Shape& box : picture.within(cell, Shape::Kind::box)) {
        if (!cell.contains(box.a) || !cell.contains(box.b) || box.fill_color.a == 0) continue;
        ones += picture.main_text(header).text;
        EXPECT_EQ(testing::Value(box.fill_color, picture.is_ink_of(EventKind::choose)),
                  chosen.contains(option));
        // Between two options of one item, that item is still covered.
        if (picture.event.kind == EventKind::unchoose) continue;
        EXPECT_EQ(box.fill_color == picture.theme.ink, live);
      }
    }
    EXPECT_EQ(ones, options[option]);
  }
}

TEST_F(Boards, AMatrixHasItsOnesAndTellsChosenLiveAndRemovedOptionsApart) {
  using enum EventKind;
  at_every_step(begin("exact-cover", {"a b c d\na b\nb c\nc d\na c\na d\nb"}, {{"pick", "first"}}),
                {cut, unchoose, solution}, [](const Picture& picture) {
                  expect_matrix(picture, {"ab", "bc", "cd", "ac", "ad", "b"});
                });
}

TEST_F(Boards, TilesLieWhereTheMovesHaveSlidThem) {
  using enum EventKind;
  const auto search = begin("tiles", {"1,5,2,4,8,0,7,6,3"}, {{"heuristic", "misplaced"}});
  at_every_step(search, {reject, unchoose, deepen, solution}, [](const Picture& picture) {
    std::string board = "152480763";
    for (const Event& slide : picture.search.played())
      std::swap(board[board.find('0')], board[board.find(std::to_string(slide.move.var))]);
    Rect whole = picture.place({1, -1});
    for (int tile = 2; tile < 9; ++tile) whole = whole.united(picture.place({tile, -1}));
    std::string seen;
    for (int cell = 0; cell < 9; ++cell) {
      const std::string text = picture.main_text(whole.cell(cell / 3, cell % 3, 3, 3), 0.3F).text;
      seen += text.empty() ? "0" : text;
    }
    EXPECT_EQ(seen, board);
    const int refused = picture.event.kind == EventKind::reject ? 1 : 0;
    const int g = picture.search.depth() + refused;
    const auto h = std::ranges::count_if(std::string_view("12345678"),
                                         [&](char tile) { return board[tile - '1'] != tile; });
    if (picture.event.kind == EventKind::unchoose) {
      // It lists the slides that could follow the one which is undone.
      EXPECT_TRUE(picture.says(fmt::format("{} made +", g + 2)));
      return;
    }
    EXPECT_EQ(picture.text_after("g, moves made"), std::to_string(g));
    if (refused > 0) return;
    EXPECT_THAT(picture.text_after("h, misplaced tiles"), testing::EndsWith(std::to_string(h)));
    EXPECT_THAT(picture.text_after("in all, at least"),
                testing::StartsWith(fmt::format("{} ", g + h)));
  });
}

}  // namespace
}  // namespace backtrack
