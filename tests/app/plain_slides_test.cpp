// Slides of words alone or with a picture, and going on from one lesson to the next.
#include <gmock/gmock.h>

#include "app/files/disk.hpp"
#include "app/lessons/lesson_editing.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/lessons/shipped_lessons.hpp"
#include "app/workspace/workspace_file.hpp"
#include "tests/app/support.hpp"
#include "visualizers/export/image_file.hpp"

namespace backtrack {
namespace {

class PlainSlides : public WorkspaceTest {
 protected:
  static constexpr Color red = Color::hex(0xff0000);

  std::vector<bool> with_panes() {
    std::vector<bool> all;
    for (const Slide& slide : workspace.lecture()->lesson().slides) all.push_back(slide.has_panes);
    return all;
  }

  /// Drops the file on the window. Returns the error, if there is one.
  std::string drop(const std::string& bytes) {
    const std::string path = to_text(folder / "picture");
    write_file(path, bytes);
    attempt(workspace, [&](Workspace& w) { open_dropped(w, {path}); });
    return workspace.notice && workspace.notice->is_error ? workspace.notice->text : "";
  }

  std::string head = "format = 'backtrack-lesson'\nversion = 4\ntitle = 'T'\n";
};

TEST_F(PlainSlides, WordsStayAloneWhereverTheSlideIsMoved) {
  workspace.begin_lesson(read_lesson(
      head +
      "[[slide]]\ntext = 'Hello'\n[[slide]]\npane = [{problem = 'queens', input = '5'}]\n"
      "[[slide]]\npage = 'words'\n[[slide]]\ntext = 'Again'\n"));
  EXPECT_EQ(with_panes(), (std::vector{false, true, false, true}));
  EXPECT_TRUE(workspace.lecture()->shows_words_alone());
  lesson_editing::move(*workspace.lecture(), true);
  EXPECT_EQ(with_panes(), (std::vector{true, false, false, true}));
  workspace.lecture()->show(3);
  EXPECT_EQ(workspace.focused().setup().instance->summary(), "5 queens");
}

TEST_F(PlainSlides, APictureIsKeptInTheLessonAndCanBeUndone) {
  const std::string png = encode_png(Image(3200, 400, red));
  EXPECT_THAT(drop(png), testing::HasSubstr("edit a lesson first"));
  execute(workspace, "add-slide");
  EXPECT_THAT(drop(png.substr(0, 200)), testing::HasSubstr("damaged"));
  EXPECT_EQ(drop(png), "");
  const Snapshot kept = read_workspace(write_workspace(workspace.snapshot()));
  const Image image = kept.place.value().lesson->slides.at(0).picture->decode();
  EXPECT_EQ(std::tuple(image.width, image.height, image.at(9, 9)), std::tuple(1600, 200, red));
  execute(workspace, "undo");
  EXPECT_EQ(with_panes(), std::vector{true});
  execute(workspace, "redo");
  lesson_editing::use_view(*workspace.lecture());
  EXPECT_THAT(workspace.lecture()->lesson().text, testing::Not(testing::HasSubstr("base64")));
}

TEST_F(PlainSlides, APhotoIsTurnedUprightAndLosesItsExif) {
  using namespace std::string_literals;
  const std::string exif =
      "\xff\xe1\0\x22"
      "Exif\0\0MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0"s;
  const auto picture = picture_for_slide(encode_jpeg(Image(40, 16, red)).insert(2, exif));
  EXPECT_EQ(std::pair(picture->decode().width, picture->decode().height), std::pair(16, 40));
}

TEST_F(PlainSlides, WhatNeedsPanesOrIsNoPictureIsRefused) {
  for (const auto& [keys, cause] :
       {std::pair("until = 'end'", "needs a slide that shows"),
        std::pair("picture = 'cat.png'", "not as a file's name"),
        std::pair("picture = 'data:image/gif;base64,R0lGOD'", "a PNG or a JPEG")})
    EXPECT_THAT(paste(head + "[[slide]]\n" + keys), testing::HasSubstr(cause));
}

TEST_F(PlainSlides, TheClickerGoesThroughEachCourseAndStopsAtItsEnds) {
  for (const Course& course : courses()) {
    workspace.begin_lesson(read_lesson(course.lessons.front()->text));
    execute(workspace, "previous");
    for (const ShippedLesson* lesson : course.lessons) {
      ASSERT_EQ(workspace.lecture()->lesson().title, lesson->title);
      workspace.lecture()->show(lesson->slides - 1);
      for (int click = 0; click < 9 && workspace.lecture()->next() != Lecture::Next::nothing;
           ++click) {
        settle();
        workspace.lecture()->finish_slide();
        settle();
      }
      execute(workspace, "next");
    }
    EXPECT_EQ(workspace.lecture()->lesson().title, course.lessons.back()->title);
    workspace.lecture()->show(0);
    execute(workspace, "previous");
    EXPECT_EQ(workspace.lecture()->index() + 1, course.lessons.rbegin()[1]->slides);
  }
  workspace.end_lesson();
  EXPECT_EQ(workspace.panes.size(), 3);
}

}  // namespace
}  // namespace backtrack
