// Reads a C++ program's values for hooks.h. It knows a container by its members, and includes none,
// so that the program sees only the names it asked for.
#pragma once

#include <exception>
#include <type_traits>

#include "hooks.h"

namespace btl {

template <class T>
void put(const T& value);
template <class T>
const BtlType* type();

/// Of the overloads of `read` that fit, the one with the highest rank is taken.
template <int rank>
struct Rank : Rank<rank - 1> {};
template <>
struct Rank<0> {};

template <class T>
std::false_type read(const T&, Rank<0>) {
  return {};
}

template <class T>
auto read(const T& bit, Rank<1>) -> decltype(const_cast<T&>(bit).flip(), void(bool(bit))) {
  put(bool(bit));
}

template <class T, class Item = typename T::element_type>
auto read(const T& owner, Rank<1>) -> decltype(void(*owner.get())) {
  owner.get() == nullptr ? btl_put_word("None") : put(*owner.get());
}

template <class... Items>
void put_tuple(const Items&... items) {
  if (const int opened = btl_open(); opened >= 0) {
    (put(items), ...);
    btl_close(opened, "tuple", sizeof...(items));
  }
}

/// With this in view, `get<0>(tuple)` finds the library's.
template <int>
void get();

template <BtlSize count, BtlSize... places, class T>
void put_parts(const T& tuple) {
  if constexpr (count == 0) {
    put_tuple(get<places>(tuple)...);
  } else {
    put_parts<count - 1, count - 1, places...>(tuple);
  }
}

template <template <class...> class Tuple, class... Items>
auto read(const Tuple<Items...>& tuple, Rank<2>) -> decltype(void(tuple_cat(tuple))) {
  put_parts<sizeof...(Items)>(tuple);
}

template <class T, class = typename T::first_type>
void read(const T& pair, Rank<3>) {
  put_tuple(pair.first, pair.second);
}

template <class T>
auto read(const T& bits, Rank<2>) -> decltype(void(bits.test(bits.size()))) {
  if (const int opened = btl_open(); opened >= 0) {
    for (BtlSize i = 0; i < bits.size() && i < btl_kept(100, 0); ++i) put(int{bits.test(i)});
    btl_close(opened, "array", bits.size());
  }
}

template <class Place, class PutItem>
void put_each(const char* kind, Place place, BtlSize count, BtlSize length, PutItem put_item) {
  if (const int opened = btl_open(); opened >= 0) {
    for (; count > 0; --count, ++place) put_item(*place);
    btl_close(opened, kind, length);
  }
}

template <class T, class Item = typename T::value_type>
auto read(const T& list, Rank<4>) -> decltype(void(list.rbegin()), void(list.size())) {
  const BtlSize kept = btl_kept(list.size(), std::is_class_v<Item>);
  auto first = list.end();
  for (BtlSize i = 0; i < kept; ++i) --first;
  put_each("list", first, kept, list.size(), put<Item>);
}

/// A stack or a queue keeps its items where only a derived class may look.
template <class T, class Items = typename T::container_type>
void read(const T& adapter, Rank<4>) {
  struct Opened : T {
    static const Items& items_of(const T& it) { return it.*&Opened::c; }
  };
  put(Opened::items_of(adapter));
}

template <class T, class Item = typename T::value_type>
auto read(const T& list, Rank<5>) -> decltype(void(*list.data()), void(list.size())) {
  btl_put_list(list.data(), list.size(), type<Item>());
}

template <class T, class Key = typename T::key_type>
auto read(const T& set, Rank<6>) -> decltype(void(set.begin())) {
  put_each("set", set.begin(), btl_kept(set.size(), 0), set.size(), put<Key>);
}

template <class T, class Item = typename T::mapped_type>
auto read(const T& map, Rank<7>) -> decltype(void(map.begin())) {
  put_each("dict", map.begin(), btl_kept(map.size(), 0), map.size(), [](const auto& entry) {
    put(entry.first);
    put(entry.second);
  });
}

template <class T, class = typename T::traits_type>
auto read(const T& text, Rank<7>) -> decltype(btl_put_text(text.data(), text.size())) {
  btl_put_text(text.data(), text.size());
}

/// The rewriter gives this method to each of the program's own classes.
template <class T>
auto read(const T& object, Rank<8>) -> decltype(object.btl_fields()) {
  object.btl_fields();
}

template <class T>
void read_at(const void* address) {
  read(*static_cast<const T*>(address), Rank<8>());
}

template <class T, class = void>
constexpr bool is_complete = false;
template <class T>
constexpr bool is_complete<T, std::enable_if_t<std::is_object_v<T> && sizeof(T) != 0>> = true;

template <class T>
constexpr BtlKind kind_of_number = std::is_same_v<T, bool>       ? btl_boolean
                                   : std::is_same_v<T, char>     ? btl_character
                                   : std::is_floating_point_v<T> ? btl_real
                                   : std::is_unsigned_v<T>       ? btl_unsigned
                                                                 : btl_signed;

template <class T>
BtlType describe() {
  if constexpr (!is_complete<T>) {
    return {btl_unknown, 0, nullptr, nullptr};
  } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    return {kind_of_number<T>, sizeof(T), nullptr, nullptr};
  } else if constexpr (std::is_array_v<T>) {
    return {btl_array, sizeof(T), type<std::remove_extent_t<T>>(), nullptr};
  } else if constexpr (std::is_pointer_v<T>) {
    return {btl_pointer, sizeof(T), type<std::remove_pointer_t<T>>(), nullptr};
  } else if constexpr (std::is_void_v<decltype(read(std::declval<const T&>(), Rank<8>()))>) {
    return {btl_object, sizeof(T), nullptr, read_at<T>};
  } else {
    return {btl_unknown, sizeof(T), nullptr, nullptr};
  }
}

