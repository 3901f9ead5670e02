#include "core/problems/coloring/input/builder.hpp"

#include <algorithm>
#include <numeric>

#include "core/input/row_pattern.hpp"
#include "core/input/similar_names.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::coloring {

int Builder::vertex(std::string_view name, int line) {
  name = trimmed(name);
  if (name.empty()) refuse_line(line, "an edge needs a vertex at each end, as in A-B");
  ++mentions_;
  const auto number = parse_integer(name);
  if (number && *number < 0) refuse_line(line, "the vertex {} is negative", in_quotes(name));
  const bool is_small = number && *number < std::ssize(numbered_);
  if (is_small && numbered_[*number] >= 0) return numbered_[*number];
  if (name.size() > 10'000)
    refuse_line(line, "{} is too long for the name of a vertex", in_quotes(name));
  std::string key = number ? std::to_string(*number) : std::string(name);
  std::ranges::replace(key, '\n', ' ');  // A graph is saved on one line.
  if (const auto known = index_.find(key); known != index_.end()) return known->second;
  if (size() == max_vertices)
    refuse_line(line, "there are more than {} vertices", with_commas(max_vertices));
  if (is_small) numbered_[*number] = size();
  index_.emplace(key, size());
  joined_.emplace_back(names_.size() / 64 + 1);
  names_.push_back(std::move(key));
  return size() - 1;
}

void Builder::number_vertices(int first, int count, int line) {
  for (int number = first; number < first + count; ++number) vertex(std::to_string(number), line);
}

bool Builder::fits(int first, Step count) const {
  return std::ranges::all_of(names_, [&](const std::string& name) {
    const Step number = parse_integer(name).value_or(-1);
    return number >= first && number - first < count;
  });
}

void Builder::edge(int one, int other) {
  if (one == other) {
    loops_.insert(names_[one]);
  } else {
    has_edges_ = true;
    joined_[std::max(one, other)][std::min(one, other) / 64] |= bit(std::min(one, other) % 64);
  }
}

Graph Builder::finish(ParseContext& context) const {
  if (names_.empty()) refuse("there are no vertices; write each edge as A-B");
  if (!loops_.empty()) {
    context.note(
        fmt::format("the self-loop at vertex {} is ignored, since no colouring could satisfy it",
                    listed(std::vector(loops_.begin(), loops_.end()))));
  }
  note_odd_names(context);
  if (!places_.empty() && places_.size() < names_.size())
    context.note("not every vertex has a position, so all are laid out afresh");
  std::vector<int> order(names_.size());
  std::iota(order.begin(), order.end(), 0);
  if (std::ranges::all_of(names_, is_integer))
    std::ranges::sort(order, {}, [&](int vertex) { return parse_integer(names_[vertex]); });

  Graph graph{{}, std::vector<std::vector<int>>(order.size())};
  std::vector<int> rank(order.size());
  for (const int vertex : order) {
    rank[vertex] = graph.size();
    graph.names.push_back(names_[vertex]);
    if (places_.size() == names_.size()) graph.given_places.push_back(places_.at(vertex));
  }
  for (int one = 0; one < size(); ++one) {
    for (int word = 0; word < std::ssize(joined_[one]); ++word) {
      for (const int place : Members(joined_[one][word])) {
        const int other = rank[64 * word + place];
        graph.neighbours[rank[one]].push_back(other);
        graph.neighbours[other].push_back(rank[one]);
      }
    }
  }
  for (std::vector<int>& list : graph.neighbours) std::ranges::sort(list);
  return graph;
}

/// Any text can be a name, so without a note a typing error would silently become one more vertex.
void Builder::note_odd_names(ParseContext& context) const {
  const auto odd = std::ranges::find_if(names_, [this](const std::string& name) {
    const std::size_t space = name.find(' ');
    return looks_like_code(name) || (space != std::string::npos && has(name.substr(0, space)));
  });
  if (odd != names_.end())
    context.note(fmt::format("{} is read as the name of one vertex", in_quotes(*odd)));
  context.note_look_alikes(names_, "vertices");
  std::map<std::string, std::string> by_stem;
  for (const std::string& name : names_) {
    const auto [other, is_new] = by_stem.emplace(name.substr(0, name.find(" (")), name);
    if (!is_new)
      return context.note(fmt::format("{} and {} are read as two vertices",
                                      in_quotes(other->second), in_quotes(name)));
  }
}

bool Builder::is_sparse() const {
  return !has_edges_ || 4 * (mentions_ - size()) < size() || 2 * std::ssize(loops_) >= size();
}

bool Builder::has_odd_names() const {
  const auto is_odd = [](const std::string& name) {
    return looks_like_code(name) || is_prose(name);
  };
  return 5 * std::ranges::count_if(names_, is_odd) > size();
}

}  // namespace backtrack::coloring
