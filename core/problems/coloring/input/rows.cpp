#include "core/problems/coloring/input/rows.hpp"

#include <algorithm>

#include "core/problems/coloring/input/connectors.hpp"
#include "core/text/encoding.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::coloring {
namespace {

/// Whether the row is bits with nothing between them: "0110".
bool is_packed(const Row& row) {
  return row.width() == 1 && row.cells[0].size() > 2 && has_only(row.cells[0], "01");
}

bool is_numbered_edge(const Row& row) {
  return row.cells.size() >= 2 && parse_integer(row.cells[0]) && parse_integer(row.cells[1]);
}

/// Whether the row is like `g = Graph(5)`.
bool creates_graph(const Row& row) {
  const bool has_size = row.cells.empty() || (row.cells.size() == 1 && parse_integer(row.cells[0]));
  return row.kind == RowKind::list && row.depth == 0 && has_size && contains(row.text, "Graph(");
}

bool lists_colors(const Row& row) { return is_among(key_of(row.label), "colors colours"); }

/// Whether the row is like `{A-B, B-C}`, "Edge 1: A-B" or "edges: AB, BC".
bool lists_chains(const Row& row) {
  const std::string key = key_of(row.label);
  if (row.depth > 0 || row.cells.empty()) return false;
  // "(CS-101, CS-102)" is one edge.
  if (row.text.starts_with('(') && row.cells.size() == 2 &&
      !are_surely_edges({row.cells.begin(), row.cells.end()}))
    return false;
  const bool has_such_name =
      row.label.empty() ? row.is_literal() : row.label == "E" || is_among(key, "edge graph");
  return key == "edges" || (has_such_name && std::ranges::any_of(row.cells, is_chain));
}

void add_edge(const std::string& cell, const Row& row, Builder& builder) {
  const bool is_pair =
      cell.size() == 2 && !is_chain(cell) && (cell[0] & 0x80) == 0 && !row.label.empty();
  if (!is_pair && !is_chain(cell) && key_of(row.label) == "edges")
    refuse_line(row.line, "{} is no edge; write one as A-B or (A, B)", in_quotes(cell));
  add_chain(is_pair ? std::string{cell[0], '-', cell[1]} : cell, row.line, builder);
}

/// Whether none of the row's names comes again.
bool shares_no_name(const Row& row, std::span<const Row> others) {
  return row.cells.size() < 20 && std::ranges::none_of(others, [&](const Row& other) {
           return other.cells.empty() ||
                  std::ranges::find_first_of(other.cells, row.cells) != other.cells.end();
         });
}

/// Whether the first row is like "Exam 1,Exam 2", and no name below it is like those.
bool has_numbered_headings(std::span<const Row> rows) {
  const Row& top = rows.front();
  if (top.width() != 2 || top.cells[0].size() < 4) return false;
  const std::string stem = top.cells[0].substr(0, top.cells[0].size() - 1);
  const auto has_stem = [&](const std::string& name) { return name.starts_with(stem); };
  const auto is_alike = [&](const std::string& name) {
    return has_stem(name) || name.ends_with(" 1");
  };
  return std::ranges::all_of(top.filled(), has_stem) &&
         is_among(top.cells[0].back() + top.cells[1].substr(stem.size()), "12 ab AB") &&
         std::ranges::none_of(rows.subspan(1), [&](const Row& row) {
           return std::ranges::any_of(row.cells, is_alike);
         });
}

/// Whether the row is like "Job: iron,Job: fold", whose first colon ends no label.
bool has_colon_in_each_cell(const Row& row) {
  const auto has_colon = [](const std::string& cell) { return contains(cell, ": "); };
  return row.width() == 2 && std::ranges::all_of(row.filled(), has_colon);
}

}  // namespace

GraphRows::GraphRows(ParseContext& source, Builder& graph, StatedNumber& colors)
    : context(source), builder(graph), colors_(colors), table_(source, {&colors_, &size_}) {
  if (const Row* header = find_edge_header(table_.head())) table_width_ = header->width();
  if (std::ranges::all_of(table_.head(), has_colon_in_each_cell)) table_width_ = 2;
  std::size_t rows = 0;
  std::size_t labelled = 0;
  std::size_t packed = 0;
  for (const Row& written : table_.head()) {
    if (is_setting(written) || written.kind == RowKind::keys) continue;
    const Row row = with_label(written);
    ++rows;
    packed += is_packed(row) ? 1 : 0;
    labelled += row.label.empty() || row.kind == RowKind::heading ? 0 : 1;
    rows -= row.kind == RowKind::heading ? 1 : 0;
    has_spaced_names_ |=
        row.kind == RowKind::line && contains(row.label, ' ') &&
        !is_among(key_of(row.label.substr(0, row.label.find(' '))), "vertex node edge");
    has_edge_list_ |= is_among(key_of(row.label), "e edges") &&
                      (written.kind == RowKind::heading || lists_chains(row));
  }
  are_labelled_ = labelled > 0 && 2 * labelled >= rows;
  are_packed_ = 2 * packed > rows;
  for (const Row& written : table_.head()) {
    Row row = tidy(written);
    if (!flatten(row)) continue;
    if (is_section(row, written)) {
      section_ = key_of(row.label);
    } else if (!is_setting(written) && !is_about_graph(row)) {
      sample_.push_back(std::move(row));
    }
  }
}

