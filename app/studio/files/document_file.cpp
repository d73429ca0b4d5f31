#include "app/studio/files/document_file.h"

#include "app/studio/document/world_document.h"
#include "app/studio/files/recent_files.h"
#include "engine/world/formats/world_file.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QRegularExpression>

namespace kz {
namespace {

/// Editors save in several steps, between which the file may be empty or gone.
constexpr int settleMs = 200;

} // namespace

QString FileOrigin::name() const
{
    if (path.isEmpty())
        return "Untitled";
    return isOnDisk() ? QFileInfo(path).fileName() : QFileInfo(path).completeBaseName();
}

DocumentFile::DocumentFile(WorldDocument& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(settleMs);
    connect(&m_settle, &QTimer::timeout, this, &DocumentFile::lookAtDisk);
    const auto lookSoon = [this] {
        if (!m_settle.isActive())
            m_settle.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    // Network drives send no word of changes.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, lookSoon);
}

QString DocumentFile::name() const
{
    return m_origin.path.isEmpty() ? m_document.world().name : m_origin.name();
}

QString DocumentFile::suggestedPath(const QString& level) const
{
    static const QRegularExpression forbidden(R"([/\\:*?"<>|])");
    const QFileInfo file(m_origin.path);
    const QDir folder = m_origin.isOnDisk() ? file.dir() : QDir(RecentFiles::lastFolder());
    QString stem = m_origin.isOnDisk() ? file.completeBaseName() : m_document.world().name;
    if (!level.isEmpty())
        stem += " - " + level;
    return folder.filePath(stem.replace(forbidden, "_"));
}

QByteArray DocumentFile::bytes() const
{
    return rewriteWorld(m_template, m_document.world());
}

void DocumentFile::open(const FileOrigin& origin, const LoadedWorld& loaded)
{
    m_origin = origin;
    m_imported = loaded.imported;
    m_template.clear();
    accept(loaded);
    watch();
    m_document.reset(loaded.world.value_or(m_document.world()));
    emit originChanged();
}

std::optional<QString> DocumentFile::saveTo(const QString& path)
{
    const QByteArray written = bytes();
    if (written.size() > maxWorldFileBytes)
        return QString("it would be over %1 MiB, too large to open again").arg(maxWorldFileBytes >> 20);
    if (const LoadedWorld check = readWorld(written); !check.world)
        return "it could not be opened again, because of " + check.problems.front().message;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const bool alreadyThere = absolute == m_origin.path && readDisk() == written;
    if (auto fault = alreadyThere ? std::nullopt : saveAtomically(absolute, written))
        return fault;
    m_origin = {absolute};
    m_imported = false;
    m_lastSeen = m_accepted = written;
    watch();
    m_document.setClean();
    emit originChanged();
    return std::nullopt;
}

bool DocumentFile::hasUnseenChange() const
{
    return readDisk().value_or(m_accepted) != m_accepted;
}

Problems DocumentFile::reload()
{
    return reload(m_origin.choices);
}

Problems DocumentFile::reload(const MapChoices& choices)
{
    LoadedWorld loaded = loadWorldOrMap(m_origin.path, choices);
    if (!loaded.world)
        return loaded.problems;
    m_origin.choices = choices;
    accept(loaded);
    m_imported = loaded.imported;
    const bool worldChanged = *loaded.world != m_document.world();
    m_document.replace("Reload from disk", std::move(*loaded.world));
    m_document.setClean();
    emit reloaded(worldChanged);
    return {};
}

void DocumentFile::keepOwnVersion()
{
    accept(loadDisk());
    if (canSaveInPlace())
        m_document.setClean(false);
}

void DocumentFile::accept(const LoadedWorld& loaded)
{
    m_lastSeen = m_accepted = loaded.bytes;
    if (loaded.world && !loaded.imported)
        m_template = loaded.bytes;
}

void DocumentFile::watch()
{
    // A file that is replaced, as by a safe save, is no longer watched; its folder tells of its return.
    const QStringList wanted =
        m_origin.isOnDisk() ? QStringList{m_origin.path, QFileInfo(m_origin.path).path()} : QStringList();
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    if (!watched.isEmpty())
        m_watcher.removePaths(watched);
    for (const QString& path : wanted) {
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

std::optional<QByteArray> DocumentFile::readDisk() const
{
    QFile file(m_origin.path);
    if (!m_origin.isOnDisk() || !QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return file.read(maxWorldFileBytes + 1);
}

LoadedWorld DocumentFile::loadDisk() const
{
    return loadWorldOrMap(m_origin.path, m_origin.choices);
}

void DocumentFile::lookAtDisk()
{
    if (!m_origin.isOnDisk())
        return;
    watch();
    const std::optional<QByteArray> now = readDisk();
    if (std::exchange(m_lastSeen, now) == now)
        return;
    if (!now) {
        m_document.setClean(false);
        emit vanished();
        return;
    }
    const LoadedWorld loaded = loadDisk();
    if (!loaded.world) {
        emit becameUnreadable(loaded.problems);
    } else if (m_document.isClean() || loaded.world == m_document.world()) {
        reload();
    } else if (loaded.world == readWorldOrMap(m_accepted, m_origin.path, m_origin.choices).world) {
        accept(loaded);
        emit reconciled();
    } else {
        emit conflicted();
    }
}

} // namespace kz
