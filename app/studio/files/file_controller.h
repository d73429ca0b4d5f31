#pragma once

#include "app/studio/files/autosave.h"
#include "app/studio/files/file_messages.h"

class QMenu;

namespace kz {

/// Everything that a window does with files: its File menu, its title, drops, and the question on closing.
class FileController : public QObject {
    Q_OBJECT

public:
    /// A child of `window`. It says what went wrong in `banner`.
    FileController(WorldDocument& document, QWidget* window, Banner* banner,
                   const QString& autosaveFolder = Autosave::defaultFolder());

    void fillMenu(QMenu* menu);

    /// Opens a world, a map or a bundled world, first asking about unsaved work. On failure the document
    /// stays.
    bool open(const QString& pathOrName);
    /// `opener` gets each file first, and returns true if it is not a world but one of its own kind.
    void setOtherOpener(std::function<bool(const QString& path)> opener)
    {
        m_otherOpener = std::move(opener);
    }
    /// Puts the name of such a file in the title too, for as long as it is open. Empty takes it out.
    void nameOtherFile(const QString& name);
    /// Opens the world that was open when a Studio last ran, if it is still there.
    void reopenLastWorld();
    bool save();
    bool saveAs();
    /// Offers the newest work that a Studio left unsaved. False if there is none.
    bool offerRecovery();

signals:
    /// Plain text for the status bar.
    void notice(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openNew();
    /// `nullopt` if the user cancels.
    std::optional<MapChoices> askAboutMap(const FileOrigin& origin, const QByteArray& bytes);
    /// Reads the open map again under another legend, as one undoable step.
    void changeLegend();
    void reportOpened(const OpenedWorld& opened);
    bool saveTo(const QString& path);
    void recover(const UnsavedWork& leftover);
    /// True once unsaved work has been saved or given up.
    bool mayLeave();
    void followOutsideChanges();
    void reportUnreadable(const Problems& problems);
    void updateTitle();

    WorldDocument& m_document;
    QWidget* m_window;
    FileMessages m_messages;
    QString m_otherFile;
    QString m_lastWorld;
    std::function<bool(const QString&)> m_otherOpener;
    DocumentFile m_file;
    Autosave m_autosave;
};

} // namespace kz
