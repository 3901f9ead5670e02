// Editing a formula by clicking: a click negates a literal. The text has all the rest.
#include "visualizers/problems/sat/view.hpp"

namespace backtrack::sat {
namespace {

class FormulaDraft final : public Cloneable<FormulaDraft> {
 public:
  explicit FormulaDraft(std::shared_ptr<const Formula> formula)
      : formula_(std::move(formula)), clauses_(formula_->clauses()) {}

  std::string text() const override {
    std::vector<std::string> names;
    for (int var = 0; formula_->has_names() && var < formula_->variables(); ++var)
      names.push_back(formula_->name(var));
    return write_text({formula_->variables(), clauses_, std::move(names)}).input;
  }
  std::string_view hint() const override {
    return "Click a literal to negate it. In the text, | is or, & is and, and ~ is not.";
  }

  void draw(Scene& scene, Rect area) const override {
    const TextStyle style{clauses_.size() > 24 ? least_text : 20, scene.theme().ink, Font::medium,
                          Align::centre};
    const auto width_of = [&](Literal it) {
      return scene.width(formula_->literal_text(it), style) + 10;
    };
    const float height = style.size + 12;
    Point next = area.at(0, 0);
    for (int clause = 0; clause < clauses_.size(); ++clause) {
      float width = clauses_[clause].empty() ? style.size : -style.size;
      for (const Literal literal : clauses_[clause]) width += width_of(literal) + style.size;
      if (next.x + width > area.right()) next = {area.x, next.y + height + 6};
      if (width > area.w || next.y + height > area.bottom()) return;
      Rect box{next.x, next.y, width, height};
      scene.box(box, 6).toned({scene.theme().muted, scene.theme().card}, 1);
      for (int at = clauses_.starts[clause]; at < clauses_.starts[clause + 1]; ++at) {
        if (at > clauses_.starts[clause]) scene.inscribe(box.take_left(style.size), "∨", style);
        const Rect place = box.take_left(width_of(clauses_.items[at]));
        scene.inscribe(place, formula_->literal_text(clauses_.items[at]), style);
        add_target(scene, place, at, fmt::format("clause {}", clause + 1));
      }
      next.x += width + 8;
    }
  }

  void click(Pointer pointer) override {
    Literal& literal = clauses_.items[pointer.target];
    literal = opposite(literal);
  }

 private:
  std::shared_ptr<const Formula> formula_;
  Lists clauses_;
};

}  // namespace

std::unique_ptr<Draft> make_draft(const Instance& instance) {
  constexpr std::size_t most_literals = 300;
  const std::shared_ptr<const Formula> formula = shared_data<Formula>(instance);
  if (formula->clauses().items.size() > most_literals) return nullptr;
  return std::make_unique<FormulaDraft>(formula);
}

}  // namespace backtrack::sat
