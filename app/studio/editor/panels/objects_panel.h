#pragma once

#include "engine/world/art/appearance.h"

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
        Appearance appearance;

        bool operator==(const Row&) const = default;
    };

    std::vector<Row> rows() const;
    void refresh();
    void showChosen();
    void choose();

    EditSession& m_session;
    QListWidget* m_list;
    QLabel* m_hint;
    std::vector<Row> m_shown;
};

} // namespace kz
