#include "app/cli/request.hpp"

#include <algorithm>
#include <numeric>

#include "app/cli/terminal.hpp"
#include "app/files/disk.hpp"
#include "app/files/loading.hpp"
#include "core/catalog/catalog.hpp"
#include "core/reading/entry.hpp"
#include "core/text/numbers.hpp"

namespace backtrack {
namespace {

bool is_option_of(const Problem& problem, std::string_view flag) {
  return std::ranges::count(problem.options, flag, &Option::name) > 0;
}

bool is_parameter_of(const Problem& problem, std::string_view flag) {
  return std::ranges::count(problem.parameters, flag, &Parameter::name) > 0;
}

NamedValues flags_where(const Request& request, bool (*belongs)(const Problem&, std::string_view)) {
  NamedValues chosen = request.flags;
  const Problem& problem = require_problem(request.problem);
  std::erase_if(chosen, [&](const auto& flag) { return !belongs(problem, flag.first); });
  return chosen;
}

/// "--read count reads line 1 as their count"
std::vector<std::string> flags_for(const Entry& entry) {
  std::vector<std::string> flags;
  for (const SuggestedFlag& flag : entry.suggested_flags) {
    if (flag.need == Need::missing) {
      flags.insert(flags.begin(), "give --" + flag.parameter);
    } else if (flag.need != Need::settled) {
      flags.push_back(fmt::format("--{} {} reads {}", flag.parameter, flag.value, flag.reading));
    }
  }
  return flags;
}

std::string with_flags(std::string text, const Entry& entry) {
  for (const std::string& flag : flags_for(entry)) text += "; " + flag;
  return text;
}

Input read_input(const Request& request) {
  const Problem& problem = require_problem(request.problem);
  request.settings();  // A bad option is named before a bad input.
  if (request.input.empty()) {
    refuse(
        "the input is missing: give a file, - for standard input, example:NAME, or text such as {}",
        problem.inline_example);
  }
  return load_input(problem, request.input, request.parameters(), request.data);
}

}  // namespace

std::string Request::text(std::string_view flag) const {
  return std::string(find_parameter(flags, flag).value_or(""));
}

std::optional<std::int64_t> Request::number(std::string_view flag, std::int64_t least) const {
  if (!has(flag)) return std::nullopt;
  const auto value = parse_integer(text(flag));
  if (!value || *value < least) {
    refuse("--{} takes a whole number, {} or more, not {}", flag, least, in_quotes(text(flag)));
  }
  return value;
}

Settings Request::settings() const {
  const Problem& asked = require_problem(problem);
  std::vector<std::string> own;
  for (const Option& option : asked.options) own.push_back(fmt::format("--{}", option.name));
  for (const Parameter& parameter : asked.parameters)
    own.push_back(fmt::format("--{}", parameter.name));
  for (const auto& given : flags) {
    const auto takes_it = [&](const Problem& some) {
      return is_option_of(some, given.first) || is_parameter_of(some, given.first);
    };
    if (!takes_it(asked) && std::ranges::any_of(offered_problems(), takes_it)) {
      refuse("{} has no option --{}; it has {}", asked.name, given.first, listed(own));
    }
  }
  Settings settings(asked.options);
  settings.set(flags_where(*this, is_option_of));
  settings.set_seed(static_cast<std::uint64_t>(number("seed").value_or(1)));
  return settings;
}

NamedValues Request::parameters() const { return flags_where(*this, is_parameter_of); }

void Request::protect_input_from(std::string_view flag) const {
  std::vector<std::string> files = data;
  files.insert(files.end(), {problem, input, text("trace")});
  for (const std::string& read : files) {
    if (is_same_file(text(flag), read == "-" ? "/dev/stdin" : read))
      refuse("{} is the input, so it is not overwritten; give --{} another name", text(flag), flag);
  }
}

Selection::Selection(const Request& request)
    : input_(std::make_shared<const Input>(read_input(request))),
      options_(flags_where(request, is_option_of)),
      seed_(static_cast<std::uint64_t>(request.number("seed").value_or(1))),
      mistake_(request.has("mistake") ? &require_mistake(*input_->problem, request.text("mistake"))
                                      : nullptr),
      selected_(input_->entries.size()) {
  std::iota(selected_.begin(), selected_.end(), 0);
  if (const auto wanted = request.number("instance", 1)) {
    if (*wanted > std::ssize(selected_)) {
      refuse("there is no instance {}: the input has {}", *wanted,
             count_of(std::ssize(selected_), "instance"));
    }
    selected_ = {static_cast<std::size_t>(*wanted - 1)};
  }
}

Settings Selection::settings(std::size_t entry) const {
  Settings settings = input_->settings(entry, options_);
  settings.set_seed(seed_);
  return settings;
}

Setup Selection::setup(std::size_t entry) const {
  if (!input_->entries[entry].instance) throw InputError(fault(entry));
  Setup setup = setup_of(input_, entry);
  setup.settings = settings(entry);
  setup.mistake = mistake_;
  if (mistake_) setup.settings.set(mistake_->needs);
  return setup;
}

Setup Selection::single() const {
  Setup setup = this->setup(selected_.front());
  report_reading(selected_.front());
  if (selected_.size() > 1) {
    complain(fmt::format("note: this is the first of {} instances; --instance picks another",
                         selected_.size()));
  }
  return setup;
}

std::string Selection::fault(std::size_t entry) const {
  return with_flags(input_->fault_of(entry), input_->entries[entry]);
}

std::string Selection::understood(std::size_t entry) const {
  const Entry read = input_->entries[entry];
  return with_flags(read.understood(), read);
}

void Selection::report_reading(std::size_t entry) const {
  const Entry read = input_->entries[entry];
  if (read.instance && (!read.notes.empty() || has_terminal()))
    complain("read " + understood(entry));
  for (const std::string& note : ineffective_options(entry)) complain("note: " + note);
}

std::vector<std::string> Selection::notes(std::size_t entry) const {
  const Entry read = input_->entries[entry];
  std::vector<std::string> notes = read.notes;
  std::ranges::move(flags_for(read), std::back_inserter(notes));
  std::ranges::move(ineffective_options(entry), std::back_inserter(notes));
  return notes;
}

std::vector<std::string> Selection::ineffective_options(std::size_t entry) const {
  std::vector<std::string> notes;
  if (const auto instance = options_.contains("goal") ? input_->entries[entry].instance : nullptr;
      instance && instance->write().parameters.contains("goal-board"))
    notes.emplace_back("--goal has no effect where the goal is given as a board");
  const Settings chosen = settings(entry);
  for (const Option& option : chosen.table()) {
    if (options_.contains(option.name) && !chosen.has_effect(option)) {
      notes.push_back(fmt::format("--{} has no effect with --{} {}", option.name,
                                  option.overruled_by, chosen.value(option.overruled_by).name));
    }
  }
  return notes;
}

}  // namespace backtrack
