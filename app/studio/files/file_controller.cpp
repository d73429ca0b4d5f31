#include "app/studio/files/file_controller.h"

#include "app/studio/document/new_world.h"
#include "app/studio/document/world_document.h"
#include "app/studio/files/export_menu.h"
#include "app/studio/files/file_dialogs.h"
#include "app/studio/files/recent_files.h"
#include "app/studio/files/world_gallery.h"
#include "app/studio/legend/legend_dialog.h"
#include "app/studio/widgets/actions.h"
#include "engine/import/levels.h"
#include "engine/world/formats/world_file.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr const char* lastWorldKey = "files/last-world";

QString droppedFile(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

FileController::FileController(WorldDocument& document, QWidget* window, Banner* banner,
                               const QString& autosaveFolder)
    : QObject(window)
    , m_document(document)
    , m_window(window)
    , m_messages(banner)
    , m_lastWorld(QSettings().value(lastWorldKey).toString())
    , m_file(document)
    , m_autosave(document, m_file, autosaveFolder)
{
    window->setAcceptDrops(true);
    QCoreApplication::instance()->installEventFilter(this);
    connect(&m_file, &DocumentFile::originChanged, this, &FileController::updateTitle);
    connect(&m_file, &DocumentFile::originChanged, this, [this] {
        if (!m_file.origin().path.isEmpty() && !m_file.isImported())
            QSettings().setValue(lastWorldKey, m_file.origin().path);
    });
    connect(&document, &WorldDocument::cleanChanged, this, &FileController::updateTitle);
    connect(&document, &WorldDocument::changed, this, [this] {
        if (m_file.origin().path.isEmpty())
            updateTitle();
    });
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& cause) {
        m_messages.say(Severity::Warning, "Autosave is not working: " + cause + ". Save your work often.");
    });
    followOutsideChanges();
    updateTitle();
}

void FileController::fillMenu(QMenu* menu)
{
    const auto add = [this, menu](const ActionSpec& spec, const std::function<void()>& handler) {
        menu->addAction(makeAction(m_window, spec, handler));
    };
    add({"file.new", "&New…", "Ctrl+N", "Start from a blank level, or from a copy of a bundled game.", "add"},
        [this] { openNew(); });
    add({"file.open", "&Open…", "Ctrl+O",
         "Open a world, a recording, or a map: text, CSV, Tiled, LDtk, Ogmo or a picture.", "open"},
        [this] {
            if (const QString path = askFileToOpen(m_window, RecentFiles::lastFolder()); !path.isEmpty())
                open(path);
        });
    auto* recent = new RecentFiles(menu);
    connect(recent, &RecentFiles::chosen, this, &FileController::open);
    menu->addMenu(recent);
    add({"file.legend", "Change the Map's &Legend…", "",
         "Say what the marks of the opened map mean, and read it again."},
        [this] { changeLegend(); });
    QAction* legend = menu->actions().last();
    legend->setEnabled(m_file.isImported());
    connect(&m_file, &DocumentFile::originChanged, legend,
            [this, legend] { legend->setEnabled(m_file.isImported()); });
    add({"file.recover", "Reco&ver Unsaved Work", "", "Look for work that was autosaved before a crash."},
        [this] {
            if (!offerRecovery())
                emit notice("There is no unsaved work to recover.");
        });
    menu->addSeparator();
    add({"file.save", "&Save", "Ctrl+S", "Write the world to its file.", "save"}, [this] { save(); });
    add({"file.save-as", "Save &As…", "Ctrl+Shift+S",
         "Write the world to a new file, and go on with that one."},
        [this] { saveAs(); });
    auto* exports = new ExportMenu(m_document, m_file, m_messages, m_window);
    connect(exports, &ExportMenu::notice, this, &FileController::notice);
    menu->addMenu(exports);
}

void FileController::reopenLastWorld()
{
    if (m_lastWorld != m_file.origin().path && QFileInfo::exists(m_lastWorld))
        open(m_lastWorld);
}

void FileController::nameOtherFile(const QString& name)
{
    m_otherFile = name;
    updateTitle();
}

void FileController::openNew()
{
    const auto path = askWorldToStartFrom(m_window);
    if (path && !path->isEmpty()) {
        open(*path);
    } else if (path && mayLeave()) {
        m_messages.dismiss();
        m_file.open({}, {newWorld()});
    }
}

