#pragma once

#include "engine/record/recorder.h"

#include <QPointer>

namespace kz {

class HostedGame;
class LiveSource;

/// Records the live game that Watch is turned to: at the host with its inputs if it is hosted here, else as a
/// spectator sees it. It stops when that game does, or when Watch turns from a remote one.
class LiveRecorder : public QObject {
    Q_OBJECT

public:
    LiveRecorder(HostedGame& hosted, LiveSource& live, QObject* parent = nullptr);
    ~LiveRecorder() override;

    bool canStart() const;
    void start(const QString& path);
    void stop();
    bool isRecording() const { return m_recorder != nullptr; }
    const QString& path() const { return m_path; }

signals:
    void stateChanged();
    void saved(const QString& path);
    void failed(const QString& message);

private:
    void close();

    QPointer<HostedGame> m_hosted;
    LiveSource& m_live;
    std::unique_ptr<record::Recorder> m_recorder;
    QString m_path;
    bool m_atHost = false;
};

} // namespace kz
