// The textbook's figure of a game: values rise from the leaves, α and β stand beside the path, and
// what is pruned stays in place, struck through.
#include "core/problems/game/narration.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/problems/game/view.hpp"

namespace backtrack::game {
namespace {

class GamePainter {
 public:
  GamePainter(Scene& scene, const BoardInput& input)
      : scene_(scene),
        theme_(scene.theme()),
        input_(input),
        rules_(*input.search.rules_as<Rules>()),
        positions_(rules_.positions()),
        event_(input.search.event()),
        area_(input.area),
        is_over_(event_.depth == 0 && !rules_.has_moves_left(rules_.call())) {
    draw_board_heading(scene, area_, heading(),
                       theme_.tone(is_over_ ? EventKind::solution : event_.kind).strong);
    figure_ = whole_figure(positions_, area_);
    if (!figure_.is_whole) figure_ = path_figure(positions_, rules_.calls(), area_);
    radius_ = std::min({figure_.row * (positions_.has_boards() ? 0.35F : 0.27F),
                        figure_.column * (figure_.is_whole ? 0.8F : 0.42F), 32.F});
    text_ = std::clamp(radius_ * 0.85F, least_text, 22.F);
  }

  void paint() {
    for (const PlacedNode& it : figure_.nodes) standings_.push_back(standing_of(it));
    for (const bool is_on_top : {false, true}) {
      for (std::size_t i = 1; i < figure_.nodes.size(); ++i) {
        if (is_bold(figure_.nodes[i], standings_[i]) == is_on_top)
          paint_edge(figure_.nodes[i], standings_[i]);
      }
    }
    for (std::size_t i = 0; i < figure_.nodes.size(); ++i)
      paint_node(figure_.nodes[i], standings_[i]);
    for (std::size_t i = 0; i < figure_.nodes.size(); ++i) {
      if (standings_[i] == Standing::on_path) paint_window(figure_.nodes[i]);
    }
    for (std::size_t i = 0; i < figure_.nodes.size(); ++i)
      paint_value(figure_.nodes[i], standings_[i]);
    add_key();
  }

 private:
  enum class Standing : std::uint8_t { waiting, on_path, finished, pruned };

  void add_key() {
    if (!positions_.has_boards()) {
      scene_.add_to_key({"▲", "MAX", theme_.ink, "This player picks the highest value."});
      scene_.add_to_key({"▼", "MIN", theme_.ink, "This player picks the lowest value."});
    } else {
      scene_.add_to_key({"+", "good for X", theme_.ink, "A draw is worth 0."});
      scene_.add_to_key({"−", "good for O", theme_.ink, "A draw is worth 0."});
    }
    if (!rules_.prunes()) return;
    for (const bool is_max : {true, false})
      scene_.add_to_key(
          {is_max ? "α" : "β", fmt::format("{}'s best so far", player(rules_, is_max)),
           theme_.guess.strong, "This player is sure of that, by a move on the path."});
    scene_.add_to_key({"✕", "pruned", theme_.prune.strong, "It is never looked at."});
    scene_.add_to_key({"○", "cause", theme_.ink, "At a cut, the bound is from this node."});
  }

  bool is_leaf(const PlacedNode& it) const { return positions_.node(it.node).moves == 0; }
  bool is_current(const PlacedNode& it) const {
    return it.depth == event_.depth && it.node == rules_.call().node;
  }
  bool is_ringed(const PlacedNode& it) const {
    return event_.kind == EventKind::cut && rules_.source_of_bound() == it.depth &&
           rules_.calls()[it.depth].node == it.node;
  }
  /// A student may be about to be asked for it.
  bool hides_current_value() const { return input_.answerable && !input_.asking; }
  std::string number(int value) const { return positions_.text_of(value); }

  std::string heading() const {
    const Call& call = rules_.call();
    if (is_over_) return "The game is worth " + number(call.value);
    if (positions_.node(call.node).moves == 0) return "A leaf, worth " + number(call.value);
    const std::string turn = fmt::format("{} to move", player(rules_, call.is_max));
    if (event_.kind == EventKind::cut)
      return window_text(rules_) + ", so α ≥ β and the rest is pruned";
    return rules_.prunes() ? fmt::format("{}, with {}", turn, window_text(rules_)) : turn;
  }

