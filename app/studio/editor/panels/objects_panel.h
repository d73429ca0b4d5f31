#pragma once

#include "app/studio/editor/model/markers.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace kz {

class EditSession;

/// Lists the current level's spawns and portals, with the chosen one's form.
class ObjectsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ObjectsPanel(EditSession& session);

private:
    struct Row {
        QString text;
        std::optional<SpawnLook> look; ///< None for a portal.

        bool operator==(const Row&) const = default;
    };

    std::vector<Row> rows() const;
    void refresh();
    void choose(int row);

    EditSession& m_session;
    QListWidget* m_list;
    QLabel* m_hint;
    std::vector<Row> m_shown;
};

} // namespace kz
