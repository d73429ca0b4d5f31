#pragma once

#include "app/studio/balance/tuning.h"
#include "engine/world/art/appearance.h"

#include <QScrollArea>

class QBoxLayout;
class QComboBox;
class QLabel;
class QSlider;

namespace kz {

class HoldingsButton;
class NumberField;
class ParameterRow;

/// Chooses the fight, asks for its win rate, and has a slider for each parameter that bears on it. Its
/// actions() belong in a menu.
class TuningForm : public QScrollArea {
    Q_OBJECT

public:
    explicit TuningForm(Tuning& tuning, QWidget* parent = nullptr);

private:
    /// A slider and a field for one share.
    struct PercentRow {
        QWidget* row = nullptr;
        QSlider* slider = nullptr;
        NumberField* field = nullptr;

        void showShare(double share) const;
    };

    QLabel* addHeading(const QString& text);
    QBoxLayout* addRow(const QString& label);
    PercentRow addPercentRow(const char* label, const char* help, int decimals,
                             const std::function<void(double share, Step step)>& change);
    void addFightRows();
    void addSetupRows();
    void addRateRows();
    void addBandRow();
    void addParameters(ParameterGroup group, bool ofFights);

    void refresh();
    void listOpponents();

    Tuning& m_tuning;
    QBoxLayout* m_column;
    QComboBox* m_opponent;
    QComboBox* m_stance;
    HoldingsButton* m_holdings;
    PercentRow m_playerHealth;
    PercentRow m_opponentHealth;
    PercentRow m_rate;
    PercentRow m_target;
    QAction* m_solve = nullptr;
    QLabel* m_note;
    QLabel* m_mobHeading = nullptr;
    QLabel* m_behaviourHeading = nullptr;
    std::vector<ParameterRow*> m_mobRows;
    std::vector<std::pair<QString, Appearance>> m_listed; ///< The opponents.
};

} // namespace kz
