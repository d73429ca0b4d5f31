#pragma once

#include "engine/record/frame_codec.h"

#include <QFile>
#include <QThreadPool>

#include <atomic>

namespace kz::record {

/// Writes a .kzrec file as a game runs. Compressing and writing happen on a thread of its own, so a slow or
/// full disk ends the recording and never holds up the game.
class Recorder : public QObject {
    Q_OBJECT

public:
    explicit Recorder(QObject* parent = nullptr);
    /// Writes what is left, and marks the file as complete.
    ~Recorder() override;

    /// Replaces the file. Returns the cause if it cannot, else nothing. Call it once.
    QString open(const QString& path);
    void add(const NewFrame& frame);
    /// Waits until the finished blocks are written. For callers that outrun the disk by simulating time.
    void drain() { m_writer.waitForDone(); }

signals:
    /// Once, from any thread. The file still opens, as far as it goes.
    void failed(const QString& message);

private:
    void send(std::optional<Block> block);
    void write(const QByteArray& bytes);
    void giveUp(const QString& cause);

    QString m_path;
    FrameEncoder m_encoder;
    bool m_begun = false;
    std::atomic<bool> m_failed = false;
    std::atomic<qsizetype> m_backlog = 0;
    // Once the file is open, only the writer touches these.
    QFile m_file;
    BlockPacker m_packer{BlockPacker::Effort::Small};
    QThreadPool m_writer;
};

} // namespace kz::record
