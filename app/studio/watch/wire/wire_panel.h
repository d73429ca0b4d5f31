#pragma once

#include "app/studio/watch/lazy_refresh.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QStackedWidget;

namespace kz {

class FramePanel;
class GameModel;
class Plot;

/// The wire inspector: one client's bytes or everyone's, and the comparison of encodings.
class WirePanel : public QWidget {
    Q_OBJECT

public:
    /// A frame that is clicked goes to `frame`.
    WirePanel(GameModel& model, FramePanel& frame, QWidget* parent = nullptr);

    /// For a menu.
    const QList<QAction*>& commands() const { return m_commands; }
    /// Lets the plots run again.
    void release();

signals:
    void framePicked();
    void plotChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void listClients();
    Plot* shownPlot() const;

    GameModel& m_model;
    QComboBox* m_client;
    QStackedWidget* m_pages;
    QStackedWidget* m_summaries;
    QBoxLayout* m_controls;
    QBoxLayout* m_header;
    QAction* m_hold = nullptr;
    QList<QAction*> m_commands;
    LazyRefresh m_refresh;
};

} // namespace kz
