#pragma once

#include "app/studio/atari/atari_station.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QMenu;

namespace kz {

class AtariScreen;
class Banner;
class MemoryBar;

/// The real client on its Atari, with its buttons and its statistics.
class AtariPane : public QWidget {
    Q_OBJECT

public:
    explicit AtariPane(QWidget* parent = nullptr);
    ~AtariPane() override;

    AtariStation& station() { return m_station; }
    /// Holds all of the pane's actions.
    QMenu* menu() const { return m_menu; }
    /// Runs this executable in place of the built-in client, or says why not.
    bool open(const QString& path);
    /// The name under which it joins.
    static QString playerName();

signals:
    /// Join was pressed with no game to join. If the station has one when this returns, it joins that.
    void gameWanted();
    /// The user has put the Atari into a game, or given it a program, and should see it.
    void attentionWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addSwitches();
    void addChoices();
    void toggleJoined();
    void askName();
    void useProgram(const atari::ProgramFile& program, const QString& name);
    void showFrame();
    void showFigures();
    void showState();

    AtariStation m_station;
    QMenu* m_menu;
    QLayout* m_switches;
    Banner* m_banner;
    AtariScreen* m_screen;
    QLabel* m_keys;
    QLabel* m_figures;
    MemoryBar* m_memory;
    QAction* m_join = nullptr;
    QAction* m_unplug = nullptr;
    QAction* m_builtIn = nullptr;
    QString m_programName;
    QElapsedTimer m_sinceFigures;
};

} // namespace kz
