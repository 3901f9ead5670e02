// Arithmetic on floats that is done before the search, as in `ceil(pow(10.0, int2float(n)))`.
#include <cmath>

#include "core/input/row.hpp"
#include "core/problems/csp/input/evaluator.hpp"
#include "core/text/numbers.hpp"

namespace backtrack::csp {
namespace {

double calculated(std::string_view sign, double a, double b) {
  if (sign == "/" && b == 0) refuse("this divides by zero");
  return sign == "+" ? a + b : sign == "-" ? a - b : sign == "*" ? a * b : a / b;
}

/// Empty unless the call is of a function on floats.
std::optional<double> called(Evaluator& evaluator, const Node& call) {
  if (call.parts.size() == 2 && call.text == "pow") {
    const double exponent = evaluator.real(call.parts[1]);
    if (exponent < 0) refuse("the exponent of 'pow' must not be negative");
    return std::pow(evaluator.real(call.parts[0]), exponent);
  }
  if (call.parts.size() != 1 || !is_among(call.text, "int2float sqrt log2 log10")) return {};
  const double it = evaluator.real(call.parts[0]);
  return call.text == "sqrt"    ? std::sqrt(it)
         : call.text == "log2"  ? std::log2(it)
         : call.text == "log10" ? std::log10(it)
                                : it;
}

}  // namespace

double Evaluator::real(const Node& node) {
  const auto is_sign = [](std::string_view word) { return is_among(word, "+ - * /"); };
  spend(1);
  if (node.kind == Node::Kind::number) {
    if (const std::optional<Decimal> number = parse_decimal(node.text)) return to_double(*number);
  } else if (node.kind == Node::Kind::unary && node.text == "-") {
    return -real(node.parts[0]);
  } else if (node.kind == Node::Kind::chain && std::ranges::all_of(node.words, is_sign)) {
    double total = real(node.parts[0]);
    for (std::size_t i = 0; i < node.words.size(); ++i)
      total = calculated(node.words[i], total, real(node.parts[i + 1]));
    return total;
  } else if (node.kind == Node::Kind::call && !functions_.contains(node.text)) {
    if (const std::optional<double> result = called(*this, node)) return *result;
  }
  return static_cast<double>(fixed_value(as<Expression>(node)));
}

}  // namespace backtrack::csp