  Standing standing_of(const PlacedNode& it) const {
    if (it.depth <= event_.depth && rules_.calls()[it.depth].node == it.node)
      return Standing::on_path;
    if (rules_.result_of(it.node)) return Standing::finished;
    const Standing above = standings_[it.parent];
    const bool is_cut_now = event_.kind == EventKind::cut && is_current(figure_.nodes[it.parent]);
    return above == Standing::finished || above == Standing::pruned || is_cut_now
               ? Standing::pruned
               : Standing::waiting;
  }

  bool is_best_move(const PlacedNode& it) const {
    return is_over_ && it.depth == 1 &&
           std::to_string(it.move.value) == answer(rules_, nullptr).json;
  }

  bool is_bold(const PlacedNode& it, Standing standing) const {
    return standing == Standing::on_path || is_best_move(it);
  }

  Tone tone_of(const PlacedNode& it, Standing standing) const {
    if (is_best_move(it) || (is_over_ && it.depth == 0)) return theme_.solution;
    if (standing == Standing::on_path)
      return is_current(it) && event_.kind == EventKind::cut ? theme_.prune : theme_.guess;
    if (standing == Standing::finished) return {theme_.ink, theme_.well};
    return {standing == Standing::pruned ? theme_.faint : theme_.muted, theme_.card};
  }

  Rect box_of(const PlacedNode& it) const {
    if (positions_.has_boards() || !is_leaf(it))
      return Rect::around(it.at, 2 * radius_, 2 * radius_);
    return Rect::around(
        it.at,
        std::min(figure_.leaf_width,
                 std::max(2.4F * radius_, scene_.width(number(positions_.node(it.node).value),
                                                       {text_, {}, Font::medium}) +
                                              8)),
        text_ * 1.5F);
  }

  void paint_edge(const PlacedNode& it, Standing standing) {
    const Point from = box_of(figure_.nodes[it.parent]).at(0.5F, 1);
    const Point to = box_of(it).at(0.5F, 0);
    const Color color = is_bold(it, standing)            ? tone_of(it, standing).strong
                        : standing == Standing::finished ? theme_.muted
                                                         : theme_.faint;
    // Straight edges to a whole row of children would lie nearly on top of each other.
    const Point bend = figure_.is_whole ? from : Point{to.x, from.y + 0.4F * (to.y - from.y)};
    const std::array corners{from, Point{from.x, bend.y}, bend, to};
    for (std::size_t i = figure_.is_whole ? 2 : 0; i < 3; ++i)
      scene_.line(corners.at(i), corners.at(i + 1), color, is_bold(it, standing) ? 3.5F : 1.5F)
          .dashed(standing == Standing::pruned && i == 2 ? 4 : 0);
    if (standing == Standing::pruned && standings_[it.parent] != Standing::pruned)
      scene_.cross(mix(bend, to, 0.6F), std::min(7.F, figure_.column * 0.25F), theme_.prune.strong,
                   "pruned", it.node);
  }

  void paint_triangle(const PlacedNode& it, Tone tone) {
    const Rect box = box_of(it);
    const float base = positions_.is_max_at(it.depth) ? 1 : 0;
    const std::array corners{box.at(0, base), box.at(1, base), box.at(0.5F, 1 - base)};
    scene_.triangle(corners[0], corners[1], corners[2]).fill(tone.soft);
    for (std::size_t i = 0; i < corners.size(); ++i)
      scene_.line(corners.at(i), corners.at((i + 1) % 3), tone.strong, 2);
    scene_.inscribe(Rect::around(box.at(0.5F, 0.3F + 0.4F * base), box.w * 0.75F, box.h * 0.6F),
                    positions_.name(it.node),
                    {std::max(least_text, text_ * 0.8F), tone.strong, Font::medium, Align::centre});
  }

