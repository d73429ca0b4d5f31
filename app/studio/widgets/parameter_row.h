#pragma once

#include "engine/world/parameters.h"

#include <QSlider>

class QLabel;

namespace kz {

class NumberField;
class WorldDocument;

/// A label, a slider and a field that show and edit one parameter of a document. A drag is one undo step.
/// The object name is the parameter's place: "rules.rounds", "mob.bonus", "mob.step_ms.1".
class ParameterRow : public QWidget {
    Q_OBJECT

public:
    ParameterRow(WorldDocument& document, const Parameter& parameter, QWidget* parent = nullptr);

    /// Which mob, tile or other part of its group it shows. The row is disabled while there is no such part.
    void setPart(int part);

    const Parameter& parameter() const { return m_parameter; }
    QSlider* slider() const { return m_slider; }
    NumberField* field() const { return m_field; }

private:
    void refresh();

    WorldDocument& m_document;
    const Parameter& m_parameter;
    int m_part = 0;
    QSlider* m_slider;
    NumberField* m_field;
};

/// Scrolling a form must not change the values that pass under the pointer.
class FormSlider : public QSlider {
public:
    FormSlider() : QSlider(Qt::Horizontal) {}

protected:
    void wheelEvent(QWheelEvent* event) override;
};

/// For other rows that line up with ParameterRows.
QLabel* formLabel(const QString& text);
int formFieldWidth(const QWidget& field);

/// The values worth dragging through, in written units. Files allow far more.
std::pair<int, int> usualRange(const Parameter& parameter);

} // namespace kz
