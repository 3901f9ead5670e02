// Knuth's dancing links. A node that is unlinked keeps its own pointers, so it can link itself
// back in, as long as everything is undone in the reverse order.
#pragma once

#include <array>
#include <utility>

#include "core/problems/exact_cover/exact_cover.hpp"

namespace backtrack::exact_cover {

/// A node of the linked matrix. The first nodes are the headers of the items' columns. The next is
/// the root of the list of primary items. The rest are the 1s of the matrix, option by option.
struct Node {
  int left = 0;
  int right = 0;
  int up = 0;
  int down = 0;
  int item = 0;
  bool operator==(const Node&) const = default;
};

class Links {
 public:
  explicit Links(const Matrix& matrix);

  /// Takes the item out of the item list, and its options out of all other columns.
  /// `visit(node)` sees each node as it is unlinked, the header first.
  void cover(int item, auto visit) {
    unlink_header(item);
    visit(item);
    for (int row = nodes_[item].down; row != item; row = nodes_[row].down) {
      for (int node = nodes_[row].right; node != row;) {
        // Reading the link first spares the processor waiting for the writes.
        const int next = nodes_[node].right;
        unlink(node);
        visit(std::exchange(node, next));
      }
    }
  }

  /// The mirror image of `cover`: up instead of down, left instead of right, the header last.
  void uncover(int item, auto visit) {
    for (int row = nodes_[item].up; row != item; row = nodes_[row].up) {
      for (int node = nodes_[row].left; node != row;) {
        const int next = nodes_[node].left;
        relink(node);
        visit(std::exchange(node, next));
      }
    }
    relink_header(item);
    visit(item);
  }

  void unlink(int node) {
    const auto [up, down, item] = column_links(node);
    nodes_[up].down = down;
    nodes_[down].up = up;
    --sizes_[item];
  }
  void relink(int node) {
    const auto [up, down, item] = column_links(node);
    nodes_[up].down = node;
    nodes_[down].up = node;
    ++sizes_[item];
  }
  void unlink_header(int item) {
    nodes_[nodes_[item].left].right = nodes_[item].right;
    nodes_[nodes_[item].right].left = nodes_[item].left;
  }
  void relink_header(int item) {
    nodes_[nodes_[item].left].right = item;
    nodes_[nodes_[item].right].left = item;
  }

  const Node& operator[](int node) const { return nodes_[node]; }
  int root() const { return static_cast<int>(sizes_.size()); }
  bool is_header(int node) const { return node < root(); }
  /// How many options are still in the item's column.
  int size(int item) const { return sizes_[item]; }
  /// These convert between a node and the index of its 1 among the matrix's entries.
  int node_of(int entry) const { return root() + 1 + entry; }
  int entry_of(int node) const { return node - root() - 1; }
  bool operator==(const Links&) const = default;

 private:
  /// Reads only three fields. Copying the whole node would slow the search by a third.
  std::array<int, 3> column_links(int node) const {
    return {nodes_[node].up, nodes_[node].down, nodes_[node].item};
  }

  std::vector<Node> nodes_;
  std::vector<int> sizes_;
};

inline Links::Links(const Matrix& matrix) : sizes_(matrix.items.size()) {
  // A secondary item's header links only to itself, so the search never has to cover it.
  for (int header = 0; header <= root(); ++header)
    nodes_.push_back({header, header, header, header, header});
  for (int item = 0; item < matrix.primary; ++item) {
    nodes_[item].left = nodes_[root()].left;
    nodes_[item].right = root();
    relink_header(item);
  }
  for (int option = 0; option < matrix.option_count(); ++option) {
    const int first = node_of(matrix.start_of(option));
    const int last = node_of(matrix.start_of(option + 1)) - 1;
    const bool usable = matrix.is_usable(option);
    for (int node = first; const int item : matrix.option(option)) {
      nodes_.push_back({node == first ? last : node - 1, node == last ? first : node + 1,
                        nodes_[item].up, item, item});
      if (usable) relink(node);
      ++node;
    }
  }
}

}  // namespace backtrack::exact_cover
