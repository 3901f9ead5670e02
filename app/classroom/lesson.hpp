#pragma once

#include <string>
#include <vector>

#include "app/runs/arrangement.hpp"

namespace backtrack {

/// Each may hold figures in braces.
struct SlideWords {
  std::string title;
  std::string text;
  std::string question = {};
  std::string answer = {};
};

struct Slide {
  SlideWords words;
  Arrangement view;
  Page page = Page::panes;
  std::optional<Place> at = {};     ///< Where all panes start, instead of at their own steps.
  std::optional<Place> until = {};  ///< The end of the range that the clicker goes through.
  bool play = false;                ///< One click plays the range, instead of taking one step.
};

struct Lesson {
  std::string title;
  std::string about;
  std::vector<Slide> slides;
  std::string text = {};  ///< That it was read from, if it was.
};

/// One slide, with the broken search beside the correct one.
Lesson lesson_on(const Mistake& mistake, Setup correct);

}  // namespace backtrack
