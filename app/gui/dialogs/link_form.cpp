#include <qrcodegen.h>

#include "app/gui/dialogs/forms.hpp"
#include "app/sharing/link.hpp"
#include "core/text/input_error.hpp"

namespace backtrack {

void LinkForm::begin(Workspace& workspace) {
  *this = {};
  workspace.panes.playback.pause();
  try {
    fragment_ = link_to(workspace);
  } catch (const InputError& error) {
    refusal_ = error.what();
  }
}

void LinkForm::encode(const std::string& link) {
  if (std::exchange(encoded_, link) == link) return;
  code_.resize(qrcodegen_BUFFER_LEN_MAX);
  std::vector<std::uint8_t> scratch(code_.size());
  // A screen has no smudges, and the least correction gives the largest squares.
  if (!qrcodegen_encodeText(link.c_str(), scratch.data(), code_.data(), qrcodegen_Ecc_LOW,
                            qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO,
                            true))
    code_.clear();
}

/// Black on white in any theme, and in whole pixels, as a camera needs it.
void LinkForm::draw_code(Ui& ui, Rect area) const {
  constexpr int quiet_zone = 4;
  const int side = qrcodegen_getSize(code_.data());
  const float scale = ui.painter().scale();
  const float across = real(side + 2 * quiet_zone);
  const float unit = std::max(1.F, std::floor(area.fitted().w * scale / across)) / scale;
  const Rect sheet = Rect::around(area.centre(), unit * across, unit * across);
  const auto edge = [&](float start, int module) {
    return std::round(start * scale) / scale + real(module + quiet_zone) * unit;
  };
  Scene scene = ui.scene();
  scene.box(sheet).fill(Color::hex(0xffffff));
  for (int y = 0; y < side; ++y) {
    for (int x = 0, dark = 0; x <= side; ++x) {
      if (qrcodegen_getModule(code_.data(), x, y)) {
        ++dark;
      } else if (const int run = std::exchange(dark, 0); run > 0) {
        scene.box({edge(sheet.x, x - run), edge(sheet.y, y), real(run) * unit, unit})
            .fill(Color::hex(0x000000));
      }
    }
  }
  ui.paint(scene);
}

void LinkForm::draw(Ui& ui, Workspace& workspace, Rect area) {
  const std::string base = link_base(workspace);
  const bool has_link = !base.empty() && refusal_.empty();
  Rect row = area.take_bottom(ui.target(36));
  command_chip(ui, row.take_right(110).inset(6, 0), "copy-link", "Copy link",
               {.on = has_link, .enabled = has_link});
  if (base.empty() && !ImGui::IsAnyItemActive()) ui.focus_next_field();
  if (ui.text_field("address", row, workspace.preferences.link_base,
                    base.empty() ? "https://…/backtrack.html" : base))
    ui.post("copy-link");
  ui.label(area.take_bottom(28), "Where the class finds backtrack.html:", {15, ui.theme().muted});

  const std::string link = base + "#" + fragment_;
  if (has_link) encode(link);
  if (has_link && !code_.empty()) {
    ui.label(area.take_bottom(30),
             base.starts_with("file:") ? "This address works on this computer alone." : link,
             {18, ui.theme().ink, Font::medium, Align::centre});
    draw_code(ui, area.inset(0, 4));
    return;
  }
  const std::string why =
      !refusal_.empty() ? ui.local_keys().in(refusal_)
      : has_link        ? "This link is too long for a QR code. It can still be copied."
                 : "A link opens this view in a browser, on any device. Put backtrack.html on "
                   "your course's site, and type its address below. It is kept.";
  ui.paragraph(area.inset(area.w * 0.1F, area.h * 0.3F), why,
               {18, ui.theme().ink, Font::regular, Align::centre});
}

}  // namespace backtrack