  void paint_node(const PlacedNode& it, Standing standing) {
    const Rect box = box_of(it);
    const Tone tone = tone_of(it, standing);
    scene_.reserve(box);
    if (positions_.has_boards()) {
      draw_position(scene_, box, positions_.board(it.node), it.move.value, tone,
                    standing == Standing::pruned ? theme_.faint : theme_.ink);
    } else if (!is_leaf(it)) {
      paint_triangle(it, tone);
    } else {
      const Color ink = standing == Standing::waiting  ? theme_.ink
                        : standing == Standing::pruned ? theme_.muted
                                                       : tone.strong;
      scene_.box(box, 4).toned(tone, standing == Standing::on_path ? 2.5F : 1);
      scene_.inscribe(
          box.inset(-1, 0), number(positions_.node(it.node).value),
          {std::max(least_text, std::min(text_, box.w * 0.7F)), ink, Font::medium, Align::centre});
      if (standing == Standing::pruned)
        scene_.line(box.at(0, 0.85F), box.at(1, 0.15F), theme_.prune.strong, 1.5F);
    }
    if (is_ringed(it)) {
      const Rect ring = box.inset(-5);
      scene_.box(ring, ring.w / 3).stroke(theme_.ink, 3).tag("ring", it.node);
    }
    if (!hides_current_value()) scene_.hotspot({box, tip_for(it, standing)});
    const bool is_choice =
        it.parent >= 0 && (standing == Standing::on_path || is_current(figure_.nodes[it.parent]));
    if (input_.answerable && is_choice)
      scene_.answer_spot(box, it.move, move_name(rules_, it.move));
  }

  std::string tip_for(const PlacedNode& it, Standing standing) const {
    if (standing == Standing::waiting) return "The search has not come here yet.";
    if (standing == Standing::on_path) return "The search is here, or below here.";
    if (standing == Standing::pruned)
      return "Pruned: α ≥ β held above it, so its value could not matter.";
    const Result result = rules_.result_of(it.node).value_or(Result{});
    if (result.bound == Bound::exact) return fmt::format("It is worth {}.", number(result.value));
    return fmt::format(
        "It is worth {} or {}. That is enough to rule it out, so the rest was pruned.",
        number(result.value), result.bound == Bound::at_most ? "less" : "more");
  }

  /// Writes beside the node, on whichever side has room.
  void write_beside(const PlacedNode& it, float down, const std::string& text, TextStyle style,
                    bool prefers_left) {
    const Rect box = box_of(it).inset(is_ringed(it) ? -11 : -6, 0);
    for (const bool is_left : {prefers_left, !prefers_left}) {
      style.align = is_left ? Align::right : Align::left;
      const Point anchor{is_left ? box.x : box.right(), it.at.y + down};
      if (scene_.has_room(anchor, text, style, area_))
        return void(scene_.note(anchor, text, style, area_));
    }
  }

  void paint_window(const PlacedNode& it) {
    if (!rules_.prunes() || is_leaf(it) || is_over_) return;
    const Call& call = rules_.calls()[it.depth];
    const TextStyle style{
        std::max(least_text, text_ * 0.85F),
        is_current(it) && event_.kind == EventKind::cut ? theme_.prune.strong : theme_.guess.strong,
        Font::medium};
    write_beside(it, -style.size * 0.65F, "α " + number(call.alpha), style, true);
    write_beside(it, style.size * 0.65F, "β " + number(call.beta), style, true);
  }

  /// A node with children that are still to come, or pruned, has only a bound.
  std::string value_text(const PlacedNode& it, Standing standing) const {
    const auto with_sign = [&](int value, Bound bound) {
      return (bound == Bound::exact ? "" : bound == Bound::at_most ? "≤" : "≥") + number(value);
    };
    if (const auto result =
            standing == Standing::finished ? rules_.result_of(it.node) : std::nullopt)
      return with_sign(result->value, result->bound);
    const Call& call = rules_.calls()[it.depth];
    if (std::abs(call.value) == infinity) return "";
    const Bound bound = rules_.bound_of(it.depth);
    if (!rules_.has_moves_left(call)) return with_sign(call.value, bound);
    // A child that was pruned may have returned more than it is worth to this player.
    const Bound so_far = call.is_max ? Bound::at_least : Bound::at_most;
    const bool is_sure = !call.has_pruned || bound == Bound::exact || bound == so_far;
    if (is_sure) return with_sign(call.value, so_far);
    return figure_.is_whole ? "best " + number(call.value) : "";
  }

