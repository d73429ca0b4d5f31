#pragma once

#include <QWidget>

class QMenu;

namespace kz {

class EditSession;

/// The overview of the levels, and the commands that add, change and remove them.
class LevelsPanel : public QWidget {
    Q_OBJECT

public:
    /// Its commands go in `menu`.
    LevelsPanel(EditSession& session, QMenu* menu);

private:
    void remove();
    void shift(int offset);

    EditSession& m_session;
};

} // namespace kz
