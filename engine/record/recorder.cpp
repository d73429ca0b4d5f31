#include "engine/record/recorder.h"

namespace kz::record {
namespace {

/// Leaves the writer half a second of the two that a crash may cost.
constexpr int blockMs = 1500;

} // namespace

Recorder::Recorder(QObject* parent) : QObject(parent)
{
    m_writer.setMaxThreadCount(1);
}

Recorder::~Recorder()
{
    send(m_encoder.flush());
    send(Block{{.kind = BlockKind::End}, {}});
    drain();
}

QString Recorder::open(const QString& path)
{
    m_path = path;
    m_file.setFileName(path);
    if (m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return {};
    m_failed = true;
    return QString("Cannot record to %1: %2").arg(path, m_file.errorString());
}

void Recorder::add(const NewFrame& frame)
{
    if (m_failed)
        return;
    send(m_encoder.add(frame));
    // The first frame goes at once, so that the file opens however soon the program dies.
    const Block& pending = m_encoder.pending();
    if (!m_begun || frame.view.paused || (pending.frames + 1) * 1000 > blockMs * pending.rate)
        send(m_encoder.flush());
}

void Recorder::send(std::optional<Block> block)
{
    if (!block || m_failed || m_path.isEmpty())
        return;
    const qsizetype size = sizeOf(block->columns);
    m_backlog += size;
    if (m_backlog > maxChapterBytes)
        return giveUp("the disk cannot keep up");
    m_writer.start([this, size, first = !std::exchange(m_begun, true), queued = std::move(*block)] {
        write((first ? fileHeader() : QByteArray()) + m_packer.pack(queued));
        m_backlog -= size;
    });
}

void Recorder::write(const QByteArray& bytes)
{
    // A short write gives no cause; the one after it does.
    for (QByteArrayView rest = bytes; !rest.isEmpty() && !m_failed;) {
        const qint64 written = m_file.write(rest.data(), rest.size());
        if (written <= 0)
            return giveUp(m_file.errorString());
        rest = rest.sliced(written);
    }
}

void Recorder::giveUp(const QString& cause)
{
    if (!m_failed.exchange(true))
        emit failed(
            QString("Recording to %1 has stopped: %2. What was written still plays, and the game goes on.")
                .arg(m_path, cause));
}

} // namespace kz::record
