#pragma once

#include "app/studio/map/heat_map.h"

#include <QHash>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QProgressBar;
class QTimer;

namespace kz {

class Playtester;
class Tuning;

/// Runs playtests and shows how they went. The first starts when the page is first seen. Its actions() belong
/// in a menu.
class PlaytestPage : public QWidget {
    Q_OBJECT

public:
    explicit PlaytestPage(Tuning& tuning, QWidget* parent = nullptr);

signals:
    void heatMapsChanged(const QHash<QString, kz::HeatMap>& byLevel);
    /// The user has started a run.
    void runAsked();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QBoxLayout* makeControls();
    void addSettings(QBoxLayout* row);
    QBoxLayout* makeResults(Tuning& tuning);
    void showState();
    QString stateText() const;

    Playtester* m_playtester;
    QAction* m_run;
    QAction* m_cancel;
    QAction* m_pin;
    QLabel* m_state;
    QProgressBar* m_progress;
    QTimer* m_progressTimer;
};

} // namespace kz
