// Lays out the variables as a reader expects them: in a column sum, a grid, rows or a graph.
#include "visualizers/board/parts.hpp"
#include "visualizers/problems/csp/painter.hpp"

namespace backtrack::csp {
namespace {

/// The variables that the picture has no place for, such as carries. They get a strip above it.
std::vector<int> unplaced_variables(const Network& network,
                                    const std::function<bool(int)>& has_place) {
  std::vector<int> rest;
  for (int var = 0; var < network.size(); ++var) {
    if (!has_place(var)) rest.push_back(var);
  }
  return rest;
}

Rect take_strip(Rect& area, std::span<const int> rest) {
  return area.take_top(rest.empty() ? 0 : std::min(56.F, area.h * 0.19F));
}

void draw_strip(const BoardPainter& painter, Rect strip, std::span<const int> rest) {
  const VisibleRange shown = VisibleRange::around(
      static_cast<int>(std::ranges::lower_bound(rest, painter.focus()) - rest.begin()),
      static_cast<int>(rest.size()), std::max(1, static_cast<int>(strip.w / 36)));
  for (int i = 0; i < shown.count; ++i) {
    const Rect cell = strip.cell(0, i, 1, shown.count).inset(4, 3);
    painter.draw_card(Rect::around(cell.centre(), std::min(cell.w, 76.F), cell.h),
                      rest[shown.first + i]);
  }
}

int variable_of_letter(const Network& network, char letter) {
  return static_cast<int>(
      std::ranges::find(network.variables, std::string(1, letter), &Var::short_name) -
      network.variables.begin());
}

/// Fits the array's grid into `area` and returns it. The model's own indices head the rows and
/// columns.
Rect place_with_indices(const BoardPainter& painter, Rect area, const Declared& array) {
  const int rows = static_cast<int>(array.axes[0].values.size());
  const int columns = static_cast<int>(array.axes[1].values.size());
  const auto index = [&](int axis, int i) {
    return painter.network.text_of(array.axes[axis].values[i], array.axes[axis].enumeration);
  };
  const TextStyle style{least_text, painter.theme.muted, Font::medium, Align::centre};
  float margin = 0;
  for (int row = 0; row < rows; ++row)
    margin = std::max(margin, std::min(painter.scene.width(index(0, row), style) + 8, area.w / 4));
  constexpr float heading = 18;
  area.take_left(margin);
  area.take_top(heading);
  // Cells may be wider than they are high, which leaves room for the culprits.
  const float square = real(columns) / real(rows);
  const Rect grid = area.fitted(std::clamp(area.w / std::max(area.h, 1.F), square, 1.5F * square));
  for (int row = 0; row < rows; ++row)
    write_fitted(painter.scene, Rect{grid.x - margin, grid.y, margin, grid.h}.cell(row, 0, rows, 1),
                 index(0, row), style);
  for (int column = 0; column < columns; ++column)
    write_fitted(painter.scene,
                 Rect{grid.x, grid.y - heading, grid.w, heading}.cell(0, column, 1, columns),
                 index(1, column), style);
  painter.scene.add_to_key({"", array.name + "[row, column]", painter.theme.muted});
  return grid;
}

std::vector<Point> graph_shares(const Network& network) {
  std::vector<coloring::Place> places = network.graph.places();
  for (int var = 0;
       std::ssize(places) == network.size() && is_australia(network) && var < network.size(); ++var)
    places[var] = {place_on_map(network, var).x, place_on_map(network, var).y};
  const auto [left, right] = std::ranges::minmax(places, {}, &coloring::Place::x);
  const auto [top, bottom] = std::ranges::minmax(places, {}, &coloring::Place::y);
  const auto share = [](float at, float least, float most) {
    return most - least < 1e-3F ? 0.5F : (at - least) / (most - least);
  };
  std::vector<Point> shares;
  shares.reserve(places.size());
  for (const auto [x, y] : places)
    shares.push_back({share(x, left.x, right.x), share(y, top.y, bottom.y)});
  return shares;
}

/// The largest size of card at which no two cards touch.
Point card_size(std::span<const Point> shares, Rect area) {
  constexpr Point full{96, 62};
  if (shares.size() > 600) return {4, 4};
  float scale = std::min({1.F, area.w / 2 / full.x, area.h / 2 / full.y});
  for (std::size_t i = 0; i < shares.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const Point apart{std::abs(shares[i].x - shares[j].x), std::abs(shares[i].y - shares[j].y)};
      scale = std::min(scale, std::max(apart.x * area.w / (full.x * (1.35F + apart.x)),
                                       apart.y * area.h / (full.y * (1.35F + apart.y))));
    }
  }
  return full * std::max(scale, 0.06F);
}

}  // namespace

