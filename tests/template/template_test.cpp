// Keeps the template working. It is not in the catalog, so the tests of every problem miss it.
#include "tests/core/support.hpp"
#include "tests/template/visualizers/problems/permutations/view.hpp"

namespace backtrack {

namespace {

class TemplateProblem : public testing::Test {
 protected:
  Problem problem = permutations::problem();
  ProblemView view = permutations::view();
  std::unique_ptr<Search> search =
      read_first(problem, {"STOP\n"}).instance->start(Settings(problem.options));
};

TEST_F(TemplateProblem, FindsEveryOrder) {
  const RunSummary result = solve(*search);
  EXPECT_THAT(result.levels, testing::ElementsAre(1, 4, 12, 24, 24));
  EXPECT_EQ(result.counts.solutions(), 24);
  EXPECT_EQ(result.answer.picture, "S, T, O, P\n");
}

TEST_F(TemplateProblem, SkippingUsedLettersRejectsNothing) {
  Settings settings(problem.options);
  settings.set("used", "skip");
  const RunSummary result = solve(*read_first(problem, {"STOP"}).instance->start(settings));
  EXPECT_EQ(result.counts.solutions(), 24);
  EXPECT_EQ(result.counts.rejected(), 0);
}

TEST_F(TemplateProblem, ReadsWhatItWritesAndRefusesTheRest) {
  Random random(1);
  const InstanceText text = problem.generate(random);
  EXPECT_EQ(read_first(problem, text).instance->write(), text);
  for (const auto& [input, fault] : {std::pair("13", "capital letters"),
                                     {"NOON", "N is there twice"},
                                     {"ABCDEFGHIJK", "not 11"}})
    EXPECT_THAT(read_entries(problem, {input}).at(0).fault, testing::HasSubstr(fault));
}

TEST_F(TemplateProblem, ItsDraftEditsTheInstance) {
  const auto draft = view.draft(*read_first(problem, {"STOP"}).instance);
  draft->click({.target = -1, .share = {}});
  EXPECT_EQ(read_first(problem, {draft->text()}).instance->summary(), "3 letters");
  draft->click({.target = -2, .share = {}});
  EXPECT_THAT(draft->text(), testing::EndsWith("STOA"));
}

TEST_F(TemplateProblem, NarratesAndDrawsEveryStep) {
  const Theme theme = Theme::of(ThemeKind::light);
  const Typefaces fonts;
  const Pseudocode code = search->narrator().pseudocode();
  ASSERT_TRUE(view.owns_search(*search));
  do {
    ASSERT_THAT(search->narrator().sentence(), testing::EndsWith("."));
    const auto is_lit = [&](const CodeLine& line) { return line.is_lit_by(search->event()); };
    ASSERT_EQ(std::ranges::count_if(code.lines(), is_lit), 1);

    Scene scene(theme, fonts);
    view.draw(scene, {.search = *search, .area = {0, 0, 400, 300}, .answerable = true});
    std::vector<Move> drawn;
    for (const Shape& shape : scene.shapes()) {
      if (shape.kind == Shape::Kind::text)
        drawn.push_back({scene.hotspot_at(shape.a)->move.var,
                         static_cast<int>(std::string_view("STOP").find(shape.text))});
    }
    ASSERT_TRUE(std::ranges::equal(drawn, search->played(), {}, {}, &Event::move));
  } while (search->advance(1) == 1);
}

}  // namespace
}  // namespace backtrack
