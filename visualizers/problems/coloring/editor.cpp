// Edits a graph: vertices are added, dragged, joined and removed.
#include <utility>

#include "core/text/numbers.hpp"
#include "visualizers/problems/coloring/view.hpp"

namespace backtrack::coloring {
namespace {

class GraphDraft final : public Cloneable<GraphDraft> {
 public:
  explicit GraphDraft(const Graph& graph) : graph_(graph) {
    graph_.given_places.clear();
    for (const Point point : fit_places(graph.places(), {0.08F, 0.08F, 0.84F, 0.84F})) {
      graph_.given_places.push_back({point.x, point.y});
    }
  }
  std::string text() const override { return write_text(graph_).input; }
  std::string_view hint() const override {
    return "Click the background to add a vertex, and two vertices to add or remove their edge. "
           "Drag to move; right-click to delete.";
  }

  void draw(Scene& scene, Rect area) const override {
    const Theme& theme = scene.theme();
    const auto place = [&](int vertex) {
      return area.at(graph_.given_places[vertex].x, graph_.given_places[vertex].y);
    };
    scene.box(area, 8).fill(theme.well.faded(0.5F));
    add_target(scene, area, background, "");
    for (int vertex = 0; vertex < graph_.size(); ++vertex) {
      for (const int other : graph_.neighbours[vertex]) {
        if (other > vertex) scene.line(place(vertex), place(other), theme.faint, 2);
      }
    }
    const float size = graph_.size() > 30 ? 26 : 44;
    const TextStyle style{size * 0.42F, theme.ink, Font::medium, Align::centre};
    for (int vertex = 0; vertex < graph_.size(); ++vertex) {
      const float width = scene.width(graph_.names[vertex], style) + 12;
      const Rect body = Rect::around(place(vertex), std::clamp(width, size, 2 * size), size);
      scene.pill(body).toned(vertex == selected_ ? theme.guess : Tone{theme.muted, theme.card},
                             vertex == selected_ ? 3.5F : 1.6F);
      scene.label(body.inset(2), graph_.names[vertex], style);
      add_target(scene, body, vertex, "Vertex " + graph_.names[vertex]);
    }
  }

  void click(Pointer pointer) override {
    const auto vertex = static_cast<int>(pointer.target);
    const int earlier = std::exchange(selected_, background);
    if (pointer.secondary) {
      if (vertex != background && graph_.size() > 1) remove(vertex);
    } else if (vertex == background) {
      if (earlier == background) add(pointer.share);
    } else if (earlier == background) {
      selected_ = vertex;
    } else if (earlier != vertex) {
      toggle_end(earlier, vertex);
      toggle_end(vertex, earlier);
    }
  }
  void erase() override { click({selected_, {}, true}); }
  void drag(Pointer pointer) override {
    if (pointer.target == background) return;
    graph_.given_places[pointer.target] = {std::clamp(pointer.share.x, 0.03F, 0.97F),
                                           std::clamp(pointer.share.y, 0.03F, 0.97F)};
  }

 private:
  static constexpr int background = -1;

  void add(Point share) {
    std::int64_t number = 0;
    for (const std::string& name : graph_.names)
      number = std::max(number, parse_integer(name).value_or(-1) + 1);
    graph_.names.push_back(std::to_string(number));
    graph_.neighbours.emplace_back();
    graph_.given_places.push_back({share.x, share.y});
  }
  void remove(int vertex) {
    graph_.names.erase(graph_.names.begin() + vertex);
    graph_.neighbours.erase(graph_.neighbours.begin() + vertex);
    graph_.given_places.erase(graph_.given_places.begin() + vertex);
    for (std::vector<int>& list : graph_.neighbours) {
      std::erase(list, vertex);
      for (int& other : list) other -= other > vertex ? 1 : 0;
    }
  }
  void toggle_end(int from, int to) {
    std::vector<int>& list = graph_.neighbours[from];
    if (std::erase(list, to) == 0) list.insert(std::ranges::lower_bound(list, to), to);
  }

  Graph graph_;  ///< Its places go from 0 to 1 across the area.
  int selected_ = background;
};

}  // namespace

std::unique_ptr<Draft> make_draft(const Instance& instance) {
  const Graph& graph = *shared_data<Graph>(instance);
  return graph.size() <= 100 ? std::make_unique<GraphDraft>(graph) : nullptr;
}

}  // namespace backtrack::coloring
