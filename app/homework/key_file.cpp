#include "app/homework/key_file.hpp"

#include <fmt/format.h>

#include <set>

#include "core/input/row.hpp"
#include "core/reading/entry.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// `csv_text` puts an apostrophe before a name that a spreadsheet would take for a formula.
std::string without_apostrophe(const std::string& cell) {
  return cell.starts_with('\'') && cell.find_first_of("=+-@") == 1 ? cell.substr(1) : cell;
}

/// The first rows may be "sep=;" or a title.
std::optional<Line> header_in(std::string_view table,
                              std::initializer_list<std::string_view> headings) {
  for (const Line& line : split_lines(table.substr(0, 1000))) {
    const Cells cells = split_cells(line.text, guess_delimiter({line}));
    const auto is_there = [&](std::string_view heading) {
      return std::ranges::count(cells, heading, lowercase) > 0;
    };
    if (std::ranges::all_of(headings, is_there)) return line;
  }
  return std::nullopt;
}

}  // namespace

std::string run_code(const Setup& setup) {
  const InstanceText text = setup.instance->write();
  std::string run = without_verbatim_line(text.input);
  for (const auto& [name, value] : text.parameters) run += fmt::format("\n{}={}", name, value);
  // A later release may add options, so those left at their defaults do not count.
  const Settings usual(setup.problem->options);
  for (const Option& option : setup.settings.table()) {
    const std::string_view value = setup.settings.value(option.name).name;
    if (!usual.is(option.name, value)) run += fmt::format("\n{}={}", option.name, value);
  }
  if (setup.settings.uses_seed()) run += fmt::format("\nseed={}", setup.settings.seed());
  Random hash(0);
  for (const char c : run) hash.stir(static_cast<unsigned char>(c));
  return fmt::format("{}-{:06x}", setup.problem->name, hash.next() >> 40);
}

bool has_columns(std::string_view table, std::initializer_list<std::string_view> headings) {
  return header_in(table, headings).has_value();
}

bool is_key_text(std::string_view text) { return has_columns(text, {"sheet", "name", "run"}); }

HomeworkKey read_homework_key(std::string_view text) {
  const std::optional<Line> header = header_in(text, {"sheet", "name", "run"});
  if (!header) refuse("this is no homework key, which has the columns sheet, name and run");
  const char delimiter = guess_delimiter({*header});
  const Cells headings = split_cells(header->text, delimiter);
  HomeworkKey key;
  std::set<std::string> runs;
  for (const Line& line : split_lines(text)) {
    if (line.number <= header->number || trimmed(line.text, cell_padding).empty()) continue;
    const Cells cells = split_cells(line.text, delimiter);
    const auto cell = [&](std::string_view heading) {
      const std::size_t column =
          first_index(headings, [&](const std::string& it) { return lowercase(it) == heading; });
      return column < cells.size() ? without_apostrophe(cells[column]) : "";
    };
    const KeyRow& row = key.emplace_back(KeyRow{cell("sheet"), cell("name"), cell("run")});
    if (!contains(row.run, '-'))
      refuse_line(line.number, "its run is {}, and not a code such as queens-d35d75",
                  in_quotes(row.run));
    if (!runs.insert(row.run).second)
      refuse_line(line.number, "the run {} is in the key twice", in_quotes(row.run));
  }
  if (key.empty()) refuse("this key has no sheets");
  return key;
}

}  // namespace backtrack
