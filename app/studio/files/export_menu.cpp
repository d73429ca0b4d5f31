#include "app/studio/files/export_menu.h"

#include "app/studio/document/world_document.h"
#include "app/studio/files/document_file.h"
#include "app/studio/files/file_dialogs.h"
#include "app/studio/files/file_messages.h"
#include "app/studio/widgets/actions.h"

#include <QDir>

namespace kz {
namespace {

struct ExportAction {
    ExportFormat format;
    ActionSpec spec;
};

constexpr std::array<ExportAction, 4> exportActions{{
    {ExportFormat::Tmx,
     {"file.export-tmx", "Tiled &Map…", "",
      "Write the whole world as a map that Tiled can edit and the Studio can open again."}},
    {ExportFormat::Text, {"file.export-text", "&Text Map…", "", "Write one level's terrain as plain text."}},
    {ExportFormat::MovingAi,
     {"file.export-map", "Moving &AI Map…", "", "Write one level's terrain for pathfinding tools."}},
    {ExportFormat::Png,
     {"file.export-png", "&PNG Picture…", "", "Draw one level with its spawns and portals."}},
}};

} // namespace

ExportMenu::ExportMenu(const WorldDocument& document, DocumentFile& file, FileMessages& messages,
                       QWidget* window)
    : QMenu("&Export", window)
    , m_document(document)
    , m_file(file)
    , m_messages(messages)
{
    for (const ExportAction& entry : exportActions)
        addAction(makeAction(window, entry.spec, [this, format = entry.format] {
            exportAs(allExportFormats.at(static_cast<size_t>(format)));
        }));
}

void ExportMenu::exportAs(const ExportFormatInfo& format)
{
    // The document may be reloaded while a dialog is open.
    const SharedWorld world = m_document.sharedWorld();
    const bool onePart = !format.holdsAllLevels && world->levels.size() > 1;
    const std::optional<int> level = onePart ? askLevel(parentWidget(), *world) : 0;
    if (!level)
        return;
    const QString part = onePart ? world->levels.at(*level).name : QString();
    const QString path = askFileToWrite(parentWidget(), "Export", m_file.suggestedPath(part), format);
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    const Problems findings = exportWorld(*world, *level, path);
    if (hasErrors(findings)) {
        m_messages.report(name + " was not exported", name, findings);
        return;
    }
    // Reloading the map that was just overwritten would drop all that its format cannot hold.
    if (QFileInfo(path) == QFileInfo(m_file.origin().path))
        m_file.keepOwnVersion();
    QString text = "Exported " + QDir::toNativeSeparators(path);
    for (const Problem& finding : findings)
        text += "; " + finding.message;
    emit notice(text);
}

} // namespace kz
