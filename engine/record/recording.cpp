#include "engine/record/recording.h"

#include "engine/wire/bytes.h"

#include <QFileInfo>

namespace kz::record {
namespace {

constexpr size_t mostChapters = 1 << 20;

} // namespace

bool Recording::isOne(const QString& path)
{
    const QFileInfo info(path);
    QFile file(path);
    return info.suffix().compare(fileSuffix, Qt::CaseInsensitive) == 0 ||
           (info.isFile() && file.open(QIODevice::ReadOnly) && file.read(fileMagic.size()) == fileMagic);
}

std::unique_ptr<Recording> Recording::open(const QString& path, QString& error)
{
    auto recording = std::make_unique<Recording>();
    QFile& file = recording->m_file;
    file.setFileName(path);
    QString cause;
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        cause = "it is not a file";
    else
        cause = file.open(QIODevice::ReadOnly) ? recording->checkHeader() : file.errorString();
    if (cause.isEmpty()) {
        recording->scan();
        if (!recording->isEmpty())
            return recording;
        cause = recording->m_damage.isEmpty() ? "it ends before its first frame" : recording->m_damage;
    }
    error = path + ": " + cause;
    return nullptr;
}

QString Recording::checkHeader() const
{
    const QByteArray header = read(0, fileHeaderSize);
    if (header.size() < fileHeaderSize || !header.startsWith(fileMagic))
        return header.isEmpty() ? "the file is empty" : "it is not a KillZone recording";
    const int version = ByteReader(QByteArrayView(header).sliced(fileMagic.size())).u16("version");
    if (version == formatVersion)
        return {};
    return QString("it is in recording format %1, and this release reads format %2. Try a newer release")
        .arg(version)
        .arg(formatVersion);
}

QByteArray Recording::read(qint64 offset, qint64 size) const
{
    return m_file.seek(offset) ? m_file.read(size) : QByteArray();
}

qint64 Recording::findBlock(qint64 from) const
{
    constexpr qint64 piece = 1024;
    for (;; from += piece - blockMagic.size()) {
        const QByteArray bytes = read(from, piece);
        if (const qsizetype found = bytes.indexOf(blockMagic); found >= 0)
            return from + found;
        if (bytes.size() < piece)
            return INT64_MAX;
    }
}

void Recording::noteDamage(qint64 offset)
{
    if (m_damage.isEmpty())
        m_damage = QString("it is damaged at byte %1").arg(offset) +
                   (isEmpty() ? QString() : QString(", after tick %1").arg(chapters().back().lastTick));
}

void Recording::scan()
{
    const qint64 fileSize = m_file.size();
    // Bytes that only look like blocks must not make the search take quadratic time.
    qint64 patience = 4 * fileSize;
    bool inGap = false;
    qint64 gapStart = 0;
    for (qint64 offset = fileHeaderSize; offset <= fileSize - blockHeaderSize && patience > 0;) {
        const auto size = blockSize(read(offset, blockHeaderSize));
        const bool cutShort = size && offset + *size > fileSize;
        const auto block = size && !cutShort ? summarise(read(offset, *size)) : std::nullopt;
        if (!size || !block) {
            gapStart = std::exchange(inGap, true) ? gapStart : offset;
            if (!cutShort) {
                noteDamage(gapStart);
                patience -= size.value_or(0);
            }
            offset = findBlock(offset + 1);
            continue;
        }
        if (inGap)
            noteDamage(gapStart);
        if (!admit(*block, {offset, *size}, inGap)) {
            gapStart = std::exchange(inGap, true) ? gapStart : offset;
            noteDamage(gapStart);
        } else if (block->kind == BlockKind::Opening) {
            inGap = false;
        }
        offset += *size;
    }
}

bool Recording::admit(BlockSummary block, Extent extent, bool afterGap)
{
    m_closed = block.kind == BlockKind::End;
    if (block.kind == BlockKind::Opening) {
        if (m_extents.size() >= mostChapters)
            return false;
        block.cut = block.cut || afterGap;
        m_extents.push_back(extent);
        index(block);
    } else if (block.kind == BlockKind::Continuation) {
        if (afterGap || isEmpty() || chapters().back().frames + block.frames > maxChapterFrames)
            return false;
        const qint64 size = extent.offset + extent.size - m_extents.back().offset;
        if (size > maxChapterBytes)
            return false;
        m_extents.back().size = size;
        index(block);
    }
    return true;
}

Columns Recording::load(size_t chapter, Detail detail) const
{
    return unpackChapter(read(m_extents[chapter].offset, m_extents[chapter].size), detail);
}

} // namespace kz::record
