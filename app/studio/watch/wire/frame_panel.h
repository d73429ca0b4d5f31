#pragma once

#include "app/studio/watch/model/traffic_history.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPlainTextEdit;
class QSplitter;
class QStandardItemModel;
class QTableView;

namespace kz {

class GameModel;

/// One client's bytes in one frame, in hex, with each field coloured and named by the real decoder. Tokens
/// are masked, since this may be on a projector.
class FramePanel : public QWidget {
    Q_OBJECT

public:
    explicit FramePanel(const GameModel& model, QWidget* parent = nullptr);

    void showFrame(Tick tick, const TrafficHistory::Sample& sample);
    /// Puts a button beside the heading.
    void addButton(QAction* action);

    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void clear(const QString& heading);
    void addMessage(Flow flow, const WireTap::Message& message);
    void highlight(int row);

    const GameModel& m_model;
    QSplitter* m_halves;
    QHBoxLayout* m_top;
    QLabel* m_heading;
    QPlainTextEdit* m_hex;
    QTableView* m_table;
    QStandardItemModel* m_fields;
    std::vector<std::pair<int, int>>
        m_places; ///< Of each field in the hex: its first character, and one past its last.
};

} // namespace kz
