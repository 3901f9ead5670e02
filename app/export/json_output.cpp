#include "app/export/json_output.hpp"

#include <nlohmann/json.hpp>

#include "app/files/loading.hpp"
#include "app/lessons/shipped_lessons.hpp"
#include "core/catalog/catalog.hpp"
#include "core/reading/entry.hpp"
#include "core/text/numbers.hpp"

namespace backtrack {
namespace {

using Json = nlohmann::ordered_json;

std::string one_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json solution_json(const Answer& answer) {
  if (!answer.json.empty()) return Json::parse(answer.json);
  const Answer::Solution& solution = answer.solution;
  if (const auto* text = std::get_if<std::string>(&solution)) return *text;
  if (const auto* numbers = std::get_if<std::vector<std::int64_t>>(&solution)) return *numbers;
  return nullptr;
}

/// A whole number keeps all its digits, which a double may not have.
Json number_json(const Term& term) {
  const auto whole = parse_integer(term.text);
  return whole && static_cast<double>(*whole) == term.value ? Json(*whole) : Json(term.value);
}

void add_causes(Json& json, const Search& search) {
  const Causes causes = search.state().causes();
  json["because"] = Json::array();
  for (const Cause& cause : causes.because)
    json["because"].push_back({cause.move.var, search.state().value_in_trace(cause.move)});
  if (!causes.limit || !search.reason().is_by_bound) return;
  for (const Term& term : causes.terms) json["terms"].push_back(number_json(term));
  json["limit"] = number_json(*causes.limit);
}

void add_program(Json& json, const ProgramReport& report) {
  json["matches"] = report.matches ? Json(*report.matches) : Json();
  json["returned"] = report.returned ? Json(*report.returned) : Json();
  Json& findings = json["findings"] = Json::array();
  for (const Bug& bug : report.bugs) {
    Json& finding =
        findings.emplace_back(Json{{"kind", bug.kind}, {"line", bug.line}, {"name", bug.name}});
    if (!bug.file.empty()) finding["file"] = bug.file;
    if (!bug.edit) continue;
    finding["checked"] = true;
    finding["edit"] = bug.edit->text;
    finding["edit_lines"] = {bug.edit->first, bug.edit->last};
  }
}

Json problem_json(const Problem& problem) {
  Json json{{"name", problem.name}, {"title", problem.title}, {"about", problem.about}};
  const Settings defaults(problem.options);
  for (const Option& option : problem.options) {
    Json values;
    for (const OptionValue& value : option.values) values.push_back(value.name);
    json["options"].push_back(
        {{"name", option.name}, {"values", values}, {"default", defaults.value(option.name).name}});
  }
  json["parameters"] = Json::array();
  for (const Parameter& parameter : problem.parameters) {
    json["parameters"].push_back({{"name", parameter.name}, {"about", parameter.help}});
  }
  json["mistakes"] = Json::array();
  for (const Mistake& mistake : problem.mistakes)
    json["mistakes"].push_back(
        {{"name", mistake.name}, {"about", mistake.help}, {"example", mistake.example}});
  for (const Example& example : examples_of(problem)) {
    json["examples"].push_back(
        {{"name", example.name}, {"title", example.title}, {"about", example.about}});
  }
  return json;
}

}  // namespace

std::string result_json(const Input& input, std::size_t entry, const Settings& settings,
                        const RunSummary& result) {
  Json options;
  for (const Option& option : settings.table()) {
    if (settings.has_effect(option) && !(option.is_extra && settings.is_plain(option)))
      options[std::string(option.name)] = settings.value(option.name).name;
  }
  if (settings.uses_seed()) options["seed"] = settings.seed();
  Json json{{"problem", input.problem->name},
            {"instance", entry + 1},
            {"options", options},
            {"status", name(result.status)},
            {"solution", solution_json(result.answer)},
            {"best", nullptr}};
  for (const CountField& field : count_fields) {
    json[std::string(field.name)] = result.status == Status::invalid ? 0 : field.of(result.counts);
  }
  json["max_depth"] = result.max_depth();
  json["levels"] = result.levels;
  for (const Measure& measure : result.measures) json[measure.name] = measure.value;
  if (result.program) add_program(json, *result.program);
  if (const Entry read = input.entries[entry]; read.instance)
    json["understood"] = read.understood();
  if (!result.message.empty()) json["message"] = result.message;

  // A double would round a long decimal, so `best` goes in as the digits that it is.
  std::string line = one_line(json);
  constexpr std::string_view placeholder = "\"best\":null";
  if (result.answer.best) {
    line.replace(line.find(placeholder), placeholder.size(), "\"best\":" + *result.answer.best);
  }
  return line;
}

std::string event_json(const Search& search, bool with_causes) {
  const Event& event = search.event();
  Json json{
      {"step", search.step()}, {"event", describe(event.kind).in_trace}, {"depth", event.depth}};
  if (event.move.var >= 0) json["var"] = event.move.var;
  if (event.move.value >= 0) json["value"] = search.state().value_in_trace(event.move);
  if (prunes.contains(event.kind))
    json["scope"] = event.kind == EventKind::reject ? "candidate" : "node";
  if (event.reason != Reason::none) json["reason"] = search.reason().name;
  for (const Term& field : search.narrator().trace_fields()) json[field.name] = number_json(field);
  if (with_causes && (prunes.contains(event.kind) || event.kind == EventKind::forced ||
                      event.kind == EventKind::remove))
    add_causes(json, search);
  json["text"] = search.narrator().sentence();
  return one_line(json);
}

std::vector<std::string> lines_json(const Search& search) {
  std::vector<std::string> lines;
  for (const Detail& detail : search.narrator().details()) {
    if (detail.line > 0)
      lines.push_back(one_line({{"step", search.step()},
                                {"event", "line"},
                                {"depth", search.depth()},
                                {"line", detail.line},
                                {"text", detail.text}}));
  }
  return lines;
}

std::string estimate_json(const Estimator& estimator) {
  Json json{{"estimate", estimator.mean()},
            {"stderr", estimator.standard_error()},
            {"probes", estimator.probes()}};
  if (const std::string caveat = estimator.caveat(); !caveat.empty()) json["message"] = caveat;
  return one_line(json);
}

std::string check_json(const Checker& checker, const std::string& message) {
  const std::optional<Fault>& fault = checker.fault();
  Json json{{"ok", !fault}, {"line", nullptr}, {"fault", nullptr}, {"message", message}};
  if (fault && fault->line > 0) json["line"] = fault->line;
  if (fault) json["fault"] = name(fault->kind);
  for (const CountField& field : count_fields)
    json[std::string(field.name)] = field.of(checker.counts());
  json["max_depth"] = checker.levels().size() - 1;
  json["levels"] = std::vector(checker.levels().begin(), checker.levels().end());
  return one_line(json);
}

std::string catalog_json() {
  Json json{{"problems", Json::array()}, {"lessons", Json::array()}};
  for (const Problem& problem : offered_problems())
    json["problems"].push_back(problem_json(problem));
  for (const ShippedLesson& lesson : shipped_lessons()) {
    json["lessons"].push_back({{"name", lesson.name},
                               {"title", lesson.title},
                               {"about", lesson.about},
                               {"slides", lesson.slides}});
  }
  return one_line(json);
}

}  // namespace backtrack