Row GraphRows::tidy(const Row& written) const {
  // In a row of a table, a colon is part of a name.
  const bool may_have_label =
      !written.is_literal() &&
      (written.width() != table_width_ || context.document.delimiter() == ' ') &&
      (are_labelled_ || (is_heading(written.text) && contains(written.text, ": ")) ||
       written.text.ends_with(':'));
  Row row = may_have_label ? with_label(written) : written;
  if (row.kind == RowKind::line && !row.label.empty()) row.cells = names_in(row);
  row.text = written.text;
  if (const std::size_t space = row.label.find(' ');
      space != std::string::npos && is_among(lowercase(row.label.substr(0, space)), "vertex node"))
    row.label.erase(0, space + 1);
  row.cells.resize(row.width());
  if (are_packed_ && is_packed(row) && row.cells[0].size() <= max_vertices)
    row.cells = characters_of(row.cells[0]);
  return row;
}

/// The names after a colon. Spaces separate them, unless there are commas or some vertex has a
/// space in its name.
Cells GraphRows::names_in(const Row& row) const {
  if (contains(row.text, '"')) return row.cells;
  const bool keeps_spaces = has_spaced_names_ || contains_any(row.text, ",;");
  Cells names = words_of(row.text, keeps_spaces ? ",;\t" : blanks);
  for (std::string& name : names) name = std::string(trimmed(name));
  // "B, C and D"
  if (const std::size_t joint =
          names.empty() ? std::string::npos : (" " + names.back()).find(" and ");
      joint != std::string::npos) {
    const std::string both = " " + names.back();
    names.back() = trimmed(both.substr(0, joint));
    names.push_back(both.substr(joint + 5));
  }
  std::erase_if(names, [](const std::string& name) {
    return name.empty() || is_among(lowercase(name), "- none ∅ and");
  });
  return names;
}

/// Turns `'A': [('B', 4)]` and `0: {1: {}}` into plain adjacency lists. Returns false for a row
/// that holds only an edge's attributes.
bool GraphRows::flatten(Row& row) {
  if (!row.is_literal()) return true;
  if (row.depth <= owner_.depth) owner_ = {};
  if (row.kind == RowKind::heading && row.depth > 0 && owner_.label.empty() &&
      !is_among(key_of(row.label), "graph adj adjacency edges links nodes vertices")) {
    owner_ = row;
    row.kind = RowKind::list;
    return true;
  }
  if (owner_.label.empty()) {
    if (row.depth > edge_depth_) return false;
    edge_depth_ =
        row.kind == RowKind::list && row.label.empty() && row.cells.size() == 2 && row.depth > 0
            ? row.depth
            : INT_MAX;
    return true;
  }
  if (row.kind == RowKind::keys || row.depth > owner_.depth + 1 ||
      (row.label.empty() && row.cells.empty()))
    return false;
  if (row.cells.size() > (row.label.empty() ? 1 : 0))
    context.note("what the edges carry, such as weights, is not used");
  row = {RowKind::list,
         row.line,
         row.text,
         owner_.label,
         {row.label.empty() ? row.cells[0] : row.label},
         owner_.depth};
  return true;
}

/// Any letter may also name a vertex, so it is a setting only as `k = 3`.
bool GraphRows::is_setting(const Row& written) const {
  const bool is_plain = written.kind == RowKind::value
                            ? written.depth == 0 || written.label.size() > 1
                            : is_heading(written.text);
  return creates_graph(written) || (is_plain && (colors_.in(written) || size_.in(written)));
}

void GraphRows::take_setting(const Row& written) {
  if (creates_graph(written) && !written.cells.empty()) size_.set(written.cells[0], written.line);
  if (!colors_.take(written)) size_.take(written);
}

/// Whether the row is a heading such as "edges:". Among adjacency lists, "T:" is instead a vertex
/// with no neighbours.
bool GraphRows::is_section(const Row& row, const Row& written) const {
  const std::string key = key_of(row.label);
  return row.kind == RowKind::heading &&
         (written.is_literal() || !are_labelled_ || key.ends_with("graph") ||
          key.starts_with("adjacency") || key == "edges");
}

