#include "app/analysis/ladder.hpp"
#include "app/export/exporter.hpp"
#include "app/files/disk.hpp"
#include "core/text/escaping.hpp"
#include "visualizers/export/raster.hpp"
#include "visualizers/export/svg.hpp"

namespace backtrack {
namespace {

class LadderExport final : public Export {
 public:
  LadderExport(const Setup& setup, ExportOrder order, std::string path)
      : ladder_(setup), order_(std::move(order)), path_(std::move(path)) {
    report_ = {"Searching each rung"};
  }

  Work write_some(Deadline deadline) override {
    if (ladder_.work(deadline) != Work::done) return Work::more;
    write_file(path_, order_.format == ExportFormat::csv ? csv_file(table()) : picture());
    report_ = {"Exported " + path_};
    return Work::done;
  }

 private:
  std::string picture() const {
    const Typefaces fonts;
    const Theme theme = Theme::of(order_.theme);
    const Sheet sheet = ladder_sheet({theme, fonts}, order_.title, ladder_.rungs());
    if (order_.format == ExportFormat::svg) return encode_svg(sheet);
    Image image(static_cast<int>(2 * sheet.size.x), static_cast<int>(2 * sheet.size.y), theme.card);
    rasterise(image, sheet.scene.shapes(), fonts, 2);
    return encode_png(image);
  }

  std::string table() const {
    std::string text = "run,rung,adds,complete,nodes,tried,estimate,seconds\r\n";
    for (int index = 0; const auto& [name, run] : ladder_.rungs()) {
      text +=
          fmt::format("{},{},{},{},{},{},{},{:.6f}\r\n", csv_text(order_.title), index,
                      csv_text(index == 0 ? "" : name.substr(2)), run.complete, run.counts.nodes(),
                      run.counts.tried(), run.estimate ? fmt::format("{:.0f}", *run.estimate) : "",
                      run.time.best.count());
      ++index;
    }
    return text;
  }

  Ladder ladder_;
  ExportOrder order_;
  std::string path_;
};

}  // namespace

std::unique_ptr<Export> Export::of_ladder(const Setup& setup, const ExportOrder& order,
                                          const std::string& path) {
  order.check();
  return std::make_unique<LadderExport>(setup, order, path);
}

}  // namespace backtrack
