// An item of an array, at indices that are fixed or that depend on variables.
#include "core/problems/csp/input/evaluator.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

/// The places of the items that the indices can reach, row by row.
std::vector<std::size_t> places_at(std::span<const Set> axes, std::span<const Expression> indices,
                                   std::string_view name) {
  std::vector<std::size_t> places{0};
  for (std::size_t i = 0; i < axes.size(); ++i) {
    const std::vector<Value>& values = axes[i]->values;
    std::size_t first = 0;
    std::size_t end = values.size();
    if (indices[i].is_fixed()) {
      if (!std::ranges::binary_search(values, indices[i].value()))
        refuse("the index {} is outside the array{}, whose indices are {}", indices[i].value(),
               name.empty() ? "" : " " + in_quotes(name), range_text(*axes[i]));
      first = static_cast<std::size_t>(indices[i].value() - values.front());
      end = first + 1;
    }
    for (const std::size_t outer : std::exchange(places, {})) {
      for (std::size_t inner = first; inner < end; ++inner)
        places.push_back(outer * values.size() + inner);
    }
  }
  return places;
}

/// It has the axes of the indices that are not fixed, and the text round those.
Table table_for(const Network& network, std::span<const Set> axes,
                std::span<const Expression> indices, std::string_view name) {
  Table table{.cells = {}, .before = fmt::format("{}[", name.empty() ? "[…]" : name)};
  for (std::size_t i = 0; i < axes.size(); ++i) {
    const std::vector<Value>& values = axes[i]->values;
    if (!indices[i].is_fixed()) {
      table.axes.push_back({values.front(), std::ssize(values)});
    } else if (const std::string text = network.text_of(indices[i].value(), axes[i]->enumeration);
               i == 0) {
      table.before += text + ",";
    } else {
      table.after += "," + text;
    }
  }
  table.after += "]";
  return table;
}

}  // namespace

Expression Evaluator::element(const Items& array, std::span<const Expression> indices,
                              std::string_view name) {
  const std::vector<Set> axes = axes_of(array);
  if (axes.size() != indices.size())
    refuse("this array takes {}", count_of(std::ssize(axes), "index", "indices"));
  for (std::size_t i = 0; i < axes.size(); ++i)
    require_enum(axes[i]->enumeration, indices[i].enumeration, "this index");
  const std::vector<std::size_t> places = places_at(axes, indices, name);
  if (std::ranges::all_of(indices, &Expression::is_fixed)) return array.items[places[0]];
  if (places.empty()) refuse("this array is empty, so it has no item at any index");

  Table table = table_for(network_, axes, indices, name);
  const Expression& sample = array.items[places[0]];
  table.enumeration = sample.is_truth ? booleans : sample.enumeration;
  Expression made{.code = {}, .enumeration = sample.enumeration, .is_partial = true};
  int operands = 0;
  const auto add_operand = [&](const Expression& it) {
    made.code.insert(made.code.end(), it.code.begin(), it.code.end());
    ++operands;
  };
  for (const Expression& index : indices) {
    if (!index.is_fixed()) add_operand(index);
  }
  const bool are_fixed =
      std::ranges::all_of(places, [&](std::size_t it) { return array.items[it].is_fixed(); });
  for (const std::size_t place : places) {
    const Expression& item = array.items[place];
    spend(item.code.size());
    made.magnitude = std::max(made.magnitude, item.magnitude);
    are_fixed ? table.cells.push_back(item.value()) : add_operand(item);
  }
  made.code.push_back({Op::element, operands, std::ssize(network_.tables)});
  network_.tables.push_back(std::move(table));
  // A comparison makes it false at an index that is outside the array.
  return sample.is_truth ? combined(Op::equal, std::move(made), truth(true)) : made;
}

}  // namespace backtrack::csp
