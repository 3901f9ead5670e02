#include "core/input/totals.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/input/quantity.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

std::optional<double> value_of(const std::string& cell) {
  const auto quantity = parse_quantity(cell);
  if (!quantity) return std::nullopt;
  const bool is_grouped = quantity->doubtful_mark == ',';
  return to_double(parse_decimal(is_grouped ? quantity->as_thousands() : quantity->digits).value());
}

bool is_near(double one, double other, double share) {
  return std::abs(one - other) <= share * std::abs(other);
}

}  // namespace

bool names_total(std::string_view name) {
  if (name.size() < 2 || is_digit(name.front()) || is_digit(name.back())) return false;
  return std::ranges::any_of(words_of(name.substr(0, 60), " :.()*_-"), [](const std::string& word) {
    return is_among(lowercase(word),
                    "total totals subtotal sum sums overall all average mean avg degree Σ ∑ "
                    "summe gesamt insgesamt gesamtsumme zwischensumme mittelwert durchschnitt "
                    "totaux somme moyenne suma totales promedio totale somma media soma totaal som "
                    "summa totalt alt yhteensä razem celkem součet összesen toplam jumlah Σύνολο "
                    "Итого итого ИТОГО Всего Сумма Разом Усього 合計 合计 总计 總計 計 합계");
  });
}

bool ends_in_sum(const Row& row) {
  if (row.width() < 4) return false;
  double sum = 0;
  for (const std::string& cell : row.filled().subspan(1, row.width() - 2))
    sum += value_of(cell).value_or(0);
  const auto last = value_of(row.filled().back());
  return last && is_near(*last, sum, 1e-9);
}

void ColumnSums::add(const Row& row) {
  cells_ += row.cells.size();
  if (!is_adding()) return sums_.clear();
  sums_.resize(std::max(sums_.size(), row.cells.size()));
  for (std::size_t i = 0; i < row.cells.size(); ++i) sums_[i] += value_of(row.cells[i]).value_or(0);
  ++rows_;
}

SumComparison ColumnSums::compare(const Row& row) const {
  SumComparison compared{rows_};
  // A label may take a cell more or less than the names above it, so the rows line up at the end.
  const auto shift = std::ssize(sums_) - std::ssize(row.cells);
  std::optional<double> latest;
  for (auto i = std::max<std::ptrdiff_t>(-shift, 0); i < std::ssize(row.cells); ++i) {
    const auto value = value_of(row.cells[i]);
    if (!value) continue;
    const double sum = sums_[i + shift];
    const bool is_sum = is_near(*value, sum, 1e-9);
    ++compared.numbers;
    compared.sums += is_sum ? 1 : 0;
    compared.means += is_near(*value, sum / static_cast<double>(rows_), 0.01) ? 1 : 0;
    compared.sums_differ |= latest.value_or(*value) != *value;
    latest = value;
  }
  return compared;
}

}  // namespace backtrack
