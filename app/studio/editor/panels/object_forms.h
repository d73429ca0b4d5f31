#pragma once

#include <QWidget>

#include <array>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace kz {

class EditSession;
class NumberField;

/// The chosen spawn. Hidden while there is none.
class SpawnForm : public QWidget {
    Q_OBJECT

public:
    explicit SpawnForm(EditSession& session);

private:
    void refresh();
    void applyArea();

    EditSession& m_session;
    QFormLayout* m_form;
    QComboBox* m_what;
    QComboBox* m_team;
    NumberField* m_count;
    QCheckBox* m_respawns;
    NumberField* m_respawn;
    QCheckBox* m_anywhere;
    std::array<NumberField*, 2> m_corner{};
    std::array<NumberField*, 2> m_size{};
};

/// The chosen portal. Hidden while there is none.
class PortalForm : public QWidget {
    Q_OBJECT

public:
    explicit PortalForm(EditSession& session);

private:
    void refresh();
    void apply();

    EditSession& m_session;
    QComboBox* m_to;
    std::array<NumberField*, 2> m_at{};
    std::array<NumberField*, 2> m_arrive{};
};

} // namespace kz
