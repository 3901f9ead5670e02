#include "visualizers/tree/tree_plan.hpp"

#include <fmt/format.h>

#include <climits>
#include <numeric>
#include <ranges>
#include <utility>

#include "core/text/wording.hpp"
#include "visualizers/tree/frontier_view.hpp"
#include "visualizers/tree/layout.hpp"

namespace backtrack {
namespace {

constexpr float paper_spread = 1.2F;
constexpr float paper_height = 1000;
/// A fold of one node is about as large as a node. All folds shrink if the largest would not fit.
constexpr float largest_fold_unit = 9;
constexpr float least_fold = 9;

int slots_that_fit(float height) {
  return std::max(5, static_cast<int>((height - head_room - foot_room) / least_row_gap) + 1);
}

int slots_for(const std::set<int>& rows) {
  int slots = 0;
  for (int previous = -1; const int row : rows)
    slots += row - std::exchange(previous, row) > 1 ? 2 : 1;
  return slots;
}

}  // namespace

TreePlan::TreePlan(const Scene& scene, const TreeInput& input)
    : text(input.area.w > 560 && input.area.h > 400 && input.medium == TreeMedium::screen
               ? 16
               : least_text),
      plot(input.area),
      scene_(scene),
      input_(input) {
  if (!is_worksheet()) queue = plot.take_bottom(queue_height(input.search));
  choose_rows();
  if (!is_worksheet()) add_path_labels();
  if (!is_worksheet() && input.look.level != nullptr) place_levels();
  scale_folds();
  const Point own_unit = fold_unit_;
  if (input.peer) {
    fold_unit_ = {std::min(own_unit.x, input.peer->fold_unit.x),
                  std::min(own_unit.y, input.peer->fold_unit.y)};
  }

  TreeDetail detail = TreeDetail::labels;
  for (lay_out(detail);
       !on_paper() && detail != TreeDetail::dots && right_ - left_ > plot.w - labels_width_;
       lay_out(detail))
    detail = detail == TreeDetail::labels ? TreeDetail::faces : TreeDetail::dots;
  cameras.fitted = fit(detail, {});
  cameras.fitted.fold_unit = own_unit;
  const TreeDetail wanted = input.camera ? input.camera->detail
                            : input.peer ? std::max(detail, input.peer->detail)
                                         : detail;
  if (wanted != detail) lay_out(wanted);
  cameras.used = input.camera ? *input.camera : fit(wanted, input.peer);
}

/// If not all rows fit, keeps the root, those near the current node, and that of the best solution.
void TreePlan::choose_rows() {
  const Outline& whole = input_.outline;
  const int current = whole.nodes[whole.current].row;
  std::map<int, int> ranks;  // For each row. Those of the lowest rank are kept.
  for (const OutlineNode& node : whole.nodes) {
    if (node.row < whole.nodes[whole.tip].row && !node.on_path) continue;
    const int rank =
        std::min(3 * node.row, node.row <= current ? current - node.row : 3 * (node.row - current));
    int& kept = ranks.try_emplace(node.row, rank).first->second;
    if (input_.look.is_primary && node.solved && node.holds_latest_solution)
      kept = std::min(kept, 1);
  }
  std::vector<std::pair<int, int>> by_rank(ranks.begin(), ranks.end());
  std::ranges::stable_sort(by_rank, {}, &std::pair<int, int>::second);

  // Zooming out brings more levels into view.
  const float height = plot.h / (input_.camera ? std::min(input_.camera->size, 1.F) : 1);
  const int most = on_paper() ? INT_MAX : slots_that_fit(height);
  std::set<int> rows;
  for (const int row : by_rank | std::views::keys) rows.insert(row);
  for (; slots_for(rows) > most && by_rank.back().second > 1; by_rank.pop_back())
    rows.erase(by_rank.back().first);
  // Named levels are listed before the search gets to them, as far as there is room to spare.
  for (int row = *rows.rbegin() + 1; input_.look.level != nullptr && !on_paper(); ++row) {
    const bool has_room =
        real(slots_for(rows)) * least_labelled_gap <= height - head_room - foot_room;
    if (!has_room || input_.look.level(input_.search, row).var < 0) break;
    rows.insert(row);
  }
  keep_rows(rows);
}

void TreePlan::keep_rows(const std::set<int>& rows) {
  for (int previous = -1, slot = -1; const int row : rows)
    slots[row] = slot += row - std::exchange(previous, row) > 1 ? 2 : 1;
  const Outline& whole = input_.outline;
  // Maps each node to its index in the new outline, or to that of its nearest ancestor there.
  std::vector<int> new_index(whole.nodes.size());
  for (std::size_t i = 0; i < whole.nodes.size(); ++i) {
    const int parent = i == 0 ? -1 : new_index[whole.nodes[i].parent];
    new_index[i] = parent;
    if (!rows.contains(whole.nodes[i].row)) continue;
    new_index[i] = static_cast<int>(outline.nodes.size());
    OutlineNode& node = outline.nodes.emplace_back(whole.nodes[i]);
    node.parent = parent;
    node.children.clear();
  }
  // Subtrees open in any order, so children are linked by walking the tree from left to right.
  for (std::vector<int> waiting{0}; !waiting.empty();) {
    const int next = waiting.back();
    waiting.pop_back();
    if (next > 0 && rows.contains(whole.nodes[next].row))
      outline.nodes[outline.nodes[new_index[next]].parent].children.push_back(new_index[next]);
    waiting.insert(waiting.end(), whole.nodes[next].children.rbegin(),
                   whole.nodes[next].children.rend());
  }
  outline.current = new_index[whole.current];
  outline.tip = new_index[whole.tip];
}

void TreePlan::add_path_labels() {
  // Only a depth-first path has nothing on its right. Named levels describe a path already.
  const Search& search = input_.search;
  if (!search.traits().is_depth_first || input_.look.level != nullptr || !input_.look.names_path)
    return;
  if (outline.current != outline.tip && outline.nodes[outline.current].id >= 0)
    path_labels.push_back(
        {outline.current, (search.event().kind == EventKind::unchoose ? "↩ " : "") +
                              search.state().move_name(outline.nodes[outline.current].move)});
  for (int i = outline.tip; i >= 0; i = outline.nodes[i].parent) {
    const OutlineNode& node = outline.nodes[i];
    const std::size_t forced = search.node_at(node.row).forced.size();
    path_labels.push_back({i, node.row > 0 ? search.state().move_name(node.move) : node.label.edge,
                           forced == 0 ? "" : fmt::format("+{} forced", forced)});
  }
  const auto widest = [this] {
    float width = 0;
    for (const PathLabel& row : path_labels)
      width =
          std::max(width, width_of(row.text, Font::medium) +
                              (row.forced.empty() ? 0 : 8 + width_of(row.forced, Font::medium)));
    return width + 14;
  };
  const float room = on_paper() ? 400 : plot.w * 0.55F;
  for (PathLabel& row : path_labels) {
    if (widest() > room) row.forced.clear();
  }
  if (widest() > room && outline.current != outline.tip &&
      path_labels.front().node == outline.current)
    path_labels.front().text = search.state().move_name(outline.nodes[outline.current].move);
  labels_width_ = std::min(widest(), room);
}

void TreePlan::place_levels() {
  constexpr float least_plot = 200;
  float names = 0;
  for (const int row : slots | std::views::keys | std::views::drop(1)) {
    const TreeLevel level = input_.look.level(input_.search, row);
    names = std::max(names, std::min(width_of(level.name), 120.F));
    for (std::size_t i = 0; i < level.figures.size(); ++i) {
      if (i == level_columns.size())
        level_columns.push_back(scene_.width(input_.look.columns[i], {least_text, {}}) + 9);
      level_columns[i] = std::max(level_columns[i], width_of(level.figures[i], Font::regular) + 9);
    }
  }
  const float both = std::accumulate(level_columns.begin(), level_columns.end(), names);
  if (!on_paper() && plot.w - both < least_plot) level_columns.clear();
  const float width = (level_columns.empty() ? names : both) + 6;
  levels = on_paper() ? Rect{plot.x, plot.y, width, plot.h} : plot.take_left(width);
  if (on_paper()) plot = {plot.x + width, plot.y, plot.w - width, plot.h};
}

Tone TreePlan::tone_of(const OutlineNode& node) const {
  const Theme& theme = scene_.theme();
  if (node.solved) return theme.solution;
  if (node.label.is_repeat) return theme.forced;
  if (node.reason != Reason::none || node.is_beaten) return theme.prune;
  if (node.waiting > 0) return theme.accent;
  return node.on_path ? theme.guess : theme.undone;
}

std::string TreePlan::face_of(const OutlineNode& node, TreeDetail detail) const {
  const bool matters = node.on_path || &node == &outline.nodes[outline.current] ||
                       (node.solved && node.holds_latest_solution);
  if (is_worksheet() || (detail == TreeDetail::dots && !matters)) return "";
  const bool is_brief = detail != TreeDetail::labels && !node.label.brief.empty() &&
                        &node != &outline.nodes[outline.current];
  return is_brief ? node.label.brief : node.label.face;
}

std::string TreePlan::heading_of(const OutlineNode& node) const {
  const std::vector<std::string>& figures = node.label.figures;
  if (!has_headings_ || figures.size() < 2) return {};
  return fmt::format("{} {}, {} {}", input_.look.columns[0], figures[0], input_.look.columns[1],
                     figures[1]);
}

std::string_view TreePlan::choice_of(int node) const {
  const OutlineNode& child = outline.nodes[node];
  const bool has_path_label = !path_labels.empty() && is_lit(node);
  if (node == 0 || child.id < 0 || child.form == NodeForm::ghost || has_path_label ||
      is_worksheet())
    return {};
  return child.label.edge;
}

Point TreePlan::body_of(const OutlineNode& node, TreeDetail detail) const {
  if (is_worksheet()) return {input_.look.pills ? 64.F : 34.F, 34};
  const std::string face = face_of(node, detail);
  if (const std::string above = heading_of(node); !above.empty())
    return {std::max(width_of(face), scene_.width(above, {least_text, {}})) + 12,
            text + least_text + 8};
  const float height = detail == TreeDetail::dots && face.empty() && !node.on_path ? 10 : text + 6;
  return {std::max(height, width_of(face) + (input_.look.pills ? 12.F : 5.F)), height};
}

float TreePlan::scale_of(int node) const {
  const TreeCamera& camera = cameras.used;
  const bool keeps_size =
      is_lit(node) || input_.camera || !face_of(outline.nodes[node], camera.detail).empty();
  return camera.size * (keeps_size ? 1 : std::clamp(camera.spread, 0.45F, 1.F));
}

Rect TreePlan::body(int node) const {
  const Point size = outline.nodes[node].form == NodeForm::node
                         ? body_of(outline.nodes[node], cameras.used.detail)
                         : Point{1, 1} * (is_current(node) ? 20 : 11);
  return Rect::around(place(node), size.x * scale_of(node), size.y * scale_of(node));
}

Point TreePlan::fold_size(int node) const {
  const TreeCamera& camera = cameras.used;
  const Point size = fold_of(outline.nodes[node]);
  const float squeeze = input_.camera ? camera.size : std::min(camera.spread, 1.F);
  return {std::max(size.x * squeeze, 6.F), size.y * camera.size};
}

void TreePlan::scale_folds() {
  const float gaps = real(std::max(last_slot(), 1));
  const float least = input_.look.is_primary ? 50 : 30;
  row_gap_ = on_paper()
                 ? std::clamp(paper_height / gaps, least, 66.F) + (has_headings_ ? 28.F : 0.F)
                 : std::min((plot.h - head_room - foot_room) / gaps, text * 6.5F);
  double total = 1;
  double largest = 1;
  for (const OutlineNode& node : outline.nodes) {
    if (!is_fold(node)) continue;
    total += std::sqrt(static_cast<double>(weight_of(node)));
    largest = std::max(largest, std::sqrt(static_cast<double>(weight_of(node))));
  }
  const Point room = on_paper() ? Point{900, 300} : Point{plot.w - labels_width_, plot.h};
  fold_unit_.x =
      std::min({largest_fold_unit, real(room.x * 0.7 / total), real(room.x * 0.45F / largest)});
  fold_unit_.y = std::min({largest_fold_unit, 4 * fold_unit_.x, real(room.y * 0.5F / largest)});
}

Point TreePlan::fold_of(const OutlineNode& node) const {
  const Point size = fold_unit_ * std::sqrt(real(weight_of(node)));
  const Point full{std::max(size.x, least_fold), std::max(size.y, least_fold)};
  // A fold that lacks height grows wider, so that it keeps its area.
  const float below =
      on_paper() ? full.y : plot.h - head_room - 10 - row_gap_ * real(slots.at(node.row));
  const float height = std::clamp(below, least_fold, full.y);
  return {full.x * std::min(full.y / height, 3.F), height};
}

std::string TreePlan::size_text(const OutlineNode& node, TreeDetail detail) {
  const std::string count = abbreviated(static_cast<double>(weight_of(node)));
  if (node.form == NodeForm::ghost)
    return count + (detail == TreeDetail::labels ? " tried, cut by " + node.label.edge : " tried");
  // A fold of only rejected candidates has no nodes to count.
  if (node.size.nodes == 0) return with_commas(node.size.tried) + " rejected";
  if (node.waiting > 0) return abbreviated(static_cast<double>(node.waiting)) + " waiting";
  std::string text = count + (node.size.nodes == 1 ? " node" : " nodes");
  if (node.ghosts <= 0 || detail != TreeDetail::labels) return text;
  return fmt::format("{} ({} tries saved)", text, abbreviated(static_cast<double>(node.ghosts)));
}

/// The width that a node needs, with those of its labels that this much detail makes room for.
float TreePlan::room_for(int node, TreeDetail detail) const {
  const OutlineNode& shown = outline.nodes[node];
  const bool is_roomy = detail == TreeDetail::labels && !is_worksheet();
  float labels = is_roomy && input_.look.pills ? width_of(shown.label.note, Font::regular) + 8 : 0;
  if (is_roomy && row_gap_ >= least_labelled_gap && (input_.look.pills || !on_paper()))
    labels = std::max(labels, std::min(width_of(choice_of(node), Font::regular), 150.F) + 8);
  if (shown.form == NodeForm::node) return std::max(body_of(shown, detail).x + 5, labels);
  if (shown.form == NodeForm::rejected)
    return std::max(is_worksheet() ? 24.F : on_paper() ? 18.F : 13.F, labels);
  if (!is_fold(shown)) return 14;
  const float size =
      detail == TreeDetail::dots ? 0 : width_of(size_text(shown, detail), Font::medium) + 8;
  return std::max({14.F, fold_of(shown).x + 4, size, labels});
}

void TreePlan::lay_out(TreeDetail detail) {
  std::vector<float> widths;
  std::vector<int> spans;
  fold_depth_ = 0;
  for (int i = 0; const OutlineNode& node : outline.nodes) {
    const Point fold = is_fold(node) ? fold_of(node) : Point{};
    spans.push_back(1 + static_cast<int>((is_fold(node) ? fold.y + 12 : 0) / row_gap_));
    fold_depth_ = std::max(fold_depth_, row_gap_ * real(slots.at(node.row)) + fold.y - 15);
    widths.push_back(room_for(i++, detail));
  }
  x_ = tidy_layout(outline, widths, spans);
  left_ = right_ = 0;
  for (std::size_t i = 0; i < x_.size(); ++i) {
    left_ = std::min(left_, x_[i] - widths[i] / 2 - 3);
    right_ = std::max(right_, x_[i] + widths[i] / 2 + 3);
  }
}

TreeCamera TreePlan::fit(TreeDetail detail, const std::optional<TreeCamera>& peer) const {
  const float top = plot.y - input_.area.y + head_room + (on_paper() ? 8.F : 0.F);
  const float left = plot.x - input_.area.x;
  if (on_paper())
    return {{left + 20 - left_ * paper_spread, top}, paper_spread, row_gap_, 1, detail, fold_unit_};

  const float room = std::max(plot.w - labels_width_, 1.F);
  // Squeezing moves the nodes together and leaves them their size, so the outermost need a margin.
  const float width = right_ - left_;
  TreeCamera camera{.top = {},
                    .spread = width > room
                                  ? std::max(room - 24, 1.F) / width
                                  : std::min(room / width, input_.look.pills ? 1.5F : 2.4F),
                    .row_gap = row_gap_,
                    .detail = detail,
                    .fold_unit = fold_unit_};
  if (peer) {
    camera.spread = std::min(camera.spread, peer->spread);
    camera.row_gap = std::min(camera.row_gap, peer->row_gap);
  }
  camera.top = {left + room / 2 - (left_ + right_) / 2 * camera.spread, top};
  return camera;
}

float TreePlan::labels_x() const {
  const float beside = input_.area.x + cameras.used.top.x + right_ * cameras.used.spread +
                       (cameras.used.spread < 1 ? 22.F : 10.F);
  return on_paper() ? beside
                    : std::max(plot.x, std::min(beside, plot.right() - labels_width_ + 10));
}

Point TreePlan::natural_size() const {
  const float queue_room = queue_height(input_.search);
  return {std::max(levels.w + (right_ - left_) * paper_spread + labels_width_ + 40,
                   queue_room > 0 ? 520.F : 0.F),
          std::max(real(last_slot()) * row_gap_, fold_depth_) + head_room + foot_room + 40 +
              queue_room};
}

OutlineLimits limits_for(Rect area, const Search& search, TreeLook look) {
  const int rows = slots_that_fit(area.h - queue_height(search));
  // Students count the nodes of a tiny tree, so it is squeezed rather than folded.
  const bool is_tiny = search.counts().tried() <= (look.pills && look.names_path ? 32 : 64);
  return {.leaves = std::max(is_tiny ? 64 : 0, leaves_that_fit(area.w, look)),
          .head = rows / 3,
          .deepest = std::max(rows - 1, search.depth() + 2),
          .opens_best = look.is_primary};
}

int leaves_that_fit(float width, TreeLook look) {
  const float beside = look.level ? 130 : look.is_primary || !look.names_path ? 0 : 110;
  const float leaf = !look.pills ? 15 : look.is_primary && !look.level ? 44 : 30;
  return std::max(3, static_cast<int>((width - beside) / leaf));
}

}  // namespace backtrack
