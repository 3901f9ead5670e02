
#include "app/gui/pages/handout.hpp"

#include "app/files/disk.hpp"
#include "app/gui/pages/pages.hpp"
#include "core/text/escaping.hpp"
#include "core/text/wording.hpp"
#include "visualizers/export/page.hpp"
#include "visualizers/story/rich_text.hpp"

namespace backtrack {
namespace {

/// At the width of a page, the smallest text is 7 points, and two slides fit on the page.
constexpr Rect slide_picture{0, 0, 1012, 480};
/// How long a slide's searches may take.
constexpr Seconds slide_patience{10};

class Handout final : public Export {
 public:
  Handout(Lesson lesson, HandoutKind kind, std::string path)
      : workspace_({lesson.slides.front().view.panes.front().setup}, Scheduler::without_threads()),
        is_worksheet_(kind == HandoutKind::worksheet),
        has_notes_(kind == HandoutKind::with_notes),
        path_(std::move(path)) {
    workspace_.screen.presenting = true;
    workspace_.begin_lesson(std::move(lesson));
  }

  Work write_some(Deadline deadline) override {
    const Lesson& lesson = lecture().lesson();
    for (bool is_first = true; done_ < lesson.slides.size(); is_first = false) {
      if (!is_first && deadline.passed()) return Work::more;
      report_ = {fmt::format("Drawing slide {} of {}", done_ + 1, lesson.slides.size())};
      const Clock::time_point began = Clock::now();
      advance();
      spent_ += Clock::now() - began;
    }
    write_file(path_, html_page(lesson.title, fmt::format("<p class=aside>{}</p>\n{}",
                                                          xml_text(lesson.about), body_)));
    if (!unfinished_.empty())
      note_ = fmt::format(
          "the searches of slide {} had not ended after {} seconds, and are shown as far as they "
          "got",
          listed(unfinished_), slide_patience.count());
    report_written(path_);
    return Work::done;
  }

 private:
  Lecture& lecture() { return *workspace_.lecture(); }

  void advance() {
    workspace_.update(Seconds(0), std::chrono::milliseconds(4));
    const bool is_late = spent_ > slide_patience;
    if (workspace_.next_update() && !is_late) return;
    if (!std::exchange(has_played_, true)) return play();
    Ui paper(fonts_, slide_picture);
    const Slide& slide = lecture().slide();
    if (slide.has_panes) draw_view(paper, workspace_, slide_picture.inset(1));
    // Drawing is what starts some of the work, such as the search for a baseline.
    if ((paper.wants_frame() || workspace_.next_update()) && !is_late) return;
    if (is_late) unfinished_.push_back(std::to_string(done_ + 1));
    if (slide.has_panes) {
      add_slide(
          html_figure(encode_svg(paper.printout(), slide_picture.at(1, 1), paper.theme().card)));
    } else {
      add_slide(slide.picture ? fmt::format("<figure><img alt=\"\" src=\"{}\"></figure>\n",
                                            slide.picture->address())
                              : "");
    }
    has_played_ = workspace_.no_spoilers = false;
    spent_ = {};
    if (++done_ < lecture().lesson().slides.size()) lecture().show(done_);
  }

  /// Moves to the step to be pictured. For a worksheet that is half way, since the end of a range
  /// often shows the answer and its start shows no tree.
  void play() {
    const Slide& slide = lecture().slide();
    // A lecture hides totals only while it has an answer to show.
    workspace_.no_spoilers =
        is_worksheet_ && !slide.words.question.empty() && slide.words.answer.empty();
    if (!is_worksheet_ || (slide.words.question.empty() && slide.practice == Exercise::none))
      return lecture().finish_slide();
    if (!slide.until || slide.page != Page::panes || slide.practice != Exercise::none) return;
    const Step start = workspace_.focused().step();
    workspace_.panes.go_to((start + workspace_.focused().run().find(*slide.until).value_or(start)) /
                           2);
  }

  void add_slide(const std::string& figure) {
    SlideWords words = lecture().words();
    if (const Quiz* quiz = workspace_.mode<Quiz>(); quiz != nullptr && words.question.empty()) {
      words.question = quiz->question();
      words.answer = quiz->answer_in_words();
    } else if (workspace_.mode<Drive>() != nullptr && words.question.empty()) {
      words.question = "How would you go on?";
    }
    const auto passage = [&](std::string_view kind, const std::string& text) {
      return text.empty() ? ""
                          : fmt::format("<div class={}>{}</div>\n", kind,
                                        html_of(rich_text(text, lecture().lesson().has_markup)));
    };
    body_ += fmt::format("<section>\n<h2>{}. {}</h2>\n{}{}{}", done_ + 1, xml_text(words.title),
                         passage("text", words.text), figure, passage("question", words.question));
    if (is_worksheet_ && !words.question.empty()) body_ += "<p class=line></p><p class=line></p>\n";
    if (!is_worksheet_) body_ += passage("answer", words.answer);
    if (has_notes_ && !words.notes.empty()) body_ += passage("aside", "Notes: " + words.notes);
    body_ += "</section>\n";
  }

  Typefaces fonts_;
  Workspace workspace_;  ///< A workspace of its own, so that the user's is not disturbed.
  bool is_worksheet_;
  bool has_notes_;
  std::string path_;
  std::string body_;
  std::size_t done_ = 0;
  bool has_played_ = false;
  Seconds spent_{};
  std::vector<std::string> unfinished_;
};

}  // namespace

std::unique_ptr<Export> handout_export(Lesson lesson, HandoutKind kind, std::string path) {
  return std::make_unique<Handout>(std::move(lesson), kind, std::move(path));
}

}  // namespace backtrack
