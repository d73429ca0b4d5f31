#include "engine/host/room/match_recorder.h"

#include "engine/host/room/room.h"
#include "engine/record/recording.h"

#include <QDir>

namespace kz {

void MatchRecorder::follow(Room& room, const QString& folder,
                           const std::function<void(const QString&)>& complain)
{
    const MatchState& match = room.game().state().match;
    const bool isOn = !folder.isEmpty() && match.phase != Phase::Endless && match.phase != Phase::Waiting;
    if (!isOn || match.number != m_match)
        m_recorder.reset();
    const auto isFiller = [](const SharedSeat& seat) { return seat->terms.givesWay; };
    if (isOn && match.number != m_match && match.phase != Phase::Results &&
        !std::ranges::all_of(room.seats().all(), isFiller)) {
        m_match = match.number;
        const QString name = QString("%1-%2-%3.%4")
                                 .arg(QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss"), room.name(),
                                      QString::number(match.number), record::fileSuffix);
        QDir().mkpath(folder);
        m_recorder = std::make_unique<record::Recorder>();
        QObject::connect(m_recorder.get(), &record::Recorder::failed, complain);
        if (const QString error = m_recorder->open(QDir(folder).filePath(name)); !error.isEmpty()) {
            complain(error);
            m_recorder.reset();
        }
    }
    if (m_recorder)
        recordBeat(room, *m_recorder);
}

void recordBeat(Room& room, record::Recorder& recorder)
{
    const GameState& state = room.game().state();
    const auto proof = record::Proof::of(room.broadcast().beat(), state);
    recorder.add({.view = room.broadcast().view(), .proof = &proof, .state = &state});
}

} // namespace kz
