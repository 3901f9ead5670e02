#include "tests/core/support.hpp"
#include "tests/template/permutations_board.hpp"

namespace backtrack {
namespace {

class TemplateProblem : public testing::Test {
 protected:
  Problem problem = permutations::problem();
  std::unique_ptr<Search> search =
      read_first(problem, {"4\n"}).instance->start(Settings(problem.options));
};

TEST_F(TemplateProblem, FindsEveryOrder) {
  const RunSummary result = solve(*search);
  EXPECT_THAT(result.levels, testing::ElementsAre(1, 4, 12, 24, 24));
  EXPECT_EQ(result.counts.solutions(), 24);
  EXPECT_EQ(result.answer.picture, "0 1 2 3\n");
}

TEST_F(TemplateProblem, ReadsWhatItWritesAndRefusesTheRest) {
  Random random(1);
  const InstanceText text = problem.generate(random);
  EXPECT_EQ(read_first(problem, text).instance->write(), text);
  EXPECT_THAT(read_entries(problem, {"13"}).at(0).fault, testing::HasSubstr("the count"));
}

TEST_F(TemplateProblem, ItsDraftEditsTheInstance) {
  const auto draft = permutations_board().draft(*read_first(problem, {"4"}).instance);
  draft->click({.target = -1, .share = {}});
  EXPECT_EQ(read_first(problem, {draft->text()}).instance->summary(), "3 things");
}

TEST_F(TemplateProblem, NarratesAndDrawsEveryStep) {
  const Theme theme = Theme::of(ThemeKind::light);
  const Typefaces fonts;
  const Pseudocode code = search->narrator().pseudocode();
  ASSERT_TRUE(permutations_board().owns_search(*search));
  do {
    ASSERT_THAT(search->narrator().sentence(), testing::EndsWith("."));
    const auto is_lit = [&](const CodeLine& line) { return line.is_lit_by(search->event()); };
    ASSERT_EQ(std::ranges::count_if(code.lines(), is_lit), 1);

    Scene scene(theme, fonts);
    permutations_board().draw(scene,
                              {.search = *search, .area = {0, 0, 400, 300}, .answerable = true});
    std::vector<Move> drawn;
    for (const Shape& shape : scene.shapes()) {
      if (shape.kind == Shape::Kind::text)
        drawn.push_back({scene.hotspot_at(shape.a)->move.var, std::stoi(shape.text)});
    }
    ASSERT_TRUE(std::ranges::equal(drawn, search->played(), {}, {}, &Event::move));
  } while (search->advance(1) == 1);
}

}  // namespace
}  // namespace backtrack
