// Edits the instance by hand: two buttons remove and add a letter.
#include "tests/template/visualizers/problems/permutations/view.hpp"

namespace backtrack::permutations {
namespace {

class WordDraft final : public Cloneable<WordDraft> {
 public:
  explicit WordDraft(Word word) : word_(std::move(word)) {}

  std::string text() const override { return write_text(word_).input; }
  std::string_view hint() const override { return "Remove or add a letter."; }

  void draw(Scene& scene, Rect area) const override {
    draw_buttons(scene, area, {"Remove", "Add"});
    scene.label(area, word_.letters, {32, scene.theme().ink, Font::bold, Align::centre});
  }

  /// The first button has the target -1, and the second -2.
  void click(Pointer pointer) override {
    std::string& letters = word_.letters;
    if (pointer.target == -1 && letters.size() > 1) letters.pop_back();
    if (pointer.target == -2 && letters.size() < max_letters) {
      char unused = 'A';
      while (letters.find(unused) != std::string::npos) ++unused;
      letters += unused;
    }
  }

 private:
  Word word_;
};

}  // namespace

std::unique_ptr<Draft> make_draft(const Instance& instance) {
  return std::make_unique<WordDraft>(*shared_data<Word>(instance));
}

}  // namespace backtrack::permutations