  void paint_value(const PlacedNode& it, Standing standing) {
    if ((standing != Standing::on_path && standing != Standing::finished) ||
        (is_leaf(it) && !positions_.has_boards()))
      return;
    if (is_current(it) && !is_leaf(it) && hides_current_value()) return;
    const std::string text = value_text(it, standing);
    TextStyle style{text_, tone_of(it, standing).strong, Font::bold, Align::centre};
    if (text.empty()) return;
    const float width = scene_.width(text, style) + 8;
    if (figure_.is_whole || figure_.column > 2 * radius_ + width) {
      // It keeps away from the α and β of the node to its right.
      const bool is_before_path = standing == Standing::finished && rules_.prunes() &&
                                  it.depth <= event_.depth &&
                                  rules_.calls()[it.depth].node == it.node + 1;
      return write_beside(it, 0, text, style, is_before_path);
    }
    style.size = std::min(style.size, 17.F);
    const Rect badge = Rect::around(box_of(it).at(0.5F, 1) + Point{0, 8}, width, 19);
    scene_.pill(badge).fill(theme_.card);
    scene_.label(badge, text, style);
  }

  Scene& scene_;
  const Theme& theme_;
  const BoardInput& input_;
  const Rules& rules_;
  const Positions& positions_;
  const Event& event_;
  Rect area_;
  bool is_over_;
  Figure figure_;
  std::vector<Standing> standings_;  ///< For each node of the figure.
  float radius_;
  float text_;
};

void draw(Scene& scene, const BoardInput& input) { GamePainter(scene, input).paint(); }

std::string headline(const Search& search) {
  const Rules& rules = *search.rules_as<Rules>();
  switch (search.event().kind) {
    case EventKind::choose:
      return rules.positions().node(rules.call().node).moves == 0 ? "DOWN TO A LEAF" : "DOWN";
    case EventKind::unchoose: return "A VALUE GOES UP";
    case EventKind::cut: return std::string(search.reason().headline);
    default: return "START";
  }
}

std::string_view word_for(const Event& event) {
  if (event.kind == EventKind::choose) return "down";
  return event.kind == EventKind::unchoose ? "up" : describe(event.kind).word;
}

std::string locals(const Search& search, int depth, Move move) {
  const Rules& rules = *search.rules_as<Rules>();
  const Call& call = rules.calls()[depth];
  std::string child = "child = " + move_name(rules, move);
  if (!rules.prunes()) return child;
  return fmt::format("α = {}, β = {}, {}", rules.positions().text_of(call.alpha),
                     rules.positions().text_of(call.beta), child);
}

}  // namespace

void draw_position(Scene& scene, Rect area, Board board, int latest_square, Tone tone,
                   Color marks) {
  scene.box(area, 3).toned(tone, 1.5F);
  const float stroke = std::clamp(area.w / 28, 1.3F, 6.F);
  for (int square = 0; square < squares; ++square) {
    const Rect cell = area.cell(square, 3);
    const Rect mark = cell.inset(cell.w * 0.2F);
    const Color color = square == latest_square && marks != scene.theme().faint
                            ? scene.theme().forced.strong
                            : marks;
    if (square % 3 > 0) scene.line(cell.at(0, 0), cell.at(0, 1), scene.theme().rule);
    if (square > 2) scene.line(cell.at(0, 0), cell.at(1, 0), scene.theme().rule);
    if (board.at(square) == 'O') scene.pill(mark).stroke(color, stroke);
    if (board.at(square) != 'X') continue;
    scene.line(mark.at(0, 0), mark.at(1, 1), color, stroke);
    scene.line(mark.at(0, 1), mark.at(1, 0), color, stroke);
  }
  if (latest_square >= 0) scene.add_to_key({"■", "the latest mark", scene.theme().forced.strong});
}

ProblemView view() {
  return {.owns_instance = is_instance_of<Game>,
          .owns_search = has_rules<Rules>,
          .draw = draw,
          .draft = make_draft,
          .counts = {"leaves", "cuts", "best"},
          .tree = {.pills = true, .legend = "its name or value"},
          .locals = locals,
          .least_height = [](const Search&) { return 260.F; },
          .is_tree = true,
          .on_paper = "Write each node's value, α and β beside it, and strike out what is pruned.",
          .listing_facts = listing_facts,
          .listing_call = listing_call,
          .headline = headline,
          .word = word_for};
}

}  // namespace backtrack::game
