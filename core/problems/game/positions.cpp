#include "core/problems/game/positions.hpp"

#include <map>

#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::game {
namespace {

int score_of(Board board, bool looks_to_the_end) {
  constexpr int win = 100;  // It outweighs any count of open lines.
  if (looks_to_the_end) return board.winner();
  if (board.winner() != 0) return win * board.winner();
  return Board::lines_open_against(board.noughts) - Board::lines_open_against(board.crosses);
}

}  // namespace

Positions::Positions(const Game& game, bool max_is_first, Order order)
    : max_is_first_(max_is_first) {
  if (const auto* tree = std::get_if<Tree>(&game.start)) {
    add_tree(*tree);
  } else {
    add_boards(std::get<Opening>(game.start));
  }
  std::vector<int> depths(nodes_.size());
  for (int index = 0; index < size(); ++index) {
    for (const int move : moves(index)) depths[child(index, move)] = depths[index] + 1;
  }
  height_ = depths.back();
  back_up(depths, order);
}

void Positions::add_tree(const Tree& tree) {
  places_ = tree.places;
  for (int letter = 0; const Tree::Node& it : tree.nodes) {
    nodes_.push_back({static_cast<int>(moves_.size()), it.children, it.value});
    letters_.push_back(it.children > 0 ? letter++ : -1);
    for (int move = 0; move < it.children; ++move) {
      moves_.push_back(move);
      children_.push_back(it.first_child + move);
    }
  }
}

void Positions::add_boards(const Opening& start) {
  max_is_first_ = start.board.is_turn_of_x();
  boards_ = {start.board};
  std::map<Board, int> known;
  for (int index = 0; index < std::ssize(boards_); ++index) {
    const Board board = boards_[index];
    Node& node = nodes_.emplace_back(Node{squares * index, 0, score_of(board, !start.depth)});
    moves_.resize(node.first + squares);
    children_.resize(node.first + squares);
    if (board.is_over() || board.marks() - start.board.marks() == start.depth) continue;
    for (int square = 0; square < squares; ++square) {
      if (board.at(square) != '.') continue;
      const auto [place, is_new] = known.try_emplace(board.after(square), boards_.size());
      if (is_new) boards_.push_back(place->first);
      moves_[node.first + node.moves++] = square;
      children_[node.first + square] = place->second;
    }
  }
}

void Positions::back_up(std::span<const int> depths, Order order) {
  successors_.resize(moves_.size());
  extents_.resize(nodes_.size());
  for (int index = size() - 1; index >= 0; --index) {
    Node& node = nodes_[index];
    if (node.moves == 0) continue;
    const std::span own = std::span(moves_).subspan(node.first, node.moves);
    const int sign = is_max_at(depths[index]) ? 1 : -1;
    const auto worth = [&](int move) { return sign * nodes_[child(index, move)].value; };
    node.value = sign * worth(std::ranges::max(own, {}, worth));
    const auto rank = [&](int move) {
      return std::pair(order == Order::best ? -worth(move) : worth(move), move);
    };
    if (order != Order::given) std::ranges::sort(own, {}, rank);
    auto& [below, levels] = extents_[index];
    for (int place = node.first; const int move : own) {
      successors_[place++] = nodes_[child(index, move)];
      below += 1 + extents_[child(index, move)].first;
      levels = std::max(levels, 1 + extents_[child(index, move)].second);
    }
  }
}

std::string Positions::name(int index) const {
  return has_boards() || letters_[index] < 0 ? "" : letters_for(letters_[index]);
}

std::string Positions::text_of(int value) const {
  if (std::abs(value) == INT_MAX) return value > 0 ? "∞" : "−∞";
  return (value < 0 ? "−" : "") + to_string(Decimal{std::abs(value), places_});
}

}  // namespace backtrack::game
