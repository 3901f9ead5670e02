// Writes a graph as the program saves it, and reads that back: "A,B,C,A-B". Listing the vertices
// first fixes their order, and keeps those that have no edge.
#include <algorithm>

#include "core/problems/coloring/input/builder.hpp"
#include "core/text/lines.hpp"

namespace backtrack::coloring {
namespace {

/// In UTF-8, the arrows and long dashes that can stand for edges start with the byte E2.
bool is_plain(std::string_view name) {
  return std::ranges::all_of(name, [](char c) { return is_word_character(c) && c != '\xe2'; });
}

std::string written_name(const std::string& name) {
  return is_plain(name) ? name : quoted_cell(name);
}

std::string name_in(std::string_view written) { return split_cells(written, '\n').front(); }

bool is_written_name(std::string_view text) {
  return !text.empty() && (is_plain(text) || written_name(name_in(text)) == text);
}

/// Removes the vertices from the front of the line, each with its place and its comma.
std::string_view take_vertices(std::string_view& line) {
  std::size_t length = 0;
  for (std::string_view rest = line; !rest.empty();) {
    std::string_view item = take_piece(rest, ",");
    const std::size_t end = length + item.size() + 1;
    if (end > line.size() || !is_written_name(take_piece(item, "@"))) break;
    if (!item.empty() && !has_only(item, "0123456789.:e+-")) break;
    length = end;
  }
  const std::string_view vertices = line.substr(0, length);
  line.remove_prefix(length);
  return vertices;
}

bool are_edges(std::string_view text) {
  while (!text.empty()) {
    std::string_view edge = take_piece(text, ",");
    if (!is_written_name(take_piece(edge, "-")) || !is_written_name(edge)) return false;
  }
  return true;
}

}  // namespace

InstanceText write_text(const Graph& graph) {
  std::string text;
  for (int vertex = 0; vertex < graph.size(); ++vertex) {
    text += written_name(graph.names[vertex]);
    if (!graph.given_places.empty()) {
      text +=
          fmt::format("@{:.4g}:{:.4g}", graph.given_places[vertex].x, graph.given_places[vertex].y);
    }
    text += ',';
  }
  for (int vertex = 0; vertex < graph.size(); ++vertex) {
    for (const int other : graph.neighbours[vertex]) {
      if (other > vertex)
        text += fmt::format("{}-{},", written_name(graph.names[vertex]),
                            written_name(graph.names[other]));
    }
  }
  if (graph.edge_count() > 0) text.pop_back();
  return {text,
          graph.colors ? NamedValues{{"colors", std::to_string(*graph.colors)}} : NamedValues{}};
}

bool read_saved_form(const Document& document, Builder& builder, Entry& entry) {
  Lines lines(document.text());
  std::optional<Line> line = lines.next();
  if (line && line->text == verbatim_line) line = lines.next();
  if (!line || lines.next()) return false;
  std::string_view edges = line->text;
  std::string_view vertices = take_vertices(edges);
  if (vertices.empty() || !are_edges(edges)) return false;

  entry.form = "a list of edges";
  entry.has_form = !edges.empty();  // Without edges, it could be any problem's list.
  const auto add = [&](std::string_view written) {
    return builder.vertex(name_in(written), line->number);
  };
  while (!vertices.empty()) {
    std::string_view item = take_piece(vertices, ",");
    const int vertex = add(take_piece(item, "@"));
    if (!item.empty()) builder.place(vertex, read_place(item, line->number));
  }
  while (!edges.empty()) {
    std::string_view edge = take_piece(edges, ",");
    const int one = add(take_piece(edge, "-"));
    builder.edge(one, add(edge));
  }
  return true;
}

}  // namespace backtrack::coloring
