#pragma once

#include "tests/template/permutations.hpp"
#include "visualizers/board/draft.hpp"

namespace backtrack {

struct PermutationsDraft final : Cloneable<PermutationsDraft> {
  permutations::Things things;

  explicit PermutationsDraft(permutations::Things start) : things(start) {}
  std::string text() const override { return write_text(things).input; }
  std::string_view hint() const override { return "Add or remove a thing."; }
  void draw(Scene& scene, Rect area) const override {
    draw_buttons(scene, area, {"Fewer", "More"});
    scene.label(area, summarise(things), {24, scene.theme().ink, Font::bold, Align::centre});
  }
  void click(Pointer pointer) override { things.count += pointer.target == -1 ? -1 : 1; }
};

inline std::unique_ptr<Draft> permutations_draft(const Instance& instance) {
  return std::make_unique<PermutationsDraft>(*shared_data<permutations::Things>(instance));
}

}  // namespace backtrack