void draw_column_sum(const BoardPainter& painter, Rect area) {
  const Network& network = painter.network;
  const std::vector<std::string>& words = network.sum_words;
  const std::vector<int> carries = unplaced_variables(network, [&](int var) {
    return std::ranges::any_of(words, [&](const std::string& word) {
      return network.name(var).size() == 1 && word.find(network.name(var)) != std::string::npos;
    });
  });
  Rect strip = take_strip(area, carries);
  const int rows = static_cast<int>(words.size());
  const int columns = static_cast<int>(std::ranges::max(words, {}, &std::string::size).size());
  Rect sum =
      area.fitted(std::clamp(area.w / std::max(area.h, 1.F), 0.8F * real(columns) / real(rows),
                             1.6F * real(columns) / real(rows)));
  // Nothing is carried into the last column.
  if (const float column = sum.w / real(columns); std::ssize(carries) < columns)
    strip = {sum.right() - column * real(carries.size() + 1), sum.y - strip.h,
             column * real(carries.size()), strip.h};
  draw_strip(painter, strip, carries);
  const float gap = std::min(5.F, sum.h * 0.015F);
  for (int row = 0; row < rows; ++row) {
    const int indent = columns - static_cast<int>(words[row].size());
    for (int column = indent; column < columns; ++column) {
      const Rect cell = sum.cell(row, column, rows, columns).inset(gap);
      painter.draw_card(cell, variable_of_letter(network, words[row][column - indent]));
    }
    if (row > 0 && row + 1 < rows && indent > 0) {
      write_fitted(painter.scene, sum.cell(row, 0, rows, columns), "+",
                   {44, painter.theme.ink, Font::bold, Align::centre});
    }
  }
  const Rect total = sum.take_bottom(sum.h / real(rows));
  painter.scene.line(total.at(0, 0), total.at(1, 0), painter.theme.ink, 3);
}

const Declared* grid_of(const Network& network) {
  const auto found = std::ranges::find_if(network.declared, [](const Declared& it) {
    return it.axes.size() == 2 && !it.axes[0].values.empty() && !it.axes[1].values.empty();
  });
  return found == network.declared.end() ? nullptr : &*found;
}

void draw_grid(const BoardPainter& painter, Rect area) {
  const Declared& array = *grid_of(painter.network);
  const int rows = static_cast<int>(array.axes[0].values.size());
  const int columns = static_cast<int>(array.axes[1].values.size());
  std::vector<Rect> places(painter.network.variables.size());
  const std::vector<int> rest = unplaced_variables(painter.network, [&](int var) {
    return var >= array.first && var < array.first + rows * columns;
  });
  draw_strip(painter, take_strip(area, rest), rest);
  const Rect grid = place_with_indices(painter, area, array);
  for (int i = 0; i < rows * columns; ++i) {
    const Rect cell = grid.cell(i / columns, i % columns, rows, columns);
    places[array.first + i] = cell.inset(std::min(4.F, cell.w * 0.04F));
  }
  for (int var = array.first; var < array.first + rows * columns; ++var)
    painter.draw_card(places[var], var, false);
  const int box = static_cast<int>(std::sqrt(rows));
  const bool is_sudoku = rows == columns && box > 2 && box * box == rows;
  for (int i = 0; is_sudoku && i < rows; ++i)
    painter.scene.box(grid.cell(i / box, i % box, box, box)).stroke(painter.theme.muted, 1.5F);
  if (painter.moment) painter.draw_links(places);
}

