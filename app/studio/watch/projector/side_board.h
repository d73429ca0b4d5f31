#pragma once

#include "engine/wire/score_table.h"

#include <QImage>
#include <QWidget>

namespace kz {

class GameModel;
class Invitation;

/// Beside the projector's map: the standings, the latest fights, and how to join.
class SideBoard : public QWidget {
    Q_OBJECT

public:
    SideBoard(const GameModel& model, const Invitation& invitation, QWidget* parent = nullptr);

    /// The host's table. A recording and an older host have none, so theirs is made from the frame.
    ScoreTable standings() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Each takes what it needs from `space`.
    void paintInvitation(QPainter& painter, QRect& space, int line);
    void paintStandings(QPainter& painter, QRect& space, int line) const;
    void paintLatest(QPainter& painter, QRect& space, int line) const;
    QColor colourOf(const ScoreTable::Row& row, bool isPlayer) const;

    const GameModel& m_model;
    const Invitation& m_invitation;
    QString m_codedPage;
    QImage m_code;
};

} // namespace kz