bool GraphRows::lists_vertices(const Row& row) const {
  if (row.label.empty()) return row.depth > 0 && is_among(section_, "vertices nodes");
  return is_among(key_of(row.label), "vertices nodes") || (row.label == "V" && has_edge_list_);
}

bool GraphRows::is_about_graph(const Row& row) const {
  return (row.is_literal() || !row.label.empty()) &&
         (lists_colors(row) || lists_vertices(row) || lists_chains(row));
}

void GraphRows::take_about_graph(const Row& row) {
  if (lists_colors(row)) {
    colors_.set(std::to_string(row.cells.size()), row.line);
    context.note("the colours are counted, but keep their usual names");
  } else if (!lists_vertices(row)) {
    for (const std::string& cell : row.cells) add_edge(cell, row, builder);
  } else if (row.kind == RowKind::keys) {
    const auto is_name = [](const std::string& key) { return is_among(key, "id name"); };
    name_column_ = first_index(row.cells, is_name) % row.cells.size();  // Or else the first key.
    if (row.cells.size() > 1)
      context.note(
          fmt::format("of each vertex, only {} is used", in_quotes(row.cells[*name_column_])));
  } else {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      if (name_column_.value_or(i) == i) builder.vertex(row.cells[i], row.line);
    }
  }
}

/// Skips the titles: words above numbers or code, or rows that share no name with those below them.
void GraphRows::skip_titles() {
  std::span<const Row> rows = sample();
  const auto first = std::ranges::find_if(
      rows, [](const Row& row) { return is_numbered_edge(row) || row.kind == RowKind::list; });
  if (first != rows.end() &&
      (first->is_literal() || (rows.end() - first > first - rows.begin() &&
                               std::all_of(first, rows.end(), is_numbered_edge)))) {
    const auto is_title = [](const Row& row) {
      return row.kind == RowKind::value || (!row.is_literal() && is_heading(row.text));
    };
    skip(static_cast<std::size_t>(std::find_if_not(rows.begin(), first, is_title) - rows.begin()));
    return;
  }
  for (; rows.size() > 2 && is_heading(rows[0].text) && shares_no_name(rows[0], rows.subspan(1));
       rows = sample()) {
    const auto is_short = [](const Row& row) {
      return std::ranges::all_of(row.cells,
                                 [](const std::string& name) { return name.size() < 3; });
    };
    const bool is_unlike =
        (!is_short(rows[0]) && is_short(rows[1]) && is_short(rows[2])) ||
        has_numbered_headings(rows) ||
        (rows[0].cells.size() != rows[1].cells.size() && contains(rows[0].text, ' '));
    if (context.settle({quoted_line({rows[0].text, rows[0].line}),
                        {{"title", "a title"}, {"vertices", "names of vertices"}},
                        is_unlike ? 0 : 1}) == "vertices")
      return;
    pass();
  }
}

void GraphRows::each(const RowSink& take) {
  const int start = passed_ == 0 ? 0 : sample().empty() ? INT_MAX : sample().front().line;
  const bool is_code =
      std::ranges::count(sample_, RowKind::list, &Row::kind) > 0 &&
      2 * std::ranges::count(sample_, RowKind::line, &Row::kind) <= std::ssize(sample_) + 4;
  section_.clear();
  owner_ = {};
  edge_depth_ = INT_MAX;
  table_.each_row([&](const Row& written) {
    if (is_setting(written)) return take_setting(written);
    Row row = tidy(written);
    if (!flatten(row)) return context.note("what the edges carry, such as weights, is not used");
    if (is_section(row, written)) {
      section_ = key_of(row.label);
    } else if (is_about_graph(row)) {
      take_about_graph(row);
    } else if (row.line < start ||
               (is_code && !row.is_literal() && row.label.empty() && is_heading(row.text))) {
      if (!structure_.contains(row.line)) context.skip(row);
    } else {
      take(row);
    }
  });
  const auto size = size_.resolve(context);
  if (size && parse_integer(size->text) != builder.size() && !number_vertices(*size))
    refuse_line(size->number, "the vertices do not fit this count of {}", size->text);
}

bool GraphRows::number_vertices(const Line& count) {
  const Step size = parse_integer(count.text).value_or(0);
  const int first = builder.fits(0, size) ? 0 : 1;
  if (!builder.fits(first, size)) return false;
  builder.number_vertices(
      first, require_int(count.text, {"the number of vertices", 1, max_vertices}, count.number),
      count.number);
  return true;
}

}  // namespace backtrack::coloring
