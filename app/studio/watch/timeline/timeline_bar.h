#pragma once

#include <QTimer>
#include <QToolBar>

class QComboBox;
class QLabel;
class QMenu;

namespace kz {

class Timeline;
class TimelineTrack;

/// A timeline's buttons, track, readout and keys.
class TimelineBar : public QToolBar {
    Q_OBJECT

public:
    /// The keys work while `owner` is shown. Every command is also put in `menu`.
    TimelineBar(Timeline& timeline, QWidget* owner, QMenu* menu);

    TimelineTrack& track() const { return *m_track; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void addCommands(QWidget* owner, QMenu* menu);
    void changeSpeed(int notches);
    void refresh();

    Timeline& m_timeline;
    TimelineTrack* m_track;
    QComboBox* m_speed;
    QLabel* m_readout;
    QAction* m_play = nullptr;
    QAction* m_live = nullptr;
    QList<QAction*> m_needFootage;
    QList<QAction*> m_needMatches;
    std::optional<bool> m_shownPlaying;
    QTimer m_trackRefresh;
};

} // namespace kz
