// An item of an array, at indices that are fixed or that depend on variables; or a slice of it.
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
               table.axes.empty()) {
      table.before += text + ",";
    } else {
      (table.axes.size() == 1 && !indices.back().is_fixed() ? table.between : table.after) +=
          "," + text;
    }
  }
  table.after += "]";
  return table;
}

}  // namespace

Datum Evaluator::element(const Node& node) {
  const auto array = as<Array>(node.parts[0]);
  const std::vector<Set> axes = axes_of(*array);
  if (axes.size() != node.parts.size() - 1)
    refuse("this array takes {}", count_of(std::ssize(axes), "index", "indices"));
  std::vector<Datum> indices;
  for (const Node& part : std::span(node.parts).subspan(1))
    indices.push_back(part.kind == Node::Kind::all_indices ? axes[indices.size()] : evaluate(part));
  const bool is_named = node.parts[0].kind == Node::Kind::name;
  Items chosen = slice(*array, indices, is_named ? node.parts[0].text : "");
  // If one item of a list has no value, neither has the list, nor any item taken from it.
  Expression is_whole = truth(true);
  for (const Expression& it : is_named ? std::span<const Expression>() : array->items)
    is_whole = combined(Op::both, std::move(is_whole), has_value(it));
  for (Expression& it : chosen.items) it = only_if(is_whole, it);
  return chosen.axes.empty() ? datum_of(chosen.items[0])
                             : std::make_shared<const Items>(std::move(chosen));
}

Items Evaluator::slice(const Items& array, std::span<const Datum> indices, std::string_view name) {
  Items made;
  std::vector<std::vector<Expression>> rows(1);
  for (const Datum& index : indices) {
    if (holds_alternative<Array>(index)) refuse("an index is a value or a range, not an array");
    const auto* range = std::get_if<Set>(&index);
    if (range != nullptr) made.axes.push_back(without_gaps(*range));
    const Array members = range != nullptr ? list_of(index) : nullptr;
    for (const std::vector<Expression>& outer : std::exchange(rows, {})) {
      for (const Expression& inner : members ? std::span(members->items) : items_of(index)) {
        if (!made.axes.empty()) spend(indices.size());
        rows.emplace_back(outer).push_back(inner);
      }
    }
  }
  for (const std::vector<Expression>& row : rows) {
    if (!made.axes.empty() && !std::ranges::all_of(row, &Expression::is_fixed))
      refuse("a slice at an index that depends on a variable is not in our subset of MiniZinc");
    made.items.push_back(element(array, row, name));
  }
  return made;
}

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
  if (table.axes.size() > 2) refuse("at most two indices of an array may depend on variables");
  const Expression& sample = array.items[places[0]];
  if (sample.is_set()) refuse("a set that depends on a variable is not in our subset of MiniZinc");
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
