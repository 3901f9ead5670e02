// 0/1 knapsack: the instance, and the problem's entry in the catalog.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/catalog/problem.hpp"

namespace backtrack::knapsack {

inline constexpr int max_items = 100'000;

/// A weight or value as a whole number of the instance's smallest unit, so that sums are exact.
using Amount = std::int64_t;

struct Item {
  Amount weight = 0;
  Amount value = 0;
  std::string name;  ///< May be empty.
};

/// No amount is negative, and no sum of them passes 10^18.
struct Sack {
  std::vector<Item> items;
  Amount capacity = 0;
  int weight_places = 0;  ///< The unit of weight is 10 to the minus this.
  int value_places = 0;

  std::string weight_text(Amount weight) const;
  std::string value_text(Amount value) const;
  /// Its name, or else a letter, as in a spreadsheet: A to Z, then AA.
  std::string item_name(int item) const;
};

Problem problem();
std::vector<Mistake> mistakes();
std::unique_ptr<MoveValidator> make_validator(const Instance& instance, const Settings& settings);
void read(ParseContext& context);
InstanceText write_text(const Sack& sack);
std::string summarise(const Sack& sack);
std::unique_ptr<Search> start_search(const std::shared_ptr<const Sack>& sack,
                                     const Settings& settings);

}  // namespace backtrack::knapsack
