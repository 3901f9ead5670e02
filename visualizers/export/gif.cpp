#include "visualizers/export/gif.hpp"

#include <cgif.h>

#include <stdexcept>
#include <utility>

namespace backtrack {
namespace {

/// cgif keeps the 256th colour for pixels that do not change.
constexpr std::size_t palette_size = 255;

std::uint32_t rgb_of(Color color) { return color.r << 16 | color.g << 8 | color.b; }

int color_distance(Color one, Color other) {
  const auto square = [](int difference) { return difference * difference; };
  return square(one.r - other.r) + square(one.g - other.g) + square(one.b - other.b);
}

/// Each pick is the colour that the palette so far serves worst, weighted by its use. Flat areas
/// thus keep their exact colours, and the rest of the palette goes on smooth edges.
std::vector<Color> choose_palette(std::span<const Image> samples) {
  std::map<std::uint32_t, double> uses;
  for (const Image& sample : samples) {
    for (const Color pixel : sample.pixels) ++uses[rgb_of(pixel)];
  }
  struct Wanted {
    Color color;
    double uses;
    int distance = 1 << 20;
  };
  std::vector<Wanted> wanted;
  for (const auto& [rgb, count] : uses) wanted.push_back({Color::hex(rgb), count});
  std::vector<Color> palette;
  while (palette.size() < std::min(palette_size, wanted.size())) {
    palette.push_back(
        std::ranges::max(wanted, {}, [](const Wanted& it) { return it.uses * it.distance; }).color);
    for (Wanted& it : wanted)
      it.distance = std::min(it.distance, color_distance(it.color, palette.back()));
  }
  return palette;
}

}  // namespace

struct GifWriter::State {
  std::vector<Color> palette;
  /// For each RGB value, 1 + its index in the palette, or 0 if that is not known yet.
  std::vector<std::uint8_t> nearest;
  std::string bytes;
  CGIF* gif = nullptr;

  std::uint8_t index_of(Color color) {
    std::uint8_t& known = nearest[rgb_of(color)];
    if (known == 0) {
      const auto best = std::ranges::min_element(
          palette, {}, [color](Color entry) { return color_distance(entry, color); });
      known = static_cast<std::uint8_t>(best - palette.begin() + 1);
    }
    return known - 1;
  }
};

GifWriter::GifWriter(std::span<const Image> samples) : state_(std::make_unique<State>()) {
  state_->palette = choose_palette(samples);
  state_->nearest.resize(std::size_t{1} << 24);
  std::vector<std::uint8_t> channels;
  for (const Color color : state_->palette)
    channels.insert(channels.end(), {color.r, color.g, color.b});

  CGIF_Config config{};
  config.pGlobalPalette = channels.data();
  config.numGlobalPaletteEntries = static_cast<std::uint16_t>(state_->palette.size());
  config.width = static_cast<std::uint16_t>(samples.front().width);
  config.height = static_cast<std::uint16_t>(samples.front().height);
  config.attrFlags = CGIF_ATTR_IS_ANIMATED;
  config.pContext = &state_->bytes;
  config.pWriteFn = [](void* bytes, const std::uint8_t* data, std::size_t size) {
    static_cast<std::string*>(bytes)->append(data, data + size);
    return 0;
  };
  state_->gif = cgif_newgif(&config);
  if (!state_->gif) throw std::runtime_error("the GIF encoder could not start");
}

GifWriter::~GifWriter() {
  if (state_->gif) cgif_close(state_->gif);
}

void GifWriter::add(const Image& frame, int hundredths) {
  std::vector<std::uint8_t> indices(frame.pixels.size());
  std::ranges::transform(frame.pixels, indices.begin(),
                         [this](Color pixel) { return state_->index_of(pixel); });
  CGIF_FrameConfig config{};
  config.pImageData = indices.data();
  config.delay = static_cast<std::uint16_t>(hundredths);
  config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
  if (cgif_addframe(state_->gif, &config) != CGIF_OK)
    throw std::runtime_error("the GIF encoder refused a frame");
}

std::string GifWriter::finish() {
  if (cgif_close(std::exchange(state_->gif, nullptr)) != CGIF_OK)
    throw std::runtime_error("the GIF encoder could not finish");
  return std::move(state_->bytes);
}

}  // namespace backtrack
