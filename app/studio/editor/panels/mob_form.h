#pragma once

#include "engine/world/world.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace kz {

class EditSession;
class ParameterRow;

/// Everything about the chosen mob type, or about the player.
class MobForm : public QWidget {
    Q_OBJECT

public:
    explicit MobForm(EditSession& session);

    void startRenaming();

private:
    void refresh();
    void editMob(const QString& what, const std::function<void(MobType&)>& change);
    void rename();
    void chooseColour();

    EditSession& m_session;
    QWidget* m_identity;
    QLineEdit* m_name;
    QComboBox* m_behaviour;
    QComboBox* m_glyph;
    QToolButton* m_colour;
    QLabel* m_help;
    std::vector<ParameterRow*> m_rows;
    std::optional<uint32_t> m_iconColour;
    std::optional<std::pair<std::optional<int>, MobType>> m_shown;
};

} // namespace kz
