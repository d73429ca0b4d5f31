#include "app/studio/files/autosave.h"

#include "app/studio/document/world_document.h"
#include "engine/world/formats/world_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace kz {
namespace {

QString originFileOf(const QString& copy)
{
    return copy + ".json";
}

QString lockFileOf(const QString& copy)
{
    return copy + ".lock";
}

FileOrigin originOf(const QString& copy)
{
    QFile file(originFileOf(copy));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QJsonDocument json = QJsonDocument::fromJson(file.readAll());
    FileOrigin origin{json["path"].toString(), {json["walls_layer"].toString()}};
    const QJsonObject legend = json["legend"].toObject();
    for (auto entry = legend.begin(); entry != legend.end(); ++entry)
        origin.choices.legend[entry.key()] = findMeaning(entry->toString()).value_or(Meaning{});
    for (const QJsonValue map : json["maps"].toArray())
        origin.choices.maps.push_back(map.toInt());
    return origin;
}

QJsonObject jsonOf(const FileOrigin& origin)
{
    QJsonObject legend;
    for (const auto& [mark, meaning] : origin.choices.legend)
        legend[mark] = meaning.name;
    QJsonArray maps;
    for (const int map : origin.choices.maps)
        maps << map;
    return {{"path", origin.path}, {"walls_layer", origin.choices.layer}, {"legend", legend}, {"maps", maps}};
}

bool isInUse(const QString& copy)
{
    QLockFile lock(lockFileOf(copy));
    // A lock is stale only when its process has gone, however old it is.
    lock.setStaleLockTime(0);
    return !lock.tryLock(0) && lock.error() == QLockFile::LockFailedError;
}

} // namespace

void UnsavedWork::discard() const
{
    QFile::remove(file);
    QFile::remove(originFileOf(file));
}

QString Autosave::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosave";
}

Autosave::Autosave(WorldDocument& document, const DocumentFile& file, const QString& folder, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_file(file)
    , m_copy(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".kzworld"))
    , m_lock(lockFileOf(m_copy))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::flush);
    // The timer is not restarted, or unbroken editing would put the copy off for ever.
    const auto update = [this] {
        if (m_document.isClean())
            flush();
        else if (!m_timer.isActive())
            m_timer.start(delayMs);
    };
    connect(&document, &WorldDocument::changed, this, update);
    connect(&document, &WorldDocument::cleanChanged, this, update);
}

Autosave::~Autosave()
{
    UnsavedWork{m_copy}.discard();
}

bool Autosave::flush()
{
    m_timer.stop();
    if (m_document.isClean()) {
        UnsavedWork{m_copy}.discard();
        m_lock.unlock();
        return true;
    }
    const auto fault = writeCopy();
    if (!std::exchange(m_failing, fault.has_value()) && fault)
        emit failed(*fault);
    return !fault;
}

std::optional<QString> Autosave::writeCopy()
{
    const QString folder = QFileInfo(m_copy).path();
    if (!QDir().mkpath(folder) || (!m_lock.isLocked() && !m_lock.tryLock(0)))
        return "nothing can be written in " + QDir::toNativeSeparators(folder);
    if (auto fault = saveAtomically(originFileOf(m_copy), QJsonDocument(jsonOf(m_file.origin())).toJson()))
        return fault;
    return saveAtomically(m_copy, m_file.bytes());
}

std::vector<UnsavedWork> Autosave::leftovers() const
{
    std::vector<UnsavedWork> found;
    for (const QFileInfo& copy :
         QFileInfo(m_copy).dir().entryInfoList({"*.kzworld"}, QDir::Files, QDir::Time)) {
        if (!isInUse(copy.filePath()))
            found.push_back({copy.filePath(), originOf(copy.filePath()), copy.lastModified()});
    }
    return found;
}

} // namespace kz
