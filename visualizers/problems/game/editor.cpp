// Editing a game by clicking: the leaves of a tree, or the squares of a position.
#include "core/text/numbers.hpp"
#include "visualizers/problems/game/view.hpp"

namespace backtrack::game {
namespace {

constexpr int most_leaves_to_edit = 32;

class TreeDraft final : public Cloneable<TreeDraft> {
 public:
  explicit TreeDraft(const Game& game)
      : tree_(std::get<Tree>(game.start)), positions_(game, true, Order::given) {
    for (const Tree::Node& it : tree_.nodes)
      values_.push_back(to_string(Decimal{it.value, tree_.places}));
    for (const PlacedNode& it : whole_figure(positions_, {0, 0, 1e4F, 1e4F}).nodes) {
      if (tree_.nodes[it.node].children == 0) leaves_.push_back(it.node);
    }
  }

  std::string text() const override {
    return nested_lists(tree_,
                        [&](int node) { return values_[node].empty() ? "?" : values_[node]; });
  }
  std::string_view hint() const override {
    return "Click a leaf, or move with the arrows, and type its value. The text has the tree's "
           "shape.";
  }

  void draw(Scene& scene, Rect area) const override {
    const Theme& theme = scene.theme();
    // In a small pane the editor scrolls, and the leaves should be in view from the start.
    if (area.h < 400) area.h = std::min(area.h, 48 * real(positions_.height() + 1));
    const Figure figure = whole_figure(positions_, area);
    if (!figure.is_whole)
      scene.paragraph(area, "The tree does not fit here, so edit its text.", {16, theme.muted});
    for (const PlacedNode& it : figure.nodes) {
      if (it.parent >= 0) scene.line(figure.nodes[it.parent].at, it.at, theme.muted, 1.5F);
    }
    for (int leaf = 0; const PlacedNode& it : figure.nodes) {
      if (tree_.nodes[it.node].children > 0) {
        scene.circle(it.at, 5).fill(theme.muted);
        continue;
      }
      const Rect box =
          Rect::around(it.at, figure.leaf_width, figure.leaf_width > figure.column ? 22 : 28);
      scene.box(box, 4).toned(leaf == current_ ? theme.guess : Tone{theme.muted, theme.card},
                              leaf == current_ ? 2 : 1);
      scene.inscribe(box.inset(-1, 0), values_[it.node],
                     {box.w > 36 ? 18 : least_text, theme.ink, Font::medium, Align::centre});
      add_target(scene, box, leaf, fmt::format("leaf {}", leaf + 1));
      ++leaf;
    }
  }

  void click(Pointer pointer) override { select(static_cast<int>(pointer.target)); }
  void arrow(int across, int /*down*/) override { select(current_ + across); }
  bool takes_typing() const override { return true; }
  void type(char32_t character) override {
    if (character == ' ' || character == ',') return select(current_ + 1);
    if (character == '\b' || character == '-' || character == '.' ||
        (character >= '0' && character <= '9'))
      type_into(values_[leaves_[current_]], character, std::exchange(is_typing_, true));
  }

 private:
  void select(int leaf) {
    current_ = std::clamp(leaf, 0, static_cast<int>(leaves_.size()) - 1);
    is_typing_ = false;
  }

  Tree tree_;
  Positions positions_;
  std::vector<std::string> values_;  ///< For each node, as typed.
  std::vector<int> leaves_;          ///< From left to right.
  int current_ = 0;
  bool is_typing_ = false;
};

class PositionDraft final : public Cloneable<PositionDraft> {
 public:
  explicit PositionDraft(Board board) : board_(board) {}

  std::string text() const override { return board_.text(); }
  std::string_view hint() const override {
    return "Click an empty square to make the next move, and a mark to take it away.";
  }

  void draw(Scene& scene, Rect area) const override {
    area = Rect::around(area.centre(), std::min(area.w, 330.F), area.h).fitted();
    draw_position(scene, area, board_, -1, {scene.theme().muted, scene.theme().card},
                  scene.theme().ink);
    for (int square = 0; square < squares; ++square)
      add_target(scene, area.cell(square, 3), square, std::string(square_names.at(square)));
  }

  void click(Pointer pointer) override {
    const auto square = static_cast<int>(pointer.target);
    const char next = std::popcount(board_.crosses) > std::popcount(board_.noughts) ? 'O' : 'X';
    board_ = board_.with(square, board_.at(square) == '.' ? next : '.');
  }

 private:
  Board board_;
};

}  // namespace

std::unique_ptr<Draft> make_draft(const Instance& instance) {
  const std::shared_ptr<const Game> game = shared_data<Game>(instance);
  const auto* tree = std::get_if<Tree>(&game->start);
  if (tree == nullptr) return std::make_unique<PositionDraft>(std::get<Opening>(game->start).board);
  const bool is_small =
      std::ssize(tree->nodes) <= 100 &&
      std::ranges::count(tree->nodes, 0, &Tree::Node::children) <= most_leaves_to_edit;
  return is_small ? std::make_unique<TreeDraft>(*game) : nullptr;
}

}  // namespace backtrack::game
