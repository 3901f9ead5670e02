// Start here for graphs: `read` tries each format in turn. This file also reads DIMACS.
#include <algorithm>
#include <array>

#include "core/problems/coloring/input/rows.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::coloring {
namespace {

/// "p edge 3 1" is a header, but "p, col, 3, p-col" is a graph with a vertex called p.
bool is_dimacs_header(std::string_view line) {
  std::array<std::string_view, 5> words;
  for (std::string_view& word : words) word = take_word(line, cell_padding);
  const auto [kind, format, vertices, edges, more] = words;
  return (kind == "p" || kind == "P") && !edges.empty() && more.empty() && is_heading(format) &&
         is_digit(vertices.front()) && !is_chain(edges);
}

bool is_dimacs(const Document& document) {
  Lines lines(document.text());
  // Any number of comments may stand above the header, but little else.
  for (int others = 0; others < 20;) {
    const auto line = lines.next();
    if (!line) break;
    if (is_dimacs_header(data_of(line->text))) return true;
    if (!trimmed(data_of(line->text), cell_padding).starts_with('c')) ++others;
  }
  return false;
}

/// The strings of a literal, or a header such as "source,target", show for sure where the names
/// end.
bool has_guessed_names(const Document& document) {
  const auto has_quoted_name = [](const Row& row) {
    return row.is_literal() && contains(row.text, '\'');
  };
  return !document.is_verbatim() && find_edge_header(document.head()) == nullptr &&
         std::ranges::none_of(document.head(), has_quoted_name);
}

}  // namespace

bool read_dimacs(ParseContext& context, Builder& builder, StatedNumber& colors) {
  if (!is_dimacs(context.document)) return false;
  Step announced = 0;
  Step found = 0;
  context.each_line([&](const Line& line) {
    std::string_view rest = line.text;
    const std::string kind = lowercase(take_word(rest, cell_padding));
    const auto next = [&](std::string_view what, int most) {
      return require_int(take_word(rest, cell_padding), {what, 1, most}, line.number);
    };
    const int size = builder.size();
    if (kind == "e" && size > 0) {
      const int one = next("a vertex", size);
      builder.edge(one - 1, next("a vertex", size) - 1);
      if (!take_word(rest, cell_padding).empty()) context.note("the edges' weights are not used");
      ++found;
    } else if (size == 0 && is_dimacs_header(line.text)) {
      take_word(rest, cell_padding);
      builder.number_vertices(1, next("the number of vertices", max_vertices), line.number);
      announced = parse_integer(take_word(rest, cell_padding)).value_or(0);
    } else if (kind == "f") {
      refuse_line(line.number,
                  "'f' lines restrict the colours of a vertex, which is not supported; "
                  "delete them to colour the plain graph");
    } else if (colors.take({.line = line.number, .text = line.text}) || kind.starts_with('c') ||
               is_among(kind, "n d v x")) {
      // Comments, and what the format says of weights, geometry and the generator.
    } else if (size == 0 && is_heading(line.text)) {
      context.skip(line);
    } else {
      refuse_line(line.number, "after one 'p edge' line, expected 'e VERTEX VERTEX', not {}",
                  in_quotes(line.text));
    }
  });
  // Some files count each edge in both directions.
  if (found < announced && 2 * found != announced)
    context.note(
        fmt::format("the header announces {} edges but there are {}; is the file cut short?",
                    announced, found));
  return true;
}

void read(ParseContext& context) {
  context.add(0, [&](Entry& entry) {
    Builder builder;
    StatedNumber colors{"colors", "colors colours k K m"};
    entry.has_form = true;  // The first four throw only once they have recognised their format.
    if (read_saved_form(context.document, builder, entry)) {
      // The saved form is tried first, since its names may look like any other format.
    } else if (read_dimacs(context, builder, colors)) {
      entry.form = "DIMACS";
    } else if (read_dot(context, builder, colors)) {
      entry.form = "DOT";
    } else if (read_typed_edges(context, builder, colors, entry)) {
      entry.form = "a list of edges";
    } else {
      entry.has_form = false;
      GraphRows rows(context, builder, colors);
      if (!read_matrix(rows, entry)) {
        if (!read_neighbours(rows, entry)) read_edges(rows, entry);
        entry.is_far_fetched |= (entry.loose || context.skipped() > 2) &&
                                (builder.is_sparse() || builder.has_odd_names());
      }
    }
    Graph graph = builder.finish(context);
    if (has_guessed_names(context.document)) refuse_misreading(graph, context.document.text());
    if (const auto stated = colors.resolve(context))
      graph.colors =
          require_int(stated->text, {"the number of colours", 1, max_colors}, stated->number);
    entry.instance = make_instance(std::move(graph));
  });
}

}  // namespace backtrack::coloring
