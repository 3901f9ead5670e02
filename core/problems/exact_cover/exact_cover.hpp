// Exact cover: the instance, and the problem's entry in the catalog.
#pragma once

#include "core/catalog/problem.hpp"

namespace backtrack::exact_cover {

inline constexpr int max_items = 1'000'000;
inline constexpr int max_options = 2'000'000;
/// An entry is a 1 of the matrix.
inline constexpr int max_entries = 20'000'000;

class Matrix;

/// What an item means in the problem that it came from.
struct Need {
  std::string name;         ///< "7 in row 5"
  std::string task;         ///< "put 7 in row 5"
  std::vector<Move> moves;  ///< All that would meet it on an empty board.
};

/// Another problem that was stated as an exact cover. Each option stands for one of its moves.
class Origin {
 public:
  virtual ~Origin() = default;
  virtual Answer answer(std::span<const Move> placed) const = 0;
  virtual Need need(int item) const = 0;

  std::vector<Move> moves;
  std::vector<std::string> move_names;
  std::vector<std::pair<int, int>> item_keys;  ///< How the other problem knows each item.
  /// Gives the same matrix, with other numbers in its names.
  std::function<Matrix(Numbering)> restate;
};

/// `Data` is the other problem's instance, with the free functions `answer_for` and `need_for`
/// beside it.
template <class Data>
class OriginOf final : public Origin {
 public:
  explicit OriginOf(std::shared_ptr<const Data> source) : data(std::move(source)) {}
  Answer answer(std::span<const Move> placed) const override { return answer_for(*data, placed); }
  Need need(int item) const override { return need_for(*data, item_keys[item]); }

  std::shared_ptr<const Data> data;
};

/// The layout of a packing puzzle, whose items are the cells of a board and the pieces to place.
struct Tiling {
  int rows = 0;
  int columns = 0;
  std::vector<int> cell_of;  ///< For each item: row * columns + column, or -1 for a piece.

  bool is_piece(int item) const { return cell_of[item] < 0; }
  int row_of(int item) const { return cell_of[item] / columns; }
  int column_of(int item) const { return cell_of[item] % columns; }
  /// The piece that an option places.
  int piece_in(std::span<const int> option) const;
  /// The option's first cell in reading order, by which it is named.
  int first_cell_in(std::span<const int> option) const;
};

/// An instance. A solution is a set of options that has each primary item exactly once, and each
/// secondary item at most once.
class Matrix {
 public:
  std::vector<std::string> items;  ///< The primary ones come first.
  int primary = 0;                 ///< How many items are primary.
  std::shared_ptr<const Origin> origin;
  std::optional<Tiling> tiling;
  std::vector<std::string> option_names;  ///< For every option, or for none.

  void add_option(std::span<const int> members) {
    entries_.insert(entries_.end(), members.begin(), members.end());
    starts_.push_back(static_cast<int>(entries_.size()));
  }

  int item_count() const { return static_cast<int>(items.size()); }
  int option_count() const { return static_cast<int>(starts_.size()) - 1; }
  std::span<const int> option(int index) const {
    return {entries_.begin() + starts_[index], entries_.begin() + starts_[index + 1]};
  }
  /// The number of entries in all earlier options.
  int start_of(int option) const { return starts_[option]; }
  int option_of_entry(int entry) const {
    return static_cast<int>(std::ranges::upper_bound(starts_, entry) - starts_.begin()) - 1;
  }
  /// An option with no primary item keeps its number, but takes no part in the search.
  bool is_usable(int index) const {
    return std::ranges::any_of(option(index), [this](int item) { return item < primary; });
  }
  /// As the input and the answer write it. names.hpp has the words for the screen.
  std::string option_name(int index) const;

 private:
  std::vector<int> entries_;
  std::vector<int> starts_{0};
};

Problem problem();
std::vector<Mistake> mistakes();
void read(ParseContext& context);
InstanceText write_text(const Matrix& matrix);
std::string summarise(const Matrix& matrix);
/// It reads only the options `pick` and `find`, so the settings of Sudoku or N-Queens also work.
std::unique_ptr<Search> start_search(const std::shared_ptr<const Matrix>& matrix,
                                     const Settings& settings);

/// `--as direct|exact-cover`, for problems that can be stated as an exact cover.
Option as_option();

/// All ways to lay the twelve pentominoes in a rectangle of 60 cells.
Matrix pentominoes(int rows, int columns);
/// Recognises Knuth's names for a packing: two digits for a cell, and one piece in each option.
std::optional<Tiling> find_tiling(const Matrix& matrix);

}  // namespace backtrack::exact_cover
