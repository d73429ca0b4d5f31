#pragma once

#include "app/studio/editor/model/markers.h"

#include <QWidget>

class QListWidget;
class QMenu;

namespace kz {

class EditSession;

/// The player and the mob types, with the chosen one's form. Choosing one readies the spawn tool with it.
class MobsPanel : public QWidget {
    Q_OBJECT

public:
    /// Its commands go in `menu`.
    MobsPanel(EditSession& session, QMenu* menu);

private:
    void refresh();
    void choose(int row);
    void add(const QString& verb, MobType mob);
    void remove();

    EditSession& m_session;
    QListWidget* m_list;
    std::vector<SpawnLook> m_shown;
};

} // namespace kz