template <class T>
const BtlType* type() {
  static const BtlType known = describe<std::remove_cv_t<T>>();
  return &known;
}

template <class T>
const BtlType* type_of(const T&) {
  return type<T>();
}

template <class T>
void put(const T& value) {
  btl_put(const_cast<const std::remove_cv_t<T>*>(__builtin_addressof(value)), type<T>());
}

/// A template cannot take an array whose length is a variable, so the rewriter spells out its type.
struct Array : BtlType {
  Array(BtlSize bytes, const BtlType* items) : BtlType{btl_array, bytes, items, nullptr} {}
  operator const BtlType*() const { return this; }
};

template <class Item>
void unset(void* first, BtlSize size, const Item*) {
  if (std::is_arithmetic_v<Item> || std::is_pointer_v<Item>) btl_unset(first, size);
}

/// A number is taken by value, since a bit-field or a class's constant has no address.
template <class T>
using IfNumber = std::enable_if_t<std::is_arithmetic_v<std::decay_t<T>>, int>;
template <class T>
using IfNoNumber = std::enable_if_t<!std::is_arithmetic_v<std::decay_t<T>>, int>;

template <class T, IfNumber<T> = 0>
T saw(int term, int priority, T value) {
  if (btl_saw(term, priority) != 0) put(value), btl_note();
  return value;
}
template <class T, IfNoNumber<T> = 0>
T&& saw(int term, int priority, T&& value) {
  if (btl_saw(term, priority) != 0) put(value), btl_note();
  return static_cast<T&&>(value);
}

template <class T>
T&& hold(int statement, T&& value) {
  if (btl_hold(statement) != 0) put(value), btl_note();
  return static_cast<T&&>(value);
}

template <class T, class = void>
constexpr bool is_string = false;
template <class T>
constexpr bool is_string<T, std::void_t<typename T::traits_type>> = true;

template <class T>
long long index(const char* name, T* first, long long place) {
  return btl_index(name, first, sizeof(T), place);
}
template <class T>
auto index(const char* name, const T& list, long long place) -> decltype(list.size(), +place) {
  const auto length = static_cast<long long>(list.size());
  // A string may be asked for the zero after its end.
  if (place < 0 || place > length || (place == length && !is_string<T>))
    btl_out_of_range(name, place, length);
  return place;
}
#define BTL_INDEX(x, ...) btl::index(#x, x, (__VA_ARGS__))

template <class T>
void answer(const T& value) {
  if (btl_answer() != 0) put(value), btl_note();
}

template <class T>
T* forget(T* block) {
  btl_forget(block);
  return block;
}

/// One call. It is made first in its function, and so ends after all the locals have.
template <class PutVariables>
class Call {
 public:
  Call(int function, int is_recursive, PutVariables put_variables)
      : function_(function), put_variables_(put_variables) {
    if (btl_enter(function, is_recursive) != 0) put_variables_();
  }
  ~Call() {
    if (std::uncaught_exceptions() > exceptions_) btl_fail();
    if (btl_leave(function_) != 0) put_variables_();
  }
  Call(const Call&) = delete;

 private:
  int function_;
  int exceptions_ = std::uncaught_exceptions();
  PutVariables put_variables_;
};

/// `new (btl::Known()) T` also lists the block.
struct Known {};

}  // namespace btl

inline void* operator new(BtlSize size, btl::Known) {
  void* block = operator new(size);
  btl_know(block, size);
  return block;
}

inline void* operator new[](BtlSize size, btl::Known) {
  void* block = operator new[](size);
  btl_know(block, size);
  return block;
}