bool FileController::open(const QString& pathOrName)
{
    if (const QFileInfo file(resolveWorldPath(pathOrName));
        m_otherOpener && m_otherOpener(file.absoluteFilePath())) {
        file.exists() ? RecentFiles::add(file.absoluteFilePath())
                      : RecentFiles::remove(file.absoluteFilePath());
        return true;
    }
    if (!mayLeave())
        return false;
    FileOrigin origin{QFileInfo(resolveWorldPath(pathOrName)).absoluteFilePath()};
    OpenedWorld loaded = loadWorldOrMap(origin.path);
    if (!loaded.world && loaded.hasMarks && needsAsking(readMaps(loaded.bytes, origin.path))) {
        const auto choices = askAboutMap(origin, loaded.bytes);
        if (!choices)
            return false;
        origin.choices = *choices;
        loaded = readWorldOrMap(loaded.bytes, origin.path, *choices);
    }
    if (!loaded.world) {
        if (!QFileInfo::exists(origin.path))
            RecentFiles::remove(origin.path);
        m_messages.report(origin.name() + " was not opened", origin.name(), loaded.problems,
                          {{"Try Again", [this, origin] { open(origin.path); }}});
        return false;
    }
    m_messages.dismiss();
    m_file.open(origin, loaded);
    if (origin.isOnDisk())
        RecentFiles::add(origin.path);
    reportOpened(loaded);
    if (loaded.imported)
        emit notice("Imported " + origin.name() +
                    ". Saving makes a new .kzworld and leaves the map as it is.");
    return true;
}

std::optional<MapChoices> FileController::askAboutMap(const FileOrigin& origin, const QByteArray& bytes)
{
    const auto read = [&](const QString& layer) { return readMaps(bytes, origin.path, layer); };
    return askLegend(m_window,
                     {"The Legend of " + origin.name(), "Open", worldForMaps({}), read, origin.choices});
}

void FileController::changeLegend()
{
    const FileOrigin origin = m_file.origin();
    const OpenedWorld opened = loadWorldOrMap(origin.path, origin.choices);
    if (!opened.hasMarks) {
        m_messages.report("There is no legend to change", origin.name(),
                          opened.world ? Problems{{Severity::Note, "the file holds a whole world"}}
                                       : opened.problems);
    } else if (const auto choices = askAboutMap(origin, opened.bytes)) {
        const Problems faults = m_file.reload(*choices);
        m_messages.report(origin.name() + " was not read again", origin.name(), faults);
        if (faults.empty()) {
            reportOpened(loadWorldOrMap(origin.path, *choices));
            emit notice("Read " + origin.name() + " with the new legend. Undo takes that back.");
        }
    }
}

void FileController::reportOpened(const OpenedWorld& opened)
{
    std::vector<Banner::Button> buttons;
    if (opened.hasMarks)
        buttons.push_back({"Change Legend…", [this] { changeLegend(); }});
    m_messages.report("Opened " + m_file.origin().name(), m_file.origin().name(), opened.problems, buttons);
}

bool FileController::save()
{
    return m_file.canSaveInPlace() ? saveTo(m_file.origin().path) : saveAs();
}

bool FileController::saveAs()
{
    const QString path = askFileToWrite(m_window, "Save the World", m_file.suggestedPath(),
                                        allExportFormats.at(static_cast<size_t>(ExportFormat::World)));
    if (path.isEmpty())
        return false;
    // Players are shown the world's name, which would otherwise stay "Untitled".
    const QString name = QFileInfo(path).completeBaseName().remove(QRegularExpression(R"(\p{Cc})")).trimmed();
    const bool isUnnamed = m_file.origin().path.isEmpty() && m_document.world().name == newWorld().name;
    if (isUnnamed && !name.isEmpty() && name.size() <= maxNameLength)
        m_document.edit("Name the world", [&](World& world) { world.name = name; });
    return saveTo(path);
}

bool FileController::saveTo(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    if (path == m_file.origin().path && m_file.hasUnseenChange()) {
        if (!askToReplace(m_window,
                          name + " has been changed by another program. Replace that version with this one?"))
            return false;
        m_file.keepOwnVersion();
    }
    if (const auto fault = m_file.saveTo(path)) {
        m_messages.say(Severity::Error,
                       name + " was not saved: " + *fault +
                           ". Your work is still here, and nothing on disk has changed.",
                       {{"Save As…", [this] { saveAs(); }}});
        return false;
    }
    m_messages.dismiss();
    RecentFiles::add(m_file.origin().path);
    emit notice("Saved " + QDir::toNativeSeparators(path));
    return true;
}

bool FileController::offerRecovery()
{
    const std::vector<UnsavedWork> leftovers = m_autosave.leftovers();
    if (leftovers.empty())
        return false;
    const UnsavedWork& newest = leftovers.front();
    // A world that never had a file is known by its own name.
    const auto unfiled = newest.origin.path.isEmpty() ? loadWorld(newest.file).world : std::nullopt;
    const QString name = unfiled ? unfiled->name : newest.origin.name();
    const auto discard = [this, newest] {
        newest.discard();
        offerRecovery();
    };
    m_messages.say(Severity::Warning,
                   "The Studio ended with unsaved changes to " + name + ". They were autosaved on " +
                       QLocale().toString(newest.written, QLocale::ShortFormat) + '.',
                   {{"Recover", [this, newest] { recover(newest); }}, {"Discard", discard}});
    return true;
}

