// The edits of the lesson on show. Each changes its text and reads that again, so what is on show
// is always what would be saved. One that throws `InputError` has changed nothing.
#pragma once

#include "app/lessons/lecture.hpp"

namespace backtrack::lesson_editing {

/// A new lesson whose only slide is the view on show.
Lesson lesson_from_view(Session& session);

/// Adds the view on show as the next slide.
void add_view(Lecture& lecture);
void use_view(Lecture& lecture);
/// Whether the view on show differs from the slide's, so that saving would leave it out.
bool has_other_view(Lecture& lecture);
/// Makes the slide one of words alone, or with this picture. `use_view` gives it panes again.
void set_picture(Lecture& lecture, std::shared_ptr<const SlidePicture> picture);
void duplicate(Lecture& lecture);
void remove(Lecture& lecture);
void move(Lecture& lecture, bool later);

// Keystrokes in the same field are one edit: all but the first pass `continues`.
void set_title(Lecture& lecture, const std::string& title, bool continues);
/// Braces that hold no valid figure are kept as plain braces. Returns what was wrong with them.
std::string set_words(Lecture& lecture, const SlideWords& typed, bool continues);
/// `until` may be empty.
void set_range(Lecture& lecture, std::string_view until, bool play, bool continues);

/// The words of the slide on show as they would be typed, in lines of at most `columns`.
SlideWords typed_words(const Lecture& lecture, std::size_t columns);
std::string typed_until(const Lecture& lecture);
/// Turns spaces into line ends, so that a cursor in the text stays where it is.
void wrap_lines(std::span<char> text, std::size_t columns);

}  // namespace backtrack::lesson_editing
