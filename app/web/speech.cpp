#include "app/web/speech.hpp"

#include "core/text/lines.hpp"

namespace backtrack {

Speech speech_of(Workspace& workspace, const Ui& ui) {
  Speech speech{
      workspace.focused().setup().full_title(), workspace.focused().caption().text, {}, {}};
  if (const std::optional<Notice>& notice = workspace.screen.notice)
    (notice->is_error ? speech.sentence : speech.notice) = ui.local_keys().in(notice->text);
  if (const Lecture* lecture = workspace.lecture()) {
    const SlideWords words = lecture->words();
    speech.title = lecture->lesson().title + ": " + words.title;
    speech.context = lecture->is_revealed()
                         ? words.answer
                         : fmt::format("{}. {} {}", words.title, words.text, words.question);
  }
  if (const Practice* practice = workspace.practice())
    speech.context = practice->feedback().text + " " + practice->prompt();
  speech.context = std::string(trimmed(speech.context + " " + ui.announcement()));
  return speech;
}

}  // namespace backtrack
