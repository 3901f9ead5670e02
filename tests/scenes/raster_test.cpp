#include "visualizers/export/raster.hpp"

#include <gtest/gtest.h>

#include <numbers>

#include "core/text/escaping.hpp"

namespace backtrack {
namespace {

/// Paints on white, at two pixels to the unit.
class Raster : public testing::Test {
 protected:
  static constexpr Color red = Color::hex(0xff0000);
  static constexpr Color blue = Color::hex(0x0000ff);

  void paint() {
    image = blank;
    rasterise(image, scene.shapes(), fonts, 2);
    scene = Scene(theme, fonts);
  }
  std::string at(int x, int y) { return hex_digits(image.at(2 * x, 2 * y)); }
  /// The area that red and blue cover within `part`, in square units.
  float painted(Rect part = {0, 0, 100, 100}) {
    float sum = 0;
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) {
        if (part.contains({real(x) / 2, real(y) / 2})) sum += real(255 - image.at(x, y).g);
      }
    }
    return sum / 255 / 4;
  }

  Theme theme = Theme::of(ThemeKind::light);
  Typefaces fonts;
  Scene scene{theme, fonts};
  Image blank{200, 200, Color::hex(0xffffff)};
  Image image = blank;
};

TEST_F(Raster, ABoxIsFilledAndItsStrokeStraddlesItsEdge) {
  scene.box({10, 20, 60, 40}).fill(red).stroke(blue, 4);
  paint();
  EXPECT_EQ(at(7, 40), "FFFFFF");
  EXPECT_EQ(at(9, 40), "0000FF");
  EXPECT_EQ(at(11, 40), "0000FF");
  EXPECT_EQ(at(13, 40), "FF0000");
  EXPECT_EQ(at(40, 61), "0000FF");
  EXPECT_NEAR(painted(), 64 * 44, 2);
}

TEST_F(Raster, ACircleIsRoundAndWithNoFillItIsARing) {
  scene.circle({50, 50}, 30).fill(red);
  paint();
  EXPECT_EQ(at(30, 30), "FF0000");
  EXPECT_EQ(at(27, 27), "FFFFFF");
  EXPECT_NEAR(painted(), std::numbers::pi * 30 * 30, 10);
  scene.circle({50, 50}, 30).stroke(blue, 4);
  paint();
  EXPECT_EQ(at(50, 50), "FFFFFF");
  EXPECT_EQ(at(80, 50), "0000FF");
  EXPECT_NEAR(painted(), std::numbers::pi * 60 * 4, 5);
}

TEST_F(Raster, ALineHasItsWidthAndDashesHaveGaps) {
  scene.line({10, 10}, {70, 90}, blue, 4);
  paint();
  EXPECT_EQ(at(40, 50), "0000FF");
  EXPECT_EQ(at(44, 50), "FFFFFF");
  EXPECT_NEAR(painted(), 100 * 4, 2);
  scene.line({10, 50}, {90, 50}, blue, 4).dashed(10);
  paint();
  EXPECT_EQ(at(19, 50), "0000FF");
  EXPECT_EQ(at(21, 50), "FFFFFF");
  EXPECT_EQ(at(31, 50), "0000FF");
}

TEST_F(Raster, ATriangleIsFilledWhicheverWayItTurns) {
  scene.triangle({10, 10}, {50, 10}, {10, 50}).fill(red);
  scene.triangle({90, 90}, {90, 50}, {50, 90}).fill(blue);
  paint();
  EXPECT_EQ(at(28, 28), "FF0000");
  EXPECT_EQ(at(32, 32), "FFFFFF");
  EXPECT_EQ(at(72, 72), "0000FF");
  EXPECT_NEAR(painted(), 40 * 40, 2);
}

TEST_F(Raster, TextLiesAboutItsAnchorAsItIsAligned) {
  for (const auto& [align, share_left] :
       {std::pair(Align::left, 0.), {Align::centre, 0.5}, {Align::right, 1.}}) {
    scene.text({50, 50}, "H", {40, blue, Font::bold, align});
    paint();
    ASSERT_GT(painted(), 200);
    EXPECT_NEAR(painted({0, 0, 50, 100}) / painted(), share_left, 0.03);
    EXPECT_NEAR(painted({0, 0, 100, 50}) / painted(), 0.5, 0.03);
    EXPECT_GT(std::ranges::count(image.pixels, blue), 600);
  }
}

TEST_F(Raster, LaterShapesLieOnTopAndTranslucentOnesBlend) {
  scene.box({0, 0, 60, 100}).fill(red);
  scene.box({40, 0, 60, 50}).fill(blue);
  scene.box({40, 50, 60, 50}).fill({0, 0, 255, 51});
  paint();
  EXPECT_EQ(at(50, 25), "0000FF");
  EXPECT_EQ(at(50, 75), "CC0033");
  EXPECT_EQ(at(80, 75), "CCCCFF");
}

TEST_F(Raster, NeighbouringCellsLeaveNoSeam) {
  for (int i = 0; i < 49; ++i) scene.box(Rect{0, 0, 100, 100}.cell(i / 7, i % 7, 7, 7)).fill(red);
  paint();
  const auto palest = std::ranges::max(image.pixels, {}, &Color::g);
  EXPECT_LE(palest.g, 1);
}

TEST_F(Raster, WhatIsOutsideTheImageIsCutOff) {
  scene.box({-50, -50, 60, 60}).fill(red);
  scene.box({90, 90, 60, 60}).fill(red);
  scene.circle({-100, 300}, 20).fill(red);
  scene.text({120, 50}, "beyond", {20, red});
  paint();
  EXPECT_NEAR(painted(), 200, 1);
}

}  // namespace
}  // namespace backtrack
