#pragma once

#include "app/studio/editor/model/things.h"
#include "engine/world/pieces.h"

#include <QWidget>

class QMenu;
class QSplitter;

namespace kz {

class EditSession;
class ThingPalette;

/// The palette, the chosen thing's form, and the commands that add and remove things.
class ThingsPanel : public QWidget {
    Q_OBJECT

public:
    /// Its commands go in `menu`.
    ThingsPanel(EditSession& session, QMenu* menu);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void shareHeight();
    QMenu* addPieces(QMenu* menu);
    void add(const Piece& piece);
    void duplicate();
    void askToRemove();
    void refuseForRoom();

    EditSession& m_session;
    ThingPalette* m_palette;
    QSplitter* m_split;
    bool m_isSplitByHand = false;
};

} // namespace kz
