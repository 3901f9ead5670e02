// One puzzle, as the rest of the program sees it whatever its problem. A problem does not derive
// from `Instance`: it passes its own struct to `make_instance`.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "core/catalog/options.hpp"
#include "core/search/search.hpp"

namespace backtrack {

/// An instance as its reader would take it: the input, and flags such as `--capacity`.
struct InstanceText {
  std::string input;
  NamedValues parameters = {};
  bool operator==(const InstanceText&) const = default;
};

/// It never changes, so panes and threads share it.
class Instance {
 public:
  virtual ~Instance() = default;
  virtual std::unique_ptr<Search> start(const Settings& settings) const = 0;
  /// A few words: "4 items, capacity 10".
  virtual std::string summary() const = 0;
  /// Reading the result gives this instance again.
  virtual InstanceText write() const = 0;
  /// The text that the editor opens, where that is not the whole instance.
  virtual InstanceText editable() const = 0;
  /// Whether it only stands in for stored text that the reader refuses now. It has no steps.
  virtual bool is_refused() const = 0;
};

/// The `Instance` for a problem's own `Data`, which has the free functions `start_search`,
/// `summarise` and `write_text` beside it.
template <class Data>
class InstanceOf final : public Instance {
 public:
  explicit InstanceOf(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}
  std::unique_ptr<Search> start(const Settings& settings) const override {
    return start_search(data_, settings);
  }
  std::string summary() const override { return summarise(*data_); }
  InstanceText write() const override { return write_text(*data_); }
  InstanceText editable() const override {
    if constexpr (requires { editable_text(*data_); }) return editable_text(*data_);
    return write();
  }
  bool is_refused() const override {
    return requires { Data::is_refused; };
  }
  const Data& data() const { return *data_; }
  const std::shared_ptr<const Data>& shared() const { return data_; }

 private:
  std::shared_ptr<const Data> data_;
};

template <class Data>
std::shared_ptr<const Instance> make_instance(Data data) {
  return std::make_shared<const InstanceOf<Data>>(std::move(data));
}

/// The problem's own struct again. The instance must have been made from a `Data`.
template <class Data>
std::shared_ptr<const Data> shared_data(const Instance& instance) {
  return dynamic_cast<const InstanceOf<Data>&>(instance).shared();
}

}  // namespace backtrack
