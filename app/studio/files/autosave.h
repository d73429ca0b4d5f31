#pragma once

#include "app/studio/files/document_file.h"

#include <QDateTime>
#include <QLockFile>

namespace kz {

/// Unsaved work that a Studio left behind when it ended without closing.
struct UnsavedWork {
    QString file; ///< An ordinary .kzworld.
    FileOrigin origin;
    QDateTime written;

    void discard() const;
};

/// Keeps a copy of unsaved work in a folder of its own, and removes it once the work is saved or given up.
/// A lock tells the copy of a running Studio from a leftover.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// The longest that an edit waits to be copied.
    static constexpr int delayMs = 1000;

    static QString defaultFolder();

    Autosave(WorldDocument& document, const DocumentFile& file, const QString& folder,
             QObject* parent = nullptr);
    ~Autosave() override;

    /// Brings the copy up to date now. False if it could not be written.
    bool flush();
    /// Newest first.
    std::vector<UnsavedWork> leftovers() const;

signals:
    /// Once for each run of failures.
    void failed(const QString& cause);

private:
    std::optional<QString> writeCopy();

    WorldDocument& m_document;
    const DocumentFile& m_file;
    QString m_copy;
    QLockFile m_lock;
    QTimer m_timer;
    bool m_failing = false;
};

} // namespace kz
