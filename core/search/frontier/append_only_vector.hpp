// The storage of a tree that several threads look at while it grows.
#pragma once

#include <array>
#include <bit>
#include <vector>

namespace backtrack {

/// A list that only grows and never moves what it holds, so other threads can read its older
/// entries while one adds to it. Each page is as large as all those before it.
template <class Item>
class AppendOnlyVector {
 public:
  /// For the thread that adds.
  int size() const { return size_; }

  [[gnu::always_inline]] void add(const Item& item) {
    if (size_++ == room_) [[unlikely]]
      add_page();
    last_page_->push_back(item);
  }
  [[gnu::always_inline]] Item& operator[](int index) const {
    const int page = page_of(index);
    return starts_[page][index + first_page - (first_page << page)];
  }

 private:
  static constexpr int first_page = 64;
  static int page_of(int index) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(index / first_page + 1))) - 1;
  }

  [[gnu::noinline]] void add_page() {
    const int page = page_of(room_);
    last_page_ = &pages_[page];
    last_page_->reserve(std::size_t{first_page} << page);
    starts_[page] = last_page_->data();
    room_ += first_page << page;
  }

  std::array<std::vector<Item>, 25> pages_;
  std::array<Item*, 25> starts_{};
  std::vector<Item>* last_page_ = nullptr;
  int size_ = 0;
  int room_ = 0;
};

}  // namespace backtrack
