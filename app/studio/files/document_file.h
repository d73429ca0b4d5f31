#pragma once

#include "engine/import/world_or_map.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace kz {

class WorldDocument;

/// Where a world came from.
struct FileOrigin {
    QString path;       ///< Absolute, or a bundled world's resource; empty for a new world.
    MapChoices choices; ///< What the user said of a map.

    bool isOnDisk() const { return !path.isEmpty() && !path.startsWith(':'); }
    /// The file's name, or a bundled world's.
    QString name() const;
};

/// Ties the document to its file: what to write, where, and whether something else has written there.
/// It asks the user nothing.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    explicit DocumentFile(WorldDocument& document, QObject* parent = nullptr);

    /// The origin's, or the world's own while it has no file.
    QString name() const;
    const FileOrigin& origin() const { return m_origin; }
    /// False for a new world, a bundled one and an imported map, which must be given a file of their own.
    bool canSaveInPlace() const { return m_origin.isOnDisk() && !m_imported; }
    bool isImported() const { return m_imported; }
    /// Where to write the world, or one named level of it, without an extension.
    QString suggestedPath(const QString& level = {}) const;
    /// The world as a .kzworld, with the comments and layout of the file that it came from.
    QByteArray bytes() const;

    /// Starts a fresh document. `loaded` must hold a world.
    void open(const FileOrigin& origin, const LoadedWorld& loaded);
    /// On failure nothing has changed, here or on disk, and the cause is returned.
    [[nodiscard]] std::optional<QString> saveTo(const QString& path);

    /// True if the file holds something that the document has not seen.
    bool hasUnseenChange() const;
    /// Takes the file's world as one undoable step. If it cannot be read, returns why.
    Problems reload();
    /// The same, under other choices for a map, which then replace the origin's.
    Problems reload(const MapChoices& choices);
    /// Keeps the document's world, and takes only the file's comments and layout.
    void keepOwnVersion();

signals:
    void originChanged();
    void reloaded(bool worldChanged);
    /// The file is back, or changed only in its comments and layout, so nothing conflicts any more.
    void reconciled();
    /// The file changed while the document had unsaved work.
    void conflicted();
    void becameUnreadable(const kz::Problems& problems);
    void vanished();

private:
    void watch();
    void lookAtDisk();
    std::optional<QByteArray> readDisk() const;
    LoadedWorld loadDisk() const;
    void accept(const LoadedWorld& loaded);

    WorldDocument& m_document;
    FileOrigin m_origin;
    bool m_imported = false;
    /// Edits are always applied to this, not to the last save, so undoing them all gives these bytes back.
    QByteArray m_template;
    QByteArray m_accepted;                ///< What the file held when last opened, saved or overruled.
    std::optional<QByteArray> m_lastSeen; ///< So that a change is announced once. Unset if the file is gone.
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace kz
