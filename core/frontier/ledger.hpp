#pragma once

#include <array>
#include <bit>
#include <vector>

namespace backtrack {

/// A list that only grows and never moves what it holds, so other threads can read its older
/// entries while one adds to it. Each page is as large as all those before it.
template <class Item>
class Ledger {
 public:
  /// For the thread that adds.
  [[nodiscard]] int size() const { return size_; }

  Item& add(const Item& item) {
    const int page = page_of(size_++);
    if (pages_[page].empty()) {
      pages_[page].reserve(std::size_t{first_page} << page);
      starts_[page] = pages_[page].data();
    }
    return pages_[page].emplace_back(item);
  }
  Item& operator[](int index) const {
    const int page = page_of(index);
    return starts_[page][index + first_page - (first_page << page)];
  }

 private:
  static constexpr int first_page = 64;
  static int page_of(int index) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(index / first_page + 1))) - 1;
  }

  std::array<std::vector<Item>, 25> pages_;
  std::array<Item*, 25> starts_{};
  int size_ = 0;
};

}  // namespace backtrack
