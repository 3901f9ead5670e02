#include "app/session/editor.hpp"

#include "core/reading/entry.hpp"

namespace backtrack {
namespace {

/// Whether more of the text is lost than a key or a click could change.
bool is_fresh_start(std::string_view before, std::string_view now) {
  constexpr std::size_t few = 8;
  std::size_t lost = 0;
  for (std::size_t i = 0; i < before.size(); ++i) {
    const std::size_t from_end = before.size() - i;
    const bool is_kept = (i < now.size() && now[i] == before[i]) ||
                         (from_end <= now.size() && now[now.size() - from_end] == before[i]);
    lost += is_kept ? 0 : 1;
  }
  return lost > few;
}

}  // namespace

Editor::Editor(const Problem& problem, InstanceText text, Origin origin)
    : origin_(origin), problem_(&problem), history_(1) {
  set_text(std::move(text), true);
  shows_text = problem.is_code;
  for (const SuggestedFlag& flag : input_->entries.front().suggested_flags) {
    if (flag.need == Need::missing) wanted_field = flag.parameter;
  }
}

void Editor::reread() {
  input_ = std::make_shared<const Input>(parse_input(*problem_, "", text()));
}

void Editor::record(InstanceText text, std::shared_ptr<const Draft> draft, bool continues) {
  if (text != this->text()) {
    if (is_fresh_start(this->text().input, text.input)) ++fresh_starts;
    history_.resize(now_ + 1);
    if (!continues) history_.resize(++now_ + 1);
    history_[now_].text = std::make_shared<const InstanceText>(std::move(text));
    was_warned = false;
    reread();
  }
  history_[now_].draft = std::move(draft);
}

void Editor::set_text(InstanceText text, bool continues) {
  // A capacity that the new text states takes the place of the field's.
  if (!this->text().input.empty() && text.input != this->text().input &&
      text.parameters == this->text().parameters) {
    const auto alone = parse_input(*problem_, "", {text.input}).entries.front().instance;
    for (const auto& stated : alone ? alone->write().parameters : NamedValues{})
      text.parameters.erase(stated.first);
  }
  // Changing only a parameter keeps the draft, even while the parameter is half typed.
  const bool keeps =
      text.input == this->text().input && draft() != nullptr && !draft()->parameters();
  auto kept = keeps ? history_[now_].draft : nullptr;
  record(std::move(text), std::move(kept), continues);
  if (!input_) reread();
  const Entry& entry = input_->entries.front();
  const auto& instance = entry.instance ? entry.instance : entry.flawed;
  if (!draft() && instance) history_[now_].draft = draft_of(*instance);
}

void Editor::change(const std::function<void(Draft&)>& action, bool continues) {
  if (!draft()) return;
  const std::shared_ptr<Draft> changed = draft()->clone();
  action(*changed);
  InstanceText next = text();
  if (std::string input = changed->text(); input != draft()->text()) {
    next.input = std::move(input);
    // The draft writes its own form, so flags on how to read the old text no longer apply.
    if (const auto& instance = input_->entries.front().instance)
      next.parameters = instance->write().parameters;
    next = as_own_text(*problem_, std::move(next));
  }
  if (changed->parameters() != draft()->parameters())
    next.parameters = changed->parameters().value_or(NamedValues{});
  record(std::move(next), changed, continues);
}

void Editor::randomise(std::uint64_t number) {
  Random random(number);
  set_text(problem_->generate(random));
}

void Editor::undo() {
  if (can_undo()) --now_;
  reread();
}

void Editor::redo() {
  if (can_redo()) ++now_;
  reread();
}

}  // namespace backtrack
