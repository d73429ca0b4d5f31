#pragma once

#include "engine/export/export.h"

#include <QMenu>

namespace kz {

class DocumentFile;
class FileMessages;
class WorldDocument;

/// File > Export: writes the world, or one of its levels, in another program's format.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(const WorldDocument& document, DocumentFile& file, FileMessages& messages, QWidget* window);

signals:
    /// Plain text for the status bar.
    void notice(const QString& text);

private:
    void exportAs(const ExportFormatInfo& format);

    const WorldDocument& m_document;
    DocumentFile& m_file;
    FileMessages& m_messages;
};

} // namespace kz