void FileController::recover(const UnsavedWork& leftover)
{
    const LoadedWorld recovered = loadWorld(leftover.file);
    if (!recovered.world) {
        m_messages.report("The autosave " + QDir::toNativeSeparators(leftover.file) + " was not opened",
                          leftover.file, recovered.problems);
        return;
    }
    if (!mayLeave()) {
        offerRecovery();
        return;
    }
    // On top of the saved file where it can be had, so that Undo shows what the changes were.
    const LoadedWorld saved = loadWorldOrMap(leftover.origin.path, leftover.origin.choices);
    if (saved.world) {
        m_file.open(leftover.origin, saved);
        m_document.replace("Recover unsaved work", *recovered.world);
    } else {
        m_file.open({}, recovered);
        m_document.setClean(false);
    }
    if (m_autosave.flush())
        leftover.discard();
    if (saved.world && leftover.origin.isOnDisk() &&
        QFileInfo(leftover.origin.path).lastModified() > leftover.written)
        m_messages.say(Severity::Warning,
                       leftover.origin.name() +
                           " is newer than the recovered work. Undo shows the file's version.");
    emit notice("Recovered the unsaved changes. Save to keep them.");
}

bool FileController::mayLeave()
{
    finishTyping();
    if (m_document.isClean())
        return true;
    m_autosave.flush();
    const auto wantsSaving = askToSave(m_window, m_file.name());
    return wantsSaving && (!*wantsSaving || save());
}

void FileController::followOutsideChanges()
{
    connect(&m_file, &DocumentFile::reloaded, this, [this](bool worldChanged) {
        m_messages.dismiss();
        emit notice("Reloaded " + m_file.origin().name() + ", which another program changed." +
                    (worldChanged ? " Undo takes that back." : ""));
    });
    connect(&m_file, &DocumentFile::reconciled, this, [this] { m_messages.dismiss(); });
    connect(&m_file, &DocumentFile::conflicted, this, [this] {
        m_messages.say(Severity::Warning,
                       "Another program changed " + m_file.origin().name() +
                           ", and you have unsaved changes here. A reload can be undone.",
                       {{"Reload", [this] { reportUnreadable(m_file.reload()); }},
                        {"Keep Mine", [this] { m_file.keepOwnVersion(); }}});
    });
    connect(&m_file, &DocumentFile::becameUnreadable, this, &FileController::reportUnreadable);
    connect(&m_file, &DocumentFile::vanished, this, [this] {
        m_messages.say(Severity::Warning,
                       m_file.origin().name() + " has been deleted or moved. The world is still open here.",
                       {{"Save", [this] { save(); }}});
    });
}

void FileController::reportUnreadable(const Problems& problems)
{
    m_messages.report(m_file.origin().name() + " changed, but was not reloaded", m_file.origin().name(),
                      problems);
}

void FileController::updateTitle()
{
    const FileOrigin& origin = m_file.origin();
    QString name = m_file.name().replace("[*]", "[*][*]");
    if (!origin.path.isEmpty() && !m_file.canSaveInPlace())
        name += origin.isOnDisk() ? " (imported)" : " (bundled)";
    if (!m_otherFile.isEmpty())
        name.prepend(QString(m_otherFile).replace("[*]", "[*][*]") + " — ");
    m_window->setWindowTitle(name + "[*] — KillZone Studio");
    m_window->setWindowModified(!m_document.isClean());
}

bool FileController::eventFilter(QObject* watched, QEvent* event)
{
    // This is how macOS hands over a file that was opened in Finder.
    if (event->type() == QEvent::FileOpen)
        QTimer::singleShot(0, this,
                           [this, path = static_cast<QFileOpenEvent*>(event)->file()] { open(path); });
    if (watched != m_window)
        return false;
    if (event->type() == QEvent::Close && !mayLeave()) {
        event->ignore();
        return true;
    }
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return QObject::eventFilter(watched, event);
    auto* drop = dynamic_cast<QDropEvent*>(event);
    const QString path = drop != nullptr ? droppedFile(*drop) : QString();
    if (path.isEmpty())
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    // Later, so that the program that the file came from is not held up by a question here.
    if (event->type() == QEvent::Drop)
        QTimer::singleShot(0, this, [this, path] { open(path); });
    return true;
}

} // namespace kz
