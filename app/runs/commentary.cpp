#include "app/runs/commentary.hpp"

namespace backtrack {
namespace {

/// The caption of one part of a step, or of its group. `caption` is that of the whole step.
Caption caption_of_detail(Caption caption, const Search& search, int shown, bool by_group) {
  const std::vector<Detail> details = search.narrator().details();
  while (by_group && shown > 0 && details[shown].group.empty()) --shown;
  const Detail& part = details[shown];
  if (!part.headline.empty()) caption = {std::string(part.headline), "", part.kind};
  caption.text = by_group ? part.group : part.text;
  const auto is_counted = [&](const Detail& it) { return !by_group || !it.group.empty(); };
  const auto parts = std::ranges::count_if(details, is_counted);
  if (part.line > 0) caption.headline += fmt::format(" {}", part.line);
  // The replay of a solution counts its moves in its own sentence.
  if (parts > 1 && view_for(search).replay.empty() && !search.traits().is_recorded) {
    caption.headline += fmt::format(" · PART {} OF {}",
                                    std::count_if(details.data(), &part + 1, is_counted), parts);
  }
  return caption;
}

}  // namespace

Caption Commentary::caption() {
  if (const Inquiry* inquiry = why_.inquiry()) return caption_of(inquiry->reply());
  Caption caption = caption_of(playhead_.search(), why_.explanation());
  const bool is_at_line =
      playhead_.search().traits().is_recorded && playhead_.detail().value_or(0) > 0;
  if ((playhead_.search().narrator().ending() != nullptr && !is_at_line) ||
      (run_.setup().script && run_.setup().script->is_unfinished))
    return caption;
  if (playhead_.detail()) {
    caption = caption_of_detail(std::move(caption), playhead_.search(), *playhead_.detail(),
                                view_.grain == Grain::major);
  } else if (playhead_.at_end()) {
    const bool shows_answer =
        &why_.on_board() != &playhead_.search() && !view_.hidden.contains(Part::board);
    if (!closings_.contains(shows_answer))
      closings_[shows_answer] = closing_caption(playhead_.search(), shows_answer);
    caption = closings_[shows_answer];
    if (run_.setup().mistake) caption.headline = "FINISHED: THE MISTAKE DID NO HARM";
  }
  return caption;
}

std::span<const LogLine> Commentary::log(int count, bool looks_ahead) {
  // A quarter of the log looks ahead, so that a click can go forwards too.
  const Step last = !looks_ahead
                        ? playhead_.step()
                        : std::min(run_.progress().steps,
                                   std::max<Step>(playhead_.step() + count / 4, count - 1));
  const Step first = std::max<Step>(0, last - count + 1);
  if (!log_.empty() && log_.front().step > first) log_.clear();
  std::erase_if(log_, [&](const LogLine& line) { return line.step < first || line.step > last; });
  for (Step at = first + std::ssize(log_); at <= last; ++at) {
    run_.scout().seek(at);
    log_.push_back(log_line(run_.scout().search()));
  }
  return log_;
}

const ShownListing& Commentary::listing(Language language) {
  const auto [place, is_new] = listings_.try_emplace(language);
  ShownListing& shown = place->second;
  if (!is_new) return shown;
  const ListingSubject subject{*run_.setup().problem, *run_.setup().instance,
                               run_.setup().settings};
  try {
    if (language != Language::pseudocode && run_.setup().is_altered())
      refuse("only the program's own, unbroken search has a listing");
    shown.listing = language == Language::pseudocode
                        ? pseudocode_listing(subject, playhead_.search())
                        : write_listing(subject, language);
  } catch (const InputError& error) {
    if (language == Language::pseudocode) throw;
    shown = {listing(Language::pseudocode).listing, error.what()};
  }
  return shown;
}

}  // namespace backtrack