void draw_rows(const BoardPainter& painter, Rect area) {
  const Network& network = painter.network;
  constexpr float least_row = 16;
  const TextStyle style{16, painter.theme.ink, Font::medium, Align::right};
  const int most_rows = std::max(1, static_cast<int>(area.h / least_row));
  const VisibleRange shown =
      VisibleRange::around(std::max(0, painter.focus()), network.size(),
                           most_rows * std::max(1, static_cast<int>(area.w / 145)));
  painter.note_variables_shown(shown.count);
  const int blocks = (shown.count + most_rows - 1) / most_rows;
  const int rows = (shown.count + blocks - 1) / blocks;
  float name_width = 0;
  for (int var = shown.first; shown.holds(var); ++var)
    name_width = std::max(name_width, painter.scene.width(network.name(var), style) + 8);
  area = Rect::around(area.centre(), area.w, std::min(area.h, real(rows) * 48));
  for (int i = 0; i < shown.count; ++i) {
    const int var = shown.first + i;
    Rect row = area.cell(i % rows, i / rows, rows, blocks).inset(3, 0.5F);
    painter.draw_role(row, var);
    write_fitted(painter.scene, row.take_left(std::min(name_width, row.w * 0.46F)),
                 network.name(var), style);
    row = row.inset(3, row.h > 24 ? 2 : 0);
    const bool is_crowded = real(network.variables[var].size()) * 9 > row.w;
    if (is_crowded && !painter.rules.is_open(var)) {
      painter.draw_assigned(row, {var, painter.rules.value_of(var)},
                            painter.rules.decisions()[painter.rules.age(var)].is_guess);
    } else {
      painter.draw_values(row, var);
    }
  }
}

void draw_graph(const BoardPainter& painter, Rect area) {
  const Network& network = painter.network;
  const std::vector<Point> shares = graph_shares(network);
  const Point size = card_size(shares, area);
  const Rect field = area.inset(size.x / 2 + 2, size.y / 2 + 2);
  std::vector<Rect> places;
  places.reserve(shares.size());
  for (const Point share : shares)
    places.push_back(Rect::around(field.at(share.x, share.y), size.x, size.y));
  const bool is_dense = network.graph.edge_count() > 1'500;
  const int focus = painter.focus();
  painter.scene.add_to_key({"—", "a constraint", painter.theme.muted});
  for (int vertex = 0; vertex < network.size(); ++vertex) {
    for (const int other : network.graph.neighbours[vertex]) {
      const bool is_near = vertex == focus || other == focus;
      if (other > vertex && (is_near || !is_dense))
        painter.scene.line(places[vertex].centre(), places[other].centre(),
                           is_near ? painter.theme.muted : painter.theme.faint, 1.3F);
    }
  }
  const int pairs =
      static_cast<int>(network.own_constraints().size() - (shares.size() - network.size()));
  for (int vertex = network.size(); vertex < std::ssize(shares) && !is_dense; ++vertex) {
    const int constraint = pairs + vertex - network.size();
    const bool is_at_work = painter.arc() != nullptr && painter.arc()->constraint == constraint;
    const Rect square =
        Rect::around(places[vertex].centre(), std::min(16.F, size.y), std::min(16.F, size.y));
    painter.scene.box(square).fill(is_at_work ? painter.theme.prune.strong : painter.theme.muted);
    painter.scene.add_to_key({"■", "one on three or more", painter.theme.muted});
    painter.scene.hotspot({square, fmt::format("A constraint on line {}\n{}",
                                               network.constraints[constraint].clauses[0].line,
                                               constraint_text(network, constraint))});
  }
  painter.draw_links(places);
  for (int var = 0; var < network.size(); ++var) painter.draw_card(places[var], var);
}

}  // namespace backtrack::csp
