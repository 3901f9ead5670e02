// A lesson is a list of slides. Each has some words, and a view of the panes.
#pragma once

#include <string>
#include <vector>

#include "app/lessons/figures.hpp"
#include "app/lessons/slide_picture.hpp"
#include "app/runs/arrangement.hpp"
#include "app/session/session.hpp"

namespace backtrack {

/// Each text may hold figures in braces, such as "{nodes}".
struct SlideWords {
  std::string title;
  std::string text;
  std::string question = {};
  std::string answer = {};
  std::string notes = {};  ///< For the speaker.
};

/// Their keys in a lesson's file, in order.
inline constexpr std::array<std::pair<std::string_view, std::string SlideWords::*>, 5>
    slide_word_keys{{{"title", &SlideWords::title},
                     {"text", &SlideWords::text},
                     {"question", &SlideWords::question},
                     {"answer", &SlideWords::answer},
                     {"notes", &SlideWords::notes}}};

struct Slide {
  SlideWords words;
  Arrangement view;
  Page page = Page::panes;
  std::optional<Place> at = {};     ///< Where all panes start, instead of at their own steps.
  std::optional<Place> until = {};  ///< The end of the range that the clicker goes through.
  bool play = false;                ///< One click plays the range, instead of taking one step.
  bool has_panes = true;            ///< Without them, the words and any picture fill the window.
  std::shared_ptr<const SlidePicture> picture = {};

  // The rest are about the focused pane.
  Exercise practice = Exercise::none;
  Route route = {};                         ///< The clicks that a drive starts with.
  std::vector<Inquiry::Question> why = {};  ///< After the range, each click asks one.
};

struct Lesson {
  std::string title;
  std::string about;
  std::vector<Slide> slides;
  std::string text = {};  ///< The TOML that it was read from. It is empty for a generated lesson.
  bool has_markup = false;
  std::set<Part> opened = {};  ///< What its panes show on demand, unless they say otherwise.
};

/// The searches of a view at their start, which is enough to tell what figures they have.
struct SlideSearches {
  explicit SlideSearches(const Arrangement& view);

  std::vector<std::unique_ptr<Search>> searches;
  std::vector<FigureSource> sources;
};

/// Makes a lesson of one slide, with the broken search beside the correct one.
Lesson lesson_on(const Mistake& mistake, Setup correct);

}  // namespace backtrack
