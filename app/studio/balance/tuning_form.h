#pragma once

#include "app/studio/balance/tuning.h"

#include <QScrollArea>

class QBoxLayout;
class QComboBox;
class QLabel;
class QSlider;

namespace kz {

class NumberField;
class ParameterRow;

/// Chooses the fight, asks for its win rate, and has a slider for each parameter that bears on it.
class TuningForm : public QScrollArea {
    Q_OBJECT

public:
    explicit TuningForm(Tuning& tuning, QWidget* parent = nullptr);

private:
    QLabel* addHeading(const QString& text);
    QBoxLayout* addRow(const QString& label);
    void addFightRows();
    void addRateRows();
    void addBandRow();
    void addParameters(ParameterGroup group, bool ofFights);

    void refresh();
    void listOpponents();
    void showRate();

    Tuning& m_tuning;
    QBoxLayout* m_column;
    QComboBox* m_opponent;
    QComboBox* m_stance;
    QSlider* m_rateSlider;
    NumberField* m_rate;
    QLabel* m_note;
    QLabel* m_mobHeading = nullptr;
    QLabel* m_behaviourHeading = nullptr;
    std::vector<ParameterRow*> m_mobRows;
    QStringList m_listed; ///< What the list of opponents was made from.
};

} // namespace kz
